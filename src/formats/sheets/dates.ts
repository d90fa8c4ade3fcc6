import { HOUR } from '../../engine/game.js';
import { type Text, t } from '../../text/text.js';
import { settleDateOrder } from '../dates/date-order.js';
import { dayOf, parseWrittenDate, parseWrittenTime, type When, type WrittenDate } from '../dates/written-date.js';
import type { DateOrder } from '../file.js';
import type { GamesBuilder } from '../games-builder.js';
import { ask } from '../question.js';
import { quoted } from '../wording.js';
import { dateAbove, headingDate, playedQuestion } from './headings.js';
import { filled, type SheetRow } from './rows.js';
import { RowFault, type Sheet } from './sheet.js';
import { titleHas } from './titles.js';

const swapped = (date: WrittenDate): WrittenDate =>
  date.order === 'year-first' ? { ...date, parts: [date.parts[0], date.parts[2], date.parts[1]] } : date;

/** How often a list of dates turns against its own direction. */
function reversalsIn(dates: readonly WrittenDate[], order: DateOrder): number {
  const days = dates.flatMap((date) => dayOf(date, order) ?? []);
  const steps = days.slice(1).map((day, at) => day - (days[at] ?? day));
  return Math.min(steps.filter((step) => step > 0).length, steps.filter((step) => step < 0).length);
}

const SURE_TIME = /[a-z]|[+-]\d/i;
// Durations and time controls, written as 12:30, seldom reach this.
const LATE = 16 * HOUR;

/**
 * Whether the "Time" column says when games were played, and not how long they took or might take.
 * Durations run past 24:00, or are small and jump about within a day.
 */
function holdsTimesOfDay(sheet: Sheet): boolean {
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

/** When each row of a sheet was played, as far as its whole date column can tell. */
export class SheetDates {
  /** By text, in order of first appearance. */
  readonly #dates = new Map<string, WrittenDate | undefined>();
  readonly #order: DateOrder;
  /** Whether this sheet dates only the first game of a day, or a heading above it. */
  readonly #fillsDown: boolean;
  readonly #hasTimes: boolean;
  #latest: string;

  constructor(
    private readonly sheet: Sheet,
    private readonly games: GamesBuilder,
  ) {
    const undated = sheet.paired.filter((row) => !this.#textOf(row)).length;
    this.#fillsDown = undated === sheet.paired.length || (undated > 1 && undated >= sheet.paired.length / 4);
    const above = sheet.table.rows.filter((row) => row.number < (sheet.layout.header?.number ?? 0));
    const dated = this.#fillsDown ? above.findLast(dateAbove) : undefined;
    this.#latest = dated ? dateAbove(dated) : '';
    this.#dates.set(this.#latest, parseWrittenDate(this.#latest));
    for (const row of sheet.rows) {
      const text = this.#textOf(row);
      if (!this.#dates.has(text)) this.#dates.set(text, parseWrittenDate(text));
    }
    const where = (text: string): Text => {
      const row = sheet.rows.find((each) => this.#textOf(each) === text) ?? dated;
      return row ? sheet.where(row) : '';
    };
    this.#order = settleDateOrder(this.#dates, where, games.options);
    games.offer(playedQuestion(above));
    this.#hasTimes = holdsTimesOfDay(sheet);
    if (!this.#hasTimes) games.note(t('The times look like durations, so each day keeps the order of its rows.'));
    this.#mendSwapped();
    this.#dropMidnights();
  }

  #textOf(row: SheetRow): string {
    const { sheet } = this;
    const heading = headingDate(row);
    if (heading) return heading;
    const date = sheet.cell(row, 'date');
    const year = sheet.cell(row, 'year');
    if (date) return year && !/\d{4}|\d\D+\d+\D+\d/.test(date) ? `${date} ${year}` : date;
    return year && sheet.has('month') ? `${year} ${sheet.cell(row, 'month')} ${sheet.cell(row, 'day')}` : '';
  }

  #replaceAll(change: (date: WrittenDate) => WrittenDate): void {
    for (const [text, date] of this.#dates) if (date) this.#dates.set(text, change(date));
  }

  /** A spreadsheet set to another country takes 03/02 the wrong way round, and leaves 13/02 as text. */
  #mendSwapped(): void {
    const dates = [...this.#dates.values()].filter((date) => date !== undefined);
    const taken = dates.filter((date) => date.order === 'year-first');
    const left = dates.filter((date) => !date.order);
    const isSplit =
      taken.every(({ parts }) => parts[2] <= 12) && left.every(({ parts }) => Math.max(parts[0], parts[1]) > 12);
    if (!left.length || !isSplit) return;
    const isBetterSwapped = reversalsIn(dates.map(swapped), this.#order) < reversalsIn(dates, this.#order);
    if (!isBetterSwapped) return;
    if (!this.games.options.dates) {
      const text = t(
        'The spreadsheet seems to have swapped day and month in the dates up to the 12th, and kept the others as text.',
      );
      ask({ option: 'dates', text, choices: [{ label: t('Swap them back'), value: this.#order }] });
    }
    this.#replaceAll(swapped);
    this.games.note(t('Day and month were swapped back where the spreadsheet had turned them round.'));
  }

  /** Spreadsheets and databases write midnight after dates that have no time. */
  #dropMidnights(): void {
    if ([...this.#dates.values()].some((date) => date?.clock?.time)) return;
    this.#replaceAll((date) => ({ ...date, clock: undefined }));
  }

  /** Takes note of a row's date for the rows below. Give it every row, in order. */
  pass(row: SheetRow): void {
    const text = this.#textOf(row);
    if (this.#dates.get(text) || (text && filled(row) > 1)) this.#latest = text;
  }

  when(row: SheetRow): When | undefined | RowFault {
    const own = this.#textOf(row);
    const text = own || (this.#fillsDown ? this.#latest : '');
    if (!text)
      return this.#fillsDown || this.games.options.played ? undefined : new RowFault(t('The date is missing.'));
    if (!own) this.games.note(t('Rows without a date took the date above them.'));
    const date = this.#dates.get(text);
    const time = this.sheet.cell(row, 'time');
    const clock = time && this.#hasTimes ? parseWrittenTime(time) : undefined;
    const when = date && this.games.when(clock ? { ...date, clock } : date, this.#order);
    if (when) return when;
    if (date || !parseWrittenDate(`${text} 2000`))
      return new RowFault(t('{date} is not a real date.', { date: quoted(text) }));
    return new RowFault(t('{date} has no year. Add a column for the year, or send the xlsx.', { date: quoted(text) }));
  }
}
