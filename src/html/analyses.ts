// The analyses of `/stats`, each over the games that it takes by default.

import { LEAST_GAMES_TO_SCORE, scorecard } from '../engine/forecast/scorecard.js';
import { allTime, type Span, seasonSpan } from '../ladder/spans.js';
import { paced } from '../paced.js';
import { type CrosstablePage, crosstablePage } from '../pages/crosstable.js';
import { inflationPage } from '../pages/inflation.js';
import { inflationView } from '../pages/wording/inflation.js';
import { lprBound, type PerformanceRow, performancePage } from '../pages/performance.js';
import { performanceNotes } from '../pages/wording/performance.js';
import { showRating } from '../pages/rating.js';
import { type RelativeRow, relativePage, solveRelative, withRanges } from '../pages/relative.js';
import { besideColumn, besideRating, groupsNote, relativeNotes } from '../pages/wording/relative.js';
import { type ReliabilityPage, type ReliabilityRow, reliabilityPage } from '../pages/reliability.js';
import {
  checkedGamesLine,
  firstMoveLine,
  missesHeading,
  missesNotes,
  RELIABILITY_VERDICTS,
} from '../pages/wording/reliability.js';
import { scorecardPage } from '../pages/scorecard.js';
import { MARKS_EXPLAINED, marksRows, scorecardVerdict, scoredGamesLine } from '../pages/scorecard-text.js';
import { decimal, percent, points, signed } from '../text/figures.js';
import { bold, inline, lines, sentences, type Text, t } from '../text/text.js';
import { chartFigure, swingBar } from './chart.js';
import { fullPage, SECTIONS, tabs } from './layout.js';
import type { Content, Html } from './markup.js';
import { card, columns, meetingsCell, NO_GAMES_TEXT, notes, prose, ratingChange } from './parts.js';
import { ANALYSES, type Analysis, PATHS } from './paths.js';
import type { WebSite } from './site.js';
import { type Column, dataTable, HEADINGS, nameColumn, rankColumn, searchBox, unseen } from './table.js';

/** Each margin takes a solution of its own. */
const MOST_RANGES = 30;
const CROSSTABLE_ROWS = 22;

const TITLES: Record<Analysis, Text> = {
  performance: t('Performance'),
  inflation: t('Inflation'),
  relative: t('Relative ratings'),
  reliability: t('Reliability'),
  crosstable: t('Crosstable'),
  forecasts: t('Forecasts'),
};

const scoreColumn: Column<{ score: number; games: number }> = {
  heading: HEADINGS.score,
  cell: ({ score, games }) => `${points(score)}/${games}`,
};

export async function performanceCard(site: WebSite, span: Span, title?: Text): Promise<Html> {
  const { rule, rows } = await paced(performancePage(site.ladder, span));
  const largest = rows.reduce((most, { gain }) => Math.max(most, Math.abs(gain)), Number.MIN_VALUE);
  const table = await dataTable<PerformanceRow>(site, {
    name: TITLES.performance,
    rows,
    isSortable: true,
    columns: [
      nameColumn(site),
      { heading: t('LPR'), kind: 'key', cell: (row) => inline`${lprBound(row)}${showRating(rule, row.lpr)}` },
      { heading: t('TPR'), kind: 'wide', cell: (row) => showRating(rule, row.tpr) },
      scoreColumn,
      { heading: HEADINGS.expected, kind: 'wide', cell: (row) => decimal(row.expected, 1) },
      {
        heading: HEADINGS.change,
        cell: (row) => [
          swingBar(site, row.gain / largest),
          site.html`<span class="beside">${ratingChange(site, rule, row.gain)}</span>`,
        ],
      },
    ],
  });
  return card(site, title, searchBox(site), table, notes(site, performanceNotes(rows)));
}

export async function inflationCard(site: WebSite, span: Span, title?: Text): Promise<Html> {
  const page = await paced(inflationPage(site.ladder, span));
  const figures = card(site, title, prose(site, inflationView(page)));
  if (!page.chart) return figures;
  return columns(site, card(site, page.chart.title, chartFigure(site, page.chart)), figures);
}

