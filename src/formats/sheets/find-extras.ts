// The columns that a game can do without: its score and its players' ratings. A file is never questioned about them.

import { eloIn, isUnrated } from '../ratings.js';
import { setsIn } from '../results.js';
import type { TitleWord } from '../words/words.js';
import type { Sample } from './sample.js';
import { sidesOf } from './sheet.js';
import { titleHas, titleIs } from './titles.js';

const FIRST: TitleWord[] = ['white', 'home', 'first', 'own', 'winner', 'rating1'];
const SECOND: TitleWord[] = ['black', 'away', 'second', 'opponent', 'loser', 'rating2'];

/** An unknown word may be "after" or "change", and such a figure would give the result away. */
function isRatingTitle(title: string): boolean {
  const isKnown = titleIs(title, 'rating', 'before', 'start', ...FIRST, ...SECOND);
  return isKnown && titleHas(title, 'rating', 'rating1', 'rating2');
}

/** The first player's column and the second's. A title without a side goes by the other's, or by its place. */
function pairUp(sample: Sample, columns: readonly number[]): [number, number] | undefined {
  const [one, other, third] = columns;
  if (one === undefined || other === undefined || third !== undefined) return undefined;
  const leaning = (column: number): number =>
    Number(titleHas(sample.title(column), ...FIRST)) - Number(titleHas(sample.title(column), ...SECOND));
  const lead = leaning(one) - leaning(other);
  if (lead !== 0) return lead > 0 ? [one, other] : [other, one];
  if (leaning(one) !== 0) return undefined;
  const [first = 0, second = 0] = sample.sides;
  return first <= second ? [one, other] : [other, one];
}

export function findRatings(sample: Sample): void {
  if ((sample.stated.rating1 ?? sample.stated.rating2) !== undefined) return;
  const isWinnerFirst = sidesOf(sample.columns)?.[0] === 'winner';
  const columns = sample.free.filter((column) => {
    const title = sample.title(column);
    const followsResult = titleHas(title, 'winner', 'loser') && !isWinnerFirst;
    if (!isRatingTitle(title) || followsResult) return false;
    const cells = sample.cells(column).filter((cell) => !isUnrated(cell));
    return 2 * cells.filter((cell) => eloIn(cell)).length >= cells.length;
  });
  const pair = pairUp(sample, columns);
  if (pair) sample.take(['rating1', pair[0]], ['rating2', pair[1]]);
}

/** One such as 3-1, beside another column that tells the result. */
export function findScore(sample: Sample): void {
  if (sample.stated.score !== undefined) return;
  const column = sample.free.find((each) => {
    const title = sample.title(each);
    const isScoreTitle = titleIs(title, 'score', 'points', 'set', 'result');
    const isScore = (cell: string): boolean => setsIn(cell) !== undefined;
    // The first games may be from before the club kept scores.
    return isScoreTitle && (sample.cells(each).length === 0 || sample.mostly(each, isScore));
  });
  if (column !== undefined) sample.take(['score', column]);
}
