import type { Rule } from '../../engine/rating/rule.js';
import { decimal } from '../../text/figures.js';
import { inline, lines, sentences, small, type Text, t } from '../../text/text.js';
import type { RelativePage, RelativeRow } from '../relative.js';
import { showRating } from './rating.js';

/** Near 0% and 100% a percentage's range is far from even, so it is written out. */
export function besideRating(rule: Rule, { range, approximate }: RelativeRow): Text {
  if (!range) return showRating(rule, approximate);
  const [low, high] = range;
  return rule.scale === 'percent' ? inline`${decimal(low)}–${decimal(high)}` : decimal((high - low) / 2);
}

export function besideColumn(rule: Rule, shown: readonly RelativeRow[]): { heading: Text; meaning: Text } {
  if (!shown.some(({ range }) => range))
    return { heading: t('Elo'), meaning: t('Elo: his five rounds of approximation, which only approach them.') };
  if (rule.scale === 'percent')
    return { heading: t('Range'), meaning: t('The range holds the true strength 19 times in 20.') };
  return { heading: '±', meaning: t('±: how far off each may be, 19 times in 20.') };
}

export const groupsNote = ({ groups }: RelativePage): Text =>
  groups.length > 1
    ? t('These {groups} groups never met, so ratings compare only within a group.', { groups: groups.length })
    : '';

export function relativeNotes({ rule, groups, edge }: RelativePage, shown: readonly RelativeRow[]): Text {
  const isSplit = groups.length > 1;
  const { meaning } = besideColumn(rule, shown);
  const method = edge
    ? t("The ratings at which everyone's score is just as expected, allowing {points} points for {side}.", {
        points: edge.points,
        side: edge.side,
      })
    : t("The ratings at which everyone's score is just as expected.");
  const start = showRating(rule, rule.start);
  const anchor = isSplit
    ? t(
        'No finite rating fits a perfect or a blank score, so everyone in a group with one has an extra draw against {start}.',
        { start },
      )
    : t('No finite rating fits a perfect or a blank score, so everyone has an extra draw against {start}.', { start });
  return lines(small(sentences(method, meaning)), shown.some(({ group }) => groups[group]?.anchored) && small(anchor));
}
