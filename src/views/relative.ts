import { showRating } from '../pages/rating.js';
import type { RelativePage, RelativeRow } from '../pages/relative.js';
import { besideColumn, besideRating, groupsNote, relativeNotes } from '../pages/relative-text.js';
import type { Text } from '../text/text.js';
import { lines, t, table } from '../text/text.js';

/** `shown` is the part of the rows that fits the message. Without ranges, Elo's approximation stands beside each. */
export function relativeView(page: RelativePage, shown: RelativeRow[]): Text {
  const { rule, groups } = page;
  const cells = shown.flatMap((each, index) => {
    const { rank, name, rating, games, group } = each;
    const row = [String(rank ?? '–'), name, showRating(rule, rating), besideRating(rule, each), String(games)];
    const startsGroup = groups.length > 1 && group !== shown[index - 1]?.group;
    return startsGroup ? [['', t('[Group {number}]', { number: group + 1 })], row] : [row];
  });
  const { heading } = besideColumn(rule, shown);
  const header = ['#', t('Name', {}, 'a column'), t('Rating', {}, 'a column'), heading, t('Games', {}, 'a column')];
  return lines(
    t('The ratings if old games count as much as new ones.'),
    groupsNote(page),
    table([header, ...cells], 1),
    relativeNotes(page, shown),
  );
}
