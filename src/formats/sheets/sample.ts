// The first rows of a table, while the meanings of its columns are being found.

import { describeGame } from '../../ladder/games/describe.js';
import { Refusal } from '../../ladder/refusal.js';
import { ask, type FileChoice } from '../question.js';
import { numberIn, outcomeOf } from '../results.js';
import { quoted } from '../wording.js';
import { applied, IGNORED, optionFor, type Statement } from './columns-option.js';
import { spellDate } from './date-spelling.js';
import { isResultTurnedDate } from './result-column.js';
import { SheetResults } from './results.js';
import { columnsOf, letterOf, type SheetRow } from './rows.js';
import { type Columns, Sheet, sidesOf, tellsResult } from './sheet.js';

export const isWords = (cell: string): boolean => /\p{L}/u.test(cell) && !spellDate(cell) && !isResultTurnedDate(cell);
export const isNumber = (cell: string): boolean => numberIn(cell) !== undefined;

/** One way to understand the columns that are in doubt. */
export interface Reading {
  readonly statements: readonly Statement[];
  /** Plain text. */
  readonly label: string;
}

const MOST_CHOICES = 25;

export class Sample {
  columns: Columns;
  readonly stated: Columns;
  readonly #cells: string[][] = [];

  constructor(
    readonly rows: readonly SheetRow[],
    readonly header: SheetRow | undefined,
    titled: Columns,
    private readonly statements: readonly Statement[],
  ) {
    this.stated = applied({}, statements);
    this.columns = applied(titled, statements);
  }

  take(...statements: Statement[]): void {
    this.columns = applied(this.columns, statements);
  }

  ignore(...columns: number[]): void {
    this.take(...columns.map((column): Statement => [IGNORED, column]));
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
    const taken = new Set([...Object.values(this.columns).flat(), ...this.statements.map(([, column]) => column)]);
    return columnsOf(this.rows).filter((column) => !taken.has(column));
  }

  find(test: (cell: string) => boolean): number[] {
    return this.free.filter((column) => this.holds(column, test));
  }

  title(column: number | undefined): string {
    return this.header?.cells[column ?? -1]?.slice(0, 60) ?? '';
  }

  /** In quotes, to show which table is meant. */
  get firstRow(): string {
    return quoted((this.header ?? this.rows[0])?.cells.slice(0, 12).join(', ') ?? '');
  }

  /** Such as `C "Ganador"`, with the first cell where there is no title. */
  nameOf(column: number): string {
    return `${letterOf(column)} ${quoted((this.title(column) || this.cells(column)[0] || '').slice(0, 14))}`;
  }

  /** Stops, and lets a person choose. Where it can, a choice begins with what it would make of the first game. */
  ask(text: string, readings: readonly Reading[]): never {
    const choices = readings.slice(0, MOST_CHOICES).map(({ statements, label }): FileChoice => {
      const earlier = this.statements.filter(
        ([meaning, column]) => !statements.some(([now, there]) => there === column || now === meaning),
      );
      const isAboutDate = statements.every(([meaning]) => meaning === 'date');
      const game = isAboutDate ? undefined : this.#firstWin(applied(this.columns, statements));
      return { label: game ? `${game} (${label})` : label, value: optionFor([...earlier, ...statements], this.header) };
    });
    return ask({ option: 'columns', text, choices });
  }

  #firstWin(columns: Columns): string | undefined {
    if (!sidesOf(columns) || !tellsResult(columns)) return undefined;
    const sheet = new Sheet({ rows: this.rows }, { header: this.header, titled: false, columns, stated: {} });
    try {
      const results = new SheetResults(sheet, undefined);
      for (const row of sheet.paired) {
        const score = results.outcome(row);
        if (score === 0 || score === 1) return describeGame(...sheet.players(row), score);
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    return undefined;
  }
}
