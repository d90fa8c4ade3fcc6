// Head to head. Served live, it is a plain form. Files cannot hold a page for each pair, so there a script fills one in.

import type { Outcomes } from '../engine/analysis/career.js';
import type { Forecaster } from '../engine/forecast/forecaster.js';
import { withDraw } from '../engine/forecast/odds.js';
import type { Work } from '../engine/work.js';
import { otherSide, type Side } from '../ladder/games/games.js';
import { nameOf } from '../ladder/naming.js';
import { paced } from '../paced.js';
import { type OddsPage, type OddsRow, oddsPage, type WholePercents, wholePercents } from '../pages/odds.js';
import { oddsLabel, reliabilityLine, surpriseLine } from '../pages/wording/odds.js';
import { opponentRows } from '../pages/opponents.js';
import { named } from '../pages/players.js';
import { ratingOf } from '../pages/rating.js';
import { points } from '../text/figures.js';
import { dotted, lines, type Text, t } from '../text/text.js';
import { gameList, ratedAmong } from './games.js';
import { fullPage, SECTIONS } from './layout.js';
import type { Content, Html } from './markup.js';
import { card, NO_GAMES_TEXT, notes, outcomesBar, playerLink, prose, ratingChange } from './parts.js';
import { PATHS, publicNumber } from './paths.js';
import { ratedGamesOf } from './player.js';
import type { WebSite } from './site.js';
import { HEADINGS } from './table.js';

export type Pair = readonly [number, number];

/** The files hold the odds of every pair, so they have them only for those who played last. */
const MOST_WITH_ODDS = 400;
const NO_RECORD: Outcomes = { wins: 0, draws: 0, losses: 0 };

function* form(site: WebSite, players: readonly number[], chosen: Pair): Work<Html> {
  const { html, ladder, language } = site;
  const ratings = ladder.history.at(site.now);
  const choices: { player: number; label: string }[] = [];
  for (const player of players) {
    choices.push({ player, label: site.plain(dotted(nameOf(ladder, player), ratingOf(ratings, player))) });
    yield;
  }
  const collator = new Intl.Collator(language.locale);
  choices.sort((a, b) => collator.compare(a.label, b.label));
  yield;
  const select = (field: string, name: Text, selected: number): Html => {
    const options = choices.map(
      ({ player, label }) =>
        html`<option value="${publicNumber(player)}"${player === selected && html` selected`}>${label}</option>`,
    );
    return html`<label>${name}<select name="${field}">${options}</select></label>`;
  };
  return html`
    <form class="versus-form" action="${PATHS.headToHead}">
      ${select('a', t('Player', {}, 'a column'), chosen[0])}
      ${select('b', t('Opponent'), chosen[1])}
      <button>${t('Compare')}</button>
    </form>`;
}

function scoreboard(site: WebSite, pair: Pair, { wins, draws, losses }: Outcomes): Html {
  const { html, ladder } = site;
  const ratings = ladder.history.at(site.now);
  const [own, other] = pair.map(
    (player) =>
      html`<div class="rival">${playerLink(site, named(ladder, player))}<small>${ratingOf(ratings, player)}</small></div>`,
  );
  const count = (label: Text, games: number): Html => html`<div><dt>${label}</dt><dd>${games}</dd></div>`;
  return html`
    <div class="scoreboard">${own}<b>${points(wins + draws / 2)}–${points(losses + draws / 2)}</b>${other}</div>
    <dl class="record">${count(HEADINGS.won, wins)}${count(HEADINGS.drew, draws)}${count(HEADINGS.lost, losses)}</dl>`;
}

function oddsRow(site: WebSite, { rule, hasDraws }: OddsPage, { side, percents, stakes }: OddsRow, seat: string): Html {
  const { html } = site;
  const [wins, draws, losses] = percents;
  const hasStakes = site.isLive && Object.values(stakes).some(Boolean);
  const cell = (chance: number, stake: number): Html =>
    html`<td><b>${chance}%</b>${hasStakes && html`<small>${ratingChange(site, rule, stake)}</small>`}</td>`;
  return html`
    <tr data-seat="${seat}">
      <th>${oddsLabel(side)}${outcomesBar(site, { wins, draws, losses })}</th>
      ${cell(wins, stakes.win)}${hasDraws && cell(draws, stakes.draw)}${cell(losses, stakes.loss)}
    </tr>`;
}

