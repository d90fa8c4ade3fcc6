import type { Ratings } from '../engine/rating/ratings.js';
import type { Rule } from '../engine/rating/rule.js';
import type { Ladder } from '../ladder/ladder.js';
import { movesBetween } from '../ladder/moves.js';
import { shownRating } from '../ladder/standings.js';
import { count, firstOf, lines, nameOf, signed } from './text.js';

const decimals = (rule: Rule): number => (rule.scale === 'percent' ? 1 : 0);

/** Such as `1540?` or `51.7%`. */
export const showRating = (rule: Rule, rating: number, provisional = false): string =>
  `${shownRating(rule, rating).toFixed(decimals(rule))}${rule.scale === 'percent' ? '%' : ''}${provisional ? '?' : ''}`;

export const ratingOf = (ratings: Ratings, player: number): string =>
  showRating(ratings.rule, ratings.rating(player), ratings.isProvisional(player));

export const showChange = (rule: Rule, change: number): string => signed(change, decimals(rule));

/** The difference of the two shown ratings, so that what a member reads adds up. */
export const showStep = (rule: Rule, before: number, after: number): string =>
  showChange(rule, shownRating(rule, after) - shownRating(rule, before));

/** Who moved when the past was replayed. */
export function showMoves(ladder: Ladder, before: Ratings, after: Ratings, verb = 'moved'): string {
  const moves = movesBetween(before, after);
  if (!moves.length) return `No rating ${verb}.`;
  const { rule } = after;
  const pending = rule.period === 'game' ? '' : ', counting pending changes';
  return lines(
    `${count(moves.length, 'rating')} ${verb}${pending}:`,
    ...firstOf(moves, 8, (move) => {
      const step = before.rule.scale === rule.scale ? ` (${showStep(rule, move.before, move.after)})` : '';
      return `${nameOf(ladder, move.player)} ${showRating(before.rule, move.before)} → ${showRating(rule, move.after)}${step}`;
    }),
  );
}