async function relativeCard(site: WebSite, span: Span): Promise<Html> {
  const solution = await paced(solveRelative(site.ladder, span));
  const page = relativePage(site.ladder, span, solution);
  const { rule, groups } = page;
  const ranged = await paced(withRanges(solution, page.rows.slice(0, MOST_RANGES)));
  const rows = [...ranged, ...page.rows.slice(MOST_RANGES)];
  const table = await dataTable<RelativeRow>(site, {
    name: TITLES.relative,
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
  const counts = page.misses.map(({ limit, found, byLuck }) => [limit, String(found), String(byLuck)]);
  const outliers = page.players.filter(({ verdict }) => verdict);
  const table = await dataTable<ReliabilityRow>(site, {
    name: title,
    rows: outliers,
    columns: [
      nameColumn(site),
      {
        heading: unseen(site, TITLES.reliability),
        kind: 'wide',
        cell: (row) => (row.verdict === 'underrated' ? t('Underrated') : t('Overrated')),
      },
      scoreColumn,
      { heading: HEADINGS.expected, cell: (row) => decimal(row.expected, 1) },
      { heading: 'σ', kind: 'key', cell: (row) => signed(row.sigmas, 1) },
    ],
  });
  const summary = await plainTable(site, title, [[t('Off by over'), t('Found'), t('By luck')], ...counts]);
  return card(site, title, summary, outliers.length > 0 && table, notes(site, missesNotes(page)));
}

async function reliabilityCards(site: WebSite, span: Span): Promise<Content> {
  const page = await paced(reliabilityPage(site.ladder, span));
  const { verdict, firstMove, chart, bands, players } = page;
  const summary = lines(
    bold(RELIABILITY_VERDICTS[verdict]),
    checkedGamesLine(page),
    firstMove && firstMoveLine(firstMove),
  );
  const title = t("The favourite's score");
  const table = await plainTable(site, title, [
    [t('Gap'), HEADINGS.games, HEADINGS.expected, t('Actual')],
    ...bands.map(({ gaps, games, expected, actual }) => [gaps, String(games), percent(expected), percent(actual)]),
  ]);
  const byGap = bands.length > 0 && card(site, title, chart && chartFigure(site, chart), table);
  const byPlayer = players.length > 0 && (await missesCard(site, page));
  return [card(site, undefined, prose(site, summary)), columns(site, byGap, byPlayer, 'halves')];
}

async function crosstableCard(site: WebSite, span: Span): Promise<Html> {
  const { rows, players } = await paced(crosstablePage(site.ladder, span, CROSSTABLE_ROWS));
  type Row = CrosstablePage['rows'][number];
  const against = (_: Row, column: number): Column<Row> => ({
    heading: column + 1,
    kind: 'square',
    cell: (row, index) => meetingsCell(site, row.against[column] ?? { games: 0, score: 0 }, index === column),
  });
  const total = { ...scoreColumn, heading: t('Total', {}, 'a column'), kind: 'key' } as const;
  const table = await dataTable<Row>(site, {
    name: TITLES.crosstable,
    rows,
    columns: [rankColumn((_, index) => index + 1), nameColumn(site), total, ...rows.map(against)],
  });
  const remarks = sentences(
    t("Each row shows that player's points against each column."),
    players > rows.length &&
      t('The {shown} of {players, number} players with the most points; totals count all their games.', {
        shown: rows.length,
        players,
      }),
  );
  return card(site, undefined, table, notes(site, remarks));
}

async function forecastCards(site: WebSite): Promise<Content> {
  const { history, oddsBefore } = await site.withTrack((track, { rule, games, turns }) => ({
    history: { rule, turns, games: games.slice(0, track.length) },
    oddsBefore: track.snapshot(),
  }));
  if (history.games.length < LEAST_GAMES_TO_SCORE) {
    const tooFew = t('It is too early to tell: that takes at least {games} games.', { games: LEAST_GAMES_TO_SCORE });
    return card(site, undefined, prose(site, tooFew));
  }
  const page = scorecardPage(await paced(scorecard(history, oddsBefore, site.ladder.siteRatings)));
  const marks = card(
    site,
    undefined,
    prose(site, scorecardVerdict(page)),
    await plainTable(site, TITLES.forecasts, marksRows(page)),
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
    label: TITLES[each],
    path: PATHS.analysis(each),
    isCurrent: each === analysis,
  }));
  return fullPage(site, {
    title: TITLES[analysis],
    lead: span.label,
    section: 'analyses',
    body: [
      tabs(site, SECTIONS.analyses.label, links),
      lastGame ? await body(site, span) : card(site, undefined, prose(site, NO_GAMES_TEXT)),
    ],
  });
}
