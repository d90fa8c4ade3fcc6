// One-tap results, for a challenge and for a board.

import { z } from 'zod';
import type { Board } from '../ladder/competitions/board-list.js';
import { type BoardOutcome, enterOwnResult } from '../ladder/competitions/results.js';
import { answererOf, mayDispute, mayUndo, reporterOf } from '../ladder/games/waiting.js';
import type { Ladder } from '../ladder/ladder.js';
import { lines, slash, type Text, t } from '../text/text.js';
import { GAME_STATES, gameLine } from '../views/game.js';
import type { Button, Reply } from '../views/reply.js';
import { button } from './core/command.js';
import type { Context } from './core/context.js';
import { dispute, gameMessage, type MessageContext } from './game-buttons.js';

export const ownResult = z.enum(['win', 'draw', 'loss']);
type OwnResult = z.infer<typeof ownResult>;

export const OWN_SCORES = { win: 1, draw: 0.5, loss: 0 } as const;

/** Those that this ladder has, for buttons and for the report's form. */
export const ownResults = ({ settings }: Ladder): Partial<Record<OwnResult, Text>> => ({
  win: t('I won'),
  ...(settings.draws && { draw: t('Draw', {}, 'result') }),
  loss: t('I lost'),
});

export const resultRow = ({ ladder }: MessageContext, make: (label: Text, result: OwnResult) => Button): Button[] =>
  Object.entries(ownResults(ladder)).map(([result, label]) => make(label, ownResult.parse(result)));

/** Brings the tapped message up to date and posts the game below it, because an edit would notify nobody. */
export async function enterResult(
  context: Context,
  findBoard: () => Board,
  result: OwnResult,
  redraw: () => Reply | Promise<Reply>,
): Promise<Reply> {
  const { member, channel } = context.request;
  const outcome = await context.write((change) =>
    enterOwnResult(change, member, findBoard(), OWN_SCORES[result], channel),
  );
  return { ...(await redraw()), replace: true, followUps: [outcomeMessage(context, outcome)] };
}

export function outcomeMessage(context: Context, { type, game }: BoardOutcome): Reply {
  const { ladder } = context;
  if (type === 'differs') return conflictMessage(context, game);
  if (type === 'agrees') {
    const text = t('That result is in already: {game}.', { game: gameLine(ladder, ladder.games.get(game)) });
    return { text, private: true };
  }
  return gameMessage(context, game, type === 'reported' ? undefined : GAME_STATES[type]);
}

/** The board's game has another result than the one that was tapped. */
function conflictMessage(context: Context, number: number): Reply {
  const { ladder, me, now } = context;
  const game = ladder.games.get(number);
  const canDispute = answererOf(ladder, game) === me && mayDispute(ladder, game, now);
  const canUndo = reporterOf(ladder, game) === me && mayUndo(ladder, game, now);
  const remedy = (): Text => {
    if (canDispute) return t('If that is wrong, dispute it.');
    if (canUndo) {
      return t('If that is wrong, take it back with {undo} and tap again.', { undo: slash('undo', { game: number }) });
    }
    if (context.isModerator) return t('If that is wrong, use {gameCorrect}.', { gameCorrect: slash('game correct') });
    return t('If that is wrong, ask a moderator to correct it.');
  };
  return {
    text: lines(t('This game is in as {game}.', { game: gameLine(ladder, game) }), remedy()),
    buttons: canDispute ? [[button(context, t('Dispute'), dispute, [number])]] : [],
    private: true,
  };
}
