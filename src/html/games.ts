// Lists of rated games, each with its arithmetic. A game that waits, is disputed or is void is on no page.

import { scoreOf } from '../engine/game.js';
import type { Work } from '../engine/work.js';
import { byPlayingOrder, isRated, type LadderGame } from '../ladder/games/games.js';
import { parseGameLink, siteName } from '../ladder/games/links.js';
import { sideName } from '../ladder/settings/sides.js';
import { type ExplainedSide, type ExplanationPage, explanationPage } from '../pages/explanation.js';
import { type GameRow, gameRow, shownChange } from '../pages/games.js';
import type { NamedPlayer } from '../pages/players.js';
import { explanationText } from '../pages/wording/explanation.js';
import { showGameLine, showResult, showScoreline } from '../pages/wording/game-line.js';
import { HEADINGS } from '../pages/wording/headings.js';
import { showRating } from '../pages/wording/rating.js';
import { day } from '../text/figures.js';
import { dotted, t, userText } from '../text/text.js';
import { fullPage, SECTIONS } from './layout.js';
import { type Content, flattened, type Html } from './markup.js';
import { card, NO_GAMES_TEXT, pagination, playerLink, prose, ratingChange, shareClass } from './parts.js';
import { PATHS } from './paths.js';
import type { GameEntry, WebSite } from './site.js';
import { unseen } from './table.js';

const PAGE_SIZE = 50;
const LATEST_GAMES = 6;
const LONGEST_EVENT = 80;
/** In the files, games on later pages than these have their arithmetic only there, and not on their players' too. */
const RECENT_PAGES = 40;

export const gamePages = (games: readonly LadderGame[]): number => Math.max(1, Math.ceil(games.length / PAGE_SIZE));

/** In playing order. */
export const ratedAmong = (games: readonly LadderGame[]): LadderGame[] => games.filter(isRated).sort(byPlayingOrder);

const result = ({ html }: WebSite, { score, scoreline }: GameRow): Html =>
  html`<td class="result">${showResult(score)}${scoreline && html`<small>${showScoreline(scoreline)}</small>`}</td>`;

function siteLink({ html, ladder }: WebSite, game: number): Content {
  const link = ladder.links.of(game);
  const site = link && parseGameLink(link)?.site;
  return site && html`<a href="${link}" rel="noreferrer">${siteName(site)}</a>`;
}

const WHY = t('Why?');
const CLOSE = t('Close', {}, 'a pop-up');

function playerCells(site: WebSite, page: ExplanationPage): Html {
  const { html } = site;
  const { rule, game, white, black } = page;
  const side = (player: NamedPlayer, rated: ExplainedSide, hasWon: boolean): Html => {
    const change = ratingChange(site, rule, shownChange(page, rated));
    const rating = html`<small>${showRating(rule, rated.before, rated.provisional)} ${change}</small>`;
    return html`<td${hasWon && html` class="winner"`}>${playerLink(site, player)}${rating}</td>`;
  };
  return html`${side(game.white, white, game.score === 1)}${result(site, game)}${side(game.black, black, game.score === 0)}`;
}

function arithmetic({ html }: WebSite, page: ExplanationPage, game: number): Html {
  const id = `game-${game}`;
  return html`
    <button popovertarget="${id}" id="why-${game}">${WHY}</button>
    <div popover id="${id}">
      <h3>${showGameLine(page.game)}</h3>
      ${explanationText(page)}
      <button popovertarget="${id}">${CLOSE}</button>
    </div>`;
}

function headingOf(site: WebSite, game: LadderGame): string {
  const event = site.ladder.events.nameOf(game.event);
  return site.plain(dotted(day(game.at, site.timeZone), event && userText(event, LONGEST_EVENT)));
}

/** In the files, it also keeps an entry for the players' pages. */
function* gameEntry(site: WebSite, game: LadderGame, home: string | undefined): Work<GameEntry> {
  const { html, ladder, now } = site;
  const page = yield* explanationPage(ladder, game, now);
  const heading = headingOf(site, game);
  const players = flattened(playerCells(site, page));
  const link = siteLink(site, game.number);
  const cells = (why: Html): Html => html`${players}<td>${why}${link}</td>`;
  const entry = { heading, cells: cells(arithmetic(site, page, game.number)) };
  if (site.isLive) return entry;
  const kept = home ? cells(html`<a class="why" href="${home}#why-${game.number}">${WHY}</a>`) : entry.cells;
  site.gameEntries.set(game, { heading, cells: flattened(kept) });
  return entry;
}

