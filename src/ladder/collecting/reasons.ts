// Whether a ladder collects a game from a site, and why.
import type { Board } from '../competitions/boards.js';
import { seated } from '../competitions/seating.js';
import { isCollected } from '../games/games.js';
import { eventName, fit, type SiteGame } from '../games/site-games.js';
import type { Ladder } from '../ladder.js';
import type { Proof } from '../people/proofs.js';
import type { Settings } from '../settings/settings.js';
import { agreedClock, speedsOf } from './clocks.js';
import { awaitsSite, gamesOn } from './open-boards.js';

/** An arena or a Swiss of a Lichess team. */
export interface TeamEvent {
  team: string;
  name: string;
  startsAt: number;
}

/** A game between two proved accounts of a server. */
export interface FoundGame {
  game: SiteGame;
  white: Proof;
  black: Proof;
  /** Its tournament, once for each followed team that has it. */
  events: TeamEvent[];
}

export type Reason =
  | { type: 'event'; name: string }
  /** Unless it `isMeant`, the two may have played for fun. */
  | { type: 'board'; board: Board; isMeant: boolean }
  | { type: 'all' };

export const followedTeam = ({ follow }: Settings): string | undefined =>
  follow.games === 'events' || follow.games === 'all' ? (follow.team ?? undefined) : undefined;

export const mayCollect = (settings: Settings, game: SiteGame): boolean =>
  settings.follow.games !== 'off' && fit(settings, game) > 0;

export function reasonToCollect(ladder: Ladder, found: FoundGame): Reason | undefined {
  const { settings } = ladder;
  const { game } = found;
  const since = ladder.configuration.followingSince;
  if (!mayCollect(settings, game) || game.endedAt < since.arranged) return undefined;
  const event = isInTime(found, since.events) && found.events.find(({ team }) => team === followedTeam(settings));
  if (event) return { type: 'event', name: eventName(event.name, event.startsAt, settings.timeZone) };
  return boardReason(ladder, found) ?? (takesAnyGame(ladder, found) ? { type: 'all' } : undefined);
}

/** Neither following, nor proving an account, nor opting in again reaches back. */
const isInTime = ({ game, white, black }: FoundGame, followingSince: number): boolean =>
  game.endedAt >= Math.max(followingSince, white.since, black.since);

export function takesAnyGame({ settings, configuration }: Ladder, found: FoundGame): boolean {
  const hasOptedOut = found.white.optedOut || found.black.optedOut;
  return settings.follow.games === 'all' && isInTime(found, configuration.followingSince.all) && !hasOptedOut;
}

function boardReason(ladder: Ladder, found: FoundGame): Reason | undefined {
  const { game } = found;
  const white = ladder.roster.withAccount(found.white.member.id);
  const black = ladder.roster.withAccount(found.black.member.id);
  if (white === undefined || black === undefined) return undefined;
  const open = ladder.boards.between(white, black).filter((board) => covers(board, game) && awaitsSite(ladder, board));
  const eventsFirst = open.sort((a, b) => Number(a.event === undefined) - Number(b.event === undefined));
  const meant =
    eventsFirst.find((board) => ladder.collected.playLinks(board.number).some(({ link }) => link === game.link)) ??
    eventsFirst.find((board) => isFirstToFit(ladder, board, white, game));
  const board = meant ?? eventsFirst[0];
  return board && { type: 'board', board, isMeant: meant !== undefined };
}

/** A challenge's game need only begin in time, so that calling it off does not escape a loss. An event's table closes. */
function covers({ from, until, event }: Board, { startedAt, endedAt }: SiteGame): boolean {
  return startedAt >= from && (event === undefined ? startedAt : endedAt) < until;
}

function isFirstToFit(ladder: Ladder, board: Board, white: number, game: SiteGame): boolean {
  const hasColours = !ladder.settings.sides || seated(ladder, board).white === white;
  const clock = agreedClock(ladder.settings, board);
  const hasSpeed = !clock || speedsOf(clock, game.site)[0] === game.speeds[0];
  // One that was disputed or struck out may have been the first.
  const hadOne = gamesOn(ladder, board).some(
    (earlier) => isCollected(earlier) && earlier.white === white && !['waiting', 'withdrawn'].includes(earlier.status),
  );
  return hasColours && hasSpeed && !hadOne;
}
