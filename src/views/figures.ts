// Scores as the analyses' narrow tables write them.
import { decimal, percent, points } from '../text/figures.js';
import type { Text } from '../text/text.js';

/** From here on, points would crowd the names out of a table, and a percentage says more. */
const MANY_GAMES = 1000;

/** A score such as `3½/4`, or `61%`. */
export const showScore = (score: number, games: number, most = games): Text =>
  most < MANY_GAMES ? `${points(score)}/${games}` : percent(score / games);

/** An expected score to set beside `showScore`. */
export const showExpected = (expected: number, games: number, most = games): Text =>
  most < MANY_GAMES ? decimal(expected, most < 100 ? 1 : 0) : percent(expected / games);

export const mostGames = (rows: readonly { games: number }[]): number => Math.max(...rows.map(({ games }) => games));
