import { expectedScore, type SmoothCurve, slope } from '../rating/curves.js';
import type { Work } from '../work.js';
import type { Group, Results } from './groups.js';
import { inRuns } from './runs.js';

/** The rule's edge weighs as much as this many games between equals, so it stands where the games cannot tell. */
const GAMES_BEHIND_EDGE = 50;

/**
 * A set of ratings (the anchor is at 0), how far each score is from its expectation, and how that would change.
 * The first move is solved for like one more player, who joins White in every game and has the row after the last.
 */
export interface Fit {
  readonly ratings: Float64Array;
  readonly surprise: Float64Array;
  /** The slope of the curve in each game. */
  readonly slopes: Float64Array;
  /** The slopes of each player's games, and of their tie to the anchor, added up. */
  readonly stiffness: Float64Array;
}

function dot(one: Float64Array, other: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < one.length; index++) sum += one[index]! * other[index]!;
  return sum;
}

function* measure(results: Results, groups: Group[], curve: SmoothCurve, ratings: Float64Array): Work<Fit> {
  const { players, white, black, score, sided } = results;
  const [surprise, stiffness] = [new Float64Array(players + 1), new Float64Array(players + 1)];
  const edge = ratings[players]!;
  stiffness[players] = GAMES_BEHIND_EDGE * slope(curve, 0);
  surprise[players] = stiffness[players] * (results.edge - edge);
  const slopes = new Float64Array(score.length);
  yield* inRuns(score.length, (from, to) => {
    for (let game = from; game < to; game++) {
      const one = white[game]!;
      const other = black[game]!;
      const gap = ratings[one]! - ratings[other]! + sided[game]! * edge;
      const excess = score[game]! - expectedScore(curve, gap);
      surprise[one]! += excess;
      surprise[other]! -= excess;
      slopes[game] = slope(curve, gap);
      stiffness[one]! += slopes[game]!;
      stiffness[other]! += slopes[game]!;
      surprise[players]! += sided[game]! * excess;
      stiffness[players]! += sided[game]! * slopes[game]!;
    }
  });
  for (const { members, lopsided } of groups) {
    // Games fix only differences. A group's surprises add up to 0, so this pins its first member and biases nobody.
    if (!lopsided) stiffness[members[0]!]! *= 2;
    for (const player of lopsided ? members : []) {
      surprise[player]! += 0.5 - expectedScore(curve, ratings[player]!);
      stiffness[player]! += slope(curve, ratings[player]!);
    }
  }
  return { ratings, surprise, slopes, stiffness };
}

/**
 * The change of ratings that would absorb the given surprises, to first order. Conjugate gradients need only sweeps
 * over the games, so no matrix of players is ever built.
 */
export function* respond(results: Results, fit: Fit, surprises: Float64Array, tolerance: number): Work<Float64Array> {
  const [{ players, white, black, sided }, { slopes, stiffness }] = [results, fit];
  const rows = players + 1;
  const [change, push, left] = [new Float64Array(rows), new Float64Array(rows), surprises.slice()];
  const eased = left.map((value, row) => value / stiffness[row]!);
  const direction = eased.slice();
  let size = dot(left, eased);
  const enough = size * tolerance ** 2;
  const sweep = (from: number, to: number): void => {
    const edge = direction[players]!;
    let onEdge = 0;
    for (let game = from; game < to; game++) {
      const one = white[game]!;
      const other = black[game]!;
      const rise = slopes[game]!;
      const sidedRise = sided[game]! * rise;
      push[one]! += sidedRise * edge - rise * direction[other]!;
      push[other]! -= sidedRise * edge + rise * direction[one]!;
      onEdge += sidedRise * (direction[one]! - direction[other]!);
    }
    push[players]! += onEdge;
  };
  for (let round = 0; size > enough && round < 2 * players + 20; round++) {
    for (let row = 0; row < rows; row++) push[row] = stiffness[row]! * direction[row]!;
    yield* inRuns(slopes.length, sweep);
    const step = size / dot(direction, push);
    for (let row = 0; row < rows; row++) {
      change[row]! += step * direction[row]!;
      left[row]! -= step * push[row]!;
      eased[row] = left[row]! / stiffness[row]!;
    }
    const kept = dot(left, eased) / size;
    size *= kept;
    for (let row = 0; row < rows; row++) direction[row] = eased[row]! + kept * direction[row]!;
  }
  return change;
}

/** Newton's method with step halving, until every player's score is within 1e-9 of their expected score. */
export function* solve(results: Results, groups: Group[], curve: SmoothCurve): Work<Fit> {
  let fit = yield* measure(results, groups, curve, new Float64Array(results.players + 1));
  while (fit.surprise.some((surprise) => Math.abs(surprise) > 1e-9)) {
    const change = yield* respond(results, fit, fit.surprise, 1e-3);
    const error = dot(fit.surprise, fit.surprise);
    let next: Fit;
    let share = 1;
    do {
      // Only rounding is left when no step helps, as in a sum over very many games.
      if (share < 1e-3) return fit;
      const ratings = fit.ratings.map((rating, row) => rating + share * change[row]!);
      next = yield* measure(results, groups, curve, ratings);
      share /= 2;
    } while (!(dot(next.surprise, next.surprise) < error));
    fit = next;
  }
  return fit;
}
