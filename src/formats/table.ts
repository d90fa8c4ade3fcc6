import { opposite } from '../engine/game.js';
import { nameKey } from '../ladder/names.js';
import { refuse } from '../ladder/refusal.js';
import { orderOf, type When } from './calendar.js';
import type { Collector } from './collector.js';
import { type Spelled, spellClock, spellDate } from './date-spelling.js';
import type { DateOrder, Progress } from './file.js';
import { type Columns, type Layout, layoutOf, letterOf, type Row, sidesOf } from './layout.js';
import { compared, isBye, isPair, numberIn, type Outcome, outcomeOf, readResults } from './results.js';
import type { Meaning } from './titles.js';
import { counted, quoted } from './wording.js';

export interface Table {
  /** The sheet's name, where a row number alone would not say which row. */
  readonly name?: string;
  readonly rows: readonly Row[];
}

const YES = /^(1|x|y|yes|true|ja|j|wahr|waar|draw|remis|remise)$/i;
const NO = /^(|0|-|n|no|false|nee|nein|falsch|onwaar)$/i;
const WHITE = /^(w|white|wei(ss|ß)|wit|home|h|heim|thuis)$/i;
const BLACK = /^(b|black|s|schwarz|z|zwart|away|a|gast|uit)$/i;

/** What is wrong with a row. */
class Fault {
  constructor(readonly cause: string) {}
}

class TableReader {
  readonly #columns: Columns;
  readonly #sides: readonly [Meaning, Meaning];
  readonly #rows: readonly Row[];
  readonly #dates = new Map<string, Spelled | undefined>();
  readonly #dateOrder: DateOrder;
  readonly #results: Map<string, Outcome | undefined>;
  readonly #winners: Map<string, Outcome | undefined>;
  /** Whether this sheet's habit is to date only the first game of a day. */
  readonly #datesCarry: boolean;
  #lastDate = '';

  constructor(
    readonly table: Table,
    readonly layout: Layout,
    readonly games: Collector,
  ) {
    const { header, columns } = layout;
    this.#columns = columns;
    this.#sides = sidesOf(columns) ?? ['white', 'black'];
    const repeatsHeader = (row: Row): boolean =>
      this.#sides.every(
        (side) => header && this.#cell(row, side).toLowerCase() === this.#cell(header, side).toLowerCase(),
      );
    this.#rows = table.rows.filter((row) => row.number > (header?.number ?? 0) && !repeatsHeader(row));
    const played = this.#rows.filter((row) => this.#sides.every((side) => this.#cell(row, side)));
    const undated = played.filter((row) => !this.#dateText(row)).length;
    this.#datesCarry = undated === played.length || (undated > 1 && undated >= played.length / 4);
    this.#dateOrder = this.#readDates();
    this.#results = this.#readResults(played, 'result');
    this.#winners = this.#readResults(this.#sides[0] === 'winner' ? [] : played, 'winner');
  }

