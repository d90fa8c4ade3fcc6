import { orderOf, orderQuestion, type When } from '../calendar.js';
import type { Collector } from '../collector.js';
import type { DateOrder } from '../file.js';
import { ask } from '../question.js';
import { quoted } from '../wording.js';
import { dayOf, type Spelled, spellClock, spellDate } from './date-spelling.js';
import { dateAbove, headingDate, playedQuestion } from './headings.js';
import { filled, type SheetRow } from './rows.js';
import { RowFault, type Sheet } from './sheet.js';
import { holdsTimesOfDay } from './times.js';

const swapped = (date: Spelled): Spelled =>
  date.order === 'year-first' ? { ...date, parts: [date.parts[0], date.parts[2], date.parts[1]] } : date;

/** How often a list of dates turns against its own direction. */
function turnsIn(dates: readonly Spelled[], order: DateOrder): number {
  const days = dates.flatMap((date) => dayOf(date, order) ?? []);
  const steps = days.slice(1).map((day, at) => day - (days[at] ?? day));
  return Math.min(steps.filter((step) => step > 0).length, steps.filter((step) => step < 0).length);
}

/** When each row of a sheet was played, as far as its whole date column can tell. */
export class SheetDates {
  /** By text, in order of first appearance. */
  readonly #dates = new Map<string, Spelled | undefined>();
  readonly #order: DateOrder;
  /** Whether this sheet's habit is to date only the first game of a day, or a heading above it. */
  readonly #carries: boolean;
  readonly #hasTimes: boolean;
  #latest: string;

  constructor(
    private readonly sheet: Sheet,
    private readonly games: Collector,
  ) {
    const undated = sheet.paired.filter((row) => !this.#textOf(row)).length;
    this.#carries = undated === sheet.paired.length || (undated > 1 && undated >= sheet.paired.length / 4);
    const above = sheet.table.rows.filter((row) => row.number < (sheet.layout.header?.number ?? 0));
    const dated = this.#carries ? above.findLast(dateAbove) : undefined;
    this.#latest = dated ? dateAbove(dated) : '';
    this.#dates.set(this.#latest, spellDate(this.#latest));
    for (const row of sheet.rows) {
      const text = this.#textOf(row);
      if (!this.#dates.has(text)) this.#dates.set(text, spellDate(text));
    }
    const where = (text: string): string => {
      const row = sheet.rows.find((each) => this.#textOf(each) === text) ?? dated;
      return row ? sheet.where(row) : '';
    };
    const { dates, now } = games.options;
    this.#order = dates ?? orderOf(this.#dates.values(), now) ?? ask(orderQuestion(this.#dates, where));
    games.offer(playedQuestion(above));
    this.#hasTimes = holdsTimesOfDay(sheet);
    if (!this.#hasTimes) games.notes.add('The times look like durations, so each day keeps the order of its rows.');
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

  #replaceAll(change: (date: Spelled) => Spelled): void {
    for (const [text, date] of this.#dates) if (date) this.#dates.set(text, change(date));
  }

  /** A spreadsheet set to another country takes 03/02 the wrong way round, and leaves 13/02 as text. */
  #mendSwapped(): void {
    const dates = [...this.#dates.values()].filter((date) => date !== undefined);
    const taken = dates.filter((date) => date.order === 'year-first');
    const left = dates.filter((date) => !date.order);
    const isSplit =
      taken.every(({ parts }) => parts[2] <= 12) && left.every(({ parts }) => Math.max(parts[0], parts[1]) > 12);
    if (!left.length || !isSplit || turnsIn(dates.map(swapped), this.#order) >= turnsIn(dates, this.#order)) return;
    if (!this.games.options.dates) {
      const text =
        'The spreadsheet seems to have swapped day and month in the dates up to the 12th, and kept the others as text.';
      ask({ option: 'dates', text, choices: [{ label: 'Swap them back', value: this.#order }] });
    }
    this.#replaceAll(swapped);
    this.games.notes.add('Day and month were swapped back where the spreadsheet had turned them round.');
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
    const text = own || (this.#carries ? this.#latest : '');
    if (!text) return this.#carries || this.games.options.played ? undefined : new RowFault('The date is missing.');
    if (!own) this.games.notes.add('Rows without a date took the date above them.');
    const date = this.#dates.get(text);
    const time = this.sheet.cell(row, 'time');
    const clock = time && this.#hasTimes ? spellClock(time) : undefined;
    const when = date && this.games.calendar.when(clock ? { ...date, clock } : date, this.#order);
    if (when) return when;
    if (date || !spellDate(`${text} 2000`)) return new RowFault(`${quoted(text)} is not a real date.`);
    return new RowFault(`${quoted(text)} has no year. Add a column for the year, or send the xlsx.`);
  }
}
