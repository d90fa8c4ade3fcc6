// Options that several commands share, each with the way to read it.

import type { Score } from '../../engine/game.js';
import { dayWord, local } from '../../ladder/calendar.js';
import { OLDEST_DAYS } from '../../ladder/games/waiting.js';
import type { Ladder } from '../../ladder/ladder.js';
import { MOST_CHOICES } from '../../ladder/limits.js';
import { seasonName } from '../../ladder/naming.js';
import { nameKey } from '../../ladder/people/names.js';
import { refuse } from '../../ladder/refusal.js';
import type { Season } from '../../ladder/seasons/seasons.js';
import { LANGUAGES } from '../../text/catalogues.js';
import { weekday } from '../../text/figures.js';
import { render } from '../../text/render.js';
import { allOf, bold, channelMention, t } from '../../text/text.js';
import type { Option, Suggestion } from './options.js';
import type { Channel } from './request.js';

/** Offers those of the texts that contain what was typed. */
export const suggestFrom = (texts: readonly string[], typed: string): Suggestion[] =>
  texts
    .filter((text) => text.length <= 100 && nameKey(text).includes(nameKey(typed)))
    .slice(0, MOST_CHOICES)
    .map((value) => ({ value }));

export const GAME = { type: 'integer', help: t("The game's number"), required: true, min: 1 } as const satisfies Option;

export const RESULTS = { '1-0': '1-0', '1/2-1/2': '½-½', '0-1': '0-1' } as const;
export const SCORES: Record<keyof typeof RESULTS, Score> = { '1-0': 1, '1/2-1/2': 0.5, '0-1': 0 };

export const SCORELINE = {
  type: 'text',
  help: t('The score, your own points first: 3-1, or 11-7 9-11 11-5'),
  max: 120,
} as const satisfies Option;

export const KIND = {
  type: 'text',
  help: t('Only rated games move ratings'),
  choices: { rated: t('rated'), unrated: t('unrated'), forfeit: t('forfeit') },
} as const satisfies Option;

export const PLAYED = {
  type: 'text',
  help: t('When, if not just now: yesterday, 2026-03-14 or 2026-03-14 19:30'),
  max: 40,
  suggest(ladder, typed, now, language) {
    const today = local(now, ladder.settings.timeZone);
    const days = Array.from({ length: OLDEST_DAYS - 1 }, (_, index) => today.minus({ days: index + 2 }));
    const earlier = days.map((date) => ({ value: date.toFormat('yyyy-MM-dd'), note: weekday(date.weekday - 1) }));
    const all: Suggestion[] = [{ value: dayWord(language.locale, 1) }, ...earlier];
    return all.filter(({ value, note = '' }) => nameKey(value + render(note, language)).includes(nameKey(typed)));
  },
} as const satisfies Option;

export const EVENT = {
  type: 'text',
  help: t('The tournament or match that it belongs to'),
  max: 100,
  suggest: (ladder, typed) => suggestFrom(ladder.events.search(typed, MOST_CHOICES), ''),
} as const satisfies Option;

export const REASON = { type: 'text', help: t('Why, for the log'), max: 200 } as const satisfies Option;

export const SEASON = {
  type: 'text',
  help: t('A season, by name or number'),
  suggest: ({ seasons }, typed, _, language) =>
    suggestFrom(
      seasons.all.map((season) => (season.isNamed ? season.name : render(seasonName(season), language))).reverse(),
      typed,
    ),
} as const satisfies Option;

/** Such as `Season 2`, in any of our languages. */
function isNumberedAs(season: Season, text: string): boolean {
  const numbered = seasonName({ ...season, isNamed: false });
  return [...LANGUAGES.values()].some((language) => nameKey(render(numbered, language)) === nameKey(text));
}

/** Without a text, the running one. */
export function findSeason({ seasons }: Ladder, text: string | undefined): Season {
  if (text === undefined) return seasons.current;
  const { all } = seasons;
  const found =
    all.findLast((season) => nameKey(season.name) === nameKey(text)) ??
    all[Number(text) - 1] ??
    all.find((season) => isNumberedAs(season, text));
  const latest = allOf(all.slice(-5).map((season) => bold(seasonName(season))));
  return found ?? refuse(t('No season has that name or number. Try {latest}.', { latest }));
}

export const TIME_ZONE = {
  type: 'text',
  help: t("The club's time zone, such as Europe/Amsterdam"),
  max: 60,
  suggest: (_, typed) => suggestFrom(['UTC', ...Intl.supportedValuesOf('timeZone')], typed.trim().replaceAll(' ', '_')),
} as const satisfies Option;

/** Gives the id of a channel in which the bot can post. */
export function postable(channel: Channel): string {
  if (channel.obstacle) refuse(channel.obstacle);
  if (!channel.missing.length) return channel.id;
  return refuse(
    t("I can't post in {channel}. Give me {permissions} there, or pick another channel.", {
      channel: channelMention(channel.id),
      permissions: allOf(channel.missing),
    }),
  );
}
