import type { StandingsPage, StandingsRow } from '../pages/standings.js';
import { isUnranked, showSeasonEnd, standingsDate, standingsLegend } from '../pages/standings-text.js';
import { bold, inline, lines, slash, type Text, t } from '../text/text.js';
import { showOwnPlace, showTable } from './standings.js';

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
