import type { Game } from '../game.js';
import type { Work } from '../work.js';
import { chanceOf } from './odds.js';
import type { Track } from './track.js';

export interface Upset<G extends Game> {
  readonly game: G;
  /** The winner's chance of winning, as given before the game. */
  readonly chance: number;
}

/** A win is an upset when the opposite result was at least this much likelier. */
const LEAST_RATIO = 1.5;
const GAMES_PER_PAUSE = 8192;

/** The least likely upset among the games from index `from` up to, but without, `to`, by a winner who `counts`. */
export function* biggestUpset<G extends Game>(
  track: Track<G>,
  games: readonly G[],
  from: number,
  to: number,
  counts: (winner: number) => boolean = () => true,
): Work<Upset<G> | undefined> {
  let biggest: Upset<G> | undefined;
  for (let index = from; index < to; index++) {
    const game = games[index]!;
    const odds = track.oddsBefore(index);
    const chance = chanceOf(odds, game.score);
    const isUpset = game.score !== 0.5 && 1 - odds.draw - chance >= LEAST_RATIO * chance;
    const winner = game.score === 1 ? game.white : game.black;
    if (isUpset && chance < (biggest?.chance ?? 1) && counts(winner)) biggest = { game, chance };
    if ((index + 1) % GAMES_PER_PAUSE === 0) yield;
  }
  return biggest;
}
