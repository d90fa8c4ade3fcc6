// One-tap results, for a challenge and for a board.

import { z } from 'zod';
import type { Board } from '../ladder/competitions/board-list.js';
import { type Tap, tapResult } from '../ladder/competitions/results.js';
import { answererOf, mayDispute, mayUndo, reporterOf } from '../ladder/games/waiting.js';
import { gameLine } from '../views/game.js';
import type { Button, Reply } from '../views/reply.js';
import { lines } from '../views/text.js';
import { button } from './core/command.js';
import type { Context } from './core/context.js';
import { dispute, gameMessage, type MessageContext } from './game-buttons.js';

const RESULTS = {
  win: { label: 'I won', score: 1 },
  draw: { label: 'Draw', score: 0.5 },
  loss: { label: 'I lost', score: 0 },
} as const;

export const ownResult = z.enum(['win', 'draw', 'loss']);
type OwnResult = z.infer<typeof ownResult>;

export const resultRow = ({ ladder }: MessageContext, make: (label: string, result: OwnResult) => Button): Button[] =>
  ownResult.options
    .filter((result) => result !== 'draw' || ladder.settings.draws)
    .map((result) => make(RESULTS[result].label, result));

/** Brings the tapped message up to date and posts the game below it, because an edit would notify nobody. */
export async function enterResult(
  context: Context,
  board: (context: Context) => Board,
  result: OwnResult,
  redraw: () => Reply | Promise<Reply>,
): Promise<Reply> {
  const { member, channel } = context.request;
  const tap = await context.write((change) =>
    tapResult(change, member, board(context), RESULTS[result].score, channel),
  );
  return { ...(await redraw()), replace: true, followUps: [newsOf(context, tap)] };
}

export function newsOf(context: Context, { type, game }: Tap): Reply {
  if (type === 'agrees' || type === 'differs') return alreadyIn(context, game, type === 'agrees');
  return gameMessage(context, game, type === 'reported' ? undefined : type);
}

function alreadyIn(context: Context, number: number, agrees: boolean): Reply {
  const { ladder, me, now } = context;
  const game = ladder.games.get(number);
  if (agrees) return { text: `That result is in already: ${gameLine(ladder, game)}.`, private: true };
  const canDispute = answererOf(ladder, game) === me && mayDispute(ladder, game, now);
  const canUndo = reporterOf(ladder, game) === me && mayUndo(ladder, game, now);
  const correction = context.isModerator ? 'use `/game correct`' : 'ask a moderator to correct it';
  const remedy = canUndo ? `take it back with \`/undo game:${number}\` and tap again` : correction;
  return {
    text: lines(
      `This game is in as ${gameLine(ladder, game)}.`,
      `If that is wrong, ${canDispute ? 'dispute it' : remedy}.`,
    ),
    buttons: canDispute ? [[button(context, 'Dispute', dispute, [number])]] : [],
    private: true,
  };
}
