// Davidson's model: with a lead of d logits, win : draw : loss = exp(d/2) : drawWeight : exp(-d/2).
// The lead is uncertain, so these functions average over an evenly spaced grid of what it might be.
import type { Score } from '../game.js';
import type { Odds } from './odds.js';

export interface Normal {
  readonly mean: number;
  readonly variance: number;
}

const REACH = 6;
const BELL = Array.from({ length: 2 * REACH + 1 }, (_, point) => Math.exp(-((0.7 * (point - REACH)) ** 2) / 2));
const WEIGHTS = Float64Array.from(BELL, (height) => height / BELL.reduce((sum, other) => sum + other));
// In standard deviations. The grid's own variance must be exactly 1, or every game would seem to teach something.
const SPACING = 1 / Math.sqrt(WEIGHTS.reduce((sum, weight, point) => sum + weight * (point - REACH) ** 2, 0));

/** Rating points in a logit. */
export const POINTS = 400 / Math.LN10;

/** The grid: how far each point is from the mean, in standard deviations, and how likely. */
export const GRID = Array.from(WEIGHTS, (weight, point) => ({ offset: (point - REACH) * SPACING, weight }));

export function oddsGiven(lead: Normal, drawWeight: number): Odds {
  const step = Math.sqrt(lead.variance) * SPACING;
  const growth = Math.exp(step / 2);
  let ahead = Math.exp((lead.mean - REACH * step) / 2);
  let win = 0;
  let draw = 0;
  let loss = 0;
  for (let point = 0; point < WEIGHTS.length; point++, ahead *= growth) {
    const share = WEIGHTS[point]! / (ahead * (ahead + drawWeight) + 1);
    win += share * ahead * ahead;
    draw += share * ahead * drawWeight;
    loss += share;
  }
  return { win, draw, loss };
}

/** The mean and variance of the lead once the result is known. */
export function leadAfter(lead: Normal, drawWeight: number, score: Score): Normal {
  const step = Math.sqrt(lead.variance) * SPACING;
  const growth = Math.exp(step / 2);
  let ahead = Math.exp((lead.mean - REACH * step) / 2);
  let total = 0;
  let sum = 0;
  let squares = 0;
  for (let point = 0; point < WEIGHTS.length; point++, ahead *= growth) {
    const result = score === 1 ? ahead * ahead : score === 0 ? 1 : ahead;
    const share = (WEIGHTS[point]! * result) / (ahead * (ahead + drawWeight) + 1);
    total += share;
    sum += share * (point - REACH);
    squares += share * (point - REACH) ** 2;
  }
  const shift = sum / total;
  return {
    mean: lead.mean + shift * step,
    variance: Math.min(lead.variance, (squares / total - shift ** 2) * step ** 2),
  };
}
