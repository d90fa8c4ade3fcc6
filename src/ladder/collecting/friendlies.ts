// Collected games that waited on a board, and turn out not to be that board's.
import { t } from '../../text/text.js';
import type { Change } from '../change.js';
import type { Board } from '../competitions/boards.js';
import { isCollected, isOpen, type LadderGame } from '../games/games.js';
import { barToAnswer } from '../games/waiting.js';
import type { Ladder } from '../ladder.js';
import type { Proof } from '../people/proofs.js';
import { refuse } from '../refusal.js';
import { gamesOn } from './open-boards.js';

export const boardOf = ({ boards }: Ladder, game: LadderGame): Board | undefined =>
  boards.between(game.white, game.black).find(({ games }) => games.has(game.number));

export const unagreedOn = (ladder: Ladder, board: Board): LadderGame[] =>
  gamesOn(ladder, board).filter((game) => isCollected(game) && isOpen(game));

/** Those whose board has been settled by another game. */
export function leftOver(ladder: Ladder): LadderGame[] {
  return ladder.games.open.filter(isCollected).filter((game) => {
    const board = boardOf(ladder, game);
    return board !== undefined && gamesOn(ladder, board).some(({ status }) => status === 'counted');
  });
}

/** Frees its board. The game counts where every game does, and is taken back elsewhere. `proofs` are the server's. */
export function setAside(change: Change, game: LadderGame, proofs: Proof[]): void {
  const { ladder } = change;
  change.add({ type: 'friendly', game: game.number });
  if (game.status !== 'waiting') return;
  const accounts = [game.white, game.black].map((player) => ladder.roster.accountOf(player));
  const hasOptedOut = proofs.some(({ member, optedOut }) => optedOut && accounts.includes(member.id));
  const counts = ladder.settings.follow.games === 'all' && !hasOptedOut && !barToAnswer(ladder, game);
  change.add({ type: 'status', games: [game.number], status: counts ? 'counted' : 'withdrawn', ruling: false });
  change.add({ type: 'notice', about: 'outcome', games: [game.number], owed: true });
}

/** A player says so. Does nothing if the game no longer waits, so that a second press only shows how it stands. */
export function declareFriendly(change: Change, game: LadderGame, proofs: Proof[]): void {
  const { ladder, actor } = change;
  const { number } = game;
  if (actor !== game.white && actor !== game.black)
    refuse(t('Only the players of #{number} can answer this.', { number }));
  if (isCollected(game) && game.status === 'waiting' && boardOf(ladder, game)) setAside(change, game, proofs);
}
