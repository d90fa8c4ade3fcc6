// Pairing a night's next round.

import { opponentOf, WEEK } from '../../engine/game.js';
import { type Entrant, type Pairing, pair } from '../../engine/pairing/club-night.js';
import type { Work } from '../../engine/work.js';
import { t } from '../../text/text.js';
import type { Change } from '../change.js';
import type { FactOf } from '../facts.js';
import { stands } from '../games/games.js';
import type { Ladder } from '../ladder.js';
import { MAX_ROUNDS } from '../limits.js';
import { refuse } from '../refusal.js';
import type { Board, Seats } from './board-list.js';
import { seated, sitsAt } from './boards.js';
import { chooseColours, coloursIn } from './colours.js';
import type { Night } from './night-list.js';
import { boardsOf, checkNotOver, checkRunsNight, entrants, isUnfinished } from './nights.js';

const REMATCH_FADES_IN = 4 * WEEK;
const BYE_FADES_IN_NIGHTS = 20;

/** What the caller supplies, because it needs the forecaster, a thread or the event loop. */
export interface PairingServices {
  /** In rating points, in the order of `players`. */
  strengths(players: number[], now: number): Promise<number[]>;
  /** Gives what `pairField` gives. */
  match(field: NightPlayer[]): Promise<Pairing<NightPlayer>>;
  run<T>(work: Work<T>): Promise<T>;
}

export interface RoundRequest {
  /** The latest round that the host saw, or 0 for the sign-up. */
  after: number;
  /** Leaves out those who are still playing. */
  onlyFree: boolean;
  isModerator: boolean;
}

/** Gives false if that round has been paired already, so that a second press pairs nothing. */
export async function pairRound(
  change: Change,
  night: Night,
  request: RoundRequest,
  services: PairingServices,
): Promise<boolean> {
  const { ladder, actor, now } = change;
  checkNotOver(night, now);
  checkRunsNight(ladder, night, actor, request.isModerator);
  if (night.rounds.length !== request.after) return false;

  const players = request.onlyFree ? freePlayers(ladder, night) : entrants(ladder, night);
  if (players.length < 2) refuse(t('A round needs two players. Ask them to press <code>Join</code>.'));
  if (night.rounds.length >= MAX_ROUNDS) {
    refuse(t('A night has {count} rounds at most. End it, and open another.', { count: MAX_ROUNDS }));
  }

  const strengths = await services.strengths(players, now);
  const field = await services.run(fieldOf(ladder, night, players, strengths, now));
  const pairing = await services.match(field);
  const round = await services.run(roundOf(ladder, night, pairing));
  change.add(round);
  return true;
}

/** Those who are in, and not at a board that is in play. */
export function freePlayers(ladder: Ladder, night: Night): number[] {
  const inPlay = boardsInPlay(ladder, night);
  return entrants(ladder, night).filter((player) => !inPlay.some((board) => sitsAt(ladder, board, player)));
}

/** Boards without a result whose two players are still present, and have not been paired again since. */
export function boardsInPlay(ladder: Ladder, night: Night): Board[] {
  const boards = boardsOf(night);
  const present = new Set(entrants(ladder, night));
  const latest = new Map<number, Board>();
  for (const board of boards) {
    const { white, black } = seated(ladder, board);
    latest.set(white, board).set(black, board);
  }
  const isAt = (board: Board, player: number): boolean => present.has(player) && latest.get(player) === board;
  return boards.filter((board) => {
    const { white, black } = seated(ladder, board);
    return isUnfinished(ladder, board) && isAt(board, white) && isAt(board, black);
  });
}

export interface NightPlayer extends Entrant {
  player: number;
  /** Tonight's opponents. */
  met: number[];
  /** How recent the latest game against each opponent is, from 1 down to 0. */
  lately: Map<number, number>;
}

const seatsTonight = (ladder: Ladder, night: Night): Seats[] => boardsOf(night).map((board) => seated(ladder, board));

/** Strongest first. `strengths` are the players', in rating points. */
function* fieldOf(
  ladder: Ladder,
  night: Night,
  players: number[],
  strengths: number[],
  now: number,
): Work<NightPlayer[]> {
  const tonight = seatsTonight(ladder, night);
  const field: NightPlayer[] = [];
  for (const [place, player] of players.entries()) {
    const own = tonight.filter(({ white, black }) => white === player || black === player);
    field.push({
      player,
      strength: strengths[place] ?? 0,
      whites: ladder.settings.sides ? coloursIn(own, player).reduce((sum, colour) => sum + colour, 0) : 0,
      satOut: night.rounds.length - own.length,
      recentBye: recentBye(ladder, night, player),
      lately: recentOpponents(ladder, player, now),
      met: own.map(({ white, black }) => (white === player ? black : white)),
    });
    yield;
  }
  return field.sort((a, b) => b.strength - a.strength);
}

export const pairField = (field: NightPlayer[]): Pairing<NightPlayer> =>
  pair(field, (one, other) => ({
    tonight: one.met.filter((player) => player === other.player).length,
    lately: one.lately.get(other.player) ?? 0,
  }));

function* roundOf(ladder: Ladder, night: Night, { pairs, bye }: Pairing<NightPlayer>): Work<FactOf<'round'>> {
  const tonight = seatsTonight(ladder, night);
  const boards: Seats[] = [];
  for (const [stronger, weaker] of pairs) {
    boards.push(chooseColours(ladder, weaker.player, stronger.player, tonight));
    yield;
  }
  return {
    type: 'round',
    night: night.number,
    boards: boards.map(({ white, black }) => [white, black]),
    bye: bye?.player,
  };
}

function recentOpponents(ladder: Ladder, player: number, now: number): Map<number, number> {
  const recent = ladder.games.of(player).filter((game) => stands(game) && now - game.at < REMATCH_FADES_IN);
  recent.sort((a, b) => a.at - b.at);
  return new Map(recent.map((game) => [opponentOf(game, player), 1 - (now - game.at) / REMATCH_FADES_IN]));
}

function recentBye({ nights, roster }: Ladder, night: Night, player: number): number {
  const earlier = nights.all.slice(0, night.number - 1).filter(({ rounds }) => rounds.length);
  const hadBye = ({ rounds }: Night): boolean =>
    rounds.some(({ bye }) => bye !== undefined && roster.resolve(bye) === player);
  const nightsAgo = earlier.slice(-BYE_FADES_IN_NIGHTS).reverse().findIndex(hadBye);
  return nightsAgo < 0 ? 0 : 1 - nightsAgo / BYE_FADES_IN_NIGHTS;
}
