// A member's `Join`, `Leave`, `I am here` and `Skip a round`.

import { z } from 'zod';
import {
  absenceFor,
  checkIn,
  comingRounds,
  join,
  leave,
  requireEntrant,
  skipRound,
} from '../../ladder/competitions/tournaments/entries.js';
import type { Entrant, Field } from '../../ladder/competitions/tournaments/field.js';
import { checkNotOver, tournamentName } from '../../ladder/competitions/tournaments/hosting.js';
import { type Attendance, hasSchedule } from '../../ladder/competitions/tournaments/rules.js';
import { isNight } from '../../ladder/competitions/tournaments/tournament.js';
import { nameOf } from '../../ladder/naming.js';
import { refuse } from '../../ladder/refusal.js';
import { lines, type Text, t } from '../../text/text.js';
import type { Choice, Reply } from '../../views/reply.js';
import { type Action, action, actionId, whole } from '../core/command.js';
import type { Context } from '../core/context.js';
import { question } from '../core/question.js';
import { findField, memberAction, placeAction } from './find.js';
import { redrawn } from './messages.js';

/** A night's message lists who has come and gone. A tournament's may show only the top of its table. */
function receipt(context: Context, number: number, text: Text): Reply[] {
  const { tournament } = findField(context, number);
  return isNight(tournament) || !tournament.rounds.length ? [] : [{ text, private: true }];
}

export const joinAction = placeAction('join', async (context, number, round) => {
  await context.write((change) => join(change, findField(context, number), context.request.member));
  return redrawn(context, [number, round], ...receipt(context, number, t('You are in.')));
});

export const leaveAction = placeAction('leave', async (context, number, round) => {
  const field = findField(context, number);
  checkNotOver(field);
  if (field.tournament.rounds.length && field.find(context.me)?.isIn) {
    if (hasSchedule(field.rules)) {
      return confirmLeaving.ask(context, number, { text: t('Leave? You forfeit the games that you have not played.') });
    }
    if (field.rules.format === 'ladder') {
      return confirmLeaving.ask(context, number, { text: t('Leave? If you come back, you start at the bottom.') });
    }
  }
  await context.write((change) => leave(change, findField(context, number)));
  const text = t('You are out from the next round on. If you are paired in this one, that game still stands.');
  return redrawn(context, [number, round], ...receipt(context, number, text));
});

const confirmLeaving = question({
  name: 'leave-tournament',
  audience: 'members',
  draft: z.int(),
  async answer(context, number) {
    const player = await context.write((change) => {
      leave(change, findField(context, number));
      return change.actor;
    });
    const { ladder, tournament } = findField(context, number);
    const name = nameOf(ladder, player);
    return { text: t('{name} has left {tournament}.', { name, tournament: tournamentName(ladder, tournament) }) };
  },
});

export const checkInAction = placeAction('here', async (context, number, round) => {
  await context.write((change) => checkIn(change, findField(context, number), context.request.member));
  const text = t('You will be paired in round {round}. <code>Skip a round</code> takes that back.', {
    round: findField(context, number).nextRound,
  });
  return redrawn(context, [number, round], { text, private: true });
});

export const openSkipMenu = memberAction('skip', async (context, number) => skipMenu(context, number));

/** A round to skip, or minus a round to play after all. */
const skip: Action<[number, number]> = action({
  name: 'skip-round',
  audience: 'members',
  args: z.tuple([whole, whole]),
  async run(context, number, choice) {
    await context.write((change) => skipRound(change, findField(context, number), Math.abs(choice), choice > 0));
    return { ...skipMenu(context, number), replace: true };
  },
});

function absenceText({ rules }: Field, round: number, attendance: Attendance): Text {
  if (attendance === 'duty') return t('Round {round}: club duty', { round });
  if (attendance === 'absent') return t('Round {round}: away, for no points', { round });
  return rules.format === 'swiss'
    ? t('Round {round}: away, for half a point', { round })
    : t('Round {round}: excused', { round });
}

function skipMenu(context: Context, number: number): Reply {
  const field = findField(context, number);
  checkNotOver(field);
  const entrant = requireEntrant(field, context.me);
  const rounds = comingRounds(field);
  if (!rounds.length) refuse(t('The last round is paired already.'));
  const skipped = rounds.flatMap((round) => {
    const absence = field.absence(round, entrant);
    return absence ? [absenceText(field, round, absence)] : [];
  });
  const id = actionId<number[]>(context.ladderId, skip, [number]);
  return {
    text: lines(...skipped) || t('Which round will you miss?'),
    menus: [
      { id, placeholder: t('Choose a round'), choices: rounds.map((round) => skipChoice(field, entrant, round)) },
    ],
    private: true,
  };
}

function skipChoice(field: Field, entrant: Entrant, round: number): Choice {
  if (field.absence(round, entrant))
    return { label: t('Round {round}: play after all', { round }), value: String(-round) };
  return { label: absenceText(field, round, absenceFor(field, entrant, round)), value: String(round) };
}
