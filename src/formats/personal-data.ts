// All that a ladder holds about one player, as JSON.

import { BEGINNING, opponentOf, scoreOf } from '../engine/game.js';
import type { Work } from '../engine/work.js';
import type { Challenge } from '../ladder/competitions/challenges.js';
import { partiesTo } from '../ladder/competitions/challenging.js';
import { sitsAt } from '../ladder/competitions/seating.js';
import { isNight, type Tournament } from '../ladder/competitions/tournaments/tournament.js';
import { isCollected, type LadderGame } from '../ladder/games/games.js';
import { unplayedPoints } from '../ladder/imports/unplayed.js';
import type { Ladder } from '../ladder/ladder.js';
import type { LogLine } from '../ladder/log.js';
import { accountsOf, handlesOf, logAbout } from '../ladder/people/privacy.js';
import type { Handle } from '../ladder/people/roster.js';
import type { SeedFact } from '../ladder/rules/seeds.js';
import { mirrored, writeScoreline } from '../ladder/scorelines/scoreline.js';

const RESULTS = { 0: 'loss', 0.5: 'draw', 1: 'win' } as const;
const GAMES_A_STEP = 256;
const iso = (time: number): string => new Date(time).toISOString();

const lastAsJunior = (until = BEGINNING): string | undefined => (until === BEGINNING ? undefined : iso(until));

/** An object whose games stand one to a line. Others appear by name only, as they do in the standings. */
export function* personalData(name: string, ladder: Ladder, player: number, now: number): Work<string> {
  const { roster } = ladder;
  const claimed = ladder.claims.open.get(player);
  const tournaments = ladder.tournaments.all.filter((each) => tookPart(ladder, each, player));
  const summary = {
    ladder: name,
    player: player + 1,
    accounts: accountsOf(ladder, player),
    names: roster.namesOf(player),
    siteAccounts: handlesOf(ladder, player).map(siteAccountOf),
    siteRatings: ladder.siteRatings.accounts
      .filter((each) => each.player === player)
      .map(({ site, speed, rating, at }) => ({ site, speed, rating, at: iso(at) })),
    playLinks: ladder.collected.playLinksOf(player),
    gamesLeftOut: ladder.collected.leftOutOf(player).map(({ at, why }) => ({ at: iso(at), why })),
    initialsOnTheWeb: ladder.publishing.hasInitials(player),
    rating: ladder.isPlayer(player) ? ladder.history.at(now).rating(player) : undefined,
    seeds: ladder.seeds.all
      .filter((seed) => roster.resolve(seed.player) === player)
      .map((seed) => seedOf(ladder, seed)),
    claim: claimed === undefined ? undefined : roster.nameOf(claimed),
    suspended: ladder.isSuspended(player),
    challenges: ladder.challenges.all
      .filter((challenge) => sitsAt(ladder, challenge, player))
      .map((challenge) => challengeOf(ladder, challenge, player)),
    openChallenges: ladder.challenges.open
      .filter(({ challenger }) => roster.resolve(challenger) === player)
      .map(({ at }) => iso(at)),
    clubNights: tournaments.filter(isNight).map(({ event }) => ladder.events.nameOf(event)),
    tournaments: tournaments.filter((each) => !isNight(each)).map((each) => partIn(ladder, each, player)),
    importedByesAndForfeits: unplayedPoints(ladder)
      .filter((point) => point.player === player)
      .map(({ event, score }) => ({ event: ladder.events.nameOf(event), points: score })),
    log: logAbout(ladder, player).map((line) => logged(ladder, line, player)),
  };
  const games: string[] = [];
  for (const game of ladder.games.of(player)) {
    games.push(`\n    ${JSON.stringify(seenBy(ladder, game, player))}`);
    if (games.length % GAMES_A_STEP === 0) yield;
  }
  const withoutClosingBrace = JSON.stringify(summary, null, 2).slice(0, -2);
  return `${withoutClosingBrace},\n  "games": [${games.join(',')}\n  ]\n}`;
}

function siteAccountOf({ site, handle, siteId, since, optedOut, hasCheated }: Handle): object {
  return { site, handle, siteId, provedAt: iso(since), optedOut, markedForCheating: hasCheated };
}

function seedOf({ seeds }: Ladder, seed: SeedFact): object {
  const { rating, games, juniorUntil } = seed;
  const start = seeds.siteStartOf(seed);
  return { rating, games, juniorUntil: lastAsJunior(juniorUntil), site: start?.site, siteRating: start?.rating };
}

function seenBy(ladder: Ladder, game: LadderGame, player: number): object {
  const colour = game.white === player ? 'white' : 'black';
  const scoreline = ladder.scorelines.of(game.number);
  const ownFirst = scoreline && colour === 'black' ? mirrored(scoreline) : scoreline;
  return {
    game: game.number,
    played: iso(game.at),
    opponent: ladder.roster.nameOf(opponentOf(game, player)),
    side: game.neutral ? 'neutral' : colour,
    result: RESULTS[scoreOf(game, player)],
    score: ownFirst && writeScoreline(ownFirst),
    siteRating: ladder.siteRatings.inGame(game.number, player)?.rating,
    status: game.status,
    kind: game.kind,
    event: ladder.events.nameOf(game.event),
    link: ladder.links.of(game.number),
    source: isCollected(game) ? 'collected' : game.source.type,
    entered: iso(game.source.at),
  };
}

function logged({ roster }: Ladder, { at, by, fact, game, reason }: LogLine, player: number): object {
  const action = fact.type === 'status' ? fact.status : fact.type;
  return { at: iso(at), action, game: game?.number, byYou: by !== undefined && roster.resolve(by) === player, reason };
}

function challengeOf(ladder: Ladder, challenge: Challenge, player: number): object {
  const { challenger, challenged } = partiesTo(ladder, challenge);
  const byYou = challenger === player;
  return {
    at: iso(challenge.at),
    opponent: ladder.roster.nameOf(byYou ? challenged : challenger),
    byYou,
    rematchOf: challenge.rematchOf,
    answer: challenge.answer,
  };
}

function tookPart({ roster }: Ladder, { host, entries }: Tournament, player: number): boolean {
  return [host, ...entries.map((entry) => entry.player)].some((each) => roster.resolve(each) === player);
}

function partIn({ roster, events }: Ladder, tournament: Tournament, player: number): object {
  const isOwn = (number: number): boolean => roster.resolve(number) === player;
  return {
    name: events.nameOf(tournament.event),
    entries: tournament.entries
      .filter((entry) => isOwn(entry.player))
      .map(({ at, present }) => ({ at: iso(at), present })),
    attendance: [...tournament.attendance].flatMap(([round, marks]) =>
      [...marks].filter(([number]) => isOwn(number)).map(([, attendance]) => ({ round, attendance })),
    ),
    keptApartFrom: tournament.apart
      .filter((pair) => pair.some(isOwn))
      .flatMap((pair) => pair.filter((number) => !isOwn(number)))
      .map((number) => roster.nameOf(roster.resolve(number))),
  };
}
