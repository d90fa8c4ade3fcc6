// A game's score, such as 3-1, or set by set. It is only for show: ratings go by the result.

import type { Score } from '../../engine/game.js';
import { code, t } from '../../text/text.js';
import { refuse } from '../refusal.js';

/** Each set's points. As stored, White's come first. Empty is no score. */
export type Scoreline = [number, number][];

export const MOST_SETS = 15;
export const MOST_POINTS = 999_999_999;

const POINTS = String.raw`\d*½|\d+(?:\.\d\d?)?`;
const SET = new RegExp(`^(${POINTS})-(${POINTS})$`);

/** Reads `3-1`, `3:1`, `2½-1½` or `11-7, 9-11, 11-5`. Undefined if it is none of those. */
export function readScoreline(text: string): Scoreline | undefined {
  const words = text.trim().split(/\s+/).join(' ');
  const tidy = words.replace(/ ?[\p{Pd}−:] ?/gu, '-');
  // A comma parts two sets if it can, and is a decimal comma otherwise.
  return readSets(tidy.split(/[ ,;/]+/)) ?? readSets(tidy.replace(/,(?=\d)/g, '.').split(/[ ,;/]+/));
}

function readSets(texts: string[]): Scoreline | undefined {
  const sets: Scoreline = [];
  for (const text of texts.filter(Boolean)) {
    const [, first, second] = SET.exec(text) ?? [];
    if (!first || !second) return undefined;
    sets.push([readPoints(first), readPoints(second)]);
  }
  const fits = sets.length > 0 && sets.length <= MOST_SETS && sets.flat().every((points) => points <= MOST_POINTS);
  return fits ? sets : undefined;
}

const readPoints = (text: string): number => Number(text.replace('½', '.5'));

/** Also the looser ways in which a member types a score. In a file, those could be dates or other figures. */
export function readTypedScoreline(text: string): Scoreline | undefined {
  const tidy = text
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/\s+/g, ' ')
    .replace(/^[ "']+|[ "'.!]+$/g, '')
    // A half, as in 2 1/2 - 1 1/2.
    .replace(
      /(?<!\d)(\d+ )?1\/2(?= ?[\p{Pd}:])|(?<=[\p{Pd}:] ?)(\d+ )?1\/2$/gu,
      (half) => `${half.slice(0, -3).trim()}½`,
    )
    .replace(/(?<=\d) ½/g, '½')
    // The loser's points in a tie-break, as in 7-6(5).
    .replace(/(?<=\d) ?\(\d+\)/g, '')
    .replace(/(?<=\d) ?(?:to|x|×) ?(?=\d)/gi, '-')
    .replace(/ (?:and|&|\+) |\|/gi, ' ')
    .replace(/^(\d+) (\d+)$/, '$1-$2');
  // A slash parts two sets if it can, and two players' points otherwise.
  const read = (part: string): Scoreline | undefined =>
    readScoreline(part) ?? readScoreline(part.replace(/ ?\/ ?/g, '-'));
  const [, before, bracketed] = /^([^([]+)[([]([^)\]]+)[)\]]$/.exec(tidy) ?? [];
  if (before === undefined || bracketed === undefined) return read(tidy);
  const first = read(before);
  const second = read(bracketed);
  return first && second && withBrackets(first, second);
}

/** Brackets hold the sets behind a match score, as in 2-0 (11-7 11-5), or a deciding tie-break, as in 6-4 3-6 [10-8]. */
function withBrackets(first: Scoreline, second: Scoreline): Scoreline | undefined {
  const won = second.filter(([own, other]) => own > other).length;
  const lost = second.filter(([own, other]) => own < other).length;
  if (second.length > 1 && writeScoreline(first) === `${won}-${lost}`) return second;
  const isDecider = first.length > 1 && first.length < MOST_SETS && second.length === 1 && fitsResult(first, 0.5);
  return isDecider ? [...first, ...second] : undefined;
}

export function parseScoreline(text: string): Scoreline {
  return (
    readTypedScoreline(text) ??
    refuse(
      t('Give the score like {score}, or up to {most} sets like {sets}.', {
        score: code('3-1'),
        most: MOST_SETS,
        sets: code('11-7 9-11 11-5'),
      }),
    )
  );
}

/** Such as `11-7 9-11 11-5`, which `readScoreline` reads back. */
export const writeScoreline = (scoreline: Scoreline): string => scoreline.map((set) => set.join('-')).join(' ');

/** The same score from the other side. */
export const mirrored = (scoreline: Scoreline): Scoreline => scoreline.map(([first, second]) => [second, first]);

/** `result` is that of the side whose points come first. Level sets are a draw, or a win on the total of points. */
export function fitsResult(scoreline: Scoreline, result: Score): boolean {
  const setsAhead = scoreline.reduce((sum, [first, second]) => sum + Math.sign(first - second), 0);
  if (result === 0.5) return setsAhead === 0;
  const pointsAhead = scoreline.reduce((sum, [first, second]) => sum + first - second, 0);
  const lead = setsAhead || pointsAhead;
  return result === 1 ? lead > 0 : lead < 0;
}
