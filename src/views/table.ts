// TRANSITION: use `table` from src/text/text.ts; this file goes.
import { MARKDOWN } from '../discord/markdown.js';
import { tidyName } from '../text/characters.js';

export const table = (rows: string[][], names = 0): string =>
  MARKDOWN.table(
    rows.map((row) => row.map((cell, column) => (column === names ? cell.replace(/[^ ].*/s, tidyName) : `${cell}`))),
    names,
  );
