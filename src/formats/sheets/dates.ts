import { refuse } from '../../ladder/refusal.js';
import { orderOf, type When } from '../calendar.js';
import type { Collector } from '../collector.js';
import type { DateOrder } from '../file.js';
import { quoted } from '../wording.js';
import { dayOf, type Spelled, spellClock, spellDate } from './date-spelling.js';
import { Fault, filled, type Row, type Sheet } from './sheet.js';
import { holdsTimesOfDay } from './times.js';

const SETTLE = 'Set the `dates` option to `day-first`, `month-first` or `year-first`.';
const ROUND_HEADING = /^(round|runde|ronde|week|spieltag) ?\d+[\s:,(–-]*(on |am |op )?/i;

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
  #latest = '';

  constructor(
    private readonly sheet: Sheet,
    private readonly games: Collector,
  ) {
    const undated = sheet.paired.filter((row) => !this.#textOf(row)).length;
    this.#carries = undated === sheet.paired.length || (undated > 1 && undated >= sheet.paired.length / 4);
    const headings = this.#carries ? sheet.table.rows.filter((row) => row.number < (sheet.rows[0]?.number ?? 0)) : [];
    const rows = [...headings.filter((row) => filled(row) === 1), ...sheet.rows];
    for (const row of rows) {
      const text = this.#textOf(row);
      if (!this.#dates.has(text)) this.#dates.set(text, spellDate(text));
    }
    const order = games.options.dates ?? orderOf(this.#dates);
    if (typeof order !== 'string') {
      const where = rows.filter((row) => this.#textOf(row) === order.doubt).map((row) => sheet.where(row))[0];
      refuse(
        `${where}: day and month cannot be told apart in ${quoted(order.doubt)}, nor from the other dates. ${SETTLE}`,
      );
    }
    this.#order = order;
    this.#hasTimes = holdsTimesOfDay(sheet);
    if (!this.#hasTimes) games.notes.add('The times look like durations, so each day keeps the order of its rows.');
    this.#mendSwapped();
    this.#dropMidnights();
    for (const row of headings) this.pass(row);
  }

  #textOf(row: Row): string {
    const { sheet } = this;
    const [date, year] = [sheet.cell(row, 'date'), sheet.cell(row, 'year')];
    if (date) return year && !/\d{4}|\d\D+\d+\D+\d/.test(date) ? `${date} ${year}` : date;
    if (year && sheet.has('month')) return `${year} ${sheet.cell(row, 'month')} ${sheet.cell(row, 'day')}`;
    const heading = filled(row) === 1 ? row.cells.join('').replace(ROUND_HEADING, '') : '';
    return /^\d*$/.test(heading) ? '' : heading;
  }

  #replaceAll(change: (date: Spelled) => Spelled): void {
    for (const [text, date] of this.#dates) if (date) this.#dates.set(text, change(date));
  }

  /** A spreadsheet set to another country takes 03/02 the wrong way round, and leaves 13/02 as text. */
  #mendSwapped(): void {
    const dates = [...this.#dates.values()].filter((date) => date !== undefined);
    const [taken, left] = [dates.filter((date) => date.order === 'year-first'), dates.filter((date) => !date.order)];
    const isSplit =
      taken.every(({ parts }) => parts[2] <= 12) && left.every(({ parts }) => Math.max(parts[0], parts[1]) > 12);
    if (!left.length || !isSplit || turnsIn(dates.map(swapped), this.#order) >= turnsIn(dates, this.#order)) return;
    if (!this.games.options.dates) {
      refuse(
        'The spreadsheet seems to have swapped day and month in the dates up to the 12th, and kept the others as text. ' +
          `To swap them back, set the \`dates\` option to \`${this.#order}\`.`,
      );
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
  pass(row: Row): void {
    const text = this.#textOf(row);
    if (this.#dates.get(text) || (text && filled(row) > 1)) this.#latest = text;
  }

  when(row: Row): When | undefined | Fault {
    const own = this.#textOf(row);
    const text = own || (this.#carries ? this.#latest : '');
    if (!text) return this.#carries || this.games.options.played ? undefined : new Fault('the date is missing');
    if (!own) this.games.notes.add('Rows without a date took the date above them.');
    const date = this.#dates.get(text);
    const time = this.sheet.cell(row, 'time');
    const clock = time && this.#hasTimes ? spellClock(time) : undefined;
    const when = date && this.games.calendar.when(clock ? { ...date, clock } : date, this.#order);
    if (when) return when;
    const lacksYear = !date && spellDate(`${text} 2000`);
    return new Fault(
      `${quoted(text)} ${lacksYear ? 'has no year (add a "year" column, or send the xlsx)' : 'is not a real date'}`,
    );
  }
}
