import { sum } from '../engine/lists.js';
import type { Work } from '../engine/work.js';
import type { BoardRow, RoundPage, TournamentPage } from '../pages/tournament.js';
import type { BracketSide, BracketStage } from '../pages/tournament-bracket.js';
import {
  type RoundResult,
  scoresAgainst,
  showChance,
  type TableGroup,
  type TableRow,
} from '../pages/tournament-table.js';
import { STATUS_LABELS } from '../pages/wording/game-line.js';
import { HEADINGS } from '../pages/wording/headings.js';
import { CROSSTABLE_KEY } from '../pages/wording/results.js';
import { moment } from '../text/figures.js';
import { allOf, andMore, dotted, inline, lines, type Text, t, userText } from '../text/text.js';
import { type PairingLine, pairingList } from './games.js';
import { embeddedPage, fullPage, projectorPage, SECTIONS } from './layout.js';
import type { Content, Html } from './markup.js';
import {
  buttons,
  card,
  columns,
  meetingsCell,
  notes,
  percentage,
  playerLink,
  playerLinks,
  prose,
  shareClass,
  sharingLinks,
  tiles,
} from './parts.js';
import { PATHS } from './paths.js';
import type { WebSite } from './site.js';
import { type Column, dataTable, nameColumn, rankColumn } from './table.js';
import { stageBadge, tournamentRows } from './tournament-list.js';

const TABLE = t('Table', {}, 'of a tournament');
const MOST_CHALLENGES = { page: 100, projector: 12 };

function chanceCell({ html }: WebSite, chance: number | undefined): Content {
  if (!chance) return '–';
  const bar = html`<rect class="win" x="${percentage(1 - chance)}" width="${percentage(chance)}" rx="2"/>`;
  return html`<svg class="swing wide" aria-hidden="true">${bar}</svg><span class="beside">${showChance(chance)}</span>`;
}

const figureColumns = (page: TournamentPage, tieBreakKind?: 'wide'): Column<TableRow>[] =>
  page.columns.map(({ short }, index) => ({
    heading: short,
    kind: index ? tieBreakKind : 'key',
    cell: (row) => row.figures[index],
  }));

function groupTable(site: WebSite, page: TournamentPage, { name, rows }: TableGroup): Promise<Html> {
  return dataTable<TableRow>(site, {
    name: name ?? TABLE,
    rows,
    rowClass: ({ isOut }) => isOut && page.stage !== 'finished' && 'out',
    columns: [
      rankColumn(({ place }) => place),
      nameColumn(site),
      { heading: HEADINGS.rating, cell: (row) => row.rating },
      ...figureColumns(page, 'wide'),
      rows.some(({ chance }) => chance !== undefined) && {
        heading: t('To win', {}, 'a column: the chance of winning a tournament'),
        cell: (row) => chanceCell(site, row.chance),
      },
    ],
  });
}

async function tableCards(site: WebSite, page: TournamentPage): Promise<Html[]> {
  const legend = dotted(...page.columns.slice(1).map(({ short, name }) => inline`${short}: ${name}`));
  const cards: Html[] = [];
  for (const group of page.groups) {
    const table = group.rows.length ? await groupTable(site, page, group) : prose(site, t('Nobody is in yet.'));
    cards.push(card(site, group.name ?? TABLE, table, legend && site.html`<div class="notes wide">${legend}</div>`));
  }
  return cards;
}

function resultCell({ html }: WebSite, result: RoundResult | undefined): Content {
  if (!result?.text) return undefined;
  return html`<span class="${result.score === undefined ? 'open' : shareClass(result.score)}">${result.worded ?? result.text}</span>`;
}

const byRound = (site: WebSite, rounds: number): Column<TableRow>[] =>
  Array.from({ length: rounds }, (_, round) => ({
    heading: round + 1,
    kind: 'square',
    cell: (row) => resultCell(site, row.results[round]),
  }));

/** The grid of an all-play-all. */
const byOpponent = (site: WebSite, rows: readonly TableRow[]): Column<TableRow>[] =>
  rows.map((_, column) => ({
    heading: column + 1,
    kind: 'square',
    cell(row, index) {
      const scores = scoresAgainst(row, column);
      return meetingsCell(site, { games: scores.length, score: sum(scores) }, index === column);
    },
  }));

async function crosstableCard(site: WebSite, page: TournamentPage, { name, rows }: TableGroup): Promise<Content> {
  const rounds = Math.max(0, ...rows.map(({ results }) => results.length));
  if (!rounds) return undefined;
  const title = dotted(t('Crosstable'), name);
  const isGrid = page.format === 'round-robin';
  const results = isGrid ? byOpponent(site, rows) : byRound(site, rounds);
  const table = await dataTable<TableRow>(site, {
    name: title,
    rows,
    columns: [rankColumn((_, index) => index + 1), nameColumn(site), ...results, ...figureColumns(page)],
  });
  const key = isGrid ? CROSSTABLE_KEY : t("Each round shows the opponent's number in this table, and the result.");
  return card(site, title, table, notes(site, key));
}

function bracketCard(site: WebSite, stages: readonly BracketStage[]): Html {
  const { html } = site;
  const side = (each: BracketSide | undefined): Html =>
    each
      ? html`<div${each.won && html` class="winner"`}><small>${each.seed}</small>${playerLink(site, each)}<b>${each.score}</b></div>`
      : html`<div><small>–</small></div>`;
  const stage = ({ name, ties }: BracketStage): Html =>
    html`<div><h3>${name}</h3><ol>${ties.map((tie) => html`<li><div class="tie">${tie.map(side)}</div></li>`)}</ol></div>`;
  const title = t('Bracket', {}, 'of a knockout');
  return card(
    site,
    title,
    html`<div class="scroller bracket" tabindex="0" role="group" aria-label="${title}">${stages.map(stage)}</div>`,
  );
}

