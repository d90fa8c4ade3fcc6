import type { Change } from '../../ladder/change.js';
import type { Ladder } from '../../ladder/ladder.js';
import { refuse } from '../../ladder/refusal.js';
import { FINALE_CHANNEL } from '../../ladder/seasons/champions.js';
import { parseSeasonEnd, scheduleReset } from '../../ladder/seasons/resets.js';
import { weeklyChannel } from '../../ladder/week.js';
import { tidyName } from '../../text/characters.js';
import { seasonEndLine, showCarry } from '../../views/season.js';
import { count, lines, plain } from '../../views/text.js';
import { command } from '../core/command.js';
import { postable } from '../core/common-options.js';
import { CARRY, RECENTRE } from './reset.js';

export const end = command({
  name: 'season end',
  help: 'Have this season close by itself on a date, or see when it will',
  options: {
    date: { type: 'text', help: 'Its last day, such as 2026-06-30 or 2026-06-30 22:00; or none', max: 40 },
    carry: { ...CARRY, required: false },
    name: { type: 'text', help: "The next season's name", max: 40 },
    recentre: RECENTRE,
    channel: { type: 'channel', help: "Where the final post goes, if not to the weekly post's channel" },
  },
  private: true,
  async run(context, options) {
    const { date, carry, name, recentre, channel } = options;
    await context.write((change) => {
      const { ladder, now } = change;
      if (Object.values(options).every((value) => value === undefined)) return;
      if (/^(none|never|off)$/i.test(date?.trim() ?? '')) return cancel(change);
      if (context.request.obstacle) refuse(context.request.obstacle);
      const at = date === undefined ? undefined : parseSeasonEnd(date, ladder.settings.timeZone, now);
      scheduleReset(change, { at, carry, recentre, name: tidyName(name ?? '') || undefined });
      const usual = (ladder.settings.seasonEnd && ladder.notes.marks.get(FINALE_CHANNEL)) || weeklyChannel(ladder);
      const value = channel ? postable(channel) : usual || context.request.channel || null;
      change.add({ type: 'mark', name: FINALE_CHANNEL, value });
    });
    return { text: plan(context.ladder) };
  },
});

function cancel(change: Change): void {
  if (change.ladder.settings.seasonEnd) change.add({ type: 'settings', changes: { seasonEnd: null } });
}

function plan(ladder: Ladder): string {
  const { seasonEnd, minGames, championRole } = ladder.settings;
  const { current } = ladder.seasons;
  if (!seasonEnd)
    return `${plain(current.name)} has no end date. \`/season end\` with \`date\` and \`carry\` gives it one.`;
  const channel = ladder.notes.marks.get(FINALE_CHANNEL) ?? weeklyChannel(ladder);
  return lines(
    `**${seasonEndLine(ladder)}**`,
    `Then ${plain(ladder.seasons.givenName(seasonEnd.at) ?? `Season ${current.number + 1}`)} begins. ${showCarry(seasonEnd, ladder.rule)}`,
    minGames
      ? `The highest rating in the table wins, of those with at least ${count(minGames, 'game')} this season.`
      : 'The highest rating in the table wins, of those with a fair share of games this season.',
    championRole && `The champion gets <@&${championRole}>.`,
    channel ? `The final post goes to <#${channel}>.` : 'Give `channel` to have a final post.',
    '-# `/season end date:none` calls it off. `/ladder settings` has the minimum of games and the role.',
  );
}
