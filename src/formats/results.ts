import type { Score } from '../engine/game.js';
import type { Colour } from '../engine/pairing/results.js';
import type { Scoreline } from '../ladder/scorelines/scoreline.js';
import type { Unrated } from './file.js';
import { cellWords, folded, titleWords, wholeMatcher } from './words/words.js';

/** The first player's score, or why the game is not rated. */
export type Outcome = Score | Unrated;

/** One spelling for dashes, halves and capitals. */
export const normalisedResult = (text: string): string =>
  folded(text.slice(0, 80).replace(/(\d)½/g, '$1.5').replaceAll('½', '0.5'))
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/(?<!\d)1\/2(?!\d)/g, '0.5')
    .replace(/(\d),(\d)/g, '$1.$2')
    .replace(/\s+/g, ' ')
    .trim();

const WIN = String.raw`${cellWords('win')}|w|\+|true`;
const LOSS = `${cellWords('loss')}|l|false`;

/** A side by itself, or as in "White wins" and "Vince il bianco". */
const winOf = (side: string): string =>
  `(?:${cellWords('wins')} (?:${titleWords('filler')} )?)?(?:${side})(?: ?${cellWords('wins')})?`;
const numbered = (marks: string): string => `${titleWords('person', 'team')} ?[${marks}]`;
const containing = (pattern: string): string => String.raw`.*(?<!time )\b${pattern}\b.*`;
const GO_MARGIN = String.raw`\+(?:r|resign|t|time|[\d.]+)?`;

const WORDS: [(text: string) => boolean, Outcome][] = [
  [wholeMatcher(cellWords('draw', 'nobody'), '[dtxr=]', '= ?[-:] ?='), 0.5],
  [wholeMatcher(WIN, winOf(`${titleWords('white', 'home')}|h|${numbered('1a')}`), `w${GO_MARGIN}`), 1],
  [wholeMatcher(LOSS, winOf(`${titleWords('black', 'away')}|[bz]|${numbered('2b')}`), `b${GO_MARGIN}`), 0],
  [wholeMatcher(cellWords('unfinished'), String.raw`|\*|\?+|[-:]|[?_] ?[-:] ?[?_]`), 'unfinished'],
  [wholeMatcher(containing(cellWords('bye'))), 'bye'],
  [wholeMatcher(containing(cellWords('forfeit')), '[+-] ?[-/:]? ?[+-]', '[01] ?[frx] ?[-:] ?[01] ?[frx]?'), 'forfeit'],
  [wholeMatcher(String.raw`[01] ?[-:] ?[01] ?\(?(?:ff?|r|x|k|kl|def)\.?\)?`), 'forfeit'],
];

const NUMBER = String.raw`(\d{1,4}(?:\.\d+)?|\.5)`;
// A spreadsheet makes a time of 1:0 and writes it back as 01:00:00. Half-time scores, or the sets, follow in brackets.
const PAIR = new RegExp(
  String.raw`^${NUMBER} ?(?:--?|[:/x_ ]|to) ?${NUMBER}(?::00)?(?: aet| ot| n\.? ?v\.?)?(?: ?\([\d ,;/:-]+\))?$`,
);
// The comma of 6-3,6-4 has been made a point, as a decimal one is.
const SETS = /^\d+ ?([-:/]) ?\d+(?:[ ,.;/]+\d+ ?\1 ?\d+)+$/;
/** A tie-break's points, and the square brackets around one that stands for a whole set. */
const TIE_BREAK = / ?\(\d+(?:[-:/]\d+)?\)|[[\]]/g;

export function compared(first: number, second: number): Score {
  if (first === second) return 0.5;
  return first > second ? 1 : 0;
}

export function numberIn(text: string): number | undefined {
  const number = normalisedResult(text);
  return /^-?(\d+(\.\d+)?|\.\d+)(e[-+]?\d\d?)?$/.test(number) ? Number(number) : undefined;
}

