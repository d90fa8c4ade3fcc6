// A game's message, with the buttons that its state calls for.
import { z } from 'zod';
import type { Change } from '../ladder/change.js';
import { isRated, type LadderGame } from '../ladder/games/games.js';
import { findGame } from '../ladder/games/rulings.js';
import { answererOf, confirmGame, disputeGame, mayDispute } from '../ladder/games/waiting.js';
import type { Ladder } from '../ladder/ladder.js';
import type { Directory } from '../storage/directory.js';
import { findListing } from '../storage/listings.js';
import { gameView } from '../views/game.js';
import type { Reply } from '../views/reply.js';
import { lines, plain } from '../views/text.js';
import { type Action, action, button, whole } from './core/command.js';
import { why } from './explain.js';

/** What a message needs to know. A `Context` will do, and so will a job's. */
export interface Scene {
  ladder: Ladder;
  ladderId: number;
  now: number;
  /** If given, a game says which ladder it is on where the server has several. */
  directory?: Directory;
}

export function gameMessage(scene: Scene, number: number, state?: string): Reply {
  const { ladder, now } = scene;
  const game = ladder.games.get(number);
  const answerer = answererOf(ladder, game);
  const account = game.status === 'waiting' && answerer !== undefined && ladder.roster.accountOf(answerer);
  const row = [
    ...(game.status === 'waiting' ? [button(scene, 'Confirm', confirm, [number], 'success')] : []),
    ...(isRated(game) ? [button(scene, 'Why?', why, [number])] : []),
    ...(mayDispute(ladder, game, now) ? [button(scene, 'Dispute', dispute, [number])] : []),
  ];
  return {
    text: lines(gameView(ladder, game, now, state), whichLadder(scene)),
    buttons: row.length ? [row] : [],
    notify: account ? [account] : [],
  };
}

export function whichLadder({ directory, ladderId }: Scene): string | undefined {
  const listing = directory && directory.ladders.length > 1 ? findListing(directory, ladderId) : undefined;
  return listing && `-# Ladder: ${plain(listing.name)}`;
}

function answer(name: string, decide: (change: Change, game: LadderGame) => void): Action<[number]> {
  return action({
    name,
    audience: 'members',
    args: z.tuple([whole]),
    async run(context, number) {
      await context.write((change) => decide(change, findGame(change.ladder, number)));
      const state = context.ladder.games.get(number).status === 'counted' ? 'confirmed' : undefined;
      return { ...gameMessage(context, number, state), replace: true };
    },
  });
}

export const confirm = answer('confirm', confirmGame);
export const dispute = answer('dispute', disputeGame);
