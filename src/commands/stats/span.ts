// Which games an analysis looks at: from the options, through a button's id, to a span.

import { z } from 'zod';
import { BEGINNING } from '../../engine/game.js';
import type { Work } from '../../engine/work.js';
import { local, parseMoment } from '../../ladder/calendar.js';
import type { Ladder } from '../../ladder/ladder.js';
import { refuse } from '../../ladder/refusal.js';
import { allTime, fits, type Span } from '../../ladder/spans.js';
import { weekBefore } from '../../ladder/week.js';
import { paced } from '../../paced.js';
import { day, listed, plain } from '../../views/text.js';
import { whole } from '../core/command.js';
import { EVENT, findSeason, SEASON } from '../core/common-options.js';
import type { Context } from '../core/context.js';
import type { Given, Options } from '../core/options.js';

export const TIMES = {
  period: {
    type: 'text',
    help: 'Which games',
    choices: { week: 'last 7 days', season: 'this season', all: 'all time' },
  },
  season: SEASON,
  from: { type: 'text', help: 'The first day, such as 2026-03-01', max: 40 },
  to: { type: 'text', help: 'The last day', max: 40 },
} as const satisfies Options;

export const TIMES_OR_EVENT = {
  ...TIMES,
  event: { ...EVENT, help: "Only this event's games" },
} as const satisfies Options;

const NO_EVENT = -1;

/** The kind of span, a season's number or two times, and an event. */
export const spanQuery = z.tuple([z.enum(['week', 'season', 'all', 'dates']), whole, whole, whole]);
type SpanQuery = z.infer<typeof spanQuery>;

function findEvent({ events }: Ladder, name: string | undefined): number {
  if (name === undefined) return NO_EVENT;
  const event = events.named(name);
  if (event !== undefined) return event;
  const latest = events.search('', 3).map((each) => `**${plain(each)}**`);
  if (!latest.length) refuse('No game here belongs to a named event. Use `from` and `to` for its dates.');
  return refuse(`No event has that name. Pick one from the list, such as ${listed(latest)}.`);
}

/** A day alone runs from its start to its end. */
function boundary({ ladder, now }: Context, text: string, daysOn: number): number {
  const { at, hasTime } = parseMoment(text, ladder.settings.timeZone, now);
  return hasTime ? at : local(at, ladder.settings.timeZone).plus({ days: daysOn }).startOf('day').toMillis();
}

export function queryOf(
  context: Context,
  given: Partial<Given<typeof TIMES_OR_EVENT>>,
  usual: 'season' | 'all',
): SpanQuery {
  const { ladder, now } = context;
  const { period, season, from, to } = given;
  const event = findEvent(ladder, given.event);
  const ways = [period === 'season' && season ? undefined : period, season, from ?? to];
  if (ways.filter((way) => way !== undefined).length > 1)
    refuse('Choose the games in one way: `period`, `season`, or `from` and `to`.');
  if (from !== undefined || to !== undefined) {
    const [start, end] = [
      from === undefined ? BEGINNING : boundary(context, from, 0),
      to === undefined ? now + 1 : boundary(context, to, 1),
    ];
    if (start >= end) refuse(to === undefined ? '`from` is in the future.' : '`from` must come before `to`.');
    return ['dates', start, Math.min(end, now + 1), event];
  }
  const kind = period ?? (season !== undefined ? 'season' : event === NO_EVENT ? usual : 'all');
  return [kind, kind === 'season' ? findSeason(ladder, season).number : 0, 0, event];
}

function timesOf({ ladder, now }: Context, [kind, first, second]: SpanQuery): Span {
  if (kind === 'week') return { from: weekBefore(ladder, now + 1), to: now + 1, label: 'last 7 days' };
  if (kind === 'dates') {
    const days = new Set([
      first === BEGINNING ? 'the start' : day(ladder, first),
      day(ladder, Math.max(first, second - 1)),
    ]);
    return { from: first, to: second, label: [...days].join(' to ') };
  }
  if (kind === 'all' || !ladder.seasons.resets.length) return allTime(now);
  const { start, end, name } = ladder.seasons.all[first - 1] ?? refuse('That season no longer exists.');
  return { from: start, to: Math.min(end, now + 1), label: name };
}

export function spanOf(context: Context, query: SpanQuery): Span {
  const [span, event] = [timesOf(context, query), query[3]];
  if (event === NO_EVENT) return span;
  const name = context.ladder.events.nameOf(event) ?? 'an event';
  return { ...span, event, label: query[0] === 'all' ? name : `${name}, ${span.label}` };
}

/** Refuses a span without games, and says where to find some. */
export function checkHasGames({ ladder }: Context, span: Span): void {
  const { history } = ladder;
  const games = history.games.slice(history.indexAt(span.from), history.indexAt(span.to));
  if (games.some((game) => fits(span, game))) return;
  const last = history.games.at(-1) ?? refuse('There are no games here yet. Play one and `/report` it.');
  refuse(
    `No rated games in **${plain(span.label, 80)}**. The latest here was on ${day(ladder, last.at)}; try \`period:all\`.`,
  );
}

/** Such as `Performance · Rapid · Spring`. */
export const titleOf = (what: string, { listing }: Context, span: Span): string =>
  `${what} · ${plain(listing.name)} · ${plain(span.label, 60)}`;

export const analyse = <T>({ request }: Context, work: Work<T>): Promise<T> =>
  paced(work, (share) => request.progress(`Going through the games: ${Math.floor(share * 100)}%`));
