// A CSV file or a sheet as rows of text, before anything is known about its columns.

import { type Text, t } from '../../text/text.js';
import { quoted, rowNumber } from '../wording.js';

export interface SheetRow {
  /** As a spreadsheet numbers it. */
  readonly number: number;
  readonly cells: readonly string[];
}

/** Without its empty rows. */
export interface SheetTable {
  /** The sheet's name, where a row number alone would not say which row. */
  readonly name?: string;
  readonly rows: readonly SheetRow[];
}

/** The rows and the columns that are looked at to find the layout. */
export const SAMPLE = 200;
export const WIDEST = 300;
export const LOWEST_HEADER = 50;

export const filled = (row: SheetRow): number => row.cells.reduce((count, cell) => count + Number(cell !== ''), 0);

/** The positions of the columns that any of these rows has. */
export const columnsOf = (rows: readonly SheetRow[]): number[] => {
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  return [...Array(Math.min(WIDEST, width)).keys()];
};

export const letterOf = (column: number): string =>
  (column < 26 ? '' : letterOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

export const placeOf = ({ name }: SheetTable, row: SheetRow): Text =>
  name ? t('Sheet {name}, row {row}', { name: quoted(name), row: row.number }) : rowNumber(row.number);
