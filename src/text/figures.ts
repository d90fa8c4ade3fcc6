// Numbers and dates, as each language writes them.
import { inline, type MomentStyle, type Text, t } from './text.js';

const fixed = (decimals: number, signDisplay: 'negative' | 'exceptZero'): Intl.NumberFormatOptions => ({
  minimumFractionDigits: decimals,
  maximumFractionDigits: decimals,
  useGrouping: false,
  signDisplay,
});

// The usual formats are shared, so that a language finds them quickly.
const UNSIGNED = [0, 1, 2].map((decimals) => fixed(decimals, 'negative'));
const SIGNED = [0, 1, 2].map((decimals) => fixed(decimals, 'exceptZero'));

/** A count, with its thousands grouped. */
export const grouped = (value: number): Text => ({ type: 'number', value, format: {} });

/** Never grouped, and with no sign on zero. */
export const decimal = (value: number, decimals = 0): Text => ({
  type: 'number',
  value,
  format: UNSIGNED[decimals] ?? fixed(decimals, 'negative'),
});

/** A change, such as `+9` or `−30`. */
export const signed = (value: number, decimals = 0): Text => ({
  type: 'number',
  value,
  format: SIGNED[decimals] ?? fixed(decimals, 'exceptZero'),
});

/** A share from 0 to 1. No language's space goes before the sign, since a phone's tables have no room for it. */
export const percent = (share: number, decimals = 0): Text => inline`${decimal(100 * share, decimals)}%`;

/** A score such as `3½`. */
export const points = (score: number): string => (score % 1 ? `${Math.floor(score) || ''}½` : String(score));

/** A place in a table, such as `5th`. */
export const ordinal = (rank: number): Text =>
  t('{rank, selectordinal, one {{rank}st} two {{rank}nd} few {{rank}rd} other {{rank}th}}', { rank }, 'a place');

/** Before a noun, as in `their 5th game`. */
export const nth = (count: number): Text =>
  t('{count, selectordinal, one {{count}st} two {{count}nd} few {{count}rd} other {{count}th}}', { count }, 'a count');

/** A date on a club's calendar. */
export const dateText = (at: number, timeZone: string, format: Intl.DateTimeFormatOptions): Text => ({
  type: 'date',
  at,
  format: { ...format, timeZone },
});

/** Such as `14 Mar 2026`. */
export const day = (at: number, timeZone: string): Text =>
  dateText(at, timeZone, { day: 'numeric', month: 'short', year: 'numeric' });

/** Such as `1–7 Mar`. */
export const days = (at: number, until: number, timeZone: string): Text => ({
  type: 'date',
  at,
  until,
  format: { day: 'numeric', month: 'short', timeZone },
});

/** Monday is 0. */
export const weekday = (index: number): Text => dateText(Date.UTC(2024, 0, 1 + index), 'UTC', { weekday: 'long' });

/** A moment on the reader's own clock. */
export const moment = (at: number, style: MomentStyle = 'dateTime'): Text => ({ type: 'moment', at, style });
