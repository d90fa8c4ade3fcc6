// A club night's host pairs and ends it from its public message, with no draft in between.

import { z } from 'zod';
import { noteChannel } from '../../ladder/collecting/channels.js';
import type { Board } from '../../ladder/competitions/boards.js';
import { draftRound, NO_WISHES, publishRounds } from '../../ladder/competitions/tournaments/drafts.js';
import type { Field } from '../../ladder/competitions/tournaments/field.js';
import { checkNotOver, endTournament } from '../../ladder/competitions/tournaments/hosting.js';
import { awaitedBoards, stillPlaying } from '../../ladder/competitions/tournaments/progress.js';
import { isNight } from '../../ladder/competitions/tournaments/tournament.js';
import { refuse } from '../../ladder/refusal.js';
import { lines, sentences, type Text, t } from '../../text/text.js';
import type { Reply } from '../../views/reply.js';
import { unfinishedList } from '../../views/tournament/boards.js';
import { calledOff } from '../../views/tournament/overview.js';
import { OUTDATED } from '../core/command.js';
import type { Context } from '../core/context.js';
import { type Answer, CANCEL, question } from '../core/question.js';
import { withTrack } from '../forecasts.js';
import { findField, findHosted, placeAction } from '../tournament/find.js';
import { announcement, redrawn } from '../tournament/messages.js';
import { pairingServices } from '../tournament/services.js';
import { scoresMessage } from './scores.js';

const PAIR_THE_REST: Answer = { label: t('Pair the rest'), value: 'rest', style: 'primary' };
const PAIR_EVERYONE: Answer = { label: t('Pair everyone'), value: 'everyone' };

/** Also refuses early, so that nobody is asked a question whose answer would be refused. */
function findOwnNight(context: Context, number: number): Field {
  checkNotOver(findField(context, number));
  const field = findHosted(context, number);
  return isNight(field.tournament) ? field : refuse(OUTDATED);
}

const warning = (field: Field, inPlay: Board[], asked: Text): Text =>
  lines(unfinishedList(field, inPlay), sentences(asked, t('Results can still come in afterwards.')));

const whoToPair = question({
  name: 'unfinished',
  audience: 'members',
  draft: z.tuple([z.int(), z.int()]),
  async answer(context, [night, round], answer) {
    const [nextRound] = await pairNext(context, night, round, answer === PAIR_THE_REST.value);
    return nextRound ?? refuse(t('That round has been paired since.'));
  },
});

export const pairAction = placeAction('pair', async (context, number, round) => {
  const field = findOwnNight(context, number);
  const inPlay = field.tournament.rounds.length === round ? awaitedBoards(field) : [];
  if (inPlay.length) {
    const text = warning(field, inPlay, t('Pair the next round anyway?'));
    const free = field.active.length - stillPlaying(field).length;
    const answers = free >= 2 ? [PAIR_THE_REST, PAIR_EVERYONE] : [PAIR_EVERYONE];
    return whoToPair.ask(context, [number, round], { text }, [...answers, CANCEL]);
  }
  const nextRound = await pairNext(context, number, round, false);
  return redrawn(context, [number, round], ...nextRound);
});

/** Gives the new round's message, or nothing if that round was paired already. */
async function pairNext(context: Context, number: number, after: number, onlyFree: boolean): Promise<Reply[]> {
  // The forecaster catches up here, where that does not hold up the ladder's other writes.
  await withTrack(context, () => {});
  const isPaired = await context.write(async (change) => {
    const field = findOwnNight(context, number);
    if (field.tournament.rounds.length !== after) return false;
    const wishes = { ...NO_WISHES, without: onlyFree ? stillPlaying(field) : [] };
    noteChannel(change, context.request.channel);
    publishRounds(change, field, await draftRound(field, wishes, pairingServices(context)));
    return true;
  });
  return isPaired ? announcement(context, number, after + 1) : [];
}

const confirmEnd = question({ name: 'early', audience: 'members', draft: z.int(), answer: endAndAnnounce });

export const endAction = placeAction('end', async (context, number, round) => {
  const text = warningBeforeEnd(findOwnNight(context, number));
  if (text) return confirmEnd.ask(context, number, { text });
  return redrawn(context, [number, round], await endAndAnnounce(context, number));
});

function warningBeforeEnd(field: Field): Text | undefined {
  const inPlay = awaitedBoards(field);
  if (inPlay.length) return warning(field, inPlay, t('End the night?'));
  const count = field.active.length;
  if (field.tournament.rounds.length || count < 2) return undefined;
  return t('{count} players have joined. Call the night off?', { count });
}

async function endAndAnnounce(context: Context, number: number): Promise<Reply> {
  await context.write((change) => endTournament(change, findOwnNight(context, number)));
  const field = findField(context, number);
  return field.tournament.rounds.length ? scoresMessage(context, number) : { text: calledOff(field) };
}
