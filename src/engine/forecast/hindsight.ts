// Beating someone who later proves strong was worth more than it seemed. Joint beliefs know that by themselves.
// Separate ones are told here: `news` holds the running total of revisions to each player's strength.
import type { Hindsight, RecentOpponents } from './player.js';

const MOST_OPPONENTS = 40;
const FADING = 0.98;

export function hindsightOf({ opponents, weights, heard }: RecentOpponents, news: readonly number[]): Hindsight {
  let total = 0;
  let weight = 0;
  for (let game = 0, share = 1; game < opponents.length; game++, share *= FADING) {
    total += share * weights[game]! * news[opponents[game]!]!;
    weight += share * weights[game]!;
  }
  return { news: total - heard, weight };
}

/** Adds an opponent, and marks all news so far as heard. */
export function acquainted(
  was: RecentOpponents,
  opponent: number,
  weight: number,
  news: readonly number[],
): RecentOpponents {
  const opponents = [opponent].concat(was.opponents.slice(0, MOST_OPPONENTS - 1));
  const weights = [weight].concat(was.weights.slice(0, MOST_OPPONENTS - 1));
  return { opponents, weights, heard: hindsightOf({ opponents, weights, heard: 0 }, news).news };
}

/** How far a strength follows. It always moves less than the opponents did, or revisions would echo without end. */
export const shiftBy = ({ news, weight }: Hindsight, variance: number): number =>
  news === 0 ? 0 : news * Math.min(variance, 0.9 / weight);
