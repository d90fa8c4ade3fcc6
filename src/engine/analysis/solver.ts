import { expectedScore, type SmoothCurve, slope } from '../rating/curves.js';
import type { Work } from '../work.js';
import { inBatches } from '../work.js';
import type { GameColumns, Group } from './groups.js';

/** The rule's edge weighs as much as this many games between equals, so it stands where the games cannot tell. */
const GAMES_BEHIND_EDGE = 50;

/**
 * A set of ratings (the anchor is at 0), how far each score is from its expectation, and how that would change.
 * The first move is solved for like one more player, who joins White in every game and has the row after the last.
 */
export interface Fit {
  readonly ratings: Float64Array;
  /** Each player's score less their expected score. */
  readonly residual: Float64Array;
  /** The slope of the curve in each game. */
  readonly slopes: Float64Array;
  /** The Jacobian's diagonal: the slopes of each player's games, and of their draw against the anchor, added up. */
  readonly diagonal: Float64Array;
}

function dot(one: Float64Array, other: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < one.length; index++) sum += one[index]! * other[index]!;
  return sum;
}

function* evaluate(results: GameColumns, groups: Group[], curve: SmoothCurve, ratings: Float64Array): Work<Fit> {
  const { players, white, black, score, hasEdge } = results;
  const residual = new Float64Array(players + 1);
  const diagonal = new Float64Array(players + 1);
  const edge = ratings[players]!;
  diagonal[players] = GAMES_BEHIND_EDGE * slope(curve, 0);
  residual[players] = diagonal[players] * (results.edge - edge);
  const slopes = new Float64Array(score.length);
  yield* inBatches(score.length, (from, to) => {
    for (let game = from; game < to; game++) {
      const one = white[game]!;
      const other = black[game]!;
      const gap = ratings[one]! - ratings[other]! + hasEdge[game]! * edge;
      const excess = score[game]! - expectedScore(curve, gap);
      residual[one]! += excess;
      residual[other]! -= excess;
      slopes[game] = slope(curve, gap);
      diagonal[one]! += slopes[game]!;
      diagonal[other]! += slopes[game]!;
      residual[players]! += hasEdge[game]! * excess;
      diagonal[players]! += hasEdge[game]! * slopes[game]!;
    }
  });
  for (const { members, needsAnchor } of groups) {
    // Games fix only differences. A group's residuals add up to 0, so this pins its first member and biases nobody.
    if (!needsAnchor) diagonal[members[0]!]! *= 2;
    for (const player of needsAnchor ? members : []) {
      residual[player]! += 0.5 - expectedScore(curve, ratings[player]!);
      diagonal[player]! += slope(curve, ratings[player]!);
    }
  }
  return { ratings, residual, slopes, diagonal };
}

/**
 * The change of ratings that would absorb the given residuals, to first order. Conjugate gradients need only sweeps
 * over the games, so no matrix of players is ever built.
 */
export function* solveLinear(
  results: GameColumns,
  fit: Fit,
  residuals: Float64Array,
  tolerance: number,
): Work<Float64Array> {
  const { players, white, black, hasEdge } = results;
  const { slopes, diagonal } = fit;
  const rows = players + 1;
  const change = new Float64Array(rows);
  const product = new Float64Array(rows);
  const remainder = residuals.slice();
  const scaled = remainder.map((value, row) => value / diagonal[row]!);
  const direction = scaled.slice();
  let size = dot(remainder, scaled);
  const enough = size * tolerance ** 2;
  const sweep = (from: number, to: number): void => {
    const edge = direction[players]!;
    let onEdge = 0;
    for (let game = from; game < to; game++) {
      const one = white[game]!;
      const other = black[game]!;
      const rise = slopes[game]!;
      const edgeRise = hasEdge[game]! * rise;
      product[one]! += edgeRise * edge - rise * direction[other]!;
      product[other]! -= edgeRise * edge + rise * direction[one]!;
      onEdge += edgeRise * (direction[one]! - direction[other]!);
    }
    product[players]! += onEdge;
  };
  for (let round = 0; size > enough && round < 2 * players + 20; round++) {
    for (let row = 0; row < rows; row++) product[row] = diagonal[row]! * direction[row]!;
    yield* inBatches(slopes.length, sweep);
    const step = size / dot(direction, product);
    for (let row = 0; row < rows; row++) {
      change[row]! += step * direction[row]!;
      remainder[row]! -= step * product[row]!;
      scaled[row] = remainder[row]! / diagonal[row]!;
    }
    const ratio = dot(remainder, scaled) / size;
    size *= ratio;
    for (let row = 0; row < rows; row++) direction[row] = scaled[row]! + ratio * direction[row]!;
  }
  return change;
}

/** Newton's method with step halving, until every player's score is within 1e-9 of their expected score. */
export function* solve(results: GameColumns, groups: Group[], curve: SmoothCurve): Work<Fit> {
  let fit = yield* evaluate(results, groups, curve, new Float64Array(results.players + 1));
  while (fit.residual.some((residual) => Math.abs(residual) > 1e-9)) {
    const change = yield* solveLinear(results, fit, fit.residual, 1e-3);
    const error = dot(fit.residual, fit.residual);
    let next: Fit;
    let share = 1;
    do {
      // Only rounding is left when no step helps, as in a sum over very many games.
      if (share < 1e-3) return fit;
      const ratings = fit.ratings.map((rating, row) => rating + share * change[row]!);
      next = yield* evaluate(results, groups, curve, ratings);
      share /= 2;
    } while (!(dot(next.residual, next.residual) < error));
    fit = next;
  }
  return fit;
}
