// A challenge between two players, and its message.

import { z } from 'zod';
import type { Change } from '../ladder/change.js';
import { noteChannel } from '../ladder/collecting/channels.js';
import type { Challenge, ChallengeSeats } from '../ladder/competitions/challenges.js';
import {
  answerChallenge,
  askForRematch,
  type ChallengeStage,
  gameAfter,
  type IssuedChallenge,
  issueChallenge,
  isUpcoming,
  partiesTo,
  stageOf,
} from '../ladder/competitions/challenging.js';
import { type ChallengeAnswer, challengeAnswerSchema } from '../ladder/competitions/facts.js';
import { type OwnResult, ownResultSchema } from '../ladder/competitions/results.js';
import { seated, sitsAt } from '../ladder/competitions/seating.js';
import { findGame } from '../ladder/games/rulings.js';
import { refuse } from '../ladder/refusal.js';
import { lines, t } from '../text/text.js';
import { acceptanceNotice, challengeView } from '../views/challenge.js';
import type { Button, Reply } from '../views/reply.js';
import { type Action, action, button, OUTDATED, whole } from './core/command.js';
import type { Context } from './core/context.js';
import type { Member } from './core/request.js';
import { oddsOf } from './forecasts.js';
import { gameMessage, type MessageContext, whichLadder } from './game-buttons.js';
import { playButtons } from './play.js';
import { enterResult, resultRow } from './result-buttons.js';

const find = ({ ladder }: Context, number: number): Challenge => ladder.challenges.all[number - 1] ?? refuse(OUTDATED);

const answer: Action<[number, ChallengeAnswer]> = action({
  name: 'challenge',
  audience: 'members',
  args: z.tuple([whole, challengeAnswerSchema]),
  async run(context, number, given) {
    const isAnswered = await context.write((change) => {
      const isInTime = answerChallenge(change, find(context, number), given);
      if (isInTime && given === 'accepted') noteChannel(change, context.request.channel);
      return isInTime;
    });
    const followUps = isAnswered && given === 'accepted' ? [acceptance(context, find(context, number))] : [];
    return { ...(await challengeMessage(context, number)), replace: true, followUps };
  },
});

const result: Action<[number, OwnResult]> = action({
  name: 'played',
  audience: 'members',
  args: z.tuple([whole, ownResultSchema]),
  async run(context, number, own) {
    const redraw = (): Promise<Reply> => challengeMessage(context, number);
    const stage = stageOf(context.ladder, find(context, number), context.now);
    if (stage !== 'offered' && stage !== 'accepted' && stage !== 'played')
      return { ...(await redraw()), replace: true };
    return enterResult(context, () => find(context, number).board ?? refuse(OUTDATED), own, redraw);
  },
});

export const rematch: Action<[number]> = action({
  name: 'rematch',
  audience: 'members',
  args: z.tuple([whole]),
  async run(context, number) {
    const { ladder, me, request } = context;
    const game = findGame(ladder, number);
    const later = sitsAt(ladder, game, me) && gameAfter(ladder, game);
    if (later) {
      const message = gameMessage(context, later.number);
      return { ...message, text: lines(t('You two have played since:'), message.text), notify: [], private: true };
    }
    const issued = await issue(context, (change) =>
      askForRematch(change, request.member, findGame(change.ladder, number)),
    );
    return { ...(await challengeMessage(context, issued.number)), private: issued.outcome === 'repeated' };
  },
});

/** A game that the bot collects is announced where it was agreed. */
function issue(context: Context, decide: (change: Change) => IssuedChallenge): Promise<IssuedChallenge> {
  return context.write((change) => {
    const issued = decide(change);
    if (issued.outcome === 'accepted') noteChannel(change, context.request.channel);
    return issued;
  });
}

export async function challengeMember(context: Context, opponent: Member): Promise<Reply> {
  const { number, outcome } = await issue(context, (change) =>
    issueChallenge(change, context.request.member, opponent),
  );
  const message = await challengeMessage(context, number);
  if (outcome === 'accepted') return { ...message, followUps: [acceptance(context, find(context, number))] };
  return outcome === 'new' ? { ...message, notify: [opponent.id] } : message;
}

export async function challengeMessage(context: Context, number: number): Promise<Reply> {
  const { ladder, now } = context;
  const found = find(context, number);
  const stage = stageOf(ladder, found, now);
  const game = { ...seated(ladder, found), neutral: !ladder.settings.sides };
  const odds = isUpcoming(stage) ? await oddsOf(context, game, now) : undefined;
  const text = lines(challengeView(ladder, found, stage, now, odds), whichLadder(context));
  return { text, buttons: await buttonsFor(context, found, stage) };
}

async function buttonsFor(context: Context, { number, board }: Challenge, stage: ChallengeStage): Promise<Button[][]> {
  const results = resultRow(context, result, [number]);
  const { accept, decline, withdraw } = answerButtons(context, answer, [number]);
  const callOff = { ...withdraw, label: t('Call off') };
  if (stage === 'accepted') return [results, [...(await playButtons(context, board ? [board] : [])), callOff]];
  // Accepting a rematch only matters where a site's game could then count by itself.
  if (stage === 'offered') return [results, context.ladder.settings.siteGames.variant ? [accept, callOff] : [callOff]];
  // Until the game counts, the other player may want to tap too, and the reporter to tap again after /undo.
  if (stage === 'played') return board && context.ladder.boards.gameOf(board)?.status !== 'counted' ? [results] : [];
  return stage === 'unanswered' ? [[accept, decline, withdraw]] : [];
}

/** Each button carries `args`, and then its answer. */
export const answerButtons = <Args extends unknown[]>(
  context: MessageContext,
  target: Action<[...Args, ChallengeAnswer]>,
  args: Args,
): Record<'accept' | 'decline' | 'withdraw', Button> => ({
  accept: button(context, t('Accept', {}, 'a challenge'), target, [...args, 'accepted'], 'success'),
  decline: button(context, t('Decline'), target, [...args, 'declined']),
  withdraw: button(context, t('Withdraw'), target, [...args, 'withdrawn']),
});

export function acceptance({ ladder }: Context, challenge: ChallengeSeats): Reply {
  const account = ladder.roster.accountOf(partiesTo(ladder, challenge).challenger);
  return { text: acceptanceNotice(ladder, challenge), notify: account ? [account] : [] };
}
