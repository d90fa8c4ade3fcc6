// One-tap results, for a challenge and for a board.

import { z } from 'zod';
import type { Board } from '../ladder/competitions/boards.js';
import {
  addScore,
  type BoardOutcome,
  checkMayAddScore,
  enterOwnResult,
  type OwnResult,
  ownResultSchema,
} from '../ladder/competitions/results.js';
import { findGame } from '../ladder/games/rulings.js';
import { answererOf, mayDispute, mayUndo, reporterOf } from '../ladder/games/waiting.js';
import type { Ladder } from '../ladder/ladder.js';
import { parseScoreline } from '../ladder/scorelines/scoreline.js';
import { presetOf } from '../ladder/settings/set-up.js';
import { isChess } from '../ladder/settings/sides.js';
import { lines, slash, type Text, t } from '../text/text.js';
import { GAME_STATES, gameLine } from '../views/game.js';
import type { Button, Reply } from '../views/reply.js';
import { type Action, button, whole } from './core/command.js';
import { SCORELINE } from './core/common-options.js';
import type { Context } from './core/context.js';
import { form } from './core/form.js';
import { dispute, gameMessage, type MessageContext } from './game-buttons.js';

export const OWN_SCORES = { win: 1, draw: 0.5, loss: 0 } as const;

/** Those that this ladder has, for buttons and for the report's form. */
export const ownResults = ({ settings }: Ladder): Partial<Record<OwnResult, Text>> => ({
  win: t('I won'),
  ...(settings.draws && { draw: t('Draw', {}, 'result') }),
  loss: t('I lost'),
});

/** Each button carries `args`, and then its result. */
export function resultRow<Args extends unknown[]>(
  context: MessageContext,
  target: Action<[...Args, OwnResult]>,
  args: Args,
  style?: Button['style'],
): Button[] {
  return Object.entries(ownResults(context.ladder)).map(([result, label]) =>
    button(context, label, target, [...args, ownResultSchema.parse(result)], style),
  );
}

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
  const message = outcomeMessage(context, outcome);
  if (outcome.type === 'reported' && asksForScore(context.ladder)) {
    message.buttons = [
      ...(message.buttons ?? []),
      [button(context, t('Add the score'), scoreForm.opener, [outcome.game])],
    ];
  }
  return { ...(await redraw()), replace: true, followUps: [message] };
}

/** Chess has no score, and a game of go is won by a margin, such as B+3.5, which is no score of this kind. */
export const asksForScore = (ladder: Ladder): boolean => !isChess(ladder) && presetOf(ladder.settings) !== 'go';

const scoreForm = form({
  name: 'game-score',
  audience: 'members',
  args: z.tuple([whole]),
  title: t('Add the score'),
  fields({ ladder, me, now }: Context, number: number) {
    checkMayAddScore(ladder, findGame(ladder, number), me, now);
    return { score: { ...SCORELINE, label: t('Score'), required: true } } as const;
  },
  async submit(context, { score }, number): Promise<Reply> {
    await context.write((change) => addScore(change, findGame(change.ladder, number), parseScoreline(score)));
    return { ...gameMessage(context, number), replace: true };
  },
});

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