  #where(row: Row): string {
    return this.table.name ? `Sheet ${quoted(this.table.name)}, row ${row.number}` : `Row ${row.number}`;
  }

  #cell(row: Row, meaning: Meaning): string {
    const column = this.#columns[meaning];
    return column === undefined ? '' : (row.cells[column] ?? '');
  }

  #dateText(row: Row): string {
    const { date, year, month } = this.#columns;
    if (date !== undefined) return this.#cell(row, 'date');
    if (year === undefined || month === undefined) return '';
    return (['year', 'month', 'day'] as const)
      .map((part) => this.#cell(row, part))
      .join(' ')
      .trim();
  }

  #resultText(row: Row, meaning: 'result' | 'winner'): string {
    const column = this.#columns[meaning];
    if (column === undefined) return '';
    const { cells } = row;
    // Pairing programs spread 1 - 0 over three cells, and an unquoted 0,5 spills into the next.
    if (/^[-:–]$/.test(cells[column + 1] ?? '') && numberIn(cells[column + 2] ?? '') !== undefined) {
      if (numberIn(cells[column] ?? '') !== undefined) return cells.slice(column, column + 3).join('');
    }
    return this.#spills(row) && column === this.#width() - 1 ? cells.slice(column).join(',') : (cells[column] ?? '');
  }

  #width(): number {
    return this.layout.header?.cells.length ?? Number.POSITIVE_INFINITY;
  }

  #spills({ cells }: Row): boolean {
    return cells.length > this.#width() && cells.slice(this.#width()).some(Boolean);
  }

  #readDates(): DateOrder {
    for (const row of this.#rows) {
      const text = this.#dateText(row);
      if (!this.#dates.has(text)) this.#dates.set(text, spellDate(text));
    }
    const order = this.games.options.dates ?? orderOf(this.#dates);
    if (typeof order === 'string') return order;
    const row = this.#rows.find((each) => this.#dateText(each) === order.doubt);
    return refuse(
      `${row && this.#where(row)}: day and month cannot be told apart in ${quoted(order.doubt)}, nor from the other dates. ` +
        'Set the `dates` option to `day-first`, `month-first` or `year-first`.',
    );
  }

  #readResults(rows: readonly Row[], meaning: 'result' | 'winner'): Map<string, Outcome | undefined> {
    const values = new Map<string, string>();
    // Beside a winner's name, a score adds little, and must not stop the import.
    const minor = meaning === 'result' && this.#columns.winner !== undefined;
    for (const row of rows) {
      const text = this.#resultText(row, meaning);
      if (!values.has(text) && !(minor && outcomeOf(text) === undefined)) values.set(text, this.#where(row));
    }
    return readResults(values, meaning === 'winner', this.games.options.results);
  }

  #named(text: string, first: string, second: string): Outcome | undefined {
    if (text === first || text === second) return text === first ? 1 : 0;
    const key = nameKey(text.replace(/ (wins|won|gewinnt|wint)$/i, ''));
    return key === nameKey(first) ? 1 : key === nameKey(second) ? 0 : undefined;
  }

  #scored(row: Row): Outcome | Fault {
    const texts = [this.#cell(row, 'score1'), this.#cell(row, 'score2')];
    const [first, second] = texts.map(numberIn);
    if (first !== undefined && second !== undefined) return compared(first, second);
    const unrated = [texts.join('-'), ...texts.filter(Boolean)].map(outcomeOf).find((each) => typeof each === 'string');
    return unrated ?? new Fault(`${texts.map(quoted).join(' and ')} are not two scores`);
  }

  /** From the first named player's side. */
  #outcome(row: Row, first: string, second: string): Outcome | Fault {
    const text = this.#resultText(row, 'result');
    const stated = this.#results.get(text);
    const result =
      first.length < 3 || second.length < 3 || stated === undefined
        ? (this.#named(text, first, second) ?? stated)
        : stated;
    if (YES.test(this.#cell(row, 'draw'))) return 0.5;
    if (result === 'bye' || result === 'forfeit') return result;
    if (this.#sides[0] === 'winner')
      return (result === 0.5 && text !== '' && !/ /.test(text)) || this.#scored(row) === 0.5 ? 0.5 : 1;
    const winner = this.#resultText(row, 'winner');
    if (winner && winner !== '-') {
      const won = this.#named(winner, first, second) ?? this.#winners.get(winner);
      return won ?? new Fault(`the winner ${quoted(winner)} is neither player`);
    }
    if (typeof result === 'number')
      return isPair(text) && BLACK.test(this.#cell(row, 'colour')) ? opposite(result) : result;
    if (this.#columns.score1 !== undefined && this.#columns.score2 !== undefined) return this.#scored(row);
    return (
      result ?? new Fault(`${quoted(text)} is not a result that I know (the \`results\` option can say what it means)`)
    );
  }

  #when(row: Row): When | undefined | Fault {
    const own = this.#dateText(row);
    const text = own || (this.#datesCarry ? this.#lastDate : '');
    if (!text) return this.#datesCarry || this.games.options.played ? undefined : new Fault('the date is missing');
    if (!own) this.games.notes.add('Rows without a date took the date above them.');
    const date = this.#dates.get(text);
    const time = this.#cell(row, 'time');
    const clock = (time && spellClock(time)) || date?.clock;
    const when = date && this.games.calendar.when(clock ? { ...date, clock } : date, this.#dateOrder);
    return when ?? new Fault(`${quoted(text)} is not a date with day, month and year`);
  }

  /** A heading, a total, or formulas that wait for the next game. */
  #isAside(row: Row, first: string, second: string): boolean {
    const cells = row.cells.filter(Boolean);
    if (cells.length === 1) return !/[;,\t|].+[;,\t|].*\d[-:]\d/.test(cells[0]?.slice(0, 300) ?? '');
    if (
      cells.every((cell) => /^[-:= ]+$/.test(cell)) ||
      /^(#|(grand )?total|totaal|summe|gesamt)/i.test(cells[0] ?? '')
    ) {
      if (!isPair(this.#resultText(row, 'result')) && !this.#dates.get(this.#dateText(row))) return true;
    }
    return !first && !second && !isPair(this.#resultText(row, 'result'));
  }

  /** Returns whether the row was meant as a game. */
  #readRow(row: Row): boolean {
    const [first, second] = [this.#cell(row, this.#sides[0]), this.#cell(row, this.#sides[1])];
    if (this.#dates.get(this.#dateText(row))) this.#lastDate = this.#dateText(row);
    if (this.#isAside(row, first, second)) return false;
    const found = this.#gameIn(row, first, second);
    if (found instanceof Fault) this.games.bad(this.#where(row), found.cause);
    else if (found) this.games.skip(found);
    return true;
  }

  #gameIn(row: Row, first: string, second: string): Fault | Exclude<Outcome, number> | undefined {
    if (isBye(first) || isBye(second) || (!(first && second) && outcomeOf(this.#cell(row, 'result')) === 'bye'))
      return 'bye';
    if (!first || !second) return new Fault("a player's name is missing");
    const score = this.#outcome(row, first, second);
    if (this.#spills(row) && (typeof score !== 'number' || this.#columns.result !== this.#width() - 1)) {
      return new Fault('it has more cells than the header; put quotes around a value that contains the separator');
    }
    if (typeof score !== 'number') return score;
    const when = this.#when(row);
    if (when instanceof Fault) return when;
    const [colour, neutral] = [this.#cell(row, 'colour'), this.#cell(row, 'neutral')];
    if (!YES.test(neutral) && !NO.test(neutral))
      return new Fault(`${quoted(neutral)} is not a yes or no for "neutral"`);
    const coloured = this.#sides[0] === 'white' || this.#sides[1] === 'black';
    const swapped = !coloured && BLACK.test(colour);
    this.games.add({
      where: this.#where(row),
      white: swapped ? second : first,
      black: swapped ? first : second,
      outcome: swapped ? opposite(score) : score,
      neutral: YES.test(neutral) || !(coloured || swapped || WHITE.test(colour)),
      when,
      turn: Number.parseInt(this.#cell(row, 'round'), 10),
      event: this.#cell(row, 'event'),
      link: this.#cell(row, 'link'),
    });
    return undefined;
  }

  read(onProgress: Progress): void {
    const asides: number[] = [];
    for (const [index, row] of this.#rows.entries()) {
      if (index % 10_000 === 0) onProgress(index / this.#rows.length);
      if (!this.#readRow(row)) asides.push(row.number);
    }
    const listed = `${asides.slice(0, 5).join(', ')}${asides.length > 5 ? ' …' : ''}`;
    if (asides.length > 0)
      this.games.notes.add(`Passed over ${counted(asides.length, 'row')} without a game: ${listed}.`);
  }
}

/** Reads the games in a CSV file or on one sheet. */
export function readTable(table: Table, games: Collector, onProgress: Progress): void {
  const layout = layoutOf(table.rows, games.options.columns);
  games.columns = Object.entries(layout.columns)
    .sort(([, a], [, b]) => a - b)
    .map(([meaning, column]) => ({ meaning, title: layout.header?.cells[column] || `column ${letterOf(column)}` }));
  games.startList();
  new TableReader(table, layout, games).read(onProgress);
}
