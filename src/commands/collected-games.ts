// The message about games that have arrived by themselves, and its buttons.

import { z } from 'zod';
import { HOUR } from '../engine/game.js';
import { chunks } from '../engine/lists.js';
import { boardOf, declareFriendly } from '../ladder/collecting/friendlies.js';
import { byPlayingOrder, isCollected, type LadderGame } from '../ladder/games/games.js';
import { findGame } from '../ladder/games/rulings.js';
import { mayDispute } from '../ladder/games/waiting.js';
import { MOST_CHOICES } from '../ladder/limits.js';
import { allProofs } from '../ladder/people/proofs.js';
import { refuse } from '../ladder/refusal.js';
import { bold, dotted, fittingLines, lines, slash, small, type Text, t, userText } from '../text/text.js';
import { gameLine, playedLine } from '../views/game.js';
import type { Menu, Reply } from '../views/reply.js';
import { type Action, action, actionId, button, whole } from './core/command.js';
import type { Context } from './core/context.js';
import { readSummaries } from './core/ladders.js';
import { dispute, gameMessage, type MessageContext, whichLadder } from './game-buttons.js';

const LIST_ROOM = 1500;
const MOST_MENUS = 5;

export function collectedMessage(context: MessageContext, games: LadderGame[]): Reply {
  const [first, second] = games;
  return first && !second ? singleMessage(context, first) : listMessage(context, games);
}

/** The button by which that message is found again. It holds the numbers of the first game and the last. */
export function disputeId({ ladderId }: MessageContext, games: LadderGame[]): string {
  const first = games[0]?.number ?? 0;
  const last = games.at(-1)?.number ?? 0;
  return first === last ? actionId(ladderId, dispute, [first]) : actionId(ladderId, disputeOne, [first, last]);
}

/** A collected game that waits also says why it does. */
export function singleMessage(context: MessageContext, game: LadderGame, state?: Text): Reply {
  const message = gameMessage(context, game.number, state);
  if (game.status !== 'waiting' || !isCollected(game)) return message;
  if (!boardOf(context.ladder, game)) {
    const doubt = t('A different result between you two was entered by hand. If that was this game, dispute this one.');
    return { ...message, text: lines(message.text, small(doubt)) };
  }
  const doubt = t('It may not be the game that you two arranged. Confirm it if it is.');
  const row = [button(context, t('Just a friendly'), friendly, [game.number])];
  return { ...message, text: lines(message.text, small(doubt)), buttons: [...(message.buttons ?? []), row] };
}

function listMessage(context: MessageContext, games: LadderGame[]): Reply {
  const { ladder, now } = context;
  const [event, otherEvent] = new Set(games.map((game) => ladder.events.nameOf(game.event) ?? ''));
  const title = t('{count, plural, one {# new game} other {# new games}}', { count: games.length });
  const inOrder = games.toSorted(byPlayingOrder);
  const list = inOrder.map((game) => gameLine(ladder, game, ''));
  const from = inOrder[0]?.at ?? now;
  const text = lines(
    bold(dotted(title, otherEvent === undefined && event && userText(event, 80))),
    now - from > HOUR && playedLine(ladder, from, inOrder.at(-1)?.at ?? now),
    fittingLines(list, LIST_ROOM),
    small(t('They all count. {standings} has the new ratings.', { standings: slash('standings') })),
    whichLadder(context),
  );
  return { text, buttons: [[{ id: disputeId(context, games), label: t('Dispute') }]] };
}

const friendly: Action<[number]> = action({
  name: 'friendly',
  audience: 'members',
  args: z.tuple([whole]),
  async run(context, number) {
    const proofs = allProofs(await readSummaries(context, context.directory));
    await context.write((change) => declareFriendly(change, findGame(change.ladder, number), proofs));
    return { ...gameMessage(context, number), replace: true };
  },
});

const disputeOne: Action<[first: number, last: number]> = action({
  name: 'dispute-one',
  audience: 'members',
  args: z.tuple([whole, whole]),
  async run(context, first, last) {
    const { ladder, me, now } = context;
    const own = (me === undefined ? [] : ladder.games.of(me)).filter(
      (game) => game.number >= first && game.number <= last && isCollected(game) && mayDispute(ladder, game, now),
    );
    const [only, another] = own;
    if (!only) refuse(t('None of those games is yours to dispute now. A moderator can still correct one.'));
    if (!another) return ownGame(context, only.number);
    return { text: t('Which game is wrong?'), menus: menusOf(context, own), private: true };
  },
});

const chooseGame: Action<number[]> = action({
  name: 'dispute-which',
  audience: 'members',
  // The menu's place in the message, and the game that was chosen.
  args: z.array(whole).length(2),
  run: async (context, _menu, number = 0) => ({ ...ownGame(context, number), replace: true }),
});

/** The game in full, with its own `Dispute`. */
function ownGame(context: Context, number: number): Reply {
  return { ...gameMessage(context, findGame(context.ladder, number).number), notify: [], private: true };
}

function menusOf({ ladder, ladderId }: Context, games: LadderGame[]): Menu[] {
  const choices = games
    .slice(-MOST_CHOICES * MOST_MENUS)
    .map((game) => ({ label: gameLine(ladder, game, ''), value: String(game.number) }));
  return Array.from(chunks(choices, MOST_CHOICES), (some, menu) => ({
    id: actionId(ladderId, chooseGame, [menu]),
    placeholder: t('Your games'),
    choices: some,
  }));
}
