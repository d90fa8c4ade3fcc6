// A club night's messages, and what their buttons do.

import { z } from 'zod';
import type { Board } from '../../ladder/competitions/board-list.js';
import { sitsAt } from '../../ladder/competitions/boards.js';
import type { Night } from '../../ladder/competitions/night-list.js';
import { checkRunsNight, dismiss, entrants, joinNight } from '../../ladder/competitions/nights.js';
import { boardsInPlay, fieldOf, roundOf } from '../../ladder/competitions/rounds.js';
import { refuse } from '../../ladder/refusal.js';
import { paced } from '../../paced.js';
import { boardLine, nightName, playersIn, roundCard, signUpCard } from '../../views/night.js';
import type { Button, Reply } from '../../views/reply.js';
import { count, firstOf, lines } from '../../views/text.js';
import { type Action, action, button, OUTDATED, whole } from '../core/command.js';
import type { Context } from '../core/context.js';
import { type Answer, CANCEL, question } from '../core/question.js';
import { strengthsOf, withTrack } from '../forecasts.js';
import { whichLadder } from '../game-buttons.js';
import { enterResult, ownResult, resultRow } from '../result-buttons.js';
import { openBoards } from './boards.js';
import { match } from './matching.js';
import { scoresButton, scoresMessage } from './scores.js';

/** A message of a night: the night's number, and the round that it shows. The sign-up is round 0. */
type Sheet = [night: number, round: number];
const sheetSchema = z.tuple([whole, whole.min(0)]);

const find = ({ ladder }: Context, night: number): Night => ladder.nights.all[night - 1] ?? refuse(OUTDATED);

function running(context: Context, number: number): Night {
  const night = find(context, number);
  return context.now < night.ends ? night : refuse('That night is over. `/pairings` opens another.');
}

function hosted(context: Context, number: number): Night {
  const night = running(context, number);
  checkRunsNight(context.ladder, night, context.me, context.isModerator);
  return night;
}

const onSheet = (name: string, run: (context: Context, sheet: Sheet) => Promise<Reply>): Action<Sheet> =>
  action({ name, audience: 'members', args: sheetSchema, run: (context, ...sheet) => run(context, sheet) });

const join = onSheet('join', async (context, sheet) => {
  await context.write((change) => joinNight(change, running(context, sheet[0]), context.request.member));
  return redrawn(context, sheet);
});

const leave = onSheet('leave', async (context, sheet) => {
  await context.write(
    (change) => dismiss(change, running(context, sheet[0]), change.actor) || refuse('You are not in.'),
  );
  return redrawn(context, sheet);
});

const result: Action<[number, number, z.infer<typeof ownResult>]> = action({
  name: 'board',
  audience: 'members',
  args: z.tuple([whole, whole, ownResult]),
  run(context, night, round, own) {
    const board = (): Board =>
      find(context, night).rounds[round - 1]?.boards.find((each) => sitsAt(context.ladder, each, context.me)) ??
      refuse(`You have no board in round ${round}.`);
    return enterResult(context, board, own, () => nightMessage(context, [night, round]));
  },
});

const whoToPair = question({
  name: 'unfinished',
  audience: 'members',
  draft: sheetSchema,
  answer: async (context, sheet, answer) =>
    (await pairNext(context, sheet, answer === 'rest')) ?? refuse('That round has been paired since.'),
});

const pair = onSheet('pair', async (context, sheet) => {
  const night = hosted(context, sheet[0]);
  const inPlay = night.rounds.length === sheet[1] ? boardsInPlay(context.ladder, night) : [];
  if (!inPlay.length) {
    const round = await pairNext(context, sheet, false);
    return { ...redrawn(context, sheet), followUps: round && [round] };
  }
  const anyFree = entrants(context.ladder, night).length - 2 * inPlay.length >= 2;
  const answers: Answer[] = [
    ...(anyFree ? [{ label: 'Pair the rest', value: 'rest', style: 'primary' } as const] : []),
    { label: 'Pair everyone', value: 'everyone' },
    CANCEL,
  ];
  return whoToPair.ask(
    context,
    sheet,
    { text: withoutResult(context, inPlay, 'Pair the next round anyway?') },
    answers,
  );
});

