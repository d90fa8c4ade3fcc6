import { shownRating } from '../ladder/standings.js';
import type { RelativePage, RelativeRow } from '../pages/relative.js';
import { HEADINGS } from '../pages/wording/headings.js';
import { showRating } from '../pages/wording/rating.js';
import { besideColumn, besideRating, groupsNote, relativeNotes } from '../pages/wording/relative.js';
import { lines, type Text, t, table } from '../text/text.js';

/** `shown` is the part of the rows that fits the message. Details are their ranges, or else Elo's approximations. */
export function relativeView(page: RelativePage, shown: RelativeRow[], isDetailed: boolean): Text {
  const { rule, groups } = page;
  const cells = shown.flatMap((each, index) => {
    const { rank, name, rating, games, group } = each;
    const beside = isDetailed ? [besideRating(rule, each)] : [];
    const row = [String(rank ?? '–'), name, showRating(rule, rating), ...beside, String(games)];
    const startsGroup = groups.length > 1 && group !== shown[index - 1]?.group;
    return startsGroup ? [['', t('[Group {number}]', { number: group + 1 })], row] : [row];
  });
  const heading = isDetailed ? [besideColumn(rule, shown).heading] : [];
  const header = ['#', HEADINGS.name, HEADINGS.rating, ...heading, HEADINGS.games];
  return lines(lead(page), groupsNote(page), table([header, ...cells], 1), isDetailed && relativeNotes(page, shown));
}

function lead({ rule, rows, groups }: RelativePage): Text {
  const [first, second] = rows;
  const isLevel = first && second && shownRating(rule, first.rating) === shownRating(rule, second.rating);
  return first?.rank === 1 && groups.length === 1 && !isLevel
    ? t('<b>{name} comes first</b> if old games count as much as new ones.', { name: first.name })
    : t('The ratings if old games count as much as new ones.');
}
