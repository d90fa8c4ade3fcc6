import type { LadderGame } from '../ladder/games/games.js';
import { nameOf } from '../ladder/naming.js';
import { habitsOf } from '../pages/habits.js';
import { type OpponentRow, opponentRows } from '../pages/opponents.js';
import { type PlayedGames, type ProfilePage, profilePage, type ResultsRow } from '../pages/profile.js';
import { HEADINGS } from '../pages/wording/headings.js';
import {
  FORM_GAMES,
  FORM_LETTERS,
  pendingLine,
  profileStatistics,
  provisionalLine,
  ratingChartAlt,
} from '../pages/wording/profile.js';
import { showRating } from '../pages/wording/rating.js';
import { bothPoints } from '../pages/wording/results.js';
import { day, grouped, ordinal, percent } from '../text/figures.js';
import { dotted, t } from '../text/text.js';
import { chartFigure } from './chart.js';
import { gameList, gamePages, ratedAmong } from './games.js';
import { fullPage, SECTIONS } from './layout.js';
import type { Content, Html } from './markup.js';
import { buttons, card, columns, NO_GAMES_TEXT, notes, outcomesBar, proseCard, shareClass, tiles } from './parts.js';
import { PATHS } from './paths.js';
import type { WebSite } from './site.js';
import { type Column, dataTable, nameColumn, searchBox, unseen } from './table.js';

/** With more than these, the list gets a search box and scrolls by itself. */
const FEW_OPPONENTS = 12;

export const ratedGamesOf = ({ ladder }: WebSite, player: number): LadderGame[] => ratedAmong(ladder.games.of(player));

function profileTiles(site: WebSite, { rule, timeZone }: ProfilePage, played: PlayedGames): Html {
  const { html } = site;
  const { peak, scores, firstAt, lastAt } = played;
  const form = scores
    .slice(-FORM_GAMES)
    .map((score) => html`<span class="${shareClass(score)}">${FORM_LETTERS[score]}</span>`);
  return tiles(site, [
    {
      label: peak.isSinceFreshStart ? t('Peak since the fresh start') : t('Peak', {}, 'the highest rating'),
      value: showRating(rule, peak.rating),
      note: peak.at !== undefined && day(peak.at, timeZone),
    },
    {
      label: SECTIONS.games.label,
      value: grouped(scores.length),
      note: t('since {day}', { day: day(firstAt, timeZone) }),
    },
    {
      label: t('Form', {}, 'the latest results'),
      value: html`<span class="form">${form}</span>`,
      note: t('the last on {day}', { day: day(lastAt, timeZone) }),
    },
  ]);
}

function resultsTable(site: WebSite, { results, hasDraws }: PlayedGames): Promise<Html> {
  const title = t('Results');
  return dataTable<ResultsRow>(site, {
    name: title,
    rows: results,
    columns: [
      { heading: unseen(site, HEADINGS.games), kind: 'name', cell: (row) => [row.label, outcomesBar(site, row)] },
      { heading: HEADINGS.won, cell: (row) => row.wins },
      hasDraws && { heading: HEADINGS.drew, cell: (row) => row.draws },
      { heading: HEADINGS.lost, cell: (row) => row.losses },
      { heading: HEADINGS.score, kind: 'key', cell: ({ score }) => (score === undefined ? '–' : percent(score)) },
    ],
  });
}

async function opponentsCard(site: WebSite, player: number, games: readonly LadderGame[]): Promise<Html> {
  const { html } = site;
  const title = t('Opponents');
  const rows = opponentRows(site.ladder, player, games);
  const score: Column<OpponentRow> = {
    heading: HEADINGS.score,
    kind: 'key',
    order: ({ wins, draws, games }) => Math.round((100 * (wins + draws / 2)) / games),
    cell(row) {
      const record = bothPoints(row);
      return site.hasPage(row.player) ? html`<a href="${PATHS.versus(player, row.player)}">${record}</a>` : record;
    },
  };
  const table = await dataTable<OpponentRow>(site, {
    name: title,
    rows,
    isSortable: true,
    columns: [
      nameColumn(site),
      { heading: HEADINGS.games, cell: (row) => row.games },
      { heading: unseen(site, t('Results')), kind: 'picture', cell: (row) => outcomesBar(site, row) },
      score,
    ],
  });
  if (rows.length <= FEW_OPPONENTS) return card(site, title, table);
  return card(site, title, searchBox(site), html`<div class="tall">${table}</div>`);
}

function gamesCard(site: WebSite, player: number, games: readonly LadderGame[], page: number): Promise<Content> {
  return gameList(site, { games, page, player, pathOf: (each) => PATHS.player(player, each) });
}

function titlesCard(site: WebSite, { titles, timeZone }: ProfilePage): Content {
  const { html } = site;
  const items = titles.map(
    ({ number, name, endedAt }) =>
      html`<li><a href="${PATHS.tournament(number)}">🏆 ${name}</a><small>${day(endedAt, timeZone)}</small></li>`,
  );
  return titles.length > 0 && card(site, t('Tournaments won'), html`<ul class="rows">${items}</ul>`);
}

function highlightsCard(site: WebSite, { highlights }: PlayedGames): Content {
  const { html } = site;
  const items = highlights.map(
    ({ label, value }) => html`<li><small>${label}</small><div class="champion">${value}</div></li>`,
  );
  return items.length > 0 && card(site, undefined, html`<ul class="rows">${items}</ul>`);
}

async function playedSections(site: WebSite, page: ProfilePage, played: PlayedGames): Promise<Content> {
  const { player } = page;
  const games = ratedGamesOf(site, player);
  const habits = await site.withTrack(({ forecaster }) => habitsOf(site.ladder, forecaster.player(player)));
  const side = [
    titlesCard(site, page),
    card(site, t('Results'), await resultsTable(site, played), notes(site, profileStatistics(page, habits))),
    highlightsCard(site, played),
    await opponentsCard(site, player, games),
  ];
  return [
    profileTiles(site, page, played),
    card(site, played.chart.title, chartFigure(site, played.chart, ratingChartAlt(page, played))),
    columns(site, side, card(site, SECTIONS.games.label, await gamesCard(site, player, games, 1)), 'halves'),
  ];
}

export async function playerHtml(site: WebSite, player: number): Promise<Html | undefined> {
  const { html, name, ladder, now } = site;
  if (!site.hasPage(player)) return undefined;
  const page = await site.pacer.run(profilePage(name, ladder, player, now, await site.careerOf(player)));
  const { rule, ranking, played } = page;
  const rank = ranking.type === 'ranked' ? ordinal(ranking.rank) : t('not ranked');
  return fullPage(site, {
    title: page.name,
    lead: dotted(page.heading, pendingLine(page), provisionalLine(page)),
    aside: html`<div class="score"><b>${showRating(rule, page.rating, page.provisional !== undefined)}</b>${rank}</div>`,
    section: 'standings',
    body: played ? await playedSections(site, page, played) : proseCard(site, NO_GAMES_TEXT),
  });
}

/** From page 2 on: the first is on the player's own page. */
export async function playerGamesHtml(site: WebSite, player: number, page: number): Promise<Html | undefined> {
  if (!site.hasPage(player)) return undefined;
  const games = ratedGamesOf(site, player);
  if (page > gamePages(games)) return undefined;
  const list = card(site, SECTIONS.games.label, await gamesCard(site, player, games, page));
  return fullPage(site, {
    title: nameOf(site.ladder, player),
    aside: buttons(site, [{ label: t('Profile'), path: PATHS.player(player) }]),
    section: 'games',
    body: site.html`<div class="narrow">${list}</div>`,
  });
}
