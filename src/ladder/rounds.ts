// What the pairing needs to know of a night's players, and the round that comes of it.
import { opponentOf, WEEK } from '../engine/game.js';
import { type Entrant, pair } from '../engine/pairing.js';
import type { Work } from '../engine/work.js';
import { chooseColours, coloursIn } from './colours.js';
import type { FactOf } from './facts.js';
import { type Fixture, type Seats, seated, sitsAt } from './fixtures.js';
import { stands } from './games.js';
import type { Ladder } from './ladder.js';
import { boardsOf, entrants, isUnfinished, type Night } from './nights.js';
import { refuse } from './refusal.js';

const REMATCH_FADES_IN = 4 * WEEK;
const BYE_FADES_IN_NIGHTS = 20;

/** Boards that seem to be in play: without a result, the latest of both players, and both still there. */
export function boardsInPlay(ladder: Ladder, night: Night): Fixture[] {
  const [boards, present] = [boardsOf(night), entrants(ladder, night)];
  const isAt = (board: Fixture, player: number): boolean =>
    present.includes(player) && boards.findLast((each) => sitsAt(ladder, each, player)) === board;
  return boards.filter((board) => {
    const { white, black } = seated(ladder, board);
    return isUnfinished(ladder, board) && isAt(board, white) && isAt(board, black);
  });
}

/** The strongest pair gets the first board. `strengths` are the players', in rating points. */
export function* planRound(
  ladder: Ladder,
  night: Night,
  players: number[],
  strengths: number[],
  now: number,
): Work<FactOf<'round'>> {
  if (players.length < 2) refuse('A round needs two players. Ask them to press `Join`.');
  const tonight = boardsOf(night).map((board) => seated(ladder, board));
  const field: (Entrant & { player: number; lately: Map<number, number>; met: number[] })[] = [];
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
  field.sort((a, b) => b.strength - a.strength);
  const { pairs, bye } = pair(field, (one, other) => ({
    tonight: one.met.filter((player) => player === other.player).length,
    lately: one.lately.get(other.player) ?? 0,
  }));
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
  const earlier = nights.slice(0, night.number - 1).filter(({ rounds }) => rounds.length);
  const hadBye = ({ rounds }: Night): boolean =>
    rounds.some(({ bye }) => bye !== undefined && roster.resolve(bye) === player);
  const nightsAgo = earlier.slice(-BYE_FADES_IN_NIGHTS).reverse().findIndex(hadBye);
  return nightsAgo < 0 ? 0 : 1 - nightsAgo / BYE_FADES_IN_NIGHTS;
}
