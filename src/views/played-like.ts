// A performance in a member's words. The rating is the LPR.

import type { Performance } from '../engine/analysis/performance.js';
import type { Rule } from '../engine/rating/rule.js';
import { showChange, showRating } from '../pages/wording/rating.js';
import { points } from '../text/figures.js';
import { type Text, t } from '../text/text.js';

export const playedLike = (rule: Rule, name: Text, { lpr, score, games }: Performance): Text =>
  t('{name} played like {rating} ({score}/{games})', {
    name,
    rating: showRating(rule, lpr),
    score: points(score),
    games,
  });

/** No rating fits a blank score, so none is named. */
export function ownPerformanceLine(rule: Rule, { lpr, score, games, gain }: Performance): Text {
  const change = showChange(rule, gain);
  if (score === 0) return t('You scored 0/{games}. Rating {change}.', { games, change });
  return t('You scored {score}/{games} and played like {rating}. Rating {change}.', {
    score: points(score),
    games,
    rating: showRating(rule, lpr),
    change,
  });
}
