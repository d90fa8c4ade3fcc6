// Pairing programs also print crosstables as plain text, in columns lined up with spaces.
import type { SheetRow } from '../sheets/rows.js';

const PLAYER_LINE = /^ *\d+[.)]? +.*\p{L}.* {2}/u;
const MOST_CHARACTERS = 2 ** 20;
const WIDEST_LINE = 500;

/** Where the cells begin: after a gap that all the players' lines share, unless it only parts the words of their names. */
function startsOf(lines: readonly string[]): number[] {
  const isGap = (at: number): boolean => lines.every((line) => (line[at] ?? ' ') === ' ');
  const partsWords = (at: number): boolean =>
    lines.some((line) => /^\p{L}[\p{L},.] \p{L}[\p{L}.]/u.test(line.slice(at - 2, at + 3)));
  return [...Array(WIDEST_LINE).keys()].filter(
    (at) => !isGap(at) && (at === 0 || (isGap(at - 1) && !partsWords(at - 1))),
  );
}

/** Each word goes to the cell in which it ends, since a title may begin left of its column. */
function cellsOf(line: string, starts: readonly number[]): string[] {
  const cells = starts.map((): string[] => []);
  for (const { 0: word, index } of line.matchAll(/\S+/g)) {
    const cell = starts.findLastIndex((start) => start < index + word.length);
    cells[Math.max(cell, 0)]?.push(word);
  }
  return cells.map((words) => words.join(' '));
}

/** Empty unless the text has numbered lines. */
export function alignedRows(text: string): SheetRow[] {
  if (text.length > MOST_CHARACTERS) return [];
  const lines = text
    .normalize()
    .split(/\r\n|\r|\n/)
    .map((line) => line.slice(0, WIDEST_LINE));
  const numbered = lines.filter((line) => PLAYER_LINE.test(line));
  if (numbered.length < 3) return [];
  const starts = startsOf(numbered);
  return lines.flatMap((line, at) => {
    const cells = /\S {2,}\S/.test(line) ? cellsOf(line, starts) : [line.trim()];
    return line.trim() ? [{ number: at + 1, cells }] : [];
  });
}
