// Scores as the analyses' narrow tables write them.
import { percent, points } from '../text/figures.js';
import type { Text } from '../text/text.js';

/** From here on, points would crowd the names out of a table, and a percentage says more. */
const MANY_GAMES = 1000;

/** A score such as `3½/4`, or `61%`. */
export const showScore = (score: number, games: number, most = games): Text =>
  most < MANY_GAMES ? `${points(score)}/${games}` : percent(score / games);

export const mostGames = (rows: readonly { games: number }[]): number => Math.max(...rows.map(({ games }) => games));
