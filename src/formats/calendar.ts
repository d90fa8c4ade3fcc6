import { IANAZone } from 'luxon';
import { DAY, HOUR, MINUTE } from '../engine/game.js';
import { refuse } from '../ladder/refusal.js';
import { dayOf, type Spelled } from './date-spelling.js';
import type { DateOrder } from './file.js';
import { quoted } from './wording.js';

export interface When {
  readonly at: number;
  readonly timed: boolean;
}

/** A time zone's clock. Luxon is slow, so it is asked once a day, and more only when the clocks change. */
export class Calendar {
  readonly #zone: IANAZone;
  readonly #offsets = new Map<number, number>();

  constructor(timezone = 'UTC') {
    this.#zone = IANAZone.create(timezone);
    if (!this.#zone.isValid) refuse(`${quoted(timezone)} is not a time zone. Use a name such as Europe/Amsterdam.`);
  }

  /** A date without a time is at noon. */
  when(date: Spelled, order: DateOrder = 'year-first'): When | undefined {
    const day = dayOf(date, order);
    if (day === undefined) return undefined;
    const local = day + (date.clock?.time ?? 12 * HOUR);
    const offset = date.clock?.offset ?? this.offsetAt(local - this.offsetAt(local));
    return { at: local - offset, timed: date.clock !== undefined };
  }

  /** Milliseconds ahead of UTC. */
  offsetAt(at: number): number {
    if (this.#zone.name === 'UTC') return 0;
    const day = Math.floor(at / DAY);
    const early = this.#offsetOn(day);
    return early === this.#offsetOn(day + 1) ? early : Math.round(this.#zone.offset(at) * MINUTE);
  }

  #offsetOn(day: number): number {
    const offset = this.#offsets.get(day) ?? Math.round(this.#zone.offset(day * DAY) * MINUTE);
    this.#offsets.set(day, offset);
    return offset;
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
