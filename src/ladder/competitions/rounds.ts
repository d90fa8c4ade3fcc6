// What the pairing needs to know of a night's players, and the round that comes of it.

import { opponentOf, WEEK } from '../../engine/game.js';
import { type Entrant, type Pairing, pair } from '../../engine/pairing/club-night.js';
import type { Work } from '../../engine/work.js';
import type { FactOf } from '../facts.js';
import { stands } from '../games/games.js';
import type { Ladder } from '../ladder.js';
import { MAX_ROUNDS } from '../limits.js';
import { refuse } from '../refusal.js';
import type { Board, Seats } from './board-list.js';
import { seated } from './boards.js';
import { chooseColours, coloursIn } from './colours.js';
import type { Night } from './night-list.js';
import { boardsOf, entrants, isUnfinished } from './nights.js';

const REMATCH_FADES_IN = 4 * WEEK;
const BYE_FADES_IN_NIGHTS = 20;

/** Boards that seem to be in play: without a result, the latest of both players, and both still there. */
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
  lately: Map<number, number>;
}

const seatsTonight = (ladder: Ladder, night: Night): Seats[] => boardsOf(night).map((board) => seated(ladder, board));

/** Strongest first. `strengths` are the players', in rating points. */
export function* fieldOf(
  ladder: Ladder,
  night: Night,
  players: number[],
  strengths: number[],
  now: number,
): Work<NightPlayer[]> {
  if (players.length < 2) refuse('A round needs two players. Ask them to press `Join`.');
  if (night.rounds.length >= MAX_ROUNDS) refuse(`A night has ${MAX_ROUNDS} rounds at most. End it, and open another.`);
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

export function* roundOf(ladder: Ladder, night: Night, { pairs, bye }: Pairing<NightPlayer>): Work<FactOf<'round'>> {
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

/** How fresh the latest game against each is, from 1 down to 0. */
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
