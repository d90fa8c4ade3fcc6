// Elo's own methods from the days of pencil and paper. They are shown beside the exact ones, for comparison.

import type { GameColumns } from '../analysis/groups.js';
import type { Work } from '../work.js';
import { inBatches } from '../work.js';
import { type Curve, expectedScore, gapOfScore } from './curves.js';

/** Elo stopped here. More rounds need not settle: two players alone swap places for ever. */
const ROUNDS = 5;

/** Each round puts everyone at their mean opponent of the round before, plus the gap that their score stands for. */
export function* successiveApproximations(
  { players, white, black }: GameColumns,
  totals: readonly { games: number; score: number }[],
): Work<Float64Array> {
  let ratings = new Float64Array(players);
  for (let round = 0; round < ROUNDS; round++) {
    const opponents = new Float64Array(players);
    yield* inBatches(white.length, (from, to) => {
      for (let game = from; game < to; game++) {
        opponents[white[game]!]! += ratings[black[game]!]!;
        opponents[black[game]!]! += ratings[white[game]!]!;
      }
    });
    ratings = Float64Array.from(totals, ({ games, score }, row) => opponents[row]! / games + gapOfScore(score, games));
  }
  return ratings;
}

/** An all-play-all judged by each player's distance from the mean rating, without draws or colours. */
export interface RoundRobin {
  /** One for everyone. */
  readonly sigma: number;
  /** Each player's score less their expected score. */
  readonly surprises: number[];
}

/** Ratings are in points, and everyone met everyone else `cycles` times. */
export function judgeRoundRobin(
  curve: Curve,
  players: readonly { rating: number; score: number }[],
  cycles: number,
): RoundRobin {
  const size = players.length;
  const mean = players.reduce((sum, { rating }) => sum + rating, 0) / size;
  const usual = expectedScore(curve, players.reduce((sum, { rating }) => sum + Math.abs(rating - mean), 0) / size);
  return {
    sigma: Math.sqrt(cycles * (size - 1) * usual * (1 - usual)),
    // The mean includes the player, hence a game against themselves whose half point is taken off again.
    surprises: players.map(({ rating, score }) => score - cycles * (size * expectedScore(curve, rating - mean) - 0.5)),
  };
}
