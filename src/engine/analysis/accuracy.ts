// How far forecasts of White's score were from the results.
import type { Game } from '../game.js';
import { Ratings } from '../rating/ratings.js';
import type { Rule } from '../rating/rule.js';
import type { Turn } from '../rating/turns.js';
import type { Work } from '../work.js';

const GAMES_PER_PAUSE = 2048;

/** Games from an index up to, but without, another. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
}

export interface Errors {
  /** The mean squared error. */
  readonly brier: number;
  /** The summed absolute error, which rewards overconfidence and so only serves for comparison. */
  readonly absolute: number;
}

/** By how much one forecast's Brier score is below another's. */
export interface Gain {
  /** As a share of the other's score. */
  readonly share: number;
  /** Whether the difference is beyond two standard errors, either way. */
  readonly isClear: boolean;
}

/** White's expected score before each of the first `count` games. */
export function* expectedScores(
  rule: Rule,
  games: readonly Game[],
  turns: readonly Turn[],
  count: number,
): Work<Float64Array> {
  const ratings = new Ratings(rule);
  const expected = new Float64Array(count);
  for (let index = 0, turn = 0; index < count; index++) {
    const game = games[index]!;
    while (turn < turns.length && turns[turn]!.at <= game.at) {
      ratings.take(turns[turn]!);
      turn++;
    }
    ratings.advance(game.at);
    expected[index] = ratings.expected(game.white, game.black, game.neutral);
    ratings.play(game);
    if (index % GAMES_PER_PAUSE === GAMES_PER_PAUSE - 1) yield;
  }
  return expected;
}

export function* errorsOf(games: readonly Game[], expected: Float64Array, { from, to }: Stretch): Work<Errors> {
  let squares = 0;
  let absolute = 0;
  for (let index = from; index < to; index++) {
    const error = games[index]!.score - expected[index]!;
    squares += error * error;
    absolute += Math.abs(error);
    if (index % GAMES_PER_PAUSE === 0) yield;
  }
  return { brier: squares / (to - from), absolute };
}

/** Both forecast the same games, so the test is on the difference game by game. */
export function* gainOver(
  games: readonly Game[],
  ours: Float64Array,
  theirs: Float64Array,
  { from, to }: Stretch,
): Work<Gain> {
  let sum = 0;
  let squares = 0;
  let theirSum = 0;
  for (let index = from; index < to; index++) {
    const { score } = games[index]!;
    const theirError = (score - theirs[index]!) ** 2;
    const difference = theirError - (score - ours[index]!) ** 2;
    sum += difference;
    squares += difference * difference;
    theirSum += theirError;
    if (index % GAMES_PER_PAUSE === 0) yield;
  }
  const count = to - from;
  const varianceOfSum = ((squares - (sum * sum) / count) * count) / (count - 1);
  return { share: theirSum && sum / theirSum, isClear: sum * sum > 4 * varianceOfSum };
}
