// The words of clubs' sheets. To add a language, write a file like `de.ts` and list it here.
import { GERMAN_WORDS } from './de.js';
import { ENGLISH_WORDS, type Words } from './en.js';
import { SPANISH_WORDS } from './es.js';
import { FRENCH_WORDS } from './fr.js';
import { ITALIAN_WORDS } from './it.js';
import { DUTCH_WORDS } from './nl.js';
import { PORTUGUESE_WORDS } from './pt.js';

export const VOCABULARIES: readonly Words[] = [
  ENGLISH_WORDS,
  GERMAN_WORDS,
  DUTCH_WORDS,
  FRENCH_WORDS,
  SPANISH_WORDS,
  ITALIAN_WORDS,
  PORTUGUESE_WORDS,
];

export type TitleWord = keyof Words['titles'];
export type CellWord = keyof Words['cells'];

/** In lower case, and without accents. */
export const folded = (text: string): string =>
  text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('ß', 'ss');

const spellings = (list: string | undefined): string[] => (list ? folded(list).split(', ') : []);

function alternatives(words: string[]): string {
  const escaped = words.map((word) => word.replace(/[.+?()[\]]/g, '\\$&'));
  return `(?:${escaped.join('|')})`;
}

/** A pattern for any of these words, in folded text. */
export const cellWords = (...kinds: CellWord[]): string =>
  alternatives(VOCABULARIES.flatMap(({ cells }) => kinds.flatMap((kind) => spellings(cells[kind]))));

/** The same for the words of titles, which cells repeat: "White", "Player 1", "Round 3". */
export const titleWords = (...kinds: TitleWord[]): string =>
  alternatives(VOCABULARIES.flatMap(({ titles }) => kinds.flatMap((kind) => spellings(titles[kind]))));

/** A test of whether a whole text matches one of these patterns, whatever its capitals and accents. */
export function wholeMatcher(...patterns: string[]): (text: string) => boolean {
  const whole = new RegExp(`^(?:${patterns.join('|')})$`, 'i');
  return (text) => text.length <= 80 && whole.test(/[^ -~]/.test(text) ? folded(text) : text);
}

const squashed = (text: string): string => text.replace(/[^\p{L}\d#+]/gu, '');

const DICTIONARY = new Map(
  VOCABULARIES.flatMap(({ titles }) =>
    Object.entries(titles).flatMap(([kind, list]) =>
      spellings(list).map((word) => [squashed(word), kind as TitleWord] as const),
    ),
  ),
);

const SHORTEST_PART = 3;

/** A word, or a compound such as "Witspeler" or "hometeam". */
function partsOf(word: string): TitleWord[] | undefined {
  const whole = DICTIONARY.get(word);
  if (whole) return [whole];
  for (let cut = SHORTEST_PART; cut < word.length - 1; cut++) {
    const head = DICTIONARY.get(word.slice(0, cut));
    const tail = head && partsOf(word.slice(cut));
    if (tail) return [head, ...tail];
  }
  return undefined;
}

/** What each word of a title is. Undefined stands for a word that no language has. */
export function wordsIn(title: string): (TitleWord | undefined)[] {
  const text = folded(title.slice(0, 60).replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')).replace(/['’]s\b/g, '');
  const whole = DICTIONARY.get(squashed(text));
  if (whole) return [whole];
  return (text.match(/\p{L}+|\d+|[#+%]/gu) ?? []).flatMap((word) => partsOf(word) ?? [undefined]);
}
