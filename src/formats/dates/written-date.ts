import { DAY, HOUR, MINUTE } from '../../engine/game.js';
import type { DateOrder } from '../file.js';
import { folded } from '../words/words.js';
import { isDateFiller, monthNamed } from './date-words.js';

interface Clock {
  /** Milliseconds since midnight. */
  readonly time: number;
  /** Milliseconds ahead of UTC, if the text says. */
  readonly offset: number | undefined;
}

/** A date as it was written: three numbers, whose order may be known only from the rest of its column. */
export interface WrittenDate {
  readonly parts: readonly [number, number, number];
  readonly order: DateOrder | undefined;
  readonly clock: Clock | undefined;
  /** With dots, a short year all but always comes last. */
  readonly isDotted?: boolean;
}

export interface When {
  readonly at: number;
  readonly timed: boolean;
}

/** Hours ahead of UTC. */
const ZONES: Record<string, number> = {
  z: 0,
  utc: 0,
  gmt: 0,
  bst: 1,
  cet: 1,
  mez: 1,
  cest: 2,
  mesz: 2,
  edt: -4,
  est: -5,
  cdt: -5,
  cst: -6,
  mdt: -6,
  mst: -7,
  pdt: -7,
  pst: -8,
};
const HOURS_AND_MINUTES = /\b(\d\d?) ?[hu] ?(\d\d)\b/;
const DOTTED_TIME = /(?<=\d{4},? )\d\d?\.\d\d(\.\d\d)?$/;
const CLOCK =
  /(?<![\d:])(\d{1,2})(?::(\d\d)(?::(\d\d)(?:[.,](\d+))?)?|\.(\d\d)(?= ?(?:u|[ap]m))|(?= ?[ap]m\b)) ?(?:([ap])\.?m\b\.?|uhr|uur|u\b|h\b)? ?(z\b|utc|gmt|bst|[cm]es?[tz]|[ecmp][sd]t)? ?(?:([+-])(\d\d?):?(\d\d)?)?(?: \(.*\))?/;

function clockOf(match: RegExpExecArray): Clock | undefined {
  const [, hours, colonMinutes, seconds = 0, fraction = 0, dotMinutes, half, zone, sign, aheadHours, ahead = 0] = match;
  const minutes = Number(colonMinutes ?? dotMinutes ?? 0);
  if (Number(hours) > (half ? 12 : 23) || minutes > 59 || Number(seconds) > 59) return undefined;
  const hour = half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours);
  const time = hour * HOUR + minutes * MINUTE + Math.round(Number(`${seconds}.${fraction}`) * 1000);
  if (sign) return { time, offset: Number(`${sign}1`) * (Number(aheadHours) * HOUR + Number(ahead) * MINUTE) };
  return { time, offset: zone === undefined ? undefined : (ZONES[zone] ?? 0) * HOUR };
}

/** A time of day that stands alone, such as `19:30` or `7.30 pm`. */
export function parseWrittenTime(text: string): Clock | undefined {
  const match = CLOCK.exec(
    text
      .slice(0, 40)
      .toLowerCase()
      .replace(/^(\d\d?)\.(\d\d)$/, '$1:$2')
      .replace(HOURS_AND_MINUTES, '$1:$2')
      .replace(/\s/g, ' '),
  );
  return match ? clockOf(match) : undefined;
}

function writtenDateAt(at: number, offset: number | undefined): WrittenDate {
  const date = new Date(at);
  const time = at % DAY;
  const clock = time === 0 && offset === undefined ? undefined : { time, offset };
  return { parts: [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()], order: 'year-first', clock };
}

const SPREADSHEET_DAYS_TO_1970 = 25_569;

/** A spreadsheet's day number (1970 to 2064), or Unix time in seconds or milliseconds. */
function parseDayNumber(number: number): WrittenDate | undefined {
  const days = number - SPREADSHEET_DAYS_TO_1970;
  if (days > 0 && number < 60_000) return writtenDateAt(Math.round((days * DAY) / 1000) * 1000, undefined);
  if (number > 5e8 && number < 4e9) return writtenDateAt(Math.round(number * 1000), 0);
  return number > 5e11 && number < 4e12 ? writtenDateAt(Math.round(number), 0) : undefined;
}

function parseDay(text: string): Omit<WrittenDate, 'clock'> | undefined {
  if (/[^\p{L}\d\s.,/'’°()\p{Pd}]/u.test(text)) return undefined;
  const digits = text.replace(/^(\d{4}|\d\d)(\d\d)(\d\d)(?!\d)/, '$1-$2-$3').match(/\d+/g) ?? [];
  const [a = 0, b = 1, c = 1] = digits.map(Number);
  const yearLeads = digits[0]?.length === 4;
  const yearEnds = digits.length > 1 && isYear(digits.at(-1));
  if (digits.length > 3 || !(yearLeads || yearEnds)) return undefined;
  const words = text.match(/\p{L}+/gu) ?? [];
  if (digits.length === 3) {
    if (!words.every(isDateFiller)) return undefined;
    return { parts: [a, b, c], order: yearLeads ? 'year-first' : undefined, isDotted: /\d\./.test(text) };
  }
  const month = monthAmong(words);
  return month === 0 ? undefined : { parts: [a, month, b], order: yearLeads ? 'year-first' : 'day-first' };
}

/** 0 unless one word is a month and all others are fillers. "Mar" can be both, as Tuesday. */
function monthAmong(words: readonly string[]): number {
  const others = words.filter((word) => !isDateFiller(word));
  if (others.length > 1) return 0;
  return monthNamed(others[0] ?? words.findLast((word) => monthNamed(word) > 0) ?? '');
}

const isYear = (digits = ''): boolean => digits.length === 2 || digits.length === 4;

export function parseWrittenDate(text: string): WrittenDate | undefined {
  if (text.length > 80) return undefined;
  if (/^(\d{5}|\d{9,13})([.,]\d+)?$/.test(text)) return parseDayNumber(Number(text.replace(',', '.')));
  const plain = folded(text)
    .replace(HOURS_AND_MINUTES, '$1:$2')
    .replace(DOTTED_TIME, (time) => time.replaceAll('.', ':'));
  const match = CLOCK.exec(plain);
  const clock = match ? clockOf(match) : undefined;
  const day = parseDay(match ? plain.replace(match[0], ' ') : plain);
  if (!day || (match && !clock)) return undefined;
  return { ...day, clock };
}

export function yearMonthDay([a, b, c]: WrittenDate['parts'], order: DateOrder): WrittenDate['parts'] {
  if (order === 'year-first') return [a, b, c];
  return order === 'day-first' ? [c, b, a] : [c, a, b];
}

/** Midnight UTC of the day meant, if there is such a day. */
export function dayOf({ parts, order }: WrittenDate, columnOrder: DateOrder): number | undefined {
  const [written, month, day] = yearMonthDay(parts, order ?? columnOrder);
  const year = written < 100 ? written + (written < 50 ? 2000 : 1900) : written;
  const date = new Date(Date.UTC(year, month - 1, day));
  const real = year >= 1400 && year < 2200 && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return real ? date.getTime() : undefined;
}
