import type { Rule } from '../engine/rating/rule.js';
import { shownRating } from '../ladder/standings.js';
import type { StandingsPage, StandingsRow } from '../pages/standings.js';
import { HEADINGS } from '../pages/wording/headings.js';
import { showChange, showRating, withoutUnit } from '../pages/wording/rating.js';
import { isUnranked, showSeasonEnd, standingsDate, standingsLegend } from '../pages/wording/standings.js';
import { ordinal, signed } from '../text/figures.js';
import { bold, inline, lines, slash, type Text, t, table } from '../text/text.js';

/** Under rating periods, what is pending takes the place of the games. */
export function showTable(rule: Rule, rows: readonly StandingsRow[]): Text {
  const hasPending = rows.some((row) => row.pending !== 0);
  const hasProvisional = rows.some((row) => row.provisional);
  const hasMovement = rows.some((row) => row.movement !== undefined);
  const header = [
    '#',
    HEADINGS.name,
    HEADINGS.rating,
    ...(hasMovement ? [HEADINGS.movement] : []),
    hasPending ? HEADINGS.pending : HEADINGS.games,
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

/** The part of the table that one message shows, and to whom. */
interface Shown {
  rows: StandingsRow[];
  pageLabel: Text;
  /** The reader's row, on whichever page it is. */
  own: StandingsRow | undefined;
  /** Whether the reader pressed `Me`. */
  askedForOwn: boolean;
}

export function standingsText(page: StandingsPage, shown: Shown): Text {
  const { title, rule, state } = page;
  if (!page.rows.length) return lines(bold(title), whyEmpty(page));
  const isRunning = state.type === 'running';
  return lines(
    inline`${bold(title)}${shown.pageLabel}`,
    standingsDate(page),
    showTable(rule, shown.rows),
    readersLine(page, shown),
    isRunning && showSeasonEnd(state.seasonEnd),
    standingsLegend(page, shown.rows),
  );
}

function readersLine({ rule, rows, state }: StandingsPage, { own, askedForOwn }: Shown): Text | undefined {
  if (!own) return askedForOwn ? t('You are not in this table.') : undefined;
  // It is too late to ask for more games.
  if (state.type === 'closed' && isUnranked(own)) return undefined;
  return showOwnPlace(rule, rows, own);
}

function whyEmpty({ state }: StandingsPage): Text {
  if (state.type === 'closed') return t('No games were played in that season.');
  const report = slash('report');
  return state.hasGames
    ? t('No games this season yet. Play one and {report} it.', { report })
    : t('No games yet. Play one and {report} it.', { report });
}
