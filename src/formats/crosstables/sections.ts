// The players' lines of a crosstable, under their header. A sheet may have one such section for each group.

import { nameKey } from '../../ladder/people/names.js';
import type { Text } from '../../text/text.js';
import { numberIn, outcomeOf } from '../results.js';
import { titledColumns } from '../sheets/layout.js';
import { columnsOf, filled, placeOf, SAMPLE, type SheetRow, type SheetTable } from '../sheets/rows.js';
import { sidesOf } from '../sheets/sheet.js';
import { titleIs } from '../sheets/titles.js';
import { cellWords, wholeMatcher } from '../words/words.js';

export interface Line {
  readonly where: Text;
  readonly name: string;
  readonly cells: readonly string[];
  /** The row below, where US tables have the colours or the running score. */
  below?: readonly string[];
}

export interface CrosstableSection {
  readonly header: SheetRow;
  readonly nameColumn: number;
  readonly lines: Line[];
}

const MOST_ROWS = 10_000;
const LAST_NAME_COLUMN = 8;
/** A number or a FIDE title before a name, and a federation after it. */
const AROUND_NAME = /^(\d+[.)] +)?(W?[GIFC]M +)?| \([A-Z]{3}\)$/g;

const isTotal = wholeMatcher(cellWords('total'));
/** Not a rating or an id with a letter in it, nor a result such as `W12` or `6w1`. */
const isName = (cell = ''): boolean => /\p{L}{2}|^\p{L}$/u.test(cell) && !/^\d{3,}\b|\b\d{6,}\b/.test(cell);

/** A title says so, or else it has more text than any other: names are longer than federations, and differ more than clubs. */
function nameColumnOf(rows: readonly SheetRow[]): number {
  const columns = columnsOf(rows).slice(0, LAST_NAME_COLUMN);
  const distinct = (column: number): Set<string> =>
    new Set(rows.map(({ cells }) => cells[column] ?? '').filter(isName));
  const counts = columns.map((column) => distinct(column).size);
  const full = columns.filter((column) => (counts[column] ?? 0) >= 0.7 * Math.max(...counts));
  const titled = full.find((column) => rows.some(({ cells }) => titleIs(cells[column] ?? '', 'person')));
  const isCode = (cell: string): boolean => /^[A-Z]{1,3}$/.test(cell);
  return titled ?? full.find((column) => ![...distinct(column)].slice(1).every(isCode)) ?? full[0] ?? 0;
}

/** It has no rank, and to the right of the names it counts its columns or has only words. */
function isHeader({ cells }: SheetRow, nameColumn: number): boolean {
  if (cells.slice(0, nameColumn).some((cell) => /^\d/.test(cell))) return false;
  const titles = cells.slice(nameColumn + 1).filter(Boolean);
  const name = cells[nameColumn] ?? '';
  if (titles.length < 2) return false;
  if (titleIs(name, 'person', 'team')) return true;
  const [first = '', second] = titles.filter((title) => /\d/.test(title));
  if (first) return /^\D*0?1\D*$/.test(first) && second === first.replace('1', '2');
  const isResult = (title: string): boolean => numberIn(title) !== undefined || /^[-+=*]+$/.test(title);
  return !titles.some(isResult) && !titles.every((title) => outcomeOf(title) !== undefined);
}

const hasOneLineEach = ({ lines }: CrosstableSection): boolean =>
  lines.length > 1 && new Set(lines.map(({ name }) => nameKey(name))).size >= 0.75 * lines.length;

/** One round's games have each name once too, but they have a second column of players. */
function isListOfGames({ header, lines }: CrosstableSection): boolean {
  const columns = titledColumns(header);
  const isPlayer = (cell = ''): boolean => /\p{L}{2}/u.test(cell) && outcomeOf(cell) === undefined;
  const holdsPlayers = (column = -1): boolean =>
    2 * lines.filter(({ cells }) => isPlayer(cells[column])).length > lines.length;
  return sidesOf(columns)?.every((side) => holdsPlayers(columns[side])) ?? false;
}

export function sectionsOf(table: SheetTable): CrosstableSection[] {
  if (table.rows.length > MOST_ROWS) return [];
  const rows = table.rows.filter(
    (row) => filled(row) > 1 || row.cells.slice(0, 2).some((cell) => /^\p{L}/u.test(cell)),
  );
  const nameColumn = nameColumnOf(rows.slice(0, SAMPLE).filter((row) => filled(row) > 1));
  const sections: CrosstableSection[] = [];
  for (const row of rows) {
    const { cells } = row;
    const name = (cells[nameColumn] ?? '').replace(AROUND_NAME, '');
    const section = sections.at(-1);
    const last = section?.lines.at(-1);
    if (isHeader(row, nameColumn)) sections.push({ header: row, nameColumn, lines: [] });
    else if (!isName(name) || isTotal(name)) {
      if (last && filled(row) > 1 && !isTotal(name)) last.below ??= cells;
    } else if (filled(row) > 1 || section?.header.cells.includes(name)) {
      section?.lines.push({ where: placeOf(table, row), name, cells });
    }
  }
  return sections.filter(hasOneLineEach).filter((section) => !isListOfGames(section));
}

/** The ways in which the lines may be numbered: by their place, or by a column whose numbers all differ. */
export function numberingsOf({ lines, nameColumn }: CrosstableSection): number[][] {
  const written = [...Array(nameColumn + 2).keys()].map((column) =>
    lines.map(({ cells }) => Number(/^\d+(?=[.)]|$)/.exec(cells[column] ?? '')?.[0])),
  );
  const distinct = written.filter(
    (numbers) => numbers.every((number) => number > 0) && new Set(numbers).size === lines.length,
  );
  return [...distinct, lines.map((_, place) => place + 1)];
}
