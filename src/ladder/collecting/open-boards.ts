// The boards whose game may come from a site.
import type { Board } from '../competitions/boards.js';
import { isPlayable, seated } from '../competitions/seating.js';
import type { LadderGame } from '../games/games.js';
import { isCollected, isOpen, stands } from '../games/games.js';
import type { Ladder } from '../ladder.js';
import type { Member } from '../people/roster.js';

/** Not one that is played over the board, nor a rematch that only one side asked for. */
export const isOnline = (ladder: Ladder, board: Board): boolean =>
  board.terms?.online !== false && !ladder.challenges.isOneSided(board) && isPlayable(ladder, board);

export const gamesOn = ({ games }: Ladder, board: Board): LadderGame[] =>
  [...board.games].map((number) => games.get(number));

/** It has no game, or only collected ones that the players have not agreed to. */
export const isUnsettled = (ladder: Ladder, board: Board): boolean =>
  gamesOn(ladder, board).every((game) => !stands(game) || (isCollected(game) && isOpen(game)));

/** A result that one player has tapped still needs the other's word, or the site's. */
export function awaitsSite(ladder: Ladder, board: Board): boolean {
  const isUnconfirmed = (game: LadderGame): boolean => game.status === 'waiting' && !ladder.links.has(game.number);
  return isOnline(ladder, board) && (isUnsettled(ladder, board) || gamesOn(ladder, board).some(isUnconfirmed));
}

/** Undefined if either has no account. */
export function membersAt(ladder: Ladder, board: Board): { white: Member; black: Member } | undefined {
  const seats = seated(ladder, board);
  const white = ladder.roster.memberOf(seats.white);
  const black = ladder.roster.memberOf(seats.black);
  return white && black && { white, black };
}
