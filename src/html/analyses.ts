// The analyses of `/stats`, each over the games that it takes by default.

import { LEAST_GAMES_TO_SCORE, scorecard } from '../engine/forecast/scorecard.js';
import { allTime, type Span, seasonSpan } from '../ladder/spans.js';
import { type CrosstablePage, crosstablePage } from '../pages/crosstable.js';
import { inflationPage } from '../pages/inflation.js';
import { type PerformanceRow, performancePage } from '../pages/performance.js';
import { type RelativeRow, relativePage, solveRelative, withRanges } from '../pages/relative.js';
import { type ReliabilityPage, type ReliabilityRow, reliabilityPage } from '../pages/reliability.js';
import { forecastsMade, scorecardPage } from '../pages/scorecard.js';
import { ANALYSIS_TITLES, HEADINGS } from '../pages/wording/headings.js';
import { inflationDetails } from '../pages/wording/inflation.js';
import { lprMeaning, PLAYED_LIKE, TPR_MEANING } from '../pages/wording/performance.js';
import { showRating } from '../pages/wording/rating.js';
import { besideColumn, besideRating, groupsNote, relativeNotes } from '../pages/wording/relative.js';
import {
  checkedGamesLine,
  firstMoveLine,
  GAPS_HEADING,
  gapRows,
  MISPLACED,
  missesHeading,
  missesNotes,
  missesRows,
  RELIABILITY_VERDICTS,
  tooEarly,
} from '../pages/wording/reliability.js';
import { CROSSTABLE_KEY, crosstableLimit, outOfGames } from '../pages/wording/results.js';
import { MARKS_EXPLAINED, marksRows, scorecardVerdict, scoredGamesLine } from '../pages/wording/scorecard.js';
import { decimal, signed } from '../text/figures.js';
import { bold, lines, sentences, type Text, t } from '../text/text.js';
import { chartFigure, swingBar } from './chart.js';
import { fullPage, SECTIONS, tabs } from './layout.js';
import type { Content, Html } from './markup.js';
import { card, columns, meetingsCell, NO_GAMES_TEXT, notes, prose, proseCard, ratingChange } from './parts.js';
import { ANALYSES, type Analysis, PATHS } from './paths.js';
import type { WebSite } from './site.js';
import { type Column, dataTable, nameColumn, rankColumn, searchBox, unseen } from './table.js';

/** Each margin takes a solution of its own. */
const MOST_RANGES = 30;
const CROSSTABLE_ROWS = 22;

const scoreColumn: Column<{ score: number; games: number }> = {
  heading: HEADINGS.score,
  cell: outOfGames,
};

export async function performanceCard(site: WebSite, span: Span, title?: Text): Promise<Html> {
  const { rule, rows } = await site.pacer.run(performancePage(site.ladder, span));
  const largest = rows.reduce((most, { gain }) => Math.max(most, Math.abs(gain)), Number.MIN_VALUE);
  const table = await dataTable<PerformanceRow>(site, {
    name: ANALYSIS_TITLES.performance,
    rows,
    isSortable: true,
    columns: [
      nameColumn(site),
      { heading: PLAYED_LIKE, kind: 'key', cell: (row) => showRating(rule, row.lpr) },
      { heading: t('TPR'), kind: 'wide', cell: (row) => showRating(rule, row.tpr) },
      scoreColumn,
      { heading: HEADINGS.expected, kind: 'wide', cell: (row) => decimal(row.expected, 1) },
      {
        heading: t('Change', {}, 'a column: of a rating'),
        cell: (row) => [
          swingBar(site, row.gain / largest),
          site.html`<span class="beside">${ratingChange(site, rule, row.gain)}</span>`,
        ],
      },
    ],
  });
  const key = site.html`${lprMeaning(PLAYED_LIKE)} <span class="wide">${TPR_MEANING}</span>`;
  return card(site, title, searchBox(site), table, notes(site, key));
}

export async function inflationCard(site: WebSite, span: Span, title?: Text): Promise<Html> {
  const page = await site.pacer.run(inflationPage(site.ladder, span));
  const figures = card(site, title, prose(site, inflationDetails(page)));
  if (!page.chart) return figures;
  return columns(site, card(site, page.chart.title, chartFigure(site, page.chart)), figures);
}

async function relativeCard(site: WebSite, span: Span): Promise<Html> {
  const solution = await site.pacer.run(solveRelative(site.ladder, span));
  const page = relativePage(site.ladder, span, solution);
  const { rule, groups } = page;
  const ranged = await site.pacer.run(withRanges(solution, page.rows.slice(0, MOST_RANGES)));
  const rows = [...ranged, ...page.rows.slice(MOST_RANGES)];
  const table = await dataTable<RelativeRow>(site, {
    name: ANALYSIS_TITLES.relative,
    rows,
    isSortable: true,
    columns: [
      rankColumn(({ rank }) => rank),
      nameColumn(site),
      groups.length > 1 && { heading: t('Group', {}, 'a column'), cell: ({ group }) => group + 1 },
      { heading: HEADINGS.rating, kind: 'key', cell: (row) => showRating(rule, row.rating) },
      { heading: besideColumn(rule, rows).heading, cell: (row) => row.range && besideRating(rule, row) },
      { heading: HEADINGS.games, cell: (row) => row.games },
    ],
  });
  const limit = rows.length > MOST_RANGES && t('Only the first {most} have a margin here.', { most: MOST_RANGES });
  const remarks = notes(site, lines(groupsNote(page), relativeNotes(page, rows), limit));
  return card(site, undefined, searchBox(site), table, remarks);
}

