import type { Rule } from '../engine/rating/rule.js';
import { seasonName } from '../ladder/naming.js';
import { closedSeasons } from '../ladder/seasons/champions.js';
import type { Season } from '../ladder/seasons/seasons.js';
import { shownRating } from '../ladder/standings.js';
import { championsPage } from '../pages/champions.js';
import { recentRatings } from '../pages/recent-ratings.js';
import { type StandingsPage, type StandingsRow, standingsPage } from '../pages/standings.js';
import { HEADINGS } from '../pages/wording/headings.js';
import { showRating } from '../pages/wording/rating.js';
import { showSeasonEnd, standingsDate, standingsLegend } from '../pages/wording/standings.js';
import { day, grouped, nth } from '../text/figures.js';
import { dotted, type Text, t } from '../text/text.js';
import { sparkline } from './chart.js';
import { latestGames } from './games.js';
import { embeddedPage, fullPage, SECTIONS } from './layout.js';
import type { Content, Html } from './markup.js';
import {
  buttons,
  card,
  columns,
  NO_GAMES_TEXT,
  notes,
  playerLink,
  playerLinks,
  prose,
  proseCard,
  ratingChange,
  sharingLinks,
  tiles,
  toneOf,
} from './parts.js';
import { PATHS } from './paths.js';
import type { WebSite } from './site.js';
import { dataTable, nameColumn, rankColumn, searchBox } from './table.js';
import { openTournaments } from './tournament-list.js';

const LEAST_TREND: Record<Rule['scale'], number> = { points: 50, percent: 7 };
const PODIUM = 3;

interface Standings extends StandingsPage {
  /** Everyone else who has a page. It is not said why they are not in the table. */
  others: StandingsRow[];
  trends: Map<number, number[]>;
}

async function standingsOf(site: WebSite, season: Season): Promise<Standings> {
  const { name, ladder, now } = site;
  const time = Math.min(now, season.end - 1);
  const trends = await site.pacer.run(recentRatings(ladder, time));
  await site.pacer.run(ladder.history.prepare(ladder.history.indexAt(time)));
  const page = standingsPage(name, ladder, { season, view: 'active' }, now);
  if (page.state.type === 'closed') return { ...page, others: [], trends };
  const listed = new Set(page.rows.map(({ player }) => player));
  const others = standingsPage(name, ladder, { season, view: 'all' }, now)
    .rows.filter(({ player }) => !listed.has(player) && site.hasPage(player))
    .sort((a, b) => b.rating - a.rating);
  return { ...page, others, trends };
}

function movement({ html }: WebSite, { movement }: StandingsRow): Content {
  if (movement === 'new') return html`<span class="new">${t('new', {}, 'in a narrow column: new in the table')}</span>`;
  if (typeof movement !== 'number' || movement === 0) return undefined;
  return html`<span class="${toneOf(movement)}">${movement > 0 ? '▲' : '▼'}${Math.abs(movement)}</span>`;
}

function standingsTable(
  site: WebSite,
  name: Text,
  { rule, trends, others }: Standings,
  rows: StandingsRow[],
): Promise<Html> {
  const trend = ({ player, rating }: StandingsRow): Content =>
    sparkline(site, [...(trends.get(player) ?? []), rating], LEAST_TREND[rule.scale]);
  const hasDraws = site.ladder.settings.draws || rows.some(({ draws }) => draws > 0);
  return dataTable<StandingsRow>(site, {
    name,
    rows,
    isSortable: true,
    columns: [
      rows !== others && rankColumn(({ rank }) => rank),
      nameColumn(site),
      { heading: HEADINGS.rating, kind: 'key', cell: (row) => showRating(rule, row.rating, row.provisional) },
      rows.some((row) => row.pending !== 0) && {
        heading: HEADINGS.pending,
        cell: (row) => ratingChange(site, rule, row.pending),
      },
      rows.some((row) => row.movement !== undefined) && {
        heading: HEADINGS.movement,
        cell: (row) => movement(site, row),
      },
      { heading: t('Trend', {}, 'a column'), kind: 'picture', cell: trend },
      { heading: HEADINGS.games, kind: 'wide', cell: (row) => row.games },
      { heading: HEADINGS.won, kind: 'wide', cell: (row) => row.wins },
      hasDraws && { heading: HEADINGS.drew, kind: 'wide', cell: (row) => row.draws },
      { heading: HEADINGS.lost, kind: 'wide', cell: (row) => row.losses },
    ],
  });
}

function podium(site: WebSite, { rule, rows }: Standings): Content {
  const { html } = site;
  const top = rows.slice(0, PODIUM);
  const step = (row: StandingsRow): Html => html`
    <li class="place-${row.rank}">
      <span class="medal">${nth(row.rank ?? 0)}</span>
      ${playerLink(site, row)}
      <b>${showRating(rule, row.rating, row.provisional)}</b>
    </li>`;
  const isFull = top.length === PODIUM && top.every(({ rank }) => rank !== undefined);
  return isFull && html`<ol class="podium">${top.map(step)}</ol>`;
}

