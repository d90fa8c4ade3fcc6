import { type Text, t } from '../text/text.js';
import type { ReadOptions } from './file.js';

interface Dated {
  readonly at: number;
  readonly round: number | undefined;
}

/** Positive if the numbers mostly rise, negative if they mostly fall. */
function trendOf(numbers: readonly (number | undefined)[]): number {
  return numbers.reduce<number>(
    (sum, number, at) => sum + (Math.sign(Number(number) - Number(numbers[at - 1])) || 0),
    0,
  );
}

function* sameMoments<T extends Dated>(games: readonly T[]): Generator<T[]> {
  let start = 0;
  for (let end = 1; end <= games.length; end++) {
    if (games[end]?.at === games[start]?.at) continue;
    yield games.slice(start, end);
    start = end;
  }
}

function countsDown(games: readonly Dated[]): boolean {
  const numbers = games.map((game) => Number(game.round));
  const neverRise = numbers.every((number, at) => number <= (numbers[at - 1] ?? number));
  return neverRise && Number(numbers[0]) > Number(numbers.at(-1));
}

function oldestFirst<T extends Dated>(
  games: readonly T[],
  order: ReadOptions['order'],
  note: (text: Text) => void,
): readonly T[] {
  if (order) return order === 'newest-first' ? games.toReversed() : games;
  const newestFirst = trendOf(games.map((game) => game.at)) < 0 && Number(games[0]?.at) > Number(games.at(-1)?.at);
  if (newestFirst) note(t('The newest game comes first, so the file was read from the bottom up.'));
  const forwards = newestFirst ? games.toReversed() : games;
  const moments = [...sameMoments(forwards)];
  // Numbers that fall as the days go by only count the rows.
  if (trendOf(moments.map(([first]) => first?.round)) < 0) return forwards;
  return moments.flatMap((moment) => (countsDown(moment) ? moment.reverse() : moment));
}

/** By time, and games of one time in the direction that their list runs. */
export const inPlayingOrder = <T extends Dated>(
  lists: readonly T[][],
  order: ReadOptions['order'],
  note: (text: Text) => void,
): T[] => lists.flatMap((games) => oldestFirst(games, order, note)).sort((a, b) => a.at - b.at);
