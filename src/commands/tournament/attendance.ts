// A moderator marks who is here for a round, and who misses it.

import { z } from 'zod';
import { comingRounds, markAttendance } from '../../ladder/competitions/tournaments/entries.js';
import type { Field } from '../../ladder/competitions/tournaments/field.js';
import type { Attendance } from '../../ladder/competitions/tournaments/rules.js';
import { type Text, t } from '../../text/text.js';
import type { Button, Reply } from '../../views/reply.js';
import { button, whole } from '../core/command.js';
import type { Context } from '../core/context.js';
import { type FormAction, form } from '../core/form.js';
import { findHosted, hostAction, writeAsHost } from './find.js';
import { type PlayerPicker, playerPicker } from './player-picker.js';

import { backToRoster, rosterMessage } from './roster.js';

type Mark = Attendance | 'none';

/** Those who are not paired in that round, and not marked so yet. */
function markable(field: Field, round: number, mark: Mark): number[] {
  const paired = field.pairedIn(round);
  const candidates = field.active.filter((entrant) => (field.attendance(round, entrant) ?? 'none') !== mark);
  return candidates.map(({ player }) => player).filter((player) => !paired.includes(player));
}

async function markPlayers(
  context: Context,
  number: number,
  round: number,
  mark: Mark,
  players: number[],
): Promise<Reply> {
  const attendance = mark === 'none' ? null : mark;
  await writeAsHost(context, number, (change, field) => markAttendance(change, field, round, players, attendance));
  const news = t('{count, plural, one {# player is} other {# players are}} marked for round {round}.', {
    count: players.length,
    round,
  });
  return { ...rosterMessage(context, number, news), replace: true };
}

const marking = (mark: Mark): PlayerPicker =>
  playerPicker({
    name: `players-${mark}`,
    many: true,
    prompt: (field, round) => t('Round {round}: {mark}. Who?', { round, mark: markLabels(field)[mark] ?? t('Here') }),
    players: (field, round) => markable(field, round, mark),
    shortcut:
      mark === 'here'
        ? (context, number) => button(context, t('All but the excused'), markAllHere, [number])
        : undefined,
    back: backToRoster,
    picked: (context, number, round, players) => markPlayers(context, number, round, mark, players),
  });

const MARKS: Record<Mark, PlayerPicker> = {
  here: marking('here'),
  excused: marking('excused'),
  absent: marking('absent'),
  duty: marking('duty'),
  none: marking('none'),
};

const markAllHere = hostAction('players-all-here', (context, number) => {
  const field = findHosted(context, number);
  const unmarked = field.active.filter((entrant) => !field.attendance(field.nextRound, entrant));
  const players = unmarked.map(({ player }) => player);
  return markPlayers(context, number, field.nextRound, 'here', players);
});

function markLabels({ rules }: Field): Partial<Record<Mark, Text>> {
  if (rules.format === 'swiss') {
    return { excused: t('Half-point bye'), absent: t('Away, for no points'), none: t('Not away after all') };
  }
  return { excused: t('Excused'), duty: t('Club duty'), none: t('Take the mark off') };
}

export const absencesForm: FormAction<[number]> = form({
  name: 'players-absence',
  audience: 'moderators',
  args: z.tuple([whole]),
  title: t('Absences'),
  fields(context: Context, number: number) {
    const field = findHosted(context, number);
    const last = comingRounds(field).at(-1) ?? field.tournament.rounds.length;
    const value = Math.min(field.nextRound, last);
    return {
      mark: { type: 'text', required: true, label: t('What'), choices: markLabels(field), value: 'excused' },
      round: {
        type: 'integer',
        required: true,
        label: t('Round', {}, 'field'),
        help: t('An earlier one too, as for a late entry.'),
        min: 1,
        max: last,
        value,
      },
    };
  },
  submit: (context, { mark, round }, number) => MARKS[mark].show(context, number, round),
});

export const whoIsHere = (context: Context, { tournament, nextRound }: Field): Button =>
  MARKS.here.opener(context, t('Who is here'), tournament.number, nextRound);
