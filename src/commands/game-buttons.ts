// A game's message, with the buttons that its state calls for.

import { z } from 'zod';
import { isOpen, isRated } from '../ladder/games/games.js';
import { findGame } from '../ladder/games/rulings.js';
import { answererOf, confirmGame, disputeGame, mayDispute } from '../ladder/games/waiting.js';
import type { Ladder } from '../ladder/ladder.js';
import type { Directory } from '../storage/directory.js';
import { findListing } from '../storage/listings.js';
import { lines, roleMention, small, type Text, t, userText } from '../text/text.js';
import { GAME_STATES, gameLine, gameView } from '../views/game.js';
import type { Reply } from '../views/reply.js';
import { type Action, action, actionId, button, whole } from './core/command.js';
import type { Context } from './core/context.js';
import { flagDispute } from './core/moderator-notices.js';
import { why } from './explain.js';
import { showGame } from './game/pending.js';

/** What a message needs to know. A `Context` will do, and so will a job's. */
export interface MessageContext {
  ladder: Ladder;
  ladderId: number;
  now: number;
  /** If given, a game says which ladder it is on where the server has several. */
  directory?: Directory;
}

export function gameMessage(context: MessageContext, number: number, state?: Text): Reply {
  const { ladder, now } = context;
  const game = ladder.games.get(number);
  const answerer = answererOf(ladder, game);
  const account = game.status === 'waiting' && answerer !== undefined && ladder.roster.accountOf(answerer);
  const row = [
    ...(game.status === 'waiting' ? [button(context, t('Confirm'), confirm, [number], 'success')] : []),
    ...(isRated(game) ? [button(context, t('Why?'), why, [number])] : []),
    ...(mayDispute(ladder, game, now) ? [button(context, t('Dispute'), dispute, [number])] : []),
    ...(game.status === 'disputed' ? [button(context, t('Settle (moderators)'), settleDispute, [number])] : []),
  ];
  return {
    text: lines(gameView(ladder, game, now, state), whichLadder(context)),
    buttons: row.length ? [row] : [],
    notify: account ? [account] : [],
  };
}

export function whichLadder({ directory, ladderId }: MessageContext): Text | undefined {
  const listing = directory && directory.ladders.length > 1 ? findListing(directory, ladderId) : undefined;
  return listing && small(t('Ladder: {name}', { name: userText(listing.name) }));
}

export const confirm: Action<[number]> = action({
  name: 'confirm',
  audience: 'members',
  args: z.tuple([whole]),
  async run(context, number) {
    await context.write((change) => confirmGame(change, findGame(change.ladder, number)));
    return redrawn(context, number);
  },
});

export const dispute: Action<[number]> = action({
  name: 'dispute',
  audience: 'members',
  args: z.tuple([whole]),
  async run(context, number) {
    const { directory, outside, request } = context;
    const role = directory.moderatorRole;
    const canNotify = role !== null && outside.servers.mayMention(request.server, role, request.channel);
    const isNewDispute = await context.write((change) =>
      disputeGame(change, findGame(change.ladder, number), canNotify),
    );
    if (isNewDispute && !canNotify) await flagDispute(context);
    const followUps = isNewDispute && canNotify ? [notifyModerators(context, number, role)] : [];
    return { ...redrawn(context, number), followUps };
  },
});

const settleDispute: Action<[number]> = action({
  name: 'disputed',
  audience: 'moderators',
  args: z.tuple([whole]),
  async run(context, number) {
    const isStillOpen = isOpen(findGame(context.ladder, number));
    return isStillOpen ? showGame(context, number) : redrawn(context, number);
  },
});

/** The ids of the buttons by which a game's messages are known in a channel, while they ask for an answer. */
export const answerIds = ({ ladderId }: MessageContext, number: number): string[] =>
  [dispute, settleDispute].map((target) => actionId(ladderId, target, [number]));

function redrawn(context: Context, number: number): Reply {
  const state = context.ladder.games.get(number).status === 'counted' ? GAME_STATES.confirmed : undefined;
  return { ...gameMessage(context, number, state), replace: true };
}

/** A message of its own, because an edit notifies nobody. */
function notifyModerators(context: Context, number: number, role: string): Reply {
  const { ladder, request } = context;
  const game = gameLine(ladder, ladder.games.get(number), '');
  const text = t('{moderators}: {name} disputes {game}.', {
    moderators: roleMention(role),
    name: userText(request.member.name),
    game,
  });
  return { text: lines(text, whichLadder(context)), notifyRole: role };
}
