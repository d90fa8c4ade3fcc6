// A table of standings and the lines that go with it, wherever one is shown.
import type { Rule } from '../engine/rating/rule.js';
import { shownRating } from '../ladder/standings.js';
import { showChange, showRating, withoutUnit } from '../pages/rating.js';
import type { StandingsRow } from '../pages/standings.js';
import { ordinal, signed } from '../text/figures.js';
import { inline, type Text, t, table } from '../text/text.js';

/** Under rating periods, what is pending takes the place of the games. */
export function showTable(rule: Rule, rows: readonly StandingsRow[]): Text {
  const hasPending = rows.some((row) => row.pending !== 0);
  const hasProvisional = rows.some((row) => row.provisional);
  const hasMovement = rows.some((row) => row.movement !== undefined);
  const header = [
    '#',
    t('Name', {}, 'a column'),
    t('Rating', {}, 'a column'),
    ...(hasMovement ? [t('Wk', {}, 'a narrow column: places gained in a week')] : []),
    hasPending ? t('Pend.', {}, 'a narrow column: the pending change') : t('Games', {}, 'a column'),
  ];
  const cells = (row: StandingsRow): Text[] => {
    // Keeps the digits in line with those that a question mark follows.
    const padding = hasProvisional && !row.provisional ? ' ' : '';
    return [
      String(row.rank ?? '–'),
      row.name,
      inline`${showRating(rule, row.rating, row.provisional)}${padding}`,
      ...(hasMovement ? [showMovement(row)] : []),
      hasPending ? showChange(rule, row.pending) : String(row.games),
    ];
  };
  return table([header, ...rows.map(cells)], 1);
}

function showMovement({ movement }: StandingsRow): Text {
  if (movement === 'new') return t('new', {}, 'in a narrow column: new in the table');
  if (typeof movement !== 'number') return '';
  return movement === 0 ? '=' : signed(movement);
}

/** Such as `Anna: 23rd, 6 behind Jo`. `rows` is the whole table. */
export function showOwnPlace(rule: Rule, rows: readonly StandingsRow[], own: StandingsRow): Text {
  const { name, rank, gamesToRank } = own;
  if (rank === undefined) {
    if (!gamesToRank) return t('{name}: not ranked', { name });
    return t('{name}: {gamesToRank, plural, one {# more game} other {# more games}} to be ranked', {
      name,
      gamesToRank,
    });
  }
  const above = rows.findLast((row) => row.rank !== undefined && row.rank < rank);
  if (!above) return inline`${name}: ${ordinal(rank)}`;
  const gap = withoutUnit(rule, shownRating(rule, above.rating) - shownRating(rule, own.rating));
  return t('{name}: {rank}, {gap} behind {above}', { name, rank: ordinal(rank), gap, above: above.name });
}
