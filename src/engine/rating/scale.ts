import { expectedScore } from './curves.js';
import type { Rule } from './rule.js';

/** What it takes to read a rating: its unit, and where a newcomer stands. */
export type Scale = Pick<Rule, 'scale' | 'start'>;

/** A rating in Elo points. Pauli's percentages are logistic Elo on another scale, with 50% at 0. */
export const toPoints = ({ scale }: Scale, rating: number): number =>
  scale === 'points' ? rating : 400 * Math.log10(rating / (100 - rating));

export const fromPoints = ({ scale }: Scale, points: number): number =>
  scale === 'points' ? points : 100 * expectedScore('logistic', points);

/** Between points and percent, the start ratings correspond and every expected score stays as it was. */
export function convert(rating: number, from: Scale, to: Scale): number {
  if (from.scale === to.scale) return rating;
  return fromPoints(to, toPoints(from, rating) - toPoints(from, from.start) + toPoints(to, to.start));
}

export function withinBounds({ floor, ceiling }: Rule, rating: number): number {
  if (floor !== null && rating < floor) return floor;
  return ceiling !== null && rating > ceiling ? ceiling : rating;
}

/** Half away from zero, as FIDE rounds. The nudge keeps a sum of whole percents from falling just short of a half. */
export const rounded = ({ rounding }: Rule, value: number): number =>
  rounding === 'none' ? value : Math.sign(value) * Math.floor(Math.abs(value) + 0.5 + 1e-9) + 0;
