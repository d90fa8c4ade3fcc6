// The `columns` option, read and written.

import { nameKey } from '../../ladder/people/names.js';
import { refuse } from '../../ladder/refusal.js';
import { code, t } from '../../text/text.js';
import { quoted } from '../wording.js';
import { letterOf, type SheetRow, WIDEST } from './rows.js';
import type { Columns } from './sheet.js';
import { isListMeaning, type Meaning } from './titles.js';

export const IGNORED = '-';

/** A column and what it holds. */
export type Assignment<M extends string = Meaning> = readonly [meaning: M | typeof IGNORED, column: number];

/** Two columns that belong together. */
export const both = (one: Assignment[0], first: number, other: Assignment[0], second: number): Assignment[] => [
  [one, first],
  [other, second],
];

const LETTERS = Array.from({ length: WIDEST }, (_, column) => letterOf(column));

const itemsOf = (option: string): string[][] =>
  option.split(/[,;]/).map((item) => item.split('=').map((part) => part.trim()));

/** The titles and letters that it gives. None if it lists every column in turn. */
export const statedTitles = (option: string): string[] => itemsOf(option).flatMap(([, title]) => title || []);

const titledAs = (title: string, header: SheetRow | undefined): number =>
  header?.cells.findIndex((cell) => nameKey(cell) === nameKey(title)) ?? -1;

/** A title comes before a letter, so `B:B` is the second column also where another has the title B. */
function columnCalled(title: string, header: SheetRow | undefined): number {
  const titled = titledAs(title, header);
  const lettered = LETTERS.indexOf(title.toUpperCase().replace(/^(\w+):\1$/, '$1'));
  if (titled < 0 && lettered < 0) refuse(t('No column has the title or letter {title}.', { title: quoted(title) }));
  return titled < 0 ? lettered : titled;
}

export function assignmentsAmong<M extends string>(
  meanings: readonly M[],
  option: string,
  header: SheetRow | undefined,
): Assignment<M>[] {
  return itemsOf(option).flatMap(([word = '', title], position): Assignment<M>[] => {
    if (word === '') return [];
    const meaning =
      ([IGNORED, ...meanings] as const).find((each) => each === nameKey(word)) ??
      refuse(
        t("{word} is not a column's meaning. Use - for a column to ignore, or: {meanings}.", {
          word: quoted(word),
          meanings: code(meanings.join(', ')),
        }),
      );
    return [[meaning, title === undefined ? position : columnCalled(title, header)]];
  });
}

export function optionFor(assignments: readonly Assignment<string>[], header: SheetRow | undefined): string {
  const items = assignments.map(([meaning, column]) => {
    const letter = letterOf(column);
    return titledAs(letter, header) < 0 ? `${meaning}=${letter}` : `${meaning}=${letter}:${letter}`;
  });
  return items.join(',');
}

export const assignmentsOf = (columns: Columns): Assignment[] =>
  Object.entries(columns).flatMap(([meaning, each]) =>
    [each].flat().map((column): Assignment => [meaning as Meaning, column]),
  );

/** The columns after these assignments, each of which takes its column from any meaning that it had. */
export function applied(columns: Columns, assignments: readonly Assignment[]): Columns {
  const stated = new Set(assignments.map(([, column]) => column));
  const kept = assignmentsOf(columns).filter(([, column]) => !stated.has(column));
  const result: Columns = {};
  for (const [meaning, column] of [...kept, ...assignments]) {
    if (meaning === IGNORED) continue;
    if (isListMeaning(meaning)) result[meaning] = [...(result[meaning] ?? []), column];
    else result[meaning] = column;
  }
  return result;
}