async function tableCard(site: WebSite, standings: Standings): Promise<Html> {
  const { html } = site;
  const { rows, others, title } = standings;
  if (!rows.length && !others.length) return proseCard(site, NO_GAMES_TEXT);
  const othersTitle = t('Not in the table at present');
  return card(
    site,
    undefined,
    searchBox(site),
    rows.length > 0 && (await standingsTable(site, title, standings, rows)),
    notes(site, standingsLegend(standings, rows)),
    others.length > 0 && [html`<h2>${othersTitle}</h2>`, await standingsTable(site, othersTitle, standings, others)],
  );
}

function seasonTiles(site: WebSite, season: Season, { rows }: Standings): Html {
  const { history } = site.ladder;
  return tiles(site, [
    { label: t('Players'), value: grouped(rows.length) },
    { label: SECTIONS.games.label, value: grouped(history.indexAt(season.end) - history.indexAt(season.start)) },
  ]);
}

async function championsTable(site: WebSite, seasons: readonly Season[]): Promise<Html> {
  const { html, ladder, timeZone } = site;
  const page = await site.pacer.run(championsPage(ladder, seasons));
  const items = page.seasons.map(({ number, name, lastMoment, rule, champions }) => {
    const [first] = champions;
    return html`
      <li>
        <div><a href="${PATHS.season(number)}">${name}</a><small>${day(lastMoment, timeZone)}</small></div>
        <div class="champion">
          ${first ? html`<b>${playerLinks(site, champions)}</b><small>${showRating(rule, first.rating)}</small>` : t('Nobody was ranked.')}
        </div>
      </li>`;
  });
  return html`<ul class="rows">${items}</ul>`;
}

export async function standingsHtml(site: WebSite): Promise<Html> {
  const { ladder } = site;
  const season = ladder.seasons.current;
  const standings = await standingsOf(site, season);
  const { state } = standings;
  const latestSeasons = closedSeasons(ladder).slice(0, PODIUM);
  const side = [
    seasonTiles(site, season, standings),
    openTournaments(site),
    latestGames(site),
    latestSeasons.length > 0 && card(site, t('Champions'), await championsTable(site, latestSeasons)),
    buttons(site, sharingLinks(PATHS.standingsEmbed, PATHS.standingsJson)),
  ];
  return fullPage(site, {
    title: SECTIONS.standings.label,
    lead: dotted(
      latestSeasons.length > 0 && seasonName(season),
      standingsDate(standings),
      state.type === 'running' && showSeasonEnd(state.seasonEnd),
    ),
    section: 'standings',
    body: columns(site, [podium(site, standings), await tableCard(site, standings)], side),
  });
}

export async function seasonHtml(site: WebSite, number: number): Promise<Html | undefined> {
  const seasons = closedSeasons(site.ladder);
  const season = seasons.find((each) => each.number === number);
  if (!season) return undefined;
  const standings = await standingsOf(site, season);
  const neighbours = seasons.filter((each) => Math.abs(each.number - number) <= 2);
  const side = [
    seasonTiles(site, season, standings),
    card(site, t('Champions'), await championsTable(site, neighbours)),
  ];
  return fullPage(site, {
    title: seasonName(season),
    lead: standingsDate(standings),
    section: 'seasons',
    body: columns(site, [podium(site, standings), await tableCard(site, standings)], side),
  });
}

export async function seasonsHtml(site: WebSite): Promise<Html> {
  const seasons = closedSeasons(site.ladder);
  const list = seasons.length ? await championsTable(site, seasons) : prose(site, t('No season has ended yet.'));
  return fullPage(site, { title: SECTIONS.seasons.label, section: 'seasons', body: card(site, t('Champions'), list) });
}

export async function standingsEmbed(site: WebSite): Promise<Html> {
  const standings = await standingsOf(site, site.ladder.seasons.current);
  const { title, rows } = standings;
  const table = rows.length ? await standingsTable(site, title, standings, rows) : prose(site, NO_GAMES_TEXT);
  const body = card(site, undefined, table, notes(site, standingsLegend(standings, rows)));
  return embeddedPage(site, title, PATHS.standings, body);
}

export async function standingsJson(site: WebSite): Promise<object> {
  const { name, ladder } = site;
  const season = ladder.seasons.current;
  const { rule, rows, others } = await standingsOf(site, season);
  const toJson = (row: StandingsRow, isInTable: boolean): object => ({
    rank: (isInTable ? row.rank : undefined) ?? null,
    name: site.plain(row.name),
    rating: shownRating(rule, row.rating),
    provisional: row.provisional,
    movement: typeof row.movement === 'number' ? row.movement : null,
    games: row.games,
    wins: row.wins,
    draws: row.draws,
    losses: row.losses,
    page: PATHS.player(row.player),
  });
  return {
    ladder: name,
    season: site.plain(seasonName(season)),
    scale: rule.scale,
    players: rows.map((row) => toJson(row, true)),
    others: others.map((row) => toJson(row, false)),
  };
}
