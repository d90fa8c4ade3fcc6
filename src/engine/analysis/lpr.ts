import { expectedScore, type SmoothCurve, slope } from '../rating/curves.js';
import type { Work } from '../work.js';

/** No finite score is further than this from all of its opponents. */
const REACH = 4000;
const PAUSE_EVERY = 8192;

export const needsDraw = (score: number, games: number): boolean => score === 0 || score === games;

/**
 * The list performance rating: the rating at which this score against these opponents would be just as expected.
 * At 0% and 100% none exists, so one draw against the player's `own` rating is added.
 */
export function* lpr(curve: SmoothCurve, opponents: readonly number[], score: number, own: number): Work<number> {
  const extreme = needsDraw(score, opponents.length);
  const field = extreme ? opponents.concat(own) : opponents;
  const target = extreme ? score + 0.5 : score;
  let low = Infinity;
  let high = -Infinity;
  let rating = 0;
  for (const opponent of field) {
    low = Math.min(low, opponent - REACH);
    high = Math.max(high, opponent + REACH);
    rating += opponent / field.length;
  }
  // Newton's method, which falls back on bisection whenever it would leave the bracket.
  for (let round = 0; round < 100; round++) {
    let excess = -target;
    let rise = 0;
    for (let index = 0; index < field.length; index++) {
      excess += expectedScore(curve, rating - field[index]!);
      rise += slope(curve, rating - field[index]!);
      if (index % PAUSE_EVERY === PAUSE_EVERY - 1) yield;
    }
    if (excess === 0) break;
    const next = rating - excess / rise;
    if (Math.abs(next - rating) < 1e-5) return next;
    if (excess > 0) high = rating;
    else low = rating;
    rating = next > low && next < high ? next : (low + high) / 2;
  }
  return rating;
}
