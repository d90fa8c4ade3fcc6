// Taking back a round, and ending a tournament.

import { z } from 'zod';
import {
  checkMayTakeBack,
  checkNotOver,
  endTournament,
  takeBack,
} from '../../ladder/competitions/tournaments/hosting.js';
import { awardsOf } from '../../ladder/competitions/tournaments/prizes.js';
import { awaitedBoards, isComplete } from '../../ladder/competitions/tournaments/progress.js';
import { refuse } from '../../ladder/refusal.js';
import { lines, t } from '../../text/text.js';
import type { Reply } from '../../views/reply.js';
import { publicationTitle, unfinishedList } from '../../views/tournament/boards.js';
import { calledOff } from '../../views/tournament/overview.js';
import { OUTDATED } from '../core/command.js';
import type { Context } from '../core/context.js';
import { question } from '../core/question.js';
import { findField, findHosted, hostAction, writeAsHost } from './find.js';
import { messageAt, notifying, type Post, type TournamentContext } from './messages.js';
import { panelMessage } from './panel.js';
import { refreshRound } from './refresh.js';

export const askToTakeBack = hostAction('take-back', async (context, number) => {
  const field = findHosted(context, number);
  checkMayTakeBack(field);
  const latest = field.tournament.rounds.at(-1) ?? refuse(OUTDATED);
  const text = t('Take back what was published last? Its boards close, and everyone is told.');
  return confirmTakingBack.ask(context, [number, latest.id], { text });
});

const confirmTakingBack = question({
  name: 'take-back-round',
  audience: 'moderators',
  draft: z.tuple([z.int(), z.int()]),
  async answer(context, [number, roundId]) {
    const { round, title } = await writeAsHost(context, number, (change, field) => {
      const latest = field.tournament.rounds.at(-1);
      if (latest?.id !== roundId) refuse(OUTDATED);
      takeBack(change, field);
      return { round: latest, title: publicationTitle(field, latest.number) };
    });
    await refreshRound(context, number, round);
    const notice = { text: t('<b>{round}</b> is taken back. Wait for the new pairings.', { round: title }) };
    return { ...panelMessage(context, number), followUps: [notice] };
  },
});

export const askToEnd = hostAction('finish', async (context, number) => {
  const field = findHosted(context, number);
  checkNotOver(field);
  if (isComplete(field)) return { ...(await end(context, number)), replace: true };
  const awaited = awaitedBoards(field);
  const text = field.tournament.rounds.length
    ? lines(
        awaited.length > 0 && unfinishedList(field, awaited),
        t('End it now, with the table as it stands? It cannot be reopened.'),
      )
    : t('Call the tournament off?');
  return confirmEnding.ask(context, number, { text });
});

const confirmEnding = question({ name: 'finish-early', audience: 'moderators', draft: z.int(), answer: end });

async function end(context: Context, number: number): Promise<Reply> {
  await writeAsHost(context, number, endTournament);
  return { ...panelMessage(context, number), followUps: await closingPost(context, number) };
}

/** Its own message, with a mention of each prize winner. */
export async function closingPost(context: TournamentContext, number: number): Promise<Post> {
  const field = findField(context, number);

  if (!field.tournament.rounds.length) return [{ text: calledOff(field) }];
  const winners = (await context.pacer.run(awardsOf(field))).flatMap(({ players }) => players);
  return notifying(field.ladder, await messageAt(context, [number, 0]), winners);
}
