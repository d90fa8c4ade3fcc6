// Ratings and their changes, as a chat and a web page both write them.
import type { Ratings } from '../../engine/rating/ratings.js';
import type { Rule } from '../../engine/rating/rule.js';
import { shownRating } from '../../ladder/standings.js';
import { decimal, signed } from '../../text/figures.js';
import { inline, type Text } from '../../text/text.js';

const decimals = (rule: Rule): number => (rule.scale === 'percent' ? 1 : 0);

/** A rating, or the gap between two, as a bare number. */
export const withoutUnit = (rule: Rule, rating: number): Text => decimal(shownRating(rule, rating), decimals(rule));

/** A rating, or a heading over bare ratings, with the per cent sign where the rule has one. */
export const withUnit = ({ scale }: Rule, text: Text): Text => (scale === 'percent' ? inline`${text}%` : text);

/** Such as `1540?` or `51.7%`. */
export function showRating(rule: Rule, rating: number, provisional = false): Text {
  const shown = withUnit(rule, withoutUnit(rule, rating));
  return provisional ? inline`${shown}?` : shown;
}

export const ratingOf = (ratings: Ratings, player: number): Text =>
  showRating(ratings.rule, ratings.rating(player), ratings.isProvisional(player));

export const showChange = (rule: Rule, change: number): Text => signed(change, decimals(rule));

/** The difference of the two shown ratings, so that what a member reads adds up. */
export const showStep = (rule: Rule, before: number, after: number): Text =>
  showChange(rule, shownRating(rule, after) - shownRating(rule, before));
