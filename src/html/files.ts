// Every file of a site by its name: for a request, and all in turn for an export.

import { closedSeasons } from '../ladder/seasons/champions.js';
import type { TournamentPage } from '../pages/tournament.js';
import { analysisHtml } from './analyses.js';
import { readAssets } from './assets.js';
import { gamePages, gamesHtml } from './games.js';
import type { Html } from './markup.js';
import { ANALYSES, PATHS } from './paths.js';
import { playerGamesHtml, playerHtml, ratedGamesOf } from './player.js';
import type { WebSite } from './site.js';
import { seasonHtml, seasonsHtml, standingsEmbed, standingsHtml, standingsJson } from './standings.js';
import { tournamentEmbed, tournamentHtml, tournamentJson, tournamentProjector, tournamentsHtml } from './tournament.js';
import { byLastGame, type Pair, versusHtml, versusScript } from './versus.js';
import { weekHtml } from './week.js';

type Contents = Html | string | undefined;

/** Gives nothing if the ladder has no such page. */
export type FileMaker = (site: WebSite) => Contents | Promise<Contents>;
type NumberedMaker = (site: WebSite, first: number, second: number) => Contents | Promise<Contents>;

const asJson = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

const FIXED = new Map<string, FileMaker>([
  [PATHS.standings, standingsHtml],
  [PATHS.standingsEmbed, standingsEmbed],
  [PATHS.standingsJson, async (site) => asJson(await standingsJson(site))],
  [PATHS.seasons, seasonsHtml],
  [PATHS.games(), (site) => gamesHtml(site, 1)],
  [PATHS.headToHead, (site) => versusHtml(site)],
  [PATHS.week, weekHtml],
  [PATHS.tournaments, tournamentsHtml],
  ...ANALYSES.map((analysis): [string, FileMaker] => [
    PATHS.analysis(analysis),
    (site) => analysisHtml(site, analysis),
  ]),
]);

const ofTournament =
  (make: (site: WebSite, page: TournamentPage) => Contents | Promise<Contents>): NumberedMaker =>
  async (site, number) => {
    const page = await site.tournament(number);
    return page && make(site, page);
  };

/** By name, with `#` for each number. */
const NUMBERED = new Map<string, NumberedMaker>([
  ['season-#.html', seasonHtml],
  ['games-#.html', gamesHtml],
  ['player-#.html', (site, number) => playerHtml(site, number - 1)],
  ['player-#-games-#.html', (site, number, page) => playerGamesHtml(site, number - 1, page)],
  ['tournament-#.html', ofTournament(tournamentHtml)],
  ['tournament-#-projector.html', ofTournament(tournamentProjector)],
  ['tournament-#-embed.html', ofTournament(tournamentEmbed)],
  ['tournament-#.json', ofTournament((site, page) => asJson(tournamentJson(site, page)))],
]);

const NUMBER = /[1-9]\d{0,5}/g;

/** Undefined for a name that no site has. */
export function makerOf(name: string): FileMaker | undefined {
  if (FIXED.has(name)) return FIXED.get(name);
  const make = NUMBERED.get(name.replace(NUMBER, '#'));
  const [first, second = 1] = name.match(NUMBER)?.map(Number) ?? [];
  if (!make || first === undefined) return undefined;
  return (site) => make(site, first, second);
}

export const versusMaker =
  (pair: Pair): FileMaker =>
  (site) =>
    versusHtml(site, pair);

function* fileNames(site: WebSite, players: readonly number[]): Generator<string> {
  const { ladder } = site;
  yield* FIXED.keys();
  for (const { number } of closedSeasons(ladder)) yield PATHS.season(number);
  for (const { number } of site.tournaments) {
    yield PATHS.tournament(number);
    yield PATHS.tournamentProjector(number);
    yield PATHS.tournamentEmbed(number);
    yield PATHS.tournamentJson(number);
  }
  // The oldest first, since the ratings replay forwards.
  for (let page = gamePages(site.games); page > 1; page--) yield PATHS.games(page);
  for (const player of players) {
    for (let page = gamePages(ratedGamesOf(site, player)); page >= 1; page--) yield PATHS.player(player, page);
  }
}

export interface SiteFile {
  name: string;
  data: Buffer;
}

export async function* allFiles(site: WebSite): AsyncGenerator<SiteFile> {
  const players = byLastGame(site);
  for (const [name, contents] of await readAssets()) yield { name, data: Buffer.from(contents) };
  for (const name of fileNames(site, players)) {
    const contents = await makerOf(name)?.(site);
    if (contents !== undefined) yield { name, data: Buffer.from(String(contents)) };
  }
  for (const player of players) {
    yield { name: PATHS.versusData(player), data: Buffer.from(await versusScript(site, player, players)) };
  }
}
