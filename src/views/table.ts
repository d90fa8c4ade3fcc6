import stringWidth from 'string-width';
import { tidyName } from '../ladder/people/names.js';
import { characters, leftToRight } from './text.js';

/** Where a code block wraps on a phone. */
export const PHONE_WIDTH = 32;
const NARROWEST_NAME = 6;

/**
 * Rows of plain text as a code block with straight columns. The column `names` is set left and gives way until
 * the table fits a phone; the others are set right.
 */
export function table(rows: string[][], names = 0): string {
  // A backtick could close the block, and escapes do not work inside one.
  const cells = rows.map((row) =>
    row.map((cell, column) => (column === names ? tidy(cell) : cell).replaceAll('`', 'ˋ')),
  );
  const widths = (cells[0] ?? []).map((_, column) => Math.max(...cells.map((row) => stringWidth(row[column] ?? ''))));
  const excess = widths.reduce((sum, width) => sum + width + 1, -1) - PHONE_WIDTH;
  const full = widths[names] ?? 0;
  widths[names] = Math.min(full, Math.max(NARROWEST_NAME, full - excess));
  const line = (row: string[]): string =>
    widths.map((width, column) => fit(row[column] ?? '', width, column === names)).join(' ');
  return `\`\`\`\n${cells.map((row) => line(row).trimEnd()).join('\n')}\n\`\`\``;
}

/** Keeps a cell's indent. */
const tidy = (name: string): string => name.replace(/[^ ].*/s, tidyName);

function fit(cell: string, width: number, left: boolean): string {
  const text = stringWidth(cell) > width ? cut(cell, width) : cell;
  const padding = ' '.repeat(Math.max(0, width - stringWidth(text)));
  return left ? leftToRight(text) + padding : padding + text;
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
