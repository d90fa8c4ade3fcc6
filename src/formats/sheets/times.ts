import { HOUR } from '../../engine/game.js';
import { parseWrittenTime } from './date-spelling.js';
import type { Sheet } from './sheet.js';
import { titleHas } from './titles.js';

const SURE_TIME = /[a-z]|[+-]\d/i;
// Durations and time controls, written as 12:30, seldom reach this.
const LATE = 16 * HOUR;

/**
 * Whether the "Time" column says when games were played, and not how long they took or might take.
 * Durations run past 24:00, or are small and jump about within a day.
 */
export function holdsTimesOfDay(sheet: Sheet): boolean {
  if (!sheet.has('time') || sheet.layout.stated.time !== undefined || titleHas(sheet.title('time'), 'start', 'clock'))
    return true;
  const rows = sheet.paired
    .slice(0, 2000)
    .map((row) => ({ day: sheet.cell(row, 'date'), text: sheet.cell(row, 'time') }))
    .filter(({ text }) => /\d[:.]\d\d/.test(text) && !SURE_TIME.test(text))
    .map(({ day, text }) => ({ day, time: parseWrittenTime(text)?.time ?? Number.NaN }));
  if (rows.filter(({ time }) => Number.isNaN(time)).length > rows.length / 20) return false;
  if (rows.filter(({ time }) => time >= LATE).length >= rows.length / 2) return true;
  const steps = rows.map(({ day, time }, at) => (day === rows[at - 1]?.day ? time - Number(rows[at - 1]?.time) : 0));
  const rises = steps.filter((step) => step > 0).length;
  const falls = steps.filter((step) => step < 0).length;
  return Math.min(rises, falls) <= (rises + falls) / 10;
}
