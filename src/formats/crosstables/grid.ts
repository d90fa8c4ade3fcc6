// Where an all-play-all crosstable has its results: a square with nothing on its diagonal.
import { nameKey } from '../../ladder/people/names.js';
import { numberIn, outcomeOf } from '../results.js';
import { isResultTurnedDate } from '../sheets/result-column.js';
import type { ListedPlayer } from './entrants.js';
import { type CrosstableSection, numberingsOf } from './sections.js';

export interface Grid {
  readonly entrants: readonly ListedPlayer[];
  /** What each line has against each opponent. */
  readonly cells: readonly (readonly string[])[];
}

const MOST_ENTRANTS = 150;
/** How far right of the names the square may start. */
const LATEST_START = 12;
/** An opponent may have two columns in a double round, and three for `3 : 1`. */
const WIDTHS = [1, 2, 3];

export const isVoid = (cell: string): boolean => /^[^\p{L}\d½+=]*$|^[x× ]+$|^n\/a$/iu.test(cell);
/** Several games in a cell, as in `1 ½`, `10` or `==`. */
export const SERIES = /^(?:(?:0[.,]5|1\/2|[01½=+wdl-])[ ,/]*){2,8}$/i;
export const WITH_COLOUR = /^\(?([wb])\)? ?([01½=])$|^([01½=]) ?\(?([wb])\)?$/i;

const isEntry = (cell: string): boolean =>
  (outcomeOf(cell) ?? numberIn(cell)) !== undefined ||
  SERIES.test(cell) ||
  WITH_COLOUR.test(cell) ||
  isResultTurnedDate(cell);

/** The ways to give each entrant a first column: under their name or number, or else in the order of the lines. */
function columnLayoutsOf(section: CrosstableSection, width: number): number[][] {
  const { header, nameColumn, lines } = section;
  const titles = header.cells
    .slice(0, nameColumn + LATEST_START + width * lines.length)
    .map((title) => nameKey(title).replace(/^0|\.$/g, ''));
  const labels = [
    lines.map(({ name }) => nameKey(name)),
    ...numberingsOf(section).map((numbers) => numbers.map(String)),
  ];
  const titled = labels.map((each) => each.map((label) => titles.indexOf(label, nameColumn + 1)));
  const starts = Array.from({ length: LATEST_START }, (_, offset) => nameColumn + 1 + offset);
  const inOrder = starts.map((start) => lines.map((_, place) => start + width * place));
  const areApart = (columns: number[]): boolean =>
    columns.toSorted((a, b) => a - b).every((column, at, sorted) => column + width <= (sorted[at + 1] ?? Infinity));
  return [...titled, ...inOrder].filter(
    (columns) => columns.every((column) => header.cells[column]) && areApart(columns),
  );
}

/** Undefined unless these columns make a square of results. */
function squareAt({ lines }: CrosstableSection, columns: readonly number[], width: number): string[][] | undefined {
  const textAt = (cells: readonly string[], column = 0): string =>
    cells
      .slice(column, column + width)
      .join(' ')
      .trim();
  if (!lines.every(({ cells }, place) => isVoid(textAt(cells, columns[place])))) return undefined;
  const square = lines.map(({ cells }) => columns.map((column) => textAt(cells, column)));
  const written = square.flat().filter((cell) => !isVoid(cell));
  const columnsUsed = columns.filter((_, opponent) => square.some((line) => !isVoid(line[opponent] ?? '')));
  return columnsUsed.length > 1 && written.filter(isEntry).length >= 0.8 * written.length ? square : undefined;
}

export function findGrid(section: CrosstableSection): Grid | undefined {
  const { lines } = section;
  if (lines.length < 3 || lines.length > MOST_ENTRANTS) return undefined;
  const squares = WIDTHS.flatMap((width) =>
    columnLayoutsOf(section, width).map((columns) => squareAt(section, columns, width)),
  );
  const sizeOf = (square: string[][]): number =>
    square
      .flat()
      .filter((cell) => !isVoid(cell) && isEntry(cell))
      .join('').length;
  const [cells] = squares.filter((square) => square !== undefined).sort((a, b) => sizeOf(b) - sizeOf(a));
  return cells && { cells, entrants: lines.map(({ where, name }, place) => ({ where, name, number: place + 1 })) };
}
