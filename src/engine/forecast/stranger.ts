import type { Ratings } from '../ratings.js';
import { toPoints } from '../scale.js';
import type { Forecaster, Stranger } from './forecaster.js';

const MOST_PLAYERS = 200;
/** How far strength is taken to be from rating, in points, until this many members have shown otherwise. */
const USUAL = { doubt: 80, players: 5 };

/** Anyone of a rating: as far from the club's centre as the ladder's scale says, and as uncertain as its ratings are. */
export function anyoneRated(rating: number, ratings: Ratings, forecaster: Forecaster, at: number): Stranger {
  const { rule } = ratings;
  const aboveStart = (value: number): number => toPoints(rule, value) - toPoints(rule, rule.start);
  const errors = Array.from({ length: forecaster.size }, (_, player) => player)
    .filter((player) => forecaster.player(player).games > 0)
    .sort((a, b) => forecaster.player(b).lastAt - forecaster.player(a).lastAt)
    .slice(0, MOST_PLAYERS)
    .map((player) => forecaster.strength(player, at) - aboveStart(ratings.rating(player)));
  const offset = errors.reduce((sum, error) => sum + error / errors.length, 0);
  const squares = errors.reduce((sum, error) => sum + (error - offset) ** 2, USUAL.players * USUAL.doubt ** 2);
  return { strength: aboveStart(rating) + offset, doubt: Math.sqrt(squares / (errors.length + USUAL.players)) };
}
