import type { Change } from '../../ladder/change.js';
import type { Ladder } from '../../ladder/ladder.js';
import { seasonName } from '../../ladder/naming.js';
import { refuse } from '../../ladder/refusal.js';
import { FINALE_CHANNEL } from '../../ladder/seasons/champions.js';
import { parseSeasonEnd, scheduleReset } from '../../ladder/seasons/resets.js';
import { weeklyChannel } from '../../ladder/week.js';
import { showSeasonEnd } from '../../pages/wording/standings.js';
import { tidyName } from '../../text/characters.js';
import type { Text } from '../../text/text.js';
import { bold, channelMention, code, lines, roleMention, sentences, slash, small, t } from '../../text/text.js';
import { nextSeasonName, showCarry } from '../../views/season.js';
import { command } from '../core/command.js';
import { postable } from '../core/common-options.js';
import { isBare } from '../core/options.js';
import { CARRY, RECENTRE } from './reset.js';

export const end = command({
  name: 'season end',
  help: t('Have this season close by itself on a date, or see when it will'),
  options: {
    date: { type: 'text', help: t('Its last day, such as 2026-06-30 or 2026-06-30 22:00; or none'), max: 40 },
    carry: { ...CARRY, required: false },
    name: { type: 'text', help: t("The next season's name"), max: 40 },
    recentre: RECENTRE,
    channel: { type: 'channel', help: t("Where the final post goes, if not to the weekly post's channel") },
  },
  private: true,
  async run(context, options) {
    const { date, carry, name, recentre, channel } = options;
    await context.write((change) => {
      const { ladder, now } = change;
      if (isBare(options)) return;
      if (/^(none|never|off)$/i.test(date?.trim() ?? '')) return cancel(change);
      if (context.request.obstacle) refuse(context.request.obstacle);
      const at = date === undefined ? undefined : parseSeasonEnd(date, ladder.settings.timeZone, now);
      scheduleReset(change, { at, carry, recentre, name: tidyName(name ?? '') || undefined });
      const usual = (ladder.settings.seasonEnd && ladder.notes.marks.get(FINALE_CHANNEL)) || weeklyChannel(ladder);
      const value = channel ? postable(channel) : usual || context.request.channel || null;
      change.add({ type: 'mark', name: FINALE_CHANNEL, value });
    });
    return { text: describePlan(context.ladder) };
  },
});

function cancel(change: Change): void {
  if (change.ladder.settings.seasonEnd) change.add({ type: 'settings', changes: { seasonEnd: null } });
}

function describePlan(ladder: Ladder): Text {
  const { seasonEnd, minGames, championRole } = ladder.settings;
  const season = seasonName(ladder.seasons.current);
  if (!seasonEnd) {
    return t('{season} has no end date. {command} with {date} and {carry} gives it one.', {
      season,
      command: slash('season end'),
      date: code('date'),
      carry: code('carry'),
    });
  }
  const next = nextSeasonName(ladder, ladder.seasons.givenName(seasonEnd.at));
  const channel = ladder.notes.marks.get(FINALE_CHANNEL) ?? weeklyChannel(ladder);
  const hint = t('{cancel} calls it off. {settings} has the minimum of games and the role.', {
    cancel: slash('season end', { date: 'none' }),
    settings: slash('ladder settings'),
  });
  return lines(
    bold(showSeasonEnd({ season, at: seasonEnd.at }) ?? ''),
    sentences(t('Then {season} begins.', { season: next }), showCarry(seasonEnd, ladder.rule)),
    minGames
      ? t(
          'The highest rating in the table wins, of those with at least {minGames, plural, one {# game} other {# games}} this season.',
          { minGames },
        )
      : t('The highest rating in the table wins, of those with a fair share of games this season.'),
    championRole && t('The champion gets {role}.', { role: roleMention(championRole) }),
    channel
      ? t('The final post goes to {channel}.', { channel: channelMention(String(channel)) })
      : t('Give {option} to have a final post.', { option: code('channel') }),
    small(hint),
  );
}