/** Each set's points, or the one pair of a plain score. */
export function setsIn(cell: string): Scoreline | undefined {
  const text = normalisedResult(cell);
  const match = PAIR.exec(text);
  if (match) return [[Number(match[1]), Number(match[2])]];
  const written = text.replace(TIE_BREAK, '');
  if (!SETS.test(written)) return undefined;
  return [...written.matchAll(/(\d+) ?[-:/] ?(\d+)/g)].map(([, a, b]) => [Number(a), Number(b)]);
}

/** Whether a file's pairs are scores. If each game shares out one point or two, they only repeat the result. */
export function areScores(pairs: readonly (readonly [number, number])[]): boolean {
  const hasGoals = pairs.some(([first, second]) => first > 1 || second > 1);
  return hasGoals && pairs.some(([first, second]) => first + second !== 2 && first + second > 0);
}

export function pairIn(text: string): [number, number] | undefined {
  const points = setsIn(text);
  if (!points || points.length === 1) return points?.[0];
  const sets = points.map(([first, second]) => compared(first, second));
  const won = sets.filter((set) => set === 1).length;
  const lost = sets.filter((set) => set === 0).length;
  // Level sets are an unfinished match or a slip, and no draw.
  return won === lost ? undefined : [won, lost];
}

/** Whether a result gives both sides' points, as `1-0` does and `win` does not. */
export const isPair = (text: string): boolean => pairIn(text) !== undefined;

/** Whether a result is one player's own, as `win` and `lost` are. */
export const isOwnResult = wholeMatcher(WIN, LOSS);

/** Whether a result names the side that won, as `Black wins` and `W+R` do. */
export const namesColour = wholeMatcher(winOf(titleWords('white', 'home', 'black', 'away')), String.raw`[wb]\+.*`);

/** A result that needs no other to be understood. As in chess, 0-0 means that neither player came. */
export function outcomeOf(text: string): Outcome | undefined {
  const pair = pairIn(text);
  if (pair) return pair[0] + pair[1] === 0 ? 'forfeit' : compared(...pair);
  const number = numberIn(text);
  if (number === 0 || number === 0.5 || number === 1) return number;
  const result = normalisedResult(text);
  return WORDS.find(([isSpelled]) => isSpelled(result))?.[1];
}

export const isBye = wholeMatcher(`[-(* ]*${cellWords('bye')}[-)* ]*`);

export const isYes = wholeMatcher(cellWords('yes', 'draw', 'forfeit'), String.raw`1(?:\.0)?|x|[✓✔✅]`);
export const isNo = wholeMatcher(cellWords('no'), String.raw`0(?:\.0)?`);

const isEvenWord = wholeMatcher(
  cellWords('no', 'even'),
  `${cellWords('no', 'even')} ${titleWords('handicap', 'odds', 'game')}`,
  String.raw`n/a|[-–—?]*|[-+]?0(?:[.,]0+)?|(\d+) ?[-:/] ?\1`,
);

/** Whether a game had a handicap, by one value, or by one for each player. */
export function isHandicap(values: readonly string[]): boolean {
  const sizes = values.map((value) => (isEvenWord(value) ? 0 : (numberIn(value) ?? value)));
  const [first = 0, second] = sizes;
  const areEqualNumbers = sizes.length === 2 && first === second && typeof first === 'number';
  return !areEqualNumbers && sizes.some((size) => size !== 0);
}

/** As TRF files and English tables write them. */
export const ENGLISH_COLOURS: Record<string, Colour> = { w: 'white', b: 'black' };

/** What the letters of one column or table mean. B is Black, but beside N or P it is Blancs, Blancas or Brancas. */
export function colourLetters(letters: ReadonlySet<string>): ReadonlyMap<string, Colour> {
  const isRomance = !letters.has('w') && (letters.has('n') || letters.has('p'));
  const white = isRomance ? 'b' : 'wh';
  const black = isRomance ? 'np' : 'bsza';
  return new Map([
    ...[...white].map((letter) => [letter, 'white'] as const),
    ...[...black].map((letter) => [letter, 'black'] as const),
  ]);
}
