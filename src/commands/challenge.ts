import { z } from 'zod';
import { seated } from '../ladder/competitions/boards.js';
import type { Challenge } from '../ladder/competitions/challenge-list.js';
import { answerChallenge, issueChallenge, partiesTo, type Stage, stageOf } from '../ladder/competitions/challenges.js';
import { refuse } from '../ladder/refusal.js';
import { lines, type Text, t } from '../text/text.js';
import { acceptanceNotice, challengeView } from '../views/challenge.js';
import type { Button, Reply } from '../views/reply.js';
import { type Action, action, button, command, OUTDATED, whole } from './core/command.js';
import type { Context } from './core/context.js';
import { oddsOf } from './forecasts.js';
import { whichLadder } from './game-buttons.js';
import { enterResult, ownResult, resultRow } from './result-buttons.js';

const find = ({ ladder }: Context, number: number): Challenge => ladder.challenges.all[number - 1] ?? refuse(OUTDATED);

const answer: Action<[number, 'accepted' | 'declined' | 'withdrawn']> = action({
  name: 'challenge',
  audience: 'members',
  args: z.tuple([whole, z.enum(['accepted', 'declined', 'withdrawn'])]),
  async run(context, number, given) {
    const isAnswered = await context.write((change) => answerChallenge(change, find(context, number), given));
    const followUps = isAnswered && given === 'accepted' ? [acceptance(context, number)] : [];
    return { ...(await challengeMessage(context, number)), replace: true, followUps };
  },
});

const result: Action<[number, z.infer<typeof ownResult>]> = action({
  name: 'played',
  audience: 'members',
  args: z.tuple([whole, ownResult]),
  async run(context, number, own) {
    const redraw = (): Promise<Reply> => challengeMessage(context, number);
    const stage = stageOf(context.ladder, find(context, number), context.now);
    if (stage !== 'accepted' && stage !== 'played') return { ...(await redraw()), replace: true };
    return enterResult(context, () => find(context, number).board ?? refuse(OUTDATED), own, redraw);
  },
});

export const challenge = command({
  name: 'challenge',
  help: t('Ask someone for a game'),
  options: { opponent: { type: 'member', help: t('Who you want to play'), required: true } },
  async run(context, { opponent }) {
    const { number, outcome } = await context.write((change) =>
      issueChallenge(change, context.request.member, opponent),
    );
    const message = await challengeMessage(context, number);
    if (outcome === 'accepted') return { ...message, followUps: [acceptance(context, number)] };
    return outcome === 'new' ? { ...message, notify: [opponent.id] } : message;
  },
});

async function challengeMessage(context: Context, number: number): Promise<Reply> {
  const { ladder, now } = context;
  const found = find(context, number);
  const stage = stageOf(ladder, found, now);
  const game = { ...seated(ladder, found), neutral: !ladder.settings.sides };
  const odds = stage === 'unanswered' || stage === 'accepted' ? await oddsOf(context, game, now) : undefined;
  const text = lines(challengeView(ladder, found, stage, now, odds), whichLadder(context));
  return { text, buttons: buttonsFor(context, found, stage) };
}

function buttonsFor(context: Context, { number, board }: Challenge, stage: Stage): Button[][] {
  const results = resultRow(context, (label, own) => button(context, label, result, [number, own]));
  const withdraw = (label: Text): Button => button(context, label, answer, [number, 'withdrawn']);
  if (stage === 'accepted') return [results, [withdraw(t('Call off'))]];
  // Until the game counts, the other player may want to tap too, and the reporter to tap again after /undo.
  if (stage === 'played') return board && context.ladder.boards.gameOf(board)?.status !== 'counted' ? [results] : [];
  if (stage !== 'unanswered') return [];
  const accept = button(context, t('Accept', {}, 'a challenge'), answer, [number, 'accepted'], 'success');
  return [[accept, button(context, t('Decline'), answer, [number, 'declined']), withdraw(t('Withdraw'))]];
}

function acceptance(context: Context, number: number): Reply {
  const { ladder } = context;
  const found = find(context, number);
  const account = ladder.roster.accountOf(partiesTo(ladder, found).challenger);
  return { text: acceptanceNotice(ladder, found), notify: account ? [account] : [] };
}
