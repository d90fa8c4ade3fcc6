import stringWidth from 'string-width';
import { inEnglish } from '../text/render.js';
import type { Text } from '../text/text.js';

/** A table for the terminal. The column `names` is set left, and the others right. */
export function terminalTable(cells: Text[][], names = 0): string {
  const rows = cells.map((row) => row.map(inEnglish));
  const widths = rows.reduce<number[]>(
    (most, row) => row.map((cell, column) => Math.max(most[column] ?? 0, stringWidth(cell))),
    [],
  );
  const padded = (cell: string, column: number): string => {
    const padding = ' '.repeat((widths[column] ?? 0) - stringWidth(cell));
    return column === names ? cell + padding : padding + cell;
  };
  return rows.map((row) => row.map(padded).join('  ')).join('\n');
}
