import { finalPost, mySeasonButton } from '../commands/season/finale.js';
import { FINALE_CHANNEL, FINALE_OWED } from '../ladder/seasons/champions.js';
import { resetSeason } from '../ladder/seasons/resets.js';
import { weeklyChannel } from '../ladder/week.js';
import type { Job } from './job.js';

/** The reset is dated as planned, however late the bot gets to it, so games since then fall in the new season. */
export const seasonEnd: Job = {
  name: "season's end",
  due: ({ settings }) => settings.seasonEnd?.at,
  needsGames: true,
  run: (context) =>
    context.write((change) => {
      const planned = change.ladder.settings.seasonEnd;
      if (!planned || planned.at > change.now) return;
      resetSeason(change, planned, planned.at);
      change.add({ type: 'mark', name: FINALE_OWED, value: planned.at });
    }),
};

export const finale: Job = {
  name: 'final post',
  due: ({ notes }, now) => (notes.marks.has(FINALE_OWED) ? now : undefined),
  async run(context) {
    const { ladder, listing } = context;
    const season = ladder.seasons.all.find(({ end }) => end === ladder.notes.marks.get(FINALE_OWED));
    const channel = String(ladder.notes.marks.get(FINALE_CHANNEL) ?? weeklyChannel(ladder) ?? '');
    if (season && channel) {
      await context.attempt({ type: 'final-post', season: season.number }, () =>
        context.postOnce(FINALE_OWED, channel, mySeasonButton(context, season).id, () =>
          finalPost(context, listing.name, season),
        ),
      );
    }
    await context.mark(FINALE_OWED, null);
  },
};
