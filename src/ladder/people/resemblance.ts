// Whether a Discord name such as `anna_s92` may stand for a name in a club's books, such as `Smith, Anna`.
import { isNearMiss, nameKey, withoutAccents } from './names.js';

const SHORTEST_WORD = 3;

/** Scores other names from 5, the very same, down to 0, unlike. */
export function likenessTo(name: string): (other: string) => number {
  const key = nameKey(name);
  const words = wordsOf(name);
  return (other) => (nameKey(other) === key ? 5 : likeness(words, wordsOf(other)));
}

/** Lower case, without accents, digits, tags in brackets or decoration. `AnnaSmith` is two words. */
function wordsOf(name: string): string[] {
  const bare = withoutAccents(name);
  const untagged = bare.replace(/\[[^\]]*\]|\([^)]*\)/g, ' ');
  const spaced = (/\p{L}/u.test(untagged) ? untagged : bare).replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
  return spaced.toLowerCase().match(/\p{L}+/gu) ?? [];
}

/** 4: the same letters. 3: one typo. 2: the same but for initials or a middle name. 1: one is a word of the other. */
function likeness(shorter: string[], longer: string[]): number {
  if (shorter.length > longer.length) return likeness(longer, shorter);
  const [first] = shorter;
  const letters = shorter.join('');
  const otherLetters = longer.join('');
  if (first === undefined || otherLetters.length < 2) return 0;
  if (letters === otherLetters || shorter.toSorted().join('') === longer.toSorted().join('')) return 4;
  if (shorter.length === 1 && first === longer.toReversed().join('')) return 4;
  const isTypoOf = (words: string[]): boolean => isNearMiss(shorter.join(' '), words.join(' '));
  if (Math.abs(letters.length - otherLetters.length) <= 1 && [longer, longer.toReversed()].some(isTypoOf)) return 3;
  if (shorter.length > 1) return pairsUp(shorter, longer) ? 2 : 0;
  if (isRunTogether(first, longer)) return 2;
  return first.length >= SHORTEST_WORD && longer.includes(first) ? 1 : 0;
}

/** Each word has a partner that is the same or starts it, and at least one is the same in full. */
function pairsUp(shorter: string[], longer: string[]): boolean {
  const shared = shorter.filter((word) => longer.includes(word));
  const rest = longer.filter((word) => !shared.includes(word));
  const hasPartner = (word: string): boolean =>
    shared.includes(word) || rest.some((other) => other.startsWith(word) || word.startsWith(other));
  return shared.some((word) => word.length >= SHORTEST_WORD) && shorter.every(hasPartner);
}

/** Such as `asmith` or `annas`. */
const isRunTogether = (word: string, words: string[]): boolean =>
  words.some(
    (full) =>
      full.length >= SHORTEST_WORD &&
      words.some((other) => other !== full && (word === other.charAt(0) + full || word === full + other.charAt(0))),
  );
