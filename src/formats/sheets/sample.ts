// The first rows of a table, while the meanings of its columns are being found.

import { MOST_CHOICES } from '../../ladder/limits.js';
import { describeGame } from '../../ladder/naming.js';
import { Refusal } from '../../ladder/refusal.js';
import { inline, type Text, userText } from '../../text/text.js';
import { parseWrittenDate } from '../dates/written-date.js';
import { ask, type FileChoice } from '../question.js';
import { numberIn, outcomeOf } from '../results.js';
import { choiceName, quoted } from '../wording.js';
import { type Assignment, applied, IGNORED, optionFor } from './columns-option.js';
import { isResultTurnedDate } from './result-column.js';
import { SheetResults } from './row-result.js';
import { columnsOf, letterOf, type SheetRow } from './rows.js';
import { type Columns, Sheet, sidesOf, tellsResult } from './sheet.js';

export const isWords = (cell: string): boolean =>
  /\p{L}/u.test(cell) && !parseWrittenDate(cell) && !isResultTurnedDate(cell);
export const isNumber = (cell: string): boolean => numberIn(cell) !== undefined;

/** One way to understand the columns that are in doubt. */
export interface Reading {
  readonly assignments: readonly Assignment[];
  readonly label: Text;
}

export class Sample {
  columns: Columns;
  readonly stated: Columns;
  readonly #cells: string[][] = [];

  constructor(
    readonly rows: readonly SheetRow[],
    readonly header: SheetRow | undefined,
    titled: Columns,
    private readonly assignments: readonly Assignment[],
  ) {
    this.stated = applied({}, assignments);
    this.columns = applied(titled, assignments);
  }

  take(...assignments: Assignment[]): void {
    this.columns = applied(this.columns, assignments);
  }

  ignore(...columns: number[]): void {
    this.take(...columns.map((column): Assignment => [IGNORED, column]));
  }

  /** The two columns that name the players. */
  get sides(): number[] {
    return sidesOf(this.columns)?.map((side) => this.columns[side] ?? 0) ?? [];
  }

  /** Without those that are empty, or only say that a game was not played. */
  cells(column: number): string[] {
    this.#cells[column] ??= this.rows
      .map((row) => row.cells[column] ?? '')
      .filter((cell) => typeof outcomeOf(cell) !== 'string');
    return this.#cells[column];
  }

  /** Whether most of the cells that it has pass a test, however few those are. */
  mostly(column: number | undefined, test: (cell: string) => boolean): boolean {
    const cells = this.cells(column ?? -1);
    return cells.filter(test).length > 0.7 * cells.length;
  }

  holds(column: number, test: (cell: string) => boolean): boolean {
    return this.cells(column).length > this.rows.length / 10 && this.mostly(column, test);
  }

  /** The columns that have no meaning yet. */
  get free(): number[] {
    const taken = new Set([...Object.values(this.columns).flat(), ...this.assignments.map(([, column]) => column)]);
    return columnsOf(this.rows).filter((column) => !taken.has(column));
  }

  find(test: (cell: string) => boolean): number[] {
    return this.free.filter((column) => this.holds(column, test));
  }

  title(column: number | undefined): string {
    return this.header?.cells[column ?? -1]?.slice(0, 60) ?? '';
  }

  /** In quotes, to show which table is meant. */
  get firstRow(): Text {
    return quoted((this.header ?? this.rows[0])?.cells.slice(0, 12).join(', ') ?? '');
  }

  /** Such as `C "Ganador"`, with the first cell where there is no title. */
  nameOf(column: number): Text {
    const title = this.title(column) || this.cells(column)[0] || '';
    return inline`${userText(letterOf(column))} ${quoted(title, 15)}`;
  }

  /** Stops, and lets a person choose. Where it can, a choice begins with what it would make of the first game. */
  ask(text: Text, readings: readonly Reading[]): never {
    const choices = readings.slice(0, MOST_CHOICES).map(({ assignments, label }): FileChoice => {
      const earlier = this.assignments.filter(
        ([meaning, column]) => !assignments.some(([now, there]) => there === column || now === meaning),
      );
      const isAboutDate = assignments.every(([meaning]) => meaning === 'date');
      const game = isAboutDate ? undefined : this.#firstWin(applied(this.columns, assignments));
      return {
        label: game ? inline`${game} (${label})` : label,
        value: optionFor([...earlier, ...assignments], this.header),
      };
    });
    return ask({ option: 'columns', text, choices });
  }

  #firstWin(columns: Columns): Text | undefined {
    if (!sidesOf(columns) || !tellsResult(columns)) return undefined;
    const sheet = new Sheet({ rows: this.rows }, { header: this.header, titled: false, columns, stated: {} });
    try {
      const results = new SheetResults(sheet, undefined);
      for (const row of sheet.paired) {
        const score = results.outcome(row);
        const [first, second] = sheet.players(row);
        if (score === 0 || score === 1) return describeGame(choiceName(first), choiceName(second), score);
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    return undefined;
  }
}
