import type { Ratings } from '../engine/rating/ratings.js';
import { shownRating } from './standings.js';

export interface Move {
  player: number;
  before: number;
  after: number;
}

/** Whose shown rating differs, largest move first. A change that waits for the period's end is counted in. */
export function movesBetween(before: Ratings, after: Ratings): Move[] {
  const shown = (ratings: Ratings, player: number): number => {
    const { rating, pending } = ratings.player(player);
    return shownRating(ratings.rule, rating + pending);
  };
  return [...new Set([...before.players(), ...after.players()].map(([player]) => player))]
    .map((player) => ({ player, before: shown(before, player), after: shown(after, player) }))
    .filter((move) => move.before !== move.after)
    .sort((a, b) => Math.abs(b.after - b.before) - Math.abs(a.after - a.before));
}
