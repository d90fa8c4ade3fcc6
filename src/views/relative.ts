import type { Rule } from '../engine/rating/rule.js';
import { showRating } from '../pages/rating.js';
import type { RelativePage, RelativeRow } from '../pages/relative.js';
import { decimal } from '../text/figures.js';
import { inline, lines, sentences, small, type Text, t, table } from '../text/text.js';

/** Near 0% and 100% a percentage's range is far from even, so it is written out. */
function besideRating(rule: Rule, { range, approximate }: RelativeRow): Text {
  if (!range) return showRating(rule, approximate);
  const [low, high] = range;
  return rule.scale === 'percent' ? inline`${decimal(low)}–${decimal(high)}` : decimal((high - low) / 2);
}

function besideColumn(rule: Rule, hasRanges: boolean): { heading: Text; meaning: Text } {
  if (!hasRanges)
    return { heading: t('Elo'), meaning: t('Elo: his five rounds of approximation, which only approach them.') };
  if (rule.scale === 'percent')
    return { heading: t('Range'), meaning: t('The range holds the true strength 19 times in 20.') };
  return { heading: '±', meaning: t('± is a 95% margin.') };
}

/** `shown` is the part of the rows that fits the message. Without ranges, Elo's approximation stands beside each. */
export function relativeView(page: RelativePage, shown: RelativeRow[]): Text {
  const { rule, groups, edge } = page;
  const isSplit = groups.length > 1;
  const cells = shown.flatMap((each, index) => {
    const { rank, name, rating, games, group } = each;
    const row = [String(rank ?? '–'), name, showRating(rule, rating), besideRating(rule, each), String(games)];
    const startsGroup = isSplit && group !== shown[index - 1]?.group;
    return startsGroup ? [['', t('[Group {number}]', { number: group + 1 })], row] : [row];
  });
  const { heading, meaning } = besideColumn(
    rule,
    shown.some(({ range }) => range),
  );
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
  return lines(
    isSplit && t('These {groups} groups never met, so ratings compare only within a group.', { groups: groups.length }),
    table(
      [['#', t('Name', {}, 'a column'), t('Rating', {}, 'a column'), heading, t('Games', {}, 'a column')], ...cells],
      1,
    ),
    small(sentences(method, meaning)),
    shown.some(({ group }) => groups[group]?.anchored) && small(anchor),
  );
}