function boardResult({ html }: WebSite, { result, isWaiting, ending }: BoardRow): Content {
  if (result === undefined) return ending ? html`<small>${ending}</small>` : html`<span class="level">–</span>`;
  return isWaiting ? html`${result}<small>${STATUS_LABELS.waiting}</small>` : result;
}

const pairingsOf = (site: WebSite, boards: readonly BoardRow[]): PairingLine[] =>
  boards.map((board) => ({ ...board, result: boardResult(site, board) }));

function roundCard(site: WebSite, { name, boards, byes, deadline }: RoundPage): Html {
  const pairings = pairingsOf(site, boards);
  const isOpen = boards.some(({ result }) => result === undefined);
  const remarks = lines(
    byes.length > 0 && t('Bye: {name}', { name: allOf(byes.map((bye) => bye.name)) }),
    isOpen && deadline !== undefined && t('Play by {time}.', { time: moment(deadline) }),
  );
  return card(site, name, site.html`<div class="boards">${pairingList(site, pairings)}</div>`, notes(site, remarks));
}

/** A position ladder's one round grows without end, so its latest challenges come first. */
function challengesCard(site: WebSite, { name, boards }: RoundPage, most: number): Content {
  const latest = boards.slice(-most).reverse();
  const list = site.html`<div class="challenges">${pairingList(site, pairingsOf(site, latest))}</div>`;
  const more = boards.length > most && andMore(boards.length - most);
  return latest.length > 0 && card(site, name, list, notes(site, more));
}

const currentCard = (site: WebSite, { format }: TournamentPage, round: RoundPage, mostChallenges: number): Content =>
  format === 'ladder' ? challengesCard(site, round, mostChallenges) : roundCard(site, round);

function* roundCards(site: WebSite, rounds: readonly RoundPage[]): Work<Html[]> {
  const cards: Html[] = [];
  for (const round of rounds) {
    cards.push(roundCard(site, round));
    yield;
  }
  return cards;
}

const prizeTiles = (site: WebSite, { prizes }: TournamentPage): Content =>
  prizes.length > 0 &&
  site.html`<div class="prizes">${tiles(
    site,
    prizes.map(({ title, winners }) => ({ label: title, value: playerLinks(site, winners) })),
  )}</div>`;

export async function tournamentHtml(site: WebSite, page: TournamentPage): Promise<Html> {
  const { html } = site;
  const { number, bracket, groups, rounds, current } = page;
  const crosstables: Content[] = [];
  if (!bracket) for (const group of groups) crosstables.push(await crosstableCard(site, page, group));
  const otherRounds = rounds.filter((round) => round !== current);
  const others = await site.pacer.run(roundCards(site, otherRounds));
  const links = [
    { label: t('Projector'), path: PATHS.tournamentProjector(number) },
    ...sharingLinks(PATHS.tournamentEmbed(number), PATHS.tournamentJson(number)),
  ];
  return fullPage(site, {
    title: page.name,
    lead: [stageBadge(site, page), page.about],
    aside: buttons(site, links),
    section: 'tournaments',
    body: [
      prizeTiles(site, page),
      bracket && bracketCard(site, bracket),
      columns(site, await tableCards(site, page), current && currentCard(site, page, current, MOST_CHALLENGES.page)),
      crosstables,
      others.length > 0 && html`<div class="rounds">${others}</div>`,
    ],
  });
}

export async function tournamentProjector(site: WebSite, page: TournamentPage): Promise<Html> {
  const standings = page.bracket ? bracketCard(site, page.bracket) : await tableCards(site, page);
  const beside = page.current && currentCard(site, page, page.current, MOST_CHALLENGES.projector);
  return projectorPage(site, {
    title: page.name,
    lead: userText(site.name),
    aside: stageBadge(site, page),
    body: [prizeTiles(site, page), beside ? columns(site, standings, beside) : standings],
  });
}

export async function tournamentEmbed(site: WebSite, page: TournamentPage): Promise<Html> {
  const body = page.bracket ? bracketCard(site, page.bracket) : await tableCards(site, page);
  return embeddedPage(site, dotted(page.name, page.progress), PATHS.tournament(page.number), body);
}

export function tournamentJson(site: WebSite, page: TournamentPage): object {
  const plain = (text: Text): string => site.plain(text);
  const row = ({ place, name, rating, figures, results, chance }: TableRow): object => ({
    place: place ?? null,
    name: plain(name),
    rating: plain(rating),
    figures: figures.map(plain),
    results: results.map(({ text }) => text),
    chance: chance ?? null,
  });
  const board = ({ white, black, result, isWaiting }: BoardRow): object => ({
    white: plain(white.name),
    black: plain(black.name),
    result: (isWaiting ? undefined : result) ?? null,
  });
  return {
    name: plain(page.name),
    format: page.format,
    stage: page.stage,
    columns: page.columns.map(({ name }) => plain(name)),
    groups: page.groups.map(({ name, rows }) => ({ name: name ? plain(name) : null, players: rows.map(row) })),
    rounds: page.rounds.map(({ name, boards }) => ({ name: plain(name), boards: boards.map(board) })),
  };
}

export function tournamentsHtml(site: WebSite): Html {
  const { tournaments } = site;
  const list = tournaments.length ? tournamentRows(site, tournaments) : prose(site, t('No tournaments yet.'));
  const body = site.html`<div class="narrow">${card(site, undefined, list)}</div>`;
  return fullPage(site, { title: SECTIONS.tournaments.label, section: 'tournaments', body });
}
