// Which games an analysis looks at: from the options, through a button's id, to a span.

import { z } from 'zod';
import { BEGINNING } from '../../engine/game.js';
import type { Work } from '../../engine/work.js';
import { local, parseMoment } from '../../ladder/calendar.js';
import type { Ladder } from '../../ladder/ladder.js';
import { dayOn } from '../../ladder/naming.js';
import { refuse } from '../../ladder/refusal.js';
import { allTime, dateSpan, eventSpan, fits, lastWeek, type Span, seasonSpan } from '../../ladder/spans.js';
import { percent } from '../../text/figures.js';
import { allOf, bold, code, dotted, joined, slash, type Text, t, userText } from '../../text/text.js';
import { whole } from '../core/command.js';
import { EVENT, findSeason, SEASON } from '../core/common-options.js';
import type { Context } from '../core/context.js';
import type { Given, Options } from '../core/options.js';

export const TIMES = {
  period: {
    type: 'text',
    help: t('Which games'),
    choices: { week: t('last 7 days'), season: t('this season'), all: t('all time') },
  },
  season: SEASON,
  from: { type: 'text', help: t('The first day, such as 2026-03-01'), max: 40 },
  to: { type: 'text', help: t('The last day'), max: 40 },
} as const satisfies Options;

export const TIMES_OR_EVENT = {
  ...TIMES,
  event: { ...EVENT, help: t("Only this event's games") },
} as const satisfies Options;

const NO_EVENT = -1;

/** The kind of span, a season's number or two times, and an event. */
export const spanQuery = z.tuple([z.enum(['week', 'season', 'all', 'dates']), whole, whole, whole]);
export type SpanQuery = z.infer<typeof spanQuery>;

function findEvent({ events }: Ladder, name: string | undefined): number {
  if (name === undefined) return NO_EVENT;
  const event = events.named(name);
  if (event !== undefined) return event;
  const latest = events.search('', 3).map((each) => bold(userText(each)));
  if (!latest.length) {
    refuse(
      t('No game here belongs to a named event. Use {from} and {to} for its dates.', {
        from: code('from'),
        to: code('to'),
      }),
    );
  }
  return refuse(t('No event has that name. Pick one from the list, such as {events}.', { events: allOf(latest) }));
}

/** A day alone runs from its start to its end. */
function boundary({ ladder, now }: Context, text: string, daysOn: number): number {
  const { at, hasTime } = parseMoment(text, ladder.settings.timeZone, now);
  return hasTime ? at : local(at, ladder.settings.timeZone).plus({ days: daysOn }).startOf('day').toMillis();
}

function parseDates(context: Context, from: string | undefined, to: string | undefined): [start: number, end: number] {
  const latest = context.now + 1;
  const start = from === undefined ? BEGINNING : boundary(context, from, 0);
  const end = to === undefined ? latest : boundary(context, to, 1);
  if (start < end) return [start, Math.min(end, latest)];
  if (to === undefined) refuse(t('{from} is in the future.', { from: code('from') }));
  return refuse(t('{from} must come before {to}.', { from: code('from'), to: code('to') }));
}

export function queryOf(
  context: Context,
  given: Partial<Given<typeof TIMES_OR_EVENT>>,
  usual: 'season' | 'all',
): SpanQuery {
  const { ladder } = context;
  const { period, season, from, to } = given;
  const event = findEvent(ladder, given.event);
  // `period:season` goes together with the name of a season.
  const ways = [period === 'season' && season ? undefined : period, season, from ?? to];
  if (ways.filter((way) => way !== undefined).length > 1) {
    refuse(
      t('Choose the games in one way: {period}, {season}, or {from} and {to}.', {
        period: code('period'),
        season: code('season'),
        from: code('from'),
        to: code('to'),
      }),
    );
  }
  if (from !== undefined || to !== undefined) return ['dates', ...parseDates(context, from, to), event];
  const byDefault = event === NO_EVENT ? usual : 'all';
  const kind = season === undefined ? (period ?? byDefault) : 'season';
  return [kind, kind === 'season' ? findSeason(ladder, season).number : 0, 0, event];
}

function timesOf({ ladder, now }: Context, [kind, first, second]: SpanQuery): Span {
  if (kind === 'week') return lastWeek(ladder, now);
  if (kind === 'dates') return dateSpan(ladder, first, second);
  if (kind === 'all' || !ladder.seasons.resets.length) return allTime(now);
  return seasonSpan(ladder.seasons.all[first - 1] ?? refuse(t('That season no longer exists.')), now);
}

export function spanOf(context: Context, query: SpanQuery): Span {
  const [kind, , , event] = query;
  const times = timesOf(context, query);
  if (event === NO_EVENT) return times;
  const span = eventSpan(context.ladder, times, event);
  return kind === 'all' ? span : { ...span, label: joined(', ', span.label, times.label) };
}

/** Refuses a span without games, and says where to find some. */
export function checkHasGames({ ladder }: Context, span: Span): void {
  const { history } = ladder;
  const games = history.games.slice(history.indexAt(span.from), history.indexAt(span.to));
  if (games.some((game) => fits(span, game))) return;
  if (!history.games.length)
    refuse(t('There are no games here yet. Play one and {report} it.', { report: slash('report') }));
  const last = history.games.findLast((game) => fits(span, game));
  if (!last) refuse(t('That event has no rated games yet.'));
  refuse(
    t('No rated games in <b>{span}</b>. The latest here was on {day}; try {option}.', {
      span: span.label,
      day: dayOn(ladder, last.at),
      option: code('period:all'),
    }),
  );
}

/** Such as `Performance · Rapid · Spring`. */
export const titleOf = (what: Text, { listing }: Context, span: Span): Text =>
  dotted(what, userText(listing.name), span.label);

export const progressLine = (share: number): Text => t('Going through the games: {share}', { share: percent(share) });

export const analyse = <T>({ request, pacer }: Context, work: Work<T>): Promise<T> =>
  pacer.run(work, (share) => request.progress(progressLine(share)));
