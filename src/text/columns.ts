import stringWidth from 'string-width';
import { leftToRight } from './characters.js';
import { shortNames } from './short-names.js';

/** Where a code block wraps on a phone. */
export const PHONE_WIDTH = 32;
const NARROWEST_NAME = 6;

/** Rows as lines with straight columns, for a font of fixed width. */
export function inColumns(rows: string[][], nameColumn: number): string {
  const [header = []] = rows;
  const widths = header.map((_, column) => Math.max(...rows.map((row) => stringWidth(row[column] ?? ''))));
  const excess = widths.reduce((sum, width) => sum + width + 1, -1) - PHONE_WIDTH;
  const full = widths[nameColumn] ?? 0;
  const room = Math.min(full, Math.max(NARROWEST_NAME, full - excess));
  const names = shortNames(
    rows.map((row) => row[nameColumn] ?? ''),
    (name) => stringWidth(name) <= room,
  );
  const line = (row: string[], index: number): string => {
    const name = names[index] ?? '';
    const cells = widths.map((width, column) => {
      const cell = row[column] ?? '';
      return column === nameColumn ? leftToRight(name) + padding(name, room) : padding(cell, width) + cell;
    });
    return cells.join(' ').trimEnd();
  };
  return rows.map(line).join('\n');
}

const padding = (text: string, width: number): string => ' '.repeat(Math.max(0, width - stringWidth(text)));
