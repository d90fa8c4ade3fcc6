import { BEGINNING } from '../engine/game.js';
import type { Work } from '../engine/work.js';
import { inBatches } from '../engine/work.js';
import { type Text, t, userText } from '../text/text.js';
import { local } from './calendar.js';
import type { LadderGame } from './games/games.js';
import type { Ladder } from './ladder.js';
import { dayOn, seasonName } from './naming.js';
import type { Season } from './seasons/seasons.js';
import { weekBefore } from './week.js';

/** The games that an analysis looks at: from `from` up to, but without, `to`. */
export interface Span {
  from: number;
  to: number;
  /** Only this event's, if given. */
  event?: number | undefined;
  /** Such as `Spring` or `last 7 days`. */
  label: Text;
}

export const allTime = (now: number): Span => ({ from: BEGINNING, to: now + 1, label: t('all time') });

export const lastWeek = (ladder: Ladder, now: number): Span => ({
  from: weekBefore(ladder, now + 1),
  to: now + 1,
  label: t('last 7 days'),
});

export const seasonSpan = (season: Season, now: number): Span => ({
  from: season.start,
  to: Math.min(season.end, now + 1),
  label: seasonName(season),
});

export function dateSpan(ladder: Ladder, from: number, to: number): Span {
  const lastAt = Math.max(from, to - 1);
  const last = dayOn(ladder, lastAt);
  if (from === BEGINNING) return { from, to, label: t('the start to {last}', { last }) };
  const { timeZone } = ladder.settings;
  const isOneDay = local(from, timeZone).hasSame(local(lastAt, timeZone), 'day');
  return {
    from,
    to,
    label: isOneDay ? last : t('{first} to {last}', { first: dayOn(ladder, from), last }, 'two days'),
  };
}

/** Narrows a span to one event's games. */
export function eventSpan({ events }: Ladder, span: Span, event: number): Span {
  const name = events.nameOf(event);
  return { ...span, event, label: name === undefined ? t('an event') : userText(name, 60) };
}

export const fits = ({ event }: Span, game: LadderGame): boolean => event === undefined || game.event === event;

export function* gamesIn({ history }: Ladder, span: Span): Work<LadderGame[]> {
  const all = history.games.slice(history.indexAt(span.from), history.indexAt(span.to));
  if (span.event === undefined) return all;
  const games: LadderGame[] = [];
  yield* inBatches(all.length, (from, to) => games.push(...all.slice(from, to).filter((game) => fits(span, game))));
  return games;
}
