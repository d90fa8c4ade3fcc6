// A board's players, after any merges, suspensions and erasures.

import type { Seats } from '../../engine/pairing/results.js';
import type { Ladder } from '../ladder.js';

/** The two players, by their current numbers. */
export const seated = ({ roster }: Ladder, { white, black }: Seats): Seats => ({
  white: roster.resolve(white),
  black: roster.resolve(black),
});

export function sitsAt(ladder: Ladder, seats: Seats, player: number | undefined): boolean {
  const { white, black } = seated(ladder, seats);
  return player === white || player === black;
}

/** Each of their players once, by current number. */
export const playersAt = ({ roster }: Ladder, boards: readonly Seats[]): number[] => [
  ...new Set(boards.flatMap(({ white, black }) => [roster.resolve(white), roster.resolve(black)])),
];

/** False once one of the two is suspended or forgotten, or both turn out to be one player. */
export function isPlayable(ladder: Ladder, seats: Seats): boolean {
  const { white, black } = seated(ladder, seats);
  return white !== black && isAvailable(ladder, white) && isAvailable(ladder, black);
}

export const isAvailable = (ladder: Ladder, player: number): boolean =>
  !ladder.isSuspended(player) && !ladder.roster.isForgotten(player);
