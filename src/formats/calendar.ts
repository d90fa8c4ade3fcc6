import { DAY, HOUR } from '../engine/game.js';
import { parseTimeZone } from '../ladder/calendar.js';
import { WallClock } from '../ladder/wall-clock.js';
import { DATE_ORDERS, type DateOrder } from './file.js';
import type { FileQuestion } from './question.js';
import { dayOf, type Spelled } from './sheets/date-spelling.js';
import { quoted } from './wording.js';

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
/** Nobody means 2013 by 13/01/26, but 25/09/26 may well be from 2025. */
const RECENT = 5 * 365 * DAY;

const daysIn = (dates: readonly Spelled[], order: DateOrder): number[] =>
  dates.flatMap((date) => dayOf(date, order) ?? []).sort((a, b) => a - b);

/** The order of day, month and year in a whole column. Undefined if it fits more than one. */
export function orderOf(column: Iterable<Spelled | undefined>, now = Date.now()): DateOrder | undefined {
  const open = [...column].filter((date): date is Spelled => date !== undefined && !date.order);
  const fitsOnly = (order: DateOrder, other: DateOrder): number =>
    open.filter((date) => dayOf(date, order) !== undefined && dayOf(date, other) === undefined).length;
  const dayFirst = fitsOnly('day-first', 'month-first');
  const monthFirst = fitsOnly('month-first', 'day-first');
  const order = dayFirst >= monthFirst ? 'day-first' : 'month-first';
  const isSplit = Math.max(dayFirst, monthFirst) < CLEAR_MAJORITY * Math.min(dayFirst, monthFirst);
  const fitsBoth =
    dayFirst + monthFirst === 0 && open.some((date) => dayOf(date, 'day-first') !== dayOf(date, 'month-first'));
  return isSplit || fitsBoth || mayLeadWithYear(open, order, now) ? undefined : order;
}

function mayLeadWithYear(dates: readonly Spelled[], order: DateOrder, now: number): boolean {
  const yearFirst = daysIn(dates, 'year-first');
  const yearLast = daysIn(dates, order);
  if (yearFirst.length < 0.9 * dates.length || yearFirst.join() === yearLast.join()) return false;
  if (yearLast.length < 0.9 * dates.length) return true;
  const spanOf = (days: number[]): number => (days.at(-1) ?? 0) - (days[0] ?? 0);
  // Read with the year last, 26-01-13 and 26-01-20 are seven years apart.
  if (spanOf(yearFirst) < spanOf(yearLast) / 4) return true;
  const latest = yearFirst.at(-1) ?? 0;
  const isPlausible = latest <= now + DAY && latest > (yearLast.at(-1) ?? 0) - RECENT;
  return isPlausible && spanOf(yearFirst) <= spanOf(yearLast) && !dates.some((date) => date.isDotted);
}

const LONG_DATE: Intl.DateTimeFormatOptions = { dateStyle: 'long', timeZone: 'UTC' };
export const showDay = (day: number): string => new Date(day).toLocaleDateString('en-GB', LONG_DATE);

/** Asks for the order, by what each would make of a date. `dates` has them by their text. */
export function orderQuestion(
  dates: ReadonlyMap<string, Spelled | undefined>,
  where: (text: string) => string,
): FileQuestion {
  const open = [...dates].filter((entry): entry is [string, Spelled] => entry[1] !== undefined && !entry[1].order);
  const readings = (date: Spelled): number => new Set(DATE_ORDERS.flatMap((order) => dayOf(date, order) ?? [])).size;
  const examples = [...open.filter(([, date]) => readings(date) > 1), ...open];
  const choices = DATE_ORDERS.flatMap((value) => {
    const [text, date] = examples.find(([, each]) => dayOf(each, value) !== undefined) ?? [];
    return date ? [{ value, label: `${text} is ${showDay(dayOf(date, value) ?? 0)}` }] : [];
  });
  const first = examples[0]?.[0] ?? '';
  const text = `${where(first)}: I cannot tell day, month and year apart in ${quoted(first)}, nor from the other dates.`;
  return { option: 'dates', text, choices };
}
