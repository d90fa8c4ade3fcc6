import type { Rule } from '../engine/rating/rule.js';
import type { Ladder } from '../ladder/ladder.js';
import { nameOf } from '../ladder/naming.js';
import type { RatingClass } from '../ladder/seasons/rating-classes.js';
import { showRating, withoutUnit } from '../pages/wording/rating.js';
import { ordinal } from '../text/figures.js';
import { allOf, bold, firstOf, inline, paragraph, small, type Text, t } from '../text/text.js';

const MOST_CLASSES = 8;
const MOST_NAMES = 2;

/** Such as `1400–1599`. */
export function className(rule: Rule, { range }: RatingClass): Text {
  if (!range) return t('Newcomers');
  const highest = range.under - (rule.scale === 'percent' ? 0.1 : 1);
  return inline`${withoutUnit(rule, range.from)}–${showRating(rule, highest)}`;
}

export function classWinners(ladder: Ladder, rule: Rule, classes: RatingClass[]): Text {
  if (!classes.length) return '';
  const line = (each: RatingClass): Text => {
    const names = allOf(firstOf(each.best, MOST_NAMES, ({ player }) => nameOf(ladder, player)));
    return inline`${className(rule, each)}: ${names}, ${ordinal(each.best[0]?.rank ?? 1)}`;
  };
  return paragraph(
    bold(t('Best in each class')),
    ...firstOf(classes, MOST_CLASSES, line),
    small(t('Your first settled rating of the season sets your class.')),
  );
}