/** Gives the new round's message, or nothing if the sheet's next round was paired already. */
async function pairNext(context: Context, [number, after]: Sheet, onlyFree: boolean): Promise<Reply | undefined> {
  // The forecaster catches up here, where that does not hold up the ladder's other writes.
  await withTrack(context.ladder, () => {});
  const isNew = await context.write(async (change) => {
    const { ladder, now } = change;
    const night = hosted(context, number);
    if (night.rounds.length !== after) return false;
    const busy = onlyFree ? boardsInPlay(ladder, night) : [];
    const players = entrants(ladder, night).filter((player) => !busy.some((board) => sitsAt(ladder, board, player)));
    const strengths = await strengthsOf(ladder, players, now);
    const pairing = await match(await paced(fieldOf(ladder, night, players, strengths, now)));
    change.add(await paced(roundOf(ladder, night, pairing)));
    return true;
  });
  const round = find(context, number).rounds[after];
  if (!isNew || !round) return undefined;
  const notify = playersIn(context.ladder, round).flatMap((player) => context.ladder.roster.accountOf(player) ?? []);
  return { ...nightMessage(context, [number, round.number]), text: notify.map((id) => `<@${id}>`).join(' '), notify };
}

const reallyEnd = question({ name: 'early', audience: 'members', draft: z.int(), answer: endNight });

const end = onSheet('end', async (context, sheet) => {
  const night = hosted(context, sheet[0]);
  const inPlay = boardsInPlay(context.ladder, night);
  const waiting = night.rounds.length ? 0 : entrants(context.ladder, night).length;
  const doubt = inPlay.length
    ? withoutResult(context, inPlay, 'End the night?')
    : waiting > 1 && `${waiting} players have joined. Call the night off?`;
  if (doubt) return reallyEnd.ask(context, night.number, { text: doubt });
  const last = await endNight(context, sheet[0]);
  return { ...redrawn(context, sheet), followUps: [last] };
});

async function endNight(context: Context, number: number): Promise<Reply> {
  await context.write((change) => change.add({ type: 'night-end', night: hosted(context, number).number }));
  const night = find(context, number);
  return night.rounds.length
    ? scoresMessage(context, night)
    : { text: `${nightName(context.ladder, night)} is called off.` };
}

const withoutResult = ({ ladder }: Context, boards: Board[], asked: string): string =>
  lines(
    `**${count(boards.length, 'board has', 'boards have')} no result yet:**`,
    ...firstOf(boards, 8, (board) => boardLine(ladder, board)),
    `${asked} Results can still come in afterwards.`,
  );

const redrawn = (context: Context, sheet: Sheet): Reply => ({ ...nightMessage(context, sheet), replace: true });

/** Only the latest round's message runs the night. An earlier one keeps its result buttons while they are needed. */
export function nightMessage(context: Context, sheet: Sheet): Reply {
  const { ladder, now } = context;
  const night = find(context, sheet[0]);
  const round = night.rounds[sheet[1] - 1];
  const isRunning = now < night.ends;
  const isLatest = isRunning && sheet[1] === night.rounds.length;
  const awaited = round?.boards.filter((board) => ladder.boards.gameOf(board)?.status !== 'counted') ?? [];
  const on = (label: string, target: Action<Sheet>, style?: Button['style']): Button =>
    button(context, label, target, sheet, style);
  const rows = [
    awaited.some(({ until }) => now < until) &&
      resultRow(context, (label, own) => button(context, label, result, [...sheet, own], 'success')),
    isRunning && !round && [on('Join', join, 'success'), on('Leave', leave)],
    isLatest && round && [on('Join', join), on('Leave', leave), scoresButton(context, night)],
    (awaited.length > 0 || (isLatest && round)) && [on('Enter results', openBoards)],
    isLatest && [on(round ? 'Pair next round' : 'Pair', pair, 'primary'), on(round ? 'End night' : 'Call off', end)],
  ];
  const card = round ? roundCard(ladder, night, round, now) : signUpCard(ladder, night, now);
  return {
    card: { ...card, text: lines(card.text, whichLadder(context)) },
    buttons: rows.filter((row) => Array.isArray(row)),
  };
}

export const NIGHT_ACTIONS = [join, leave, result, pair, whoToPair, end, reallyEnd];
