import type { Colour } from '../../engine/pairing/results.js';
import { nameKey } from '../../ladder/people/names.js';
import type { Text } from '../../text/text.js';
import { colourLetters, isHandicap } from '../results.js';
import { cellWords, titleWords, wholeMatcher } from '../words/words.js';
import { headingDate } from './headings.js';
import { placeOf, SAMPLE, type SheetRow, type SheetTable } from './rows.js';
import { type ListMeaning, type SingleMeaning, titleHas } from './titles.js';

export type Columns = Partial<Record<SingleMeaning, number> & Record<ListMeaning, number[]>>;

export interface Layout {
  readonly header: SheetRow | undefined;
  /** Whether the header's titles name the players, as opposed to their being recognised by what the columns hold. */
  readonly titled: boolean;
  readonly columns: Columns;
  /** Those that the `columns` option gave. */
  readonly stated: Columns;
}

/** What is wrong with a row, as a whole sentence. */
export class RowFault {
  constructor(readonly cause: Text) {}
}

const isWhite = wholeMatcher(titleWords('white', 'home'));
const isBlack = wholeMatcher(titleWords('black', 'away'));
const isNobody = wholeMatcher(cellWords('nobody', 'no'), 'n/a|x|0|[-–—?/]*');
const saysDoubles = wholeMatcher(cellWords('doubles'));

/** What stands between two players in one cell. */
export const VERSUS = new RegExp(` (?:${cellWords('versus')}|[-–—]) `, 'i');

const SIDES = [
  ['white', 'black'],
  ['player1', 'player2'],
  ['winner', 'loser'],
  ['white', 'player2'],
  ['player1', 'black'],
  ['players', 'players'],
] as const;

/** The meanings of the two columns that name the players. */
export const sidesOf = (columns: Columns): readonly [SingleMeaning, SingleMeaning] | undefined =>
  SIDES.find((pair) => pair.every((meaning) => columns[meaning] !== undefined));

export const tellsResult = ({ result, winner, loser, score1, score2, set, points1, points2 }: Columns): boolean =>
  (result ?? winner ?? loser ?? set) !== undefined ||
  (score1 !== undefined && score2 !== undefined) ||
  (points1 !== undefined && points2 !== undefined);

/** A table whose cells can be asked for by meaning. */
export class Sheet {
  readonly sides: readonly [SingleMeaning, SingleMeaning];
  /** Those below the header, without any repeats of it. */
  readonly rows: readonly SheetRow[];
  /** Those that name two players. */
  readonly paired: readonly SheetRow[];
  /** The header's, in cells. */
  readonly width: number;
  /** Under "White rating" stands White's, also where the first player had Black. */
  readonly ratesByColour: boolean;
  readonly #colourLetters: ReadonlyMap<string, Colour>;

  constructor(
    readonly table: SheetTable,
    readonly layout: Layout,
  ) {
    const { header, columns } = layout;
    const meant = Object.values(columns).flat();
    const repeatsHeader = (row: SheetRow): boolean =>
      meant.every((column) => row.cells[column]?.toLowerCase() === header?.cells[column]?.toLowerCase());
    this.sides = sidesOf(columns) ?? SIDES[0];
    this.rows = header ? table.rows.filter((row) => row.number > header.number && !repeatsHeader(row)) : table.rows;
    this.paired = this.rows.filter((row) => this.players(row).every(Boolean) && !headingDate(row));
    this.width = header?.cells.length ?? Number.POSITIVE_INFINITY;
    this.ratesByColour = titleHas(this.title('rating1'), 'white', 'home');
    const colours = this.paired.slice(0, SAMPLE).map((row) => this.cell(row, 'colour').toLowerCase());
    this.#colourLetters = colourLetters(new Set(colours));
  }

  has(meaning: keyof Columns): boolean {
    return this.layout.columns[meaning] !== undefined;
  }

  cell(row: SheetRow, meaning: SingleMeaning): string {
    const column = this.layout.columns[meaning];
    return column === undefined ? '' : (row.cells[column] ?? '');
  }

  cells(row: SheetRow, meaning: ListMeaning): string[] {
    return this.layout.columns[meaning]?.map((column) => row.cells[column] ?? '') ?? [];
  }

  title(meaning: SingleMeaning): string {
    return this.layout.header ? this.cell(this.layout.header, meaning) : '';
  }

  players(row: SheetRow): [string, string] {
    if (this.sides[0] === 'players') {
      const [first = '', second = '', third] = this.cell(row, 'players').split(VERSUS);
      return [first.trim(), third === undefined ? second.trim() : ''];
    }
    const second = this.cell(row, this.sides[1]);
    return [this.cell(row, this.sides[0]), this.has('partner') && isNobody(second) ? this.#thirdPlayer(row) : second];
  }

  /** Under "Player 1" to "Player 4", a game of singles may leave the second and the fourth empty. */
  #thirdPlayer(row: SheetRow): string {
    const { columns } = this.layout;
    const later = columns.partner?.find((column) => column > (columns[this.sides[1]] ?? 0));
    return row.cells[later ?? -1] ?? '';
  }

  isDoubles(row: SheetRow): boolean {
    const players = this.players(row);
    const isPartner = (cell: string): boolean => !isNobody(cell) && !players.includes(cell);
    const isRemark = (cell: string): boolean => saysDoubles(cell) && !players.includes(cell);
    return this.cells(row, 'partner').some(isPartner) || row.cells.some(isRemark);
  }

  hasHandicap(row: SheetRow): boolean {
    return this.has('handicap') && isHandicap(this.cells(row, 'handicap'));
  }

  /** The first player's colour: by their column's title, a column of colours, or one that names who had White. */
  colour(row: SheetRow): Colour | undefined {
    if (this.sides[0] === 'white' || this.sides[1] === 'black') return 'white';
    const white = this.cell(row, 'white');
    if (white) {
      return (['white', 'black'] as const)[this.players(row).map(nameKey).indexOf(nameKey(white))];
    }
    const colour = this.cell(row, 'colour');
    if (isWhite(colour)) return 'white';
    return isBlack(colour) ? 'black' : this.#colourLetters.get(colour.toLowerCase());
  }

  where(row: SheetRow): Text {
    return placeOf(this.table, row);
  }

  /** Whether a row goes on past the header, as it does when a value contains the separator. */
  spills({ cells }: SheetRow): boolean {
    return cells.length > this.width && cells.slice(this.width).some(Boolean);
  }
}
