import { nameKey } from '../../ladder/people/names.js';
import { quoted } from '../wording.js';
import type { Meaning } from './titles.js';

export interface Row {
  /** As a spreadsheet numbers it. */
  readonly number: number;
  readonly cells: readonly string[];
}

/** A CSV file or one sheet of a workbook, without its empty rows. */
export interface Table {
  /** The sheet's name, where a row number alone would not say which row. */
  readonly name?: string;
  readonly rows: readonly Row[];
}

export type Columns = Partial<Record<Meaning, number>>;

export interface Layout {
  readonly header: Row | undefined;
  /** Whether the header's titles were understood, as opposed to the columns being recognised by what they hold. */
  readonly titled: boolean;
  readonly columns: Columns;
  /** Those that the `columns` option gave. */
  readonly stated?: Columns;
}

/** What is wrong with a row. */
export class Fault {
  constructor(readonly cause: string) {}
}

/** The columns that are looked at to find the layout. */
export const WIDEST = 300;
export const YES = /^(1(\.0)?|x|[✓✔✅]\ufe0f?|y|yes|true|ja|j|wahr|waar|draw|remis|remise|forfeit)$/i;
const WHITE = /^(w|white|wei(ss|ß)|wit|home|h|heim|thuis)$/i;
const BLACK = /^(b|black|s|schwarz|z|zwart|away|a|gast|uit)$/i;
const RATING = / ?[([]\d{3,4}\??[)\]]$/;

/** What stands between two players in one cell. */
export const VERSUS = / (?:vs?\.?|[-–—]|gegen|tegen) /i;

const SIDES = [
  ['white', 'black'],
  ['player1', 'player2'],
  ['winner', 'loser'],
  ['white', 'player2'],
  ['player1', 'black'],
  ['players', 'players'],
] as const;

/** The meanings of the two columns that name the players. */
export const sidesOf = (columns: Columns): readonly [Meaning, Meaning] | undefined =>
  SIDES.find((pair) => pair.every((meaning) => columns[meaning] !== undefined));

export const tellsResult = ({ result, winner, loser, score1, score2 }: Columns): boolean =>
  (result ?? winner ?? loser) !== undefined || (score1 !== undefined && score2 !== undefined);

export const filled = (row: Row): number => row.cells.reduce((count, cell) => count + Number(cell !== ''), 0);

export const letterOf = (column: number): string =>
  (column < 26 ? '' : letterOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

/** A table whose cells can be asked for by meaning. */
export class Sheet {
  readonly sides: readonly [Meaning, Meaning];
  /** Those below the header, without any repeats of it. */
  readonly rows: readonly Row[];
  /** Those that name two players. */
  readonly paired: readonly Row[];
  /** The header's, in cells. */
  readonly width: number;
  /** Whether it is this sheet's habit to write "Ann (1520)", with a rating that changes from game to game. */
  readonly hasRatedNames: boolean;

  constructor(
    readonly table: Table,
    readonly layout: Layout,
  ) {
    const { header, columns } = layout;
    const meant = Object.values(columns);
    const repeatsHeader = (row: Row): boolean =>
      meant.every((column) => row.cells[column]?.toLowerCase() === header?.cells[column]?.toLowerCase());
    this.sides = sidesOf(columns) ?? SIDES[0];
    this.rows = header ? table.rows.filter((row) => row.number > header.number && !repeatsHeader(row)) : table.rows;
    const names = this.rows.slice(0, 200).flatMap((row) => this.#written(row).filter(Boolean));
    this.hasRatedNames = names.filter((name) => RATING.test(name)).length > 0.7 * names.length;
    this.paired = this.rows.filter((row) => this.players(row).every(Boolean));
    this.width = header?.cells.length ?? Number.POSITIVE_INFINITY;
  }

  has(meaning: Meaning): boolean {
    return this.layout.columns[meaning] !== undefined;
  }

  cell(row: Row, meaning: Meaning): string {
    const column = this.layout.columns[meaning];
    return column === undefined ? '' : (row.cells[column] ?? '');
  }

  title(meaning: Meaning): string {
    return this.layout.header ? this.cell(this.layout.header, meaning) : '';
  }

  players(row: Row): [string, string] {
    const names = this.#written(row);
    return this.hasRatedNames ? [names[0].replace(RATING, ''), names[1].replace(RATING, '')] : names;
  }

  /** The first player's colour: by their column's title, a column of colours, or one that names who had White. */
  colour(row: Row): 'white' | 'black' | undefined {
    if (this.sides[0] === 'white' || this.sides[1] === 'black') return 'white';
    const [colour, white] = [this.cell(row, 'colour'), this.cell(row, 'white')];
    if (white) return (['white', 'black'] as const)[this.players(row).map(nameKey).indexOf(nameKey(white))];
    return WHITE.test(colour) ? 'white' : BLACK.test(colour) ? 'black' : undefined;
  }

  #written(row: Row): [string, string] {
    if (this.sides[0] !== 'players') return [this.cell(row, this.sides[0]), this.cell(row, this.sides[1])];
    const [first = '', second = '', third] = this.cell(row, 'players').split(VERSUS);
    return [first.trim(), third === undefined ? second.trim() : ''];
  }

  where(row: Row): string {
    return this.table.name ? `Sheet ${quoted(this.table.name)}, row ${row.number}` : `Row ${row.number}`;
  }

  /** Whether a row goes on past the header, as it does when a value contains the separator. */
  spills({ cells }: Row): boolean {
    return cells.length > this.width && cells.slice(this.width).some(Boolean);
  }
}