/** Newest first, under a heading for each day and event. With a player, each row shows how it went for them. */
function* gameRows(site: WebSite, games: readonly LadderGame[], { player, home }: GameList): Work<Html[]> {
  const { html, ladder } = site;
  const groups: { heading: string; rows: Html[] }[] = [];
  // Oldest first, since the ratings replay forwards.
  for (const game of games) {
    // A ruling may have come while the page was being made.
    if (ladder.games.find(game.number) !== game || ladder.indexOf(game) < 0) continue;
    const kept = player === undefined ? undefined : site.gameEntries.get(game);
    const { heading, cells } = kept ?? (yield* gameEntry(site, game, home));
    if (groups[0]?.heading !== heading) groups.unshift({ heading, rows: [] });
    const outcome = player !== undefined && html` class="${shareClass(scoreOf(game, player))}"`;
    groups[0]?.rows.unshift(html`<tr${outcome}>${cells}</tr>`);
    yield;
  }
  return groups.map(
    ({ heading, rows }) => html`<tbody><tr><th colspan="4" scope="rowgroup">${heading}</th></tr>${rows}</tbody>`,
  );
}

function headings(site: WebSite): Html {
  const { html, ladder } = site;
  const side = (colour: 'white' | 'black'): Content =>
    ladder.settings.sides ? sideName(ladder.settings, colour) : HEADINGS.player;
  return html`
    <th scope="col">${side('white')}</th>
    <th scope="col" class="result">${unseen(site, t('Result', {}, 'a column'))}</th>
    <th scope="col">${side('black')}</th>
    <th scope="col">${unseen(site, t('Arithmetic'))}</th>`;
}

export interface GameList {
  /** In playing order. */
  games: readonly LadderGame[];
  /** From 1, which has the latest games. */
  page: number;
  /** Without it, only this page is offered. */
  pathOf?(page: number): string;
  player?: number;
  /** This page's path, if other lists are to link here for these games' arithmetic. */
  home?: string | undefined;
}

export async function gameList(site: WebSite, list: GameList): Promise<Content> {
  const { games, page, pathOf } = list;
  if (!games.length) return prose(site, NO_GAMES_TEXT);
  const end = games.length - (page - 1) * PAGE_SIZE;
  const rows = await site.pacer.run(gameRows(site, games.slice(Math.max(0, end - PAGE_SIZE), end), list));
  return [
    site.html`<table class="games"><thead><tr>${headings(site)}</tr></thead>${rows}</table>`,
    pathOf && pagination(site, page, gamePages(games), pathOf),
  ];
}

export async function gamesHtml(site: WebSite, page: number): Promise<Html | undefined> {
  const { games } = site;
  if (page > gamePages(games)) return undefined;
  const home = page > RECENT_PAGES ? PATHS.games(page) : undefined;
  const list = await gameList(site, { games, page, pathOf: PATHS.games, home });
  return fullPage(site, {
    title: SECTIONS.games.label,
    lead: t('{games, plural, one {# rated game} other {# rated games}}, the latest first', { games: games.length }),
    section: 'games',
    body: site.html`<div class="narrow">${card(site, undefined, list)}</div>`,
  });
}

export interface PairingLine {
  white: NamedPlayer;
  black: NamedPlayer;
  result: Content;
  /** White's, if there is one. */
  score: number | undefined;
}

/** Names and results alone. */
export function pairingList(site: WebSite, pairings: readonly PairingLine[]): Html {
  const { html } = site;
  const side = (player: NamedPlayer, hasWon: boolean): Html =>
    html`<td${hasWon && html` class="winner"`}>${playerLink(site, player)}</td>`;
  const rows = pairings.map(
    ({ white, black, result, score }) =>
      html`<tr>${side(white, score === 1)}<td class="result">${result}</td>${side(black, score === 0)}</tr>`,
  );
  return html`<table class="games"><tbody>${rows}</tbody></table>`;
}

export function latestGames(site: WebSite): Content {
  const { ladder } = site;
  const rows = ladder.history.games.slice(-LATEST_GAMES).map((game) => gameRow(ladder, game));
  const pairings = rows.reverse().map((row) => ({ ...row, result: showResult(row.score) }));
  return rows.length > 0 && card(site, t('Latest games'), pairingList(site, pairings));
}
