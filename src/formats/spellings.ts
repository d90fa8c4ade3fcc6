// The names in a file, as they are written, and which of them are one player's.
import type { Colour } from '../engine/pairing/results.js';
import { MAX_PLAYERS } from '../ladder/limits.js';
import { nameKey } from '../ladder/people/names.js';
import { refuse } from '../ladder/refusal.js';
import { tidyName } from '../text/characters.js';
import { type Text, t } from '../text/text.js';
import { quoted } from './wording.js';

export const LONGEST_WRITTEN_NAME = 100;
const SPREADSHEET_ERROR =
  /^#(N\/[ABD]|NV|[¡]?(REF|RIF|VALUE|VALEUR|VALORE?|ERROR|BEZUG|WERT|VERW|WAARDE)!|¿?(NAME|NAAM|NOM|NOME|NOMBRE)\?)$/;

const RATING = / ?[([](?:(?:elo|dwz|ttr) ?)?(?:\d{3,4}[?p*]?|\d\d?[kd]|unr\.?|unrated|\?)[)\]]$/i;

export const withoutRating = (name: string): string => name.replace(RATING, '');

/** The same for all spellings of a name, with or without a rating after it. */
export const bareKey = (name: string): string => nameKey(withoutRating(name));

/** Whether brackets hold ratings. In a single "Smith (1987)" they tell namesakes apart. */
function haveRatings(names: readonly string[]): boolean {
  const bracketed = names.filter((name) => RATING.test(name));
  if (bracketed.length > 0.7 * names.length) return true;
  const all = new Set(names.map(nameKey)).size;
  const bare = new Set(names.map(bareKey)).size;
  return all - bare > Math.max(1, bare / 3);
}

/** A name as the file writes it. Several may be one player. */
export interface Spelling {
  name: string;
  key: string;
  isOwn: boolean;
  uses: number;
}

export class Spellings {
  readonly #byText = new Map<string, Spelling>();
  readonly #bareKeys = new Set<string>();

  get used(): Spelling[] {
    return [...this.#byText.values()].filter(({ uses }) => uses > 0);
  }

  of(written: string, isOwn: boolean): Spelling {
    const known = this.#byText.get(written);
    if (known) return known;
    const name = tidyName(written) || (isOwn ? written : '');
    const spelling = { name, key: nameKey(name), isOwn, uses: 0 };
    this.#byText.set(written, spelling);
    this.#bareKeys.add(bareKey(name));
    checkPlayerCount(this.#bareKeys.size);
    return spelling;
  }

  keyOf(written: string): string {
    return this.#byText.get(written)?.key ?? nameKey(written);
  }
}

export function checkPlayerCount(count: number): void {
  if (count <= MAX_PLAYERS) return;
  refuse(t('The file has more than {most, number} players, the limit.', { most: MAX_PLAYERS }));
}

/** Takes the ratings off the names, unless that would make someone play themselves. Gives whether it did. */
export function dropRatings(spellings: readonly Spelling[], games: readonly Record<Colour, Spelling>[]): boolean {
  if (!haveRatings(spellings.map(({ name }) => name))) return false;
  const bareKeys = new Map(spellings.map((spelling) => [spelling, bareKey(spelling.name)]));
  const hasNamesakes = games.some(
    ({ white, black }) => bareKeys.has(white) && bareKeys.get(white) === bareKeys.get(black),
  );
  if (hasNamesakes) return false;
  for (const [spelling, key] of bareKeys) {
    if (!key) continue;
    spelling.name = withoutRating(spelling.name);
    spelling.key = key;
  }
  return true;
}

export function faultOfName({ name, isOwn }: Spelling): Text | undefined {
  if (name.length > LONGEST_WRITTEN_NAME) {
    return t('The name {name} is longer than {most} characters.', { name: quoted(name), most: LONGEST_WRITTEN_NAME });
  }
  if (isOwn && name) return undefined;
  if (/^[-?]*$/.test(name)) return t("A player's name is missing.");
  if (SPREADSHEET_ERROR.test(name)) return t("{name} is a formula's error, not a name.", { name: quoted(name) });
  return undefined;
}

/** By key. Of equally common spellings, the first in the file. */
export function commonestNames(spellings: readonly Spelling[]): Map<string, string> {
  const rarestFirst = spellings.toReversed().sort((a, b) => a.uses - b.uses);
  return new Map(rarestFirst.map(({ key, name }) => [key, name]));
}
