// Head to head. Served live, it is a plain form. Files cannot hold a page for each pair, so there a script fills one in.

import type { Outcomes } from '../engine/analysis/career.js';
import type { Forecaster } from '../engine/forecast/forecaster.js';
import { withDraw } from '../engine/forecast/odds.js';
import type { Game } from '../engine/game.js';
import type { Work } from '../engine/work.js';
import { nameOf } from '../ladder/naming.js';
import { type OddsPage, type OddsRow, oddsPage, type WholePercents, wholePercents } from '../pages/odds.js';
import { opponentRows } from '../pages/opponents.js';
import { named } from '../pages/players.js';
import { HEADINGS } from '../pages/wording/headings.js';
import { likelyScoreLine, oddsLabel, oddsVerdict, surpriseLine } from '../pages/wording/odds.js';
import { ratingOf } from '../pages/wording/rating.js';
import { bothPoints } from '../pages/wording/results.js';
import { dotted, lines, sentences, small, type Text, t } from '../text/text.js';
import { gameList, ratedAmong } from './games.js';
import { fullPage, SECTIONS } from './layout.js';
import type { Content, Html } from './markup.js';
import { card, NO_GAMES_TEXT, notes, outcomesBar, playerLink, proseCard, ratingChange } from './parts.js';
import { PATHS, publicNumber } from './paths.js';
import { ratedGamesOf } from './player.js';
import type { WebSite } from './site.js';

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
      ${select('a', HEADINGS.player, chosen[0])}
      ${select('b', t('Opponent'), chosen[1])}
      <button>${t('Compare')}</button>
    </form>`;
}

const isDraw = ({ score }: Game): boolean => score === 0.5;

function scoreboard(site: WebSite, pair: Pair, record: Outcomes): Html {
  const { html, ladder } = site;
  const { wins, draws, losses } = record;
  const ratings = ladder.history.at(site.now);
  const [own, other] = pair.map(
    (player) =>
      html`<div class="rival">${playerLink(site, named(ladder, player))}<small>${ratingOf(ratings, player)}</small></div>`,
  );
  // The files use this page for every pair.
  const hasDraws = ladder.settings.draws || (site.isLive ? draws > 0 : ladder.history.games.some(isDraw));
  const count = (label: Text, games: number): Html => html`<div><dt>${label}</dt><dd>${games}</dd></div>`;
  return html`
    <div class="scoreboard">${own}<b>${bothPoints(record)}</b>${other}</div>
    <dl class="record">${count(HEADINGS.won, wins)}${hasDraws && count(HEADINGS.drew, draws)}${count(HEADINGS.lost, losses)}</dl>`;
}

function oddsRow(site: WebSite, { rule, hasDraws }: OddsPage, { seat, side, percents, stakes }: OddsRow): Html {
  const { html } = site;
  const [wins, draws, losses] = percents;
  const shownStakes = site.isLive ? stakes : undefined;
  const cell = (chance: number, stake: number | undefined): Html =>
    html`<td><b>${chance}%</b>${stake !== undefined && html`<small>${ratingChange(site, rule, stake)}</small>`}</td>`;
  return html`
    <tr data-seat="${seat}">
      <th>${oddsLabel(side)}${outcomesBar(site, { wins, draws, losses })}</th>
      ${cell(wins, shownStakes?.win)}${hasDraws && cell(draws, shownStakes?.draw)}${cell(losses, shownStakes?.loss)}
    </tr>`;
}

function oddsCard(site: WebSite, page: OddsPage, player: number): Html {
  const { html, ladder } = site;
  const heading = (text: Content): Html => html`<th scope="col">${text}</th>`;
  const table = html`
    <table class="odds">
      <thead>
        <tr>
          <th scope="col" class="name">${nameOf(ladder, player)}</th>
          ${heading(HEADINGS.win)}${page.hasDraws && heading(HEADINGS.draw)}${heading(HEADINGS.loss)}
        </tr>
      </thead>
      <tbody>${page.rows.map((row) => oddsRow(site, page, row))}</tbody>
    </table>`;
  const firmness = sentences(oddsVerdict(page), likelyScoreLine(page));
  const remarks = site.isLive
    ? notes(site, lines(page.surprise && surpriseLine(page.rule, page.surprise), small(firmness)))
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
    return fullPage(site, { ...page, body: proseCard(site, NO_GAMES_TEXT) });
  }
  const isOnePlayer = own === other;
  const body = html`
    <div class="narrow"${!site.isLive && html` data-versus`}>
      ${card(site, undefined, await site.pacer.run(form(site, players, [own, other])))}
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
    odds: await site.withTrack(({ forecaster }) => site.pacer.run(oddsAgainst(site, forecaster, player, opponents))),
  };
  return `document.dispatchEvent(new CustomEvent('rival', ${JSON.stringify({ detail })}));\n`;
}
