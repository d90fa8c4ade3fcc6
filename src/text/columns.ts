import stringWidth from 'string-width';
import { characters, leftToRight } from './characters.js';

/** Where a code block wraps on a phone. */
export const PHONE_WIDTH = 32;
const NARROWEST_NAME = 6;

/** Rows as lines with straight columns, for a font of fixed width. */
export function inColumns(rows: string[][], nameColumn: number): string {
  const [header = []] = rows;
  const widths = header.map((_, column) => Math.max(...rows.map((row) => stringWidth(row[column] ?? ''))));
  const excess = widths.reduce((sum, width) => sum + width + 1, -1) - PHONE_WIDTH;
  const full = widths[nameColumn] ?? 0;
  widths[nameColumn] = Math.min(full, Math.max(NARROWEST_NAME, full - excess));
  const line = (row: string[]): string =>
    widths.map((width, column) => fit(row[column] ?? '', width, column === nameColumn)).join(' ');
  return rows.map((row) => line(row).trimEnd()).join('\n');
}

function fit(cell: string, width: number, isLeft: boolean): string {
  const text = stringWidth(cell) > width ? cut(cell, width) : cell;
  const padding = ' '.repeat(Math.max(0, width - stringWidth(text)));
  return isLeft ? leftToRight(text) + padding : padding + text;
}

/** Keeps the number that tells two of one name apart. */
function cut(cell: string, width: number): string {
  const ending = `…${/\(\d{1,2}\)$/.exec(cell)?.[0] ?? ''}`;
  let kept = '';
  for (const character of characters(cell)) {
    if (stringWidth(kept + character + ending) > width) break;
    kept += character;
  }
  return kept.trimEnd() + ending;
}
