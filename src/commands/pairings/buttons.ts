// A club night's messages, and what their buttons do.

import { z } from 'zod';
import type { Board } from '../../ladder/competitions/board-list.js';
import { sitsAt } from '../../ladder/competitions/boards.js';
import type { Night, Round } from '../../ladder/competitions/night-list.js';
import {
  checkNotOver,
  checkRunsNight,
  endNight,
  entrants,
  joinNight,
  leaveNight,
  playersIn,
} from '../../ladder/competitions/nights.js';
import { boardsInPlay, freePlayers, pairRound } from '../../ladder/competitions/rounds.js';
import { refuse } from '../../ladder/refusal.js';
import { joined, lines, memberMention, type Text, t } from '../../text/text.js';
import { nightName, roundCard, signUpCard, unfinishedWarning } from '../../views/night.js';
import type { Button, Reply } from '../../views/reply.js';
import { type Action, action, button, whole } from '../core/command.js';
import type { Context } from '../core/context.js';
import { type Answer, CANCEL, question } from '../core/question.js';
import { withTrack } from '../forecasts.js';
import { whichLadder } from '../game-buttons.js';
import { enterResult, ownResult, resultRow } from '../result-buttons.js';
import { openBoards } from './boards.js';
import { findNight, type NightAndRound } from './find-night.js';
import { pairingServices } from './matching.js';
import { scoresButton, scoresMessage } from './scores.js';

const nightAndRound = z.tuple([whole, whole.min(0)]);

const PAIR_THE_REST: Answer = { label: t('Pair the rest'), value: 'rest', style: 'primary' };
const PAIR_EVERYONE: Answer = { label: t('Pair everyone'), value: 'everyone' };

const nightAction = (name: string, run: Action<NightAndRound>['run']): Action<NightAndRound> =>
  action({ name, audience: 'members', args: nightAndRound, run });

/** Refuses early, so that nobody is asked a question whose answer would be refused. */
function findOwnNight(context: Context, number: number): Night {
  const night = findNight(context, number);
  checkNotOver(night, context.now);
  checkRunsNight(context.ladder, night, context.me, context.isModerator);
  return night;
}

const join = nightAction('join', async (context, night, round) => {
  await context.write((change) => joinNight(change, findNight(context, night), context.request.member));
  return redrawn(context, night, round);
});

const leave = nightAction('leave', async (context, night, round) => {
  await context.write((change) => leaveNight(change, findNight(context, night)));
  return redrawn(context, night, round);
});

const result: Action<[...NightAndRound, z.infer<typeof ownResult>]> = action({
  name: 'board',
  audience: 'members',
  args: z.tuple([whole, whole, ownResult]),
  run(context, night, round, own) {
    const findBoard = (): Board => {
      const boards = findNight(context, night).rounds[round - 1]?.boards ?? [];
      const board = boards.find((each) => sitsAt(context.ladder, each, context.me));
      return board ?? refuse(t('You have no board in round {round}.', { round }));
    };
    return enterResult(context, findBoard, own, () => nightMessage(context, night, round));
  },
});

const whoToPair = question({
  name: 'unfinished',
  audience: 'members',
  draft: nightAndRound,
  async answer(context, [night, round], answer) {
    const nextRound = await pairNext(context, night, round, answer === PAIR_THE_REST.value);
    return nextRound ?? refuse(t('That round has been paired since.'));
  },
});

const pair = nightAction('pair', async (context, number, round) => {
  const { ladder } = context;
  const night = findOwnNight(context, number);
  const inPlay = night.rounds.length === round ? boardsInPlay(ladder, night) : [];
  if (inPlay.length) {
    const text = unfinishedWarning(ladder, inPlay, t('Pair the next round anyway?'));
    const answers = freePlayers(ladder, night).length >= 2 ? [PAIR_THE_REST, PAIR_EVERYONE] : [PAIR_EVERYONE];
    return whoToPair.ask(context, [number, round], { text }, [...answers, CANCEL]);
  }
  const nextRound = await pairNext(context, number, round, false);
  return { ...redrawn(context, number, round), followUps: nextRound && [nextRound] };
});

