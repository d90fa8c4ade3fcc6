// Dates that stand above their games.
import { t } from '../../text/text.js';
import { showDay } from '../dates/date-order.js';
import { dayOf, parseWrittenDate } from '../dates/written-date.js';
import { DATE_ORDERS } from '../file.js';
import type { FileQuestion } from '../question.js';
import { cellWords, folded, titleWords } from '../words/words.js';
import { filled, type SheetRow } from './rows.js';

const ROUND = String.raw`(?:${titleWords('round')}|week) ?\d+|\d+\.? ?${titleWords('round')}`;
const DATE = `(?:${titleWords('event', 'start')} ?)?${titleWords('date', 'when', 'played')}s?(?: ${titleWords('filler', 'played', 'event', 'game')})*`;
const LABEL = new RegExp(String.raw`^(?:${ROUND}|${DATE})(?![\da-z])[\s:,(–-]*(?:${titleWords('filler')} )?`);
const DATE_IN_TEXT = /\b\d{1,4}[./-]\d\d?[./-]\d{2,4}|\b\d\d?\.? (de )?\p{L}+\.? (de )?\d{4}|\p{L}+ \d\d?, \d{4}/u;
const UNTIL = new RegExp(` (?:${cellWords('until')}|[-–]) `);

/** The text if it is a date, or the first day if it is a span of them. */
function firstDay(text: string): string {
  const [from = ''] = text.split(UNTIL);
  return [text, from].find((each) => !/^\d*$/.test(each) && parseWrittenDate(each)) ?? '';
}

/** The date in a row such as `13 January 2026`, `Round 2: 13/01/2026` or `Date | 2026-01-13`. Empty if there is none. */
export function headingDate(row: SheetRow): string {
  const count = filled(row);
  const first = row.cells.find(Boolean) ?? '';
  if (count > 2 || first.length > 100 || (count === 2 && !LABEL.test(folded(first)))) return '';
  return firstDay(folded(row.cells.filter(Boolean).join(' ').slice(0, 100)).replace(LABEL, ''));
}

/** The same for a row above the header, which may have several labels with their values. */
export function dateAbove(row: SheetRow): string {
  const cells = row.cells.filter(Boolean).slice(0, 20);
  const labelled = cells.map((cell, at) => headingDate({ ...row, cells: [cell, cells[at + 1] ?? ''] }));
  return headingDate(row) || (labelled.find((date, at) => date && LABEL.test(folded(cells[at] ?? ''))) ?? '');
}

/** Offers any date above the header. It may be the day of play, or only that of printing. */
export function playedQuestion(above: readonly SheetRow[]): FileQuestion {
  const cells = above.flatMap((row) => row.cells).filter((cell) => /\d\D/.test(cell));
  const dates = cells.flatMap((cell) => parseWrittenDate(DATE_IN_TEXT.exec(cell.slice(0, 200))?.[0] ?? cell) ?? []);
  const days = new Set(dates.flatMap((date) => DATE_ORDERS.flatMap((order) => dayOf(date, order) ?? [])));
  const choices = [...days].map((day) => ({ label: showDay(day), value: new Date(day).toISOString().slice(0, 10) }));
  return { option: 'played', text: t('On which day were the games played?'), choices };
}
