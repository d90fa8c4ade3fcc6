// Whether a file's dates have the day, the month or the year first.

import { DAY } from '../../engine/game.js';
import { dateText } from '../../text/figures.js';
import { type Text, t, userText } from '../../text/text.js';
import { DATE_ORDERS, type DateOrder, type ReadOptions } from '../file.js';
import { ask, type FileQuestion } from '../question.js';
import { atPlace, quoted } from '../wording.js';
import { dayOf, type WrittenDate } from './written-date.js';

// One slip among many dates is a bad row. With more, the column mixes two orders.
const CLEAR_MAJORITY = 10;
/** Nobody means 2013 by 13/01/26, but 25/09/26 may well be from 2025. */
const RECENT = 5 * 365 * DAY;

const daysIn = (dates: readonly WrittenDate[], order: DateOrder): number[] =>
  dates.flatMap((date) => dayOf(date, order) ?? []).sort((a, b) => a - b);

/** Undefined if the column fits more than one. */
function dateOrderOf(column: Iterable<WrittenDate | undefined>, now = Date.now()): DateOrder | undefined {
  const open = [...column].filter((date): date is WrittenDate => date !== undefined && !date.order);
  const fitsOnly = (order: DateOrder, other: DateOrder): number =>
    open.filter((date) => dayOf(date, order) !== undefined && dayOf(date, other) === undefined).length;
  const dayFirst = fitsOnly('day-first', 'month-first');
  const monthFirst = fitsOnly('month-first', 'day-first');
  const order = dayFirst >= monthFirst ? 'day-first' : 'month-first';
  const isSplit = Math.max(dayFirst, monthFirst) < CLEAR_MAJORITY * Math.min(dayFirst, monthFirst);
  const fitsBoth =
    dayFirst + monthFirst === 0 && open.some((date) => dayOf(date, 'day-first') !== dayOf(date, 'month-first'));
  const isAmbiguous = isSplit || fitsBoth || mayLeadWithYear(open, order, now);
  return isAmbiguous ? undefined : order;
}

function mayLeadWithYear(dates: readonly WrittenDate[], order: DateOrder, now: number): boolean {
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

export const showDay = (day: number): Text => dateText(day, 'UTC', { dateStyle: 'long' });

/** Asks for the order, by what each would make of a date. `dates` has them by their text. */
export function orderQuestion(
  dates: ReadonlyMap<string, WrittenDate | undefined>,
  where: (text: string) => Text,
): FileQuestion {
  const open = [...dates].filter((entry): entry is [string, WrittenDate] => entry[1] !== undefined && !entry[1].order);
  const readings = (date: WrittenDate): number =>
    new Set(DATE_ORDERS.flatMap((order) => dayOf(date, order) ?? [])).size;
  const examples = [...open.filter(([, date]) => readings(date) > 1), ...open];
  const choices = DATE_ORDERS.flatMap((order) => {
    const example = examples.find(([, date]) => dayOf(date, order) !== undefined);
    if (!example) return [];
    const [written, date] = example;
    const label = t('{written} is {day}', { written: userText(written), day: showDay(dayOf(date, order) ?? 0) });
    return [{ value: order, label }];
  });
  const first = examples[0]?.[0] ?? '';
  const doubt = t('I cannot tell day, month and year apart in {date}, nor from the other dates.', {
    date: quoted(first),
  });
  return { option: 'dates', text: atPlace(where(first), doubt), choices };
}

/** The order of a whole column of dates, which are given by their text. Asks if it fits more than one. */
export function settleDateOrder(
  dates: ReadonlyMap<string, WrittenDate | undefined>,
  where: (text: string) => Text,
  options: ReadOptions,
): DateOrder {
  return options.dates ?? dateOrderOf(dates.values(), options.now) ?? ask(orderQuestion(dates, where));
}
