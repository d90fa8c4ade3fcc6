import { clamp } from '../lists.js';
import type { Ratings } from '../rating/ratings.js';
import { toPoints } from '../rating/scale.js';
import type { Forecaster } from './forecaster.js';
import type { Stranger } from './model.js';

const MOST_PLAYERS = 200;
/** A member counts in full from this many games on. */
const SETTLED_GAMES = 20;
/** Until the members show otherwise, strength is rating, give or take `doubt`. It weighs as much as these players. */
const USUAL = { players: 4, spread: 100, doubt: 80 };

/** Anyone of a rating, judged by how strong this ladder's latest players are for theirs. */
export function anyoneRated(rating: number, ratings: Ratings, forecaster: Forecaster, at: number): Stranger {
  const { rule } = ratings;
  const aboveStart = (value: number): number => toPoints(rule, value) - toPoints(rule, rule.start);
  const members = Array.from({ length: forecaster.size }, (_, player) => player)
    .filter((player) => forecaster.player(player).games > 0)
    .sort((a, b) => forecaster.player(b).lastAt - forecaster.player(a).lastAt)
    .slice(0, MOST_PLAYERS)
    .map((player) => ({
      rating: aboveStart(ratings.rating(player)),
      strength: forecaster.strength(player, at),
      weight: Math.min(1, forecaster.player(player).games / SETTLED_GAMES),
    }));
  const own = aboveStart(rating);
  if (!members.length) return { strength: own, doubt: USUAL.doubt };

  const sum = (term: (member: (typeof members)[number]) => number): number =>
    members.reduce((total, member) => total + member.weight * term(member), 0);
  const weight = sum(() => 1);
  const meanRating = sum((member) => member.rating) / weight;
  const meanStrength = sum((member) => member.strength) / weight;
  // Ratings start together and part slowly, so a point of rating is often worth more than a point of strength.
  const prior = USUAL.players * USUAL.spread ** 2;
  const shared = sum((member) => (member.rating - meanRating) * (member.strength - meanStrength));
  const slope = Math.max(0.5, (shared + prior) / (sum((member) => (member.rating - meanRating) ** 2) + prior));
  const fitted = (value: number): number => meanStrength + slope * (value - meanRating);
  const squares = sum((member) => (member.strength - fitted(member.rating)) ** 2) + USUAL.players * USUAL.doubt ** 2;

  // Beyond the members' ratings nothing supports that slope, and a point is a point again.
  const seen = members.map((member) => member.rating);
  const nearest = clamp(own, Math.min(...seen), Math.max(...seen));
  return { strength: fitted(nearest) + own - nearest, doubt: Math.sqrt(squares / (weight + USUAL.players)) };
}