/** Gives the new round's message, or nothing if that round was paired already. */
async function pairNext(context: Context, night: number, after: number, onlyFree: boolean): Promise<Reply | undefined> {
  // The forecaster catches up here, where that does not hold up the ladder's other writes.
  await withTrack(context, () => {});
  const request = { after, onlyFree, isModerator: context.isModerator };
  const isPaired = await context.write((change) =>
    pairRound(change, findNight(context, night), request, pairingServices(context)),
  );
  const round = findNight(context, night).rounds[after];
  if (!isPaired || !round) return undefined;
  const { ladder } = context;
  const notify = playersIn(ladder, round).flatMap((player) => ladder.roster.accountOf(player) ?? []);
  return { ...nightMessage(context, night, round.number), text: joined(' ', ...notify.map(memberMention)), notify };
}

const confirmEnd = question({ name: 'early', audience: 'members', draft: z.int(), answer: endAndAnnounce });

const end = nightAction('end', async (context, number, round) => {
  const warning = warningBeforeEnd(context, findOwnNight(context, number));
  if (warning) return confirmEnd.ask(context, number, { text: warning });
  const announcement = await endAndAnnounce(context, number);
  return { ...redrawn(context, number, round), followUps: [announcement] };
});

function warningBeforeEnd({ ladder }: Context, night: Night): Text | undefined {
  const inPlay = boardsInPlay(ladder, night);
  if (inPlay.length) return unfinishedWarning(ladder, inPlay, t('End the night?'));
  const count = entrants(ladder, night).length;
  if (night.rounds.length || count < 2) return undefined;
  return t('{count} players have joined. Call the night off?', { count });
}

async function endAndAnnounce(context: Context, number: number): Promise<Reply> {
  await context.write((change) => endNight(change, findNight(context, number), context.isModerator));
  const night = findNight(context, number);
  if (night.rounds.length) return scoresMessage(context, night);
  return { text: t('{night} is called off.', { night: nightName(context.ladder, night) }) };
}

const redrawn = (context: Context, night: number, round: number): Reply => ({
  ...nightMessage(context, night, round),
  replace: true,
});

export function nightMessage(context: Context, nightNumber: number, roundNumber: number): Reply {
  const { ladder, now } = context;
  const night = findNight(context, nightNumber);
  const round = night.rounds[roundNumber - 1];
  const card = round ? roundCard(ladder, night, round, now) : signUpCard(ladder, night, now);
  return {
    card: { ...card, text: lines(card.text, whichLadder(context)) },
    buttons: round ? roundButtons(context, night, round) : signUpButtons(context, night),
  };
}

function signUpButtons(context: Context, night: Night): Button[][] {
  if (context.now >= night.ends) return [];
  const args: NightAndRound = [night.number, 0];
  const rows = [[button(context, t('Join'), join, args, 'success'), button(context, t('Leave'), leave, args)]];
  if (!night.rounds.length) {
    rows.push([
      button(context, t('Pair', {}, 'button'), pair, args, 'primary'),
      button(context, t('Call off'), end, args),
    ]);
  }
  return rows;
}

/** Only the latest round's message runs the night. An earlier one keeps its result buttons while they are needed. */
function roundButtons(context: Context, night: Night, round: Round): Button[][] {
  const { ladder, now } = context;
  const args: NightAndRound = [night.number, round.number];
  const isCurrent = now < night.ends && round.number === night.rounds.length;
  const unsettled = round.boards.filter((board) => ladder.boards.gameOf(board)?.status !== 'counted');
  const rows: Button[][] = [];
  if (unsettled.some(({ until }) => now < until)) {
    rows.push(resultRow(context, (label, own) => button(context, label, result, [...args, own], 'success')));
  }
  if (isCurrent) {
    rows.push([
      button(context, t('Join'), join, args),
      button(context, t('Leave'), leave, args),
      scoresButton(context, night),
    ]);
  }
  if (isCurrent || unsettled.length) rows.push([button(context, t('Enter results'), openBoards, args)]);
  if (isCurrent) {
    rows.push([
      button(context, t('Pair next round'), pair, args, 'primary'),
      button(context, t('End night'), end, args),
    ]);
  }
  return rows;
}
