// Beating someone who later proves strong was worth more than it seemed. Joint beliefs get that from their covariances.
// This approximates it for separate ones: `revisions` holds the running total of changes to each player's strength.
import type { Hindsight, RecentOpponents } from './player.js';

const MOST_OPPONENTS = 40;
const FADING = 0.98;

export function hindsightOf({ opponents, weights, applied }: RecentOpponents, revisions: readonly number[]): Hindsight {
  let total = 0;
  let weight = 0;
  for (let game = 0, share = 1; game < opponents.length; game++, share *= FADING) {
    total += share * weights[game]! * revisions[opponents[game]!]!;
    weight += share * weights[game]!;
  }
  return { revisions: total - applied, weight };
}

/** Adds an opponent, and marks all revisions so far as applied. */
export function withOpponent(
  was: RecentOpponents,
  opponent: number,
  weight: number,
  revisions: readonly number[],
): RecentOpponents {
  const opponents = [opponent].concat(was.opponents.slice(0, MOST_OPPONENTS - 1));
  const weights = [weight].concat(was.weights.slice(0, MOST_OPPONENTS - 1));
  return { opponents, weights, applied: hindsightOf({ opponents, weights, applied: 0 }, revisions).revisions };
}

/** How far a strength follows. It always moves less than the opponents did, or revisions would echo without end. */
export const shiftBy = ({ revisions, weight }: Hindsight, variance: number): number =>
  revisions === 0 ? 0 : revisions * Math.min(variance, 0.9 / weight);
