import { distance } from 'fastest-levenshtein';
import type { Work } from '../../engine/work.js';
import { tidyName } from '../../text/characters.js';

/** The same for names that differ only in capitals, spacing or Unicode form. */
export const nameKey = (name: string): string =>
  tidyName(name).normalize('NFKC').toLowerCase().toUpperCase().toLowerCase().replaceAll(' ', '');

export const withoutAccents = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '');

interface Spelling {
  /** Without accents, punctuation or digits. */
  readonly letters: string;
  /** The same, with the words in alphabetical order: "Smith, Ann" is "Ann Smith". */
  readonly sorted: string;
  /** Numbers and lone letters tell people apart on purpose, as in "Player 101" or "Ann B". */
  readonly marks: string;
}

function spellingOf(name: string): Spelling {
  const plain = withoutAccents(name).toLowerCase();
  const words = plain.match(/\p{L}+/gu) ?? [];
  const marks = [...(plain.match(/\d+/g) ?? []), ...words.filter((word) => word.length === 1)];
  return { letters: words.join(''), sorted: words.toSorted().join(''), marks: marks.sort().join(' ') };
}

const SHORTEST_WITH_TYPO = 4;

function alike(a: Spelling, b: Spelling): boolean {
  if (a.marks !== b.marks || a.letters === '') return false;
  if (a.sorted === b.sorted || a.letters === b.letters) return true;
  if (Math.max(a.letters.length, b.letters.length) < SHORTEST_WITH_TYPO) return false;
  const edits = distance(a.letters, b.letters);
  return edits === 1 || (edits === 2 && lettersSwapped(a.letters, b.letters));
}

function lettersSwapped(a: string, b: string): boolean {
  let at = 0;
  while (a[at] === b[at]) at++;
  return a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
}

/** Whether two different names may be one person: a slip of one letter, accents, punctuation or word order. */
export const isNearMiss = (a: string, b: string): boolean =>
  alike(spellingOf(a), spellingOf(b)) && nameKey(a) !== nameKey(b);

/** Names one slip apart share a form that lacks at most one letter, so only those need comparing. */
function formsOf({ letters, sorted, marks }: Spelling): Set<string> {
  const shortened = Array.from(letters, (_, at) => letters.slice(0, at) + letters.slice(at + 1));
  return new Set([letters, sorted, ...shortened].map((form) => `${marks}/${form}`));
}

const COMPARED_PER_FORM = 4;

/**
 * Pairs of near misses as [earlier, later] positions in `names`: at most one for each later name,
 * and only for those from position `firstNew` on.
 */
export function* findNearMisses(names: readonly string[], firstNew = 0): Work<[number, number][]> {
  const pairs: [number, number][] = [];
  const byForm = new Map<string, number[]>();
  for (const [later, name] of names.entries()) {
    const candidates = new Set<number>();
    for (const form of formsOf(spellingOf(name))) {
      const sharers = byForm.get(form);
      for (const earlier of sharers ?? []) candidates.add(earlier);
      if (!sharers) byForm.set(form, [later]);
      else if (sharers.length < COMPARED_PER_FORM) sharers.push(later);
    }
    const earlier = later < firstNew ? undefined : [...candidates].find((at) => isNearMiss(names[at] ?? '', name));
    if (earlier !== undefined) pairs.push([earlier, later]);
    if (later % 50 === 0) yield later / names.length;
  }
  return pairs;
}