function oddsCard(site: WebSite, page: OddsPage, player: number): Html {
  const { html, ladder } = site;
  const { sides, firstMove } = ladder.settings;
  const seats: Side[] = sides ? [firstMove, otherSide(firstMove)] : ['white'];
  const heading = (text: Content): Html => html`<th scope="col">${text}</th>`;
  const table = html`
    <table class="odds">
      <thead>
        <tr>
          <th scope="col" class="name">${nameOf(ladder, player)}</th>
          ${heading(t('Win', {}, 'a column'))}${page.hasDraws && heading(t('Draw', {}, 'a column'))}${heading(t('Loss', {}, 'a column'))}
        </tr>
      </thead>
      <tbody>${page.rows.map((row, index) => oddsRow(site, page, row, seats[index] ?? ''))}</tbody>
    </table>`;
  const remarks = site.isLive
    ? notes(site, lines(page.surprise && surpriseLine(page.rule, page.surprise), reliabilityLine(page)))
    : html`<div class="prose" data-no-odds hidden>${t('These files have odds only among the {most} players who played last.', { most: MOST_WITH_ODDS })}</div>`;
  return card(site, t('Odds'), table, remarks);
}

async function comparison(site: WebSite, pair: Pair): Promise<Content> {
  const { ladder, now } = site;
  const [own, other] = pair;
  const query = { players: [{ player: own }, { player: other }], colour: undefined, games: 1 } as const;
  const page = await site.withTrack(({ forecaster }) => oddsPage(ladder, forecaster, query, now));
  const games = site.isLive ? ratedAmong(ladder.games.between(own, other)) : [];
  return [
    card(site, undefined, scoreboard(site, pair, page.record ?? NO_RECORD)),
    oddsCard(site, page, own),
    games.length > 0 && card(site, t('Latest games'), await gameList(site, { games, page: 1, player: own })),
  ];
}

/** Those who played last come first. */
export function byLastGame(site: WebSite): number[] {
  const ratings = site.ladder.history.at(site.now);
  return site.players.sort((a, b) => ratings.player(b).lastPlayedAt - ratings.player(a).lastPlayedAt);
}

/** Without a pair, it compares the players of the latest game. */
export async function versusHtml(site: WebSite, asked?: Pair): Promise<Html | undefined> {
  const { html } = site;
  if (asked && !asked.every((player) => site.hasPage(player))) return undefined;
  const players = byLastGame(site);
  const [own, other] = asked ?? players;
  const page = { title: SECTIONS.versus.label, section: 'versus' } as const;
  if (own === undefined || other === undefined) {
    return fullPage(site, { ...page, body: card(site, undefined, prose(site, NO_GAMES_TEXT)) });
  }
  const isOnePlayer = own === other;
  const body = html`
    <div class="narrow"${!site.isLive && html` data-versus`}>
      ${card(site, undefined, await paced(form(site, players, [own, other])))}
      ${!site.isLive && html`<noscript><p>${t('Comparing another pair needs JavaScript.')}</p></noscript>`}
      <p data-one-player${!isOnePlayer && html` hidden`}>${t('Choose two different players.')}</p>
      <div data-comparison>${!isOnePlayer && (await comparison(site, [own, other]))}</div>
    </div>`;
  return fullPage(site, { ...page, body });
}

/** By opponent, a player's odds with the first colour: the opponent's file has the other. */
function* oddsAgainst(
  site: WebSite,
  forecaster: Forecaster,
  player: number,
  opponents: readonly number[],
): Work<Record<number, WholePercents>> {
  const { sides, draws } = site.ladder.settings;
  const all: Record<number, WholePercents> = {};
  for (const opponent of opponents) {
    if (opponent === player) continue;
    const { odds } = forecaster.forecast(player, opponent, !sides, site.now);
    all[publicNumber(opponent)] = wholePercents(draws ? odds : withDraw(odds, 0));
    yield;
  }
  return all;
}

/** A script and not JSON, since a page on disk may load only that. `players` is `byLastGame`. */
export async function versusScript(site: WebSite, player: number, players: readonly number[]): Promise<string> {
  const { ladder } = site;
  const withOdds = players.slice(0, MOST_WITH_ODDS);
  const opponents = withOdds.includes(player) ? withOdds : [];
  const records = opponentRows(ladder, player, ratedGamesOf(site, player));
  const detail = {
    number: publicNumber(player),
    name: site.plain(nameOf(ladder, player)),
    rating: site.plain(ratingOf(ladder.history.at(site.now), player)),
    page: PATHS.player(player),
    records: Object.fromEntries(records.map((row) => [publicNumber(row.player), [row.wins, row.draws, row.losses]])),
    odds: await site.withTrack(({ forecaster }) => paced(oddsAgainst(site, forecaster, player, opponents))),
  };
  return `document.dispatchEvent(new CustomEvent('rival', ${JSON.stringify({ detail })}));\n`;
}