/** Figures that are worded already, under their headings. The first column names each row. */
function plainTable(site: WebSite, name: Text, [headings = [], ...rows]: Text[][]): Promise<Html> {
  const column = (heading: Text, index: number): Column<Text[]> => ({
    heading: heading || unseen(site, HEADINGS.name),
    kind: index ? undefined : 'name',
    cell: (row) => row[index],
  });
  return dataTable(site, { name, rows, columns: headings.map(column) });
}

async function missesCard(site: WebSite, page: ReliabilityPage): Promise<Html> {
  const title = missesHeading(page);
  const outliers = page.players.filter(({ verdict }) => verdict);
  const table = await dataTable<ReliabilityRow>(site, {
    name: title,
    rows: outliers,
    columns: [
      nameColumn(site),
      {
        heading: unseen(site, ANALYSIS_TITLES.reliability),
        kind: 'wide',
        cell: ({ verdict }) => verdict && MISPLACED[verdict],
      },
      scoreColumn,
      { heading: HEADINGS.expected, cell: (row) => decimal(row.expected, 1) },
      { heading: 'σ', kind: 'key', cell: (row) => signed(row.sigmas, 1) },
    ],
  });
  const summary = await plainTable(site, title, missesRows(page));
  return card(site, title, summary, outliers.length > 0 && table, notes(site, missesNotes(page)));
}

async function reliabilityCards(site: WebSite, span: Span): Promise<Content> {
  const page = await site.pacer.run(reliabilityPage(site.ladder, span));
  const { verdict, firstMove, chart, bands, players } = page;
  const summary = lines(
    bold(RELIABILITY_VERDICTS[verdict]),
    checkedGamesLine(page),
    firstMove && firstMoveLine(firstMove),
  );
  const table = await plainTable(site, GAPS_HEADING, gapRows(page));
  const byGap = bands.length > 0 && card(site, GAPS_HEADING, chart && chartFigure(site, chart), table);
  const byPlayer = players.length > 0 && (await missesCard(site, page));
  return [proseCard(site, summary), columns(site, byGap, byPlayer, 'halves')];
}

async function crosstableCard(site: WebSite, span: Span): Promise<Html> {
  const page = await site.pacer.run(crosstablePage(site.ladder, span, CROSSTABLE_ROWS));
  const { rows, players } = page;
  type Row = CrosstablePage['rows'][number];
  const against = (_: Row, column: number): Column<Row> => ({
    heading: column + 1,
    kind: 'square',
    cell: (row, index) => meetingsCell(site, row.against[column] ?? { games: 0, score: 0 }, index === column),
  });
  const total = { ...scoreColumn, heading: HEADINGS.total, kind: 'key' } as const;
  const table = await dataTable<Row>(site, {
    name: ANALYSIS_TITLES.crosstable,
    rows,
    columns: [rankColumn((_, index) => index + 1), nameColumn(site), total, ...rows.map(against)],
  });
  const remarks = sentences(CROSSTABLE_KEY, players > rows.length && crosstableLimit(page));
  return card(site, undefined, table, notes(site, remarks));
}

async function forecastCards(site: WebSite): Promise<Content> {
  const { history, oddsBefore } = await site.withTrack(forecastsMade);
  if (history.games.length < LEAST_GAMES_TO_SCORE) return proseCard(site, tooEarly(LEAST_GAMES_TO_SCORE));
  const page = scorecardPage(await site.pacer.run(scorecard(history, oddsBefore, site.ladder.siteRatings)));
  const marks = card(
    site,
    undefined,
    prose(site, scorecardVerdict(page)),
    await plainTable(site, ANALYSIS_TITLES.forecasts, marksRows(page)),
    notes(site, sentences(scoredGamesLine(page), ...MARKS_EXPLAINED)),
  );
  return page.chart
    ? columns(site, marks, card(site, page.chart.title, chartFigure(site, page.chart)), 'halves')
    : marks;
}

const SECTIONS_OF: Record<Analysis, { games: 'season' | 'all'; body(site: WebSite, span: Span): Promise<Content> }> = {
  performance: { games: 'season', body: performanceCard },
  inflation: { games: 'season', body: inflationCard },
  relative: { games: 'all', body: relativeCard },
  reliability: { games: 'all', body: reliabilityCards },
  crosstable: { games: 'season', body: crosstableCard },
  forecasts: { games: 'all', body: forecastCards },
};

export async function analysisHtml(site: WebSite, analysis: Analysis): Promise<Html> {
  const { ladder, now } = site;
  const { games, body } = SECTIONS_OF[analysis];
  const lastGame = ladder.history.games.at(-1);
  // The latest season that has a game.
  const season = games === 'season' && ladder.seasons.resets.length > 0 && lastGame && ladder.seasons.at(lastGame.at);
  const span = season ? seasonSpan(season, now) : allTime(now);
  const links = ANALYSES.map((each) => ({
    label: ANALYSIS_TITLES[each],
    path: PATHS.analysis(each),
    isCurrent: each === analysis,
  }));
  return fullPage(site, {
    title: ANALYSIS_TITLES[analysis],
    lead: span.label,
    section: 'analyses',
    body: [
      tabs(site, SECTIONS.analyses.label, links),
      lastGame ? await body(site, span) : proseCard(site, NO_GAMES_TEXT),
    ],
  });
}
