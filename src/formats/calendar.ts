import { HOUR } from '../engine/game.js';
import { parseTimeZone } from '../ladder/calendar.js';
import { WallClock } from '../ladder/wall-clock.js';
import type { DateOrder } from './file.js';
import { dayOf, type Spelled } from './sheets/date-spelling.js';

export interface When {
  readonly at: number;
  readonly timed: boolean;
}

/** Turns dates as written into moments, in one time zone. */
export class Calendar {
  readonly clock: WallClock;

  constructor(timezone = 'UTC') {
    this.clock = new WallClock(parseTimeZone(timezone));
  }

  /** A date without a time is at noon. */
  when(date: Spelled, order: DateOrder = 'year-first'): When | undefined {
    const day = dayOf(date, order);
    if (day === undefined) return undefined;
    const { time = 12 * HOUR, offset } = date.clock ?? {};
    return { at: offset === undefined ? this.clock.momentOf(day + time) : day + time - offset, timed: !!date.clock };
  }
}

// One slip among many dates is a bad row; more is a column in two minds.
const CLEAR_MAJORITY = 10;

/** The order of day and month in a whole column, or the date that leaves it in doubt. */
export function orderOf(column: ReadonlyMap<string, Spelled | undefined>): DateOrder | { doubt: string } {
  const open = [...column].filter((entry): entry is [string, Spelled] => !!entry[1] && !entry[1].order);
  const only = (order: DateOrder, other: DateOrder): [string, Spelled][] =>
    open.filter(([, date]) => dayOf(date, order) !== undefined && dayOf(date, other) === undefined);
  const [dayFirst, monthFirst] = [only('day-first', 'month-first'), only('month-first', 'day-first')];
  const order = dayFirst.length >= monthFirst.length ? 'day-first' : 'month-first';
  const [most, least] = order === 'day-first' ? [dayFirst, monthFirst] : [monthFirst, dayFirst];
  const dates = open.map(([, date]) => date);
  const doubtful =
    least[0] && most.length < CLEAR_MAJORITY * least.length
      ? least[0]
      : most.length === 0
        ? open.find(([, date]) => dayOf(date, 'day-first') !== dayOf(date, 'month-first'))
        : spanOf(dates, 'year-first') < spanOf(dates, order) / 4
          ? most[0]
          : undefined;
  return doubtful ? { doubt: doubtful[0] } : order;
}

/** Read with the year last, 26-01-13 and 26-01-20 are seven years apart: a sign that it comes first. */
function spanOf(dates: readonly Spelled[], order: DateOrder): number {
  const days = dates.flatMap((date) => dayOf(date, order) ?? []).sort((a, b) => a - b);
  return days.length < 0.9 * dates.length ? Number.POSITIVE_INFINITY : (days.at(-1) ?? 0) - (days[0] ?? 0);
}
