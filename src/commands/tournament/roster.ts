// A moderator's `Players`: adding many at once, and taking them out.

import { z } from 'zod';
import type { Change } from '../../ladder/change.js';
import { isAvailable } from '../../ladder/competitions/seating.js';
import {
  admit,
  checkFieldSize,
  comingRounds,
  dismiss,
  playersLastTime,
} from '../../ladder/competitions/tournaments/entries.js';
import type { Field } from '../../ladder/competitions/tournaments/field.js';
import { hasAbsences } from '../../ladder/competitions/tournaments/rules.js';
import { isNight } from '../../ladder/competitions/tournaments/tournament.js';
import { isBarred } from '../../ladder/people/fair-play.js';
import { nameKey } from '../../ladder/people/names.js';
import { refuse } from '../../ladder/refusal.js';
import { firstOf, lines, type Text, t, userText } from '../../text/text.js';
import type { Button, Menu, Reply } from '../../views/reply.js';
import { tournamentTitle } from '../../views/tournament/boards.js';
import { attendanceLines, entrantsLine } from '../../views/tournament/overview.js';
import { type Action, action, actionId, button, buttonRows, whole } from '../core/command.js';
import type { Context } from '../core/context.js';
import { type FormAction, form } from '../core/form.js';
import { enrol, identify, type Named, personSchema, unknown } from '../core/players.js';
import { question } from '../core/question.js';
import { absencesForm, whoIsHere } from './attendance.js';
import { findHosted, hostAction, writeAsHost } from './find.js';
import { backToPanel } from './panel.js';
import { playerPicker } from './player-picker.js';
import { refreshSignUp } from './refresh.js';

const LONGEST_NAME = 100;
const MOST_ASKED = 10;

export const openRoster = hostAction('players', async (context, number) => rosterMessage(context, number));

export const showRoster = hostAction('players-again', async (context, number) => ({
  ...rosterMessage(context, number),
  replace: true,
}));

export function rosterMessage(context: Context, number: number, news?: Text): Reply {
  const field = findHosted(context, number);
  const isKeizer = field.rules.format === 'keizer';
  const members: Menu = {
    id: actionId(context.ladderId, addMembers, [number]),
    placeholder: t('Add members of the server'),
    choices: 'members',
    many: true,
  };
  const adding = [
    button(context, t('Same as last time'), addLastTime, [number]),
    addPlayers.opener(context, t('From the ladder'), number),
    button(context, t('By name'), namesForm.opener, [number]),
  ];
  const marking = [
    isKeizer && comingRounds(field).length > 0 && whoIsHere(context, field),
    hasAbsences(field.rules) && button(context, t('Absences'), absencesForm.opener, [number]),
    remove.opener(context, t('Remove'), number),
    !isNight(field.tournament) && backToPanel(context, number),
  ];
  return {
    card: {
      title: tournamentTitle(field, t('Players')),
      text: lines(news, entrantsLine(field), attendanceLines(field)),
    },
    menus: [members],
    buttons: buttonRows(adding, marking),
    private: true,
  };
}

export function backToRoster(context: Context, number: number): Button {
  return button(context, t('Back', {}, 'button'), showRoster, [number]);
}

async function add(context: Context, number: number, who: (change: Change, field: Field) => number[]): Promise<Reply> {
  const count = await writeAsHost(context, number, (change, field) => admit(change, field, who(change, field)));
  await refreshSignUp(context, number);
  const news = t('{count, plural, =0 {Nobody new was} one {# player was} other {# players were}} added.', { count });
  return { ...rosterMessage(context, number, news), replace: true };
}

const addNamed = (context: Context, number: number, people: Named[]): Promise<Reply> =>
  add(context, number, (change) =>
    people.map((person) => {
      if ('member' in person && isBarred(change.ladder, person.member.id)) {
        refuse(t('{name} is suspended from this ladder.', { name: userText(person.member.name) }));
      }
      return enrol(change, person);
    }),
  );

const addMembers: Action<[number, ...string[]]> = action({
  name: 'players-members',
  audience: 'moderators',
  args: z.tuple([whole], z.string()),
  run(context, number) {
    const { input } = context.request;
    const members = (input.type === 'press' && input.members) || [];
    if (members.some(({ bot }) => bot)) refuse(t("Bots don't play on the ladder. Pick a member."));
    return addNamed(
      context,
      number,
      members.map((member) => ({ member })),
    );
  },
});

const addLastTime = hostAction('players-last', (context, number) =>
  add(context, number, (_, field) => {
    const players = playersLastTime(field);
    return players.length ? players : refuse(t('There has been no other tournament or club night here.'));
  }),
);

const addPlayers = playerPicker({
  name: 'players-add',
  many: true,
  prompt: () => t('Whom do you add? Guests are here too.'),
  players(field) {
    const { ladder } = field;
    const isWanted = (player: number): boolean => ladder.isPlayer(player) || field.find(player) !== undefined;
    return ladder.roster.numbers.filter(
      (player) => !field.find(player)?.isIn && isAvailable(ladder, player) && isWanted(player),
    );
  },
  back: backToRoster,
  picked: (context, number, _, players) => add(context, number, () => players),
});

const namesForm: FormAction<[number]> = form({
  name: 'players-names',
  audience: 'moderators',
  args: z.tuple([whole]),
  title: t('Add players'),
  fields: () => ({
    names: {
      type: 'text',
      long: true,
      required: true,
      max: 4000,
      label: t('Names, one a line'),
      help: t('A new name becomes a guest.'),
    },
  }),
  async submit(context, { names }, number) {
    const typed = [...new Map(names.split('\n').map((name) => [nameKey(name), name.trim()])).values()].filter(Boolean);
    checkFieldSize(typed.length);
    if (typed.some((name) => name.length > LONGEST_NAME)) refuse(t('Put each name on a line of its own.'));
    const people: Named[] = [];
    for (const name of typed) people.push(await identify(context, name));
    const guests = people.flatMap((person) => ('name' in person ? [person.name] : []));
    if (!guests.length) return addNamed(context, number, people);
    const text = lines(
      ...firstOf(guests, MOST_ASKED, (name) => unknown(context.ladder, name)),
      t('Confirm to add {count, plural, one {that name as a guest} other {these # names as guests}}.', {
        count: guests.length,
      }),
    );
    return addGuests.ask(context, { number, people }, { text });
  },
});

const addGuests = question({
  name: 'players-guests',
  audience: 'moderators',
  draft: z.object({ number: z.int(), people: z.array(z.union([personSchema, z.object({ name: z.string() })])) }),
  answer: (context, { number, people }) => addNamed(context, number, people),
});

const remove = playerPicker({
  name: 'players-remove',
  many: true,
  prompt: () => t('Who is leaving? Their results stay.'),
  players: (field) => field.activePlayers,
  back: backToRoster,
  async picked(context, number, _, players) {
    const count = await writeAsHost(context, number, (change, field) => dismiss(change, field, players));
    await refreshSignUp(context, number);
    return rosterMessage(
      context,
      number,
      t('{count, plural, one {# player was} other {# players were}} removed.', { count }),
    );
  },
});
