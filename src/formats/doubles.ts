// Which names are two people. Only all of a file's names together can tell.
import { withoutRating } from './spellings.js';
import { cellWords } from './words/words.js';

interface Joined {
  readonly name: string;
  readonly parts: readonly string[];
}

const SIGN = /\s*[/&+\\]\s*/;
const WORD = new RegExp(` ${cellWords('and')} `, 'i');
const PUNCTUATION = /\s*(?:[,;:|]| [-–] )\s*/;

const keyOf = (part: string): string => withoutRating(part.trim()).toLowerCase().replace(/\s+/g, ' ');

/** In "Brighton & Hove Albion" and "Brighton & Hove Albion U21", Brighton has not changed partners. */
const isSamePartner = (one: string, other: string): boolean =>
  `${one} `.startsWith(`${other} `) || `${other} `.startsWith(`${one} `);

/** The names that a separator cuts in two or more, and what else is known of each part. */
class Parts {
  readonly joined: Joined[];
  readonly #alone: Set<string>;
  readonly #partners = new Map<string, string>();
  readonly #changesPartner = new Set<string>();
  readonly #leading = new Set<string>();
  readonly #following = new Set<string>();

  constructor(names: readonly string[], separator: RegExp) {
    this.#alone = new Set(names.map(keyOf));
    this.joined = names
      .map((name) => ({ name, parts: name.split(separator).map(keyOf) }))
      .filter(({ parts }) => parts.length > 1 && parts.every(Boolean));
    for (const { parts } of this.joined) {
      for (const [place, part] of parts.entries()) {
        const partner = parts.toSpliced(place, 1).join('/');
        if (!isSamePartner(partner, this.#partners.get(part) ?? partner)) this.#changesPartner.add(part);
        this.#partners.set(part, partner);
        if (place === 0) this.#leading.add(part);
        else this.#following.add(part);
      }
    }
  }

  /** It also appears alone, or with another partner. */
  isPerson(part: string): boolean {
    return this.#alone.has(part) || this.#changesPartner.has(part);
  }

  /** It appears alone, or both first and second, as the parts of "Smith, Ann" and "Smith, Ben" do not. */
  isSurelyPerson(part: string): boolean {
    return this.#alone.has(part) || (this.#leading.has(part) && this.#following.has(part));
  }

  /** All the joined names if at least half of their parts pass a test, else none. */
  allIfMost(test: (part: string) => boolean): string[] {
    const parts = [...this.#partners.keys()];
    return 2 * parts.filter(test).length >= parts.length ? this.joined.map(({ name }) => name) : [];
  }
}

/**
 * A test of whether a game is doubles. Teams have names like "Bodø/Glimt", "Trinidad and Tobago" and "Smith, Ann" too,
 * so the commoner a separator is in one name, the more it takes to make a pair.
 */
export function doublesAmong(names: readonly string[]): (one: string, other: string) => boolean {
  const bySign = new Parts(names, SIGN);
  const byWord = new Parts(names, WORD);
  const byPunctuation = new Parts(names, PUNCTUATION);
  const pairs = new Set(
    bySign.joined.filter(({ parts }) => parts.some((part) => bySign.isPerson(part))).map(({ name }) => name),
  );
  const likelyPairs = new Set([
    ...byWord.allIfMost((part) => byWord.isPerson(part)),
    ...byPunctuation.allIfMost((part) => byPunctuation.isSurelyPerson(part)),
  ]);
  return (one, other) => {
    const hasPair = pairs.has(one) || pairs.has(other);
    return hasPair || (likelyPairs.has(one) && likelyPairs.has(other));
  };
}
