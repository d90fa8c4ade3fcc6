import type { StandingsPage, StandingsRow } from '../pages/standings.js';
import { day, moment } from '../text/figures.js';
import { bold, dotted, inline, lines, slash, small, type Text, t } from '../text/text.js';
import { rankNeeds } from './season.js';
import { showAsOf, showOwnPlace, showSeasonEnd, showTable } from './standings.js';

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
  const { title, rule, state, timeZone } = page;
  if (!page.rows.length) return lines(bold(title), whyEmpty(page));
  const isRunning = state.type === 'running';
  return lines(
    inline`${bold(title)}${shown.pageLabel}`,
    !isRunning && t('Final table, {day}', { day: day(state.lastMoment, timeZone) }),
    isRunning && state.asOf !== undefined && showAsOf(state.asOf, timeZone),
    showTable(rule, shown.rows),
    readersLine(page, shown),
    isRunning && showSeasonEnd(state.seasonEnd),
    legend(page, shown.rows),
    !isRunning && shown.rows.some(isUnranked) && small(inline`– ${rankNeeds(state.gamesNeeded)}`),
  );
}

const isUnranked = ({ rank }: StandingsRow): boolean => rank === undefined;

function readersLine({ rule, rows, state }: StandingsPage, { own, askedForOwn }: Shown): Text | undefined {
  if (!own) return askedForOwn ? t('You are not in this table.') : undefined;
  // It is too late to ask for more games.
  if (state.type === 'closed' && isUnranked(own)) return undefined;
  return showOwnPlace(rule, rows, own);
}

function legend({ state }: StandingsPage, rows: StandingsRow[]): Text {
  const minGames = state.type === 'running' ? state.minGames : 0;
  const periodEndsAt = state.type === 'running' ? state.periodEndsAt : undefined;
  const notes = dotted(
    rows.some((row) => row.provisional) && t('? provisional'),
    minGames > 0 &&
      rows.some(isUnranked) &&
      t('– unranked until {minGames, plural, one {# game} other {# games}}', { minGames }),
    periodEndsAt !== undefined &&
      rows.some((row) => row.pending !== 0) &&
      t('Pend. becomes official {fromNow}', { fromNow: moment(periodEndsAt, 'relative') }),
  );
  return notes && small(notes);
}

function whyEmpty({ state }: StandingsPage): Text {
  if (state.type === 'closed') return t('No games were played in that season.');
  const report = slash('report');
  return state.hasGames
    ? t('No games this season yet. Play one and {report} it.', { report })
    : t('No games yet. Play one and {report} it.', { report });
}
