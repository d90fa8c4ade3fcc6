// Figures as the analyses' narrow tables write them.
import type { Rule } from '../engine/rating/rule.js';
import { showRating } from './rating.js';
import { points } from './text.js';

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** With a true minus sign. */
export const decimal = (value: number, decimals: number): string =>
  value
    .toFixed(decimals)
    .replace(/^-(?=[0.]*$)/, '')
    .replace('-', '−');

/** A heading that carries the per cent sign, so that its column need not. */
export const withUnit = ({ scale }: Rule, heading: string): string => (scale === 'percent' ? `${heading}%` : heading);
export const withoutUnit = (rule: Rule, rating: number): string => showRating(rule, rating).replace('%', '');

/** From here on, points would crowd the names out of a table, and a percentage says more. */
const MANY_GAMES = 1000;

/** A score such as `3½/4`, or `61%`. */
export const showScore = (score: number, games: number, most = games): string =>
  most < MANY_GAMES ? `${points(score)}/${games}` : percent(score / games);

/** An expected score to set beside `showScore`. */
export const showExpected = (expected: number, games: number, most = games): string =>
  most < MANY_GAMES ? expected.toFixed(most < 100 ? 1 : 0) : percent(expected / games);

export const mostGames = (rows: readonly { games: number }[]): number => Math.max(...rows.map(({ games }) => games));
