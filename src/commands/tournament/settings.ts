// The forms in which a moderator sets a tournament's terms, prizes and deadline.

import { z } from 'zod';
import { local, parseMoment } from '../../ladder/calendar.js';
import { parseClock, takesClock } from '../../ladder/collecting/clocks.js';
import type { Field } from '../../ladder/competitions/tournaments/field.js';
import { changeRules, setDeadline } from '../../ladder/competitions/tournaments/hosting.js';
import { currentRound } from '../../ladder/competitions/tournaments/progress.js';
import {
  MAX_CLASSES,
  MAX_DAYS,
  type Terms,
  type TournamentRules,
} from '../../ladder/competitions/tournaments/rules.js';
import { refuse } from '../../ladder/refusal.js';
import { code, slash, t, userText } from '../../text/text.js';
import type { Reply } from '../../views/reply.js';
import { OUTDATED, whole } from '../core/command.js';
import type { Context } from '../core/context.js';
import { type FormAction, form } from '../core/form.js';
import { findHosted, hostAction, writeAsHost } from './find.js';
import { panelMessage } from './panel.js';
import { refreshRound, refreshSignUp } from './refresh.js';

const args = z.tuple([whole]);
const SHORTEST_DAYS = 0.01;

type Revision = (field: Field) => { rules?: TournamentRules; terms?: Partial<Terms> };

export async function revise(context: Context, number: number, revision: Revision): Promise<Reply> {
  await writeAsHost(context, number, (change, field) => {
    const { rules = field.rules, terms } = revision(field);
    changeRules(change, field, rules, { ...field.tournament.terms, ...terms });
  });
  await refreshSignUp(context, number);
  return { ...panelMessage(context, number, t('Saved.')), replace: true };
}

const typedClock = ({ clock }: Terms): string | undefined => {
  if (!clock) return undefined;
  return 'days' in clock ? `${clock.days}d` : `${clock.initial / 60}+${clock.increment}`;
};

export const termsForm: FormAction<[number]> = form({
  name: 'tournament-terms',
  audience: 'moderators',
  args,
  title: t('Settings'),
  fields(context: Context, number: number) {
    const { terms, rules } = findHosted(context, number).tournament;
    const hasRounds = rules.format !== 'ladder';
    const places = { board: t('In person, over the board'), online: t('Online') };
    return {
      where: {
        type: 'text',
        required: true,
        label: t('Played'),
        choices: places,
        value: terms.online ? 'online' : 'board',
      },
      clock: {
        type: 'text',
        max: 20,
        label: t('Time control'),
        help: t('Such as 15+10, or 3d for three days a move.'),
        value: typedClock(terms),
      },
      rated: {
        type: 'boolean',
        required: true,
        label: t('Rated', {}, 'field'),
        help: t('For games from now on.'),
        value: terms.rated,
      },
      days: hasRounds
        ? {
            type: 'number',
            min: SHORTEST_DAYS,
            max: MAX_DAYS,
            label: t('Days for a round'),
            help: t('Gives each new round a deadline, with reminders.'),
            value: terms.roundDays,
          }
        : undefined,
      automatic:
        hasRounds && rules.format !== 'keizer'
          ? {
              type: 'boolean',
              required: true,
              label: t('Go on by itself'),
              help: t('After the last result, the bot publishes the next round, or the final table.'),
              value: terms.automatic,
            }
          : undefined,
    } as const;
  },
  submit(context, { where, clock: typed, rated, days, automatic = false }, number) {
    const clock = typed === undefined ? null : parseClock(typed);
    const online = where === 'online';
    if (online && clock && !takesClock(context.ladder.settings, clock)) {
      refuse(
        t('This ladder takes no online games at that speed. {settings} changes which it takes.', {
          settings: slash('ladder settings'),
        }),
      );
    }
    return revise(context, number, () => ({ terms: { online, clock, rated, roundDays: days ?? null, automatic } }));
  },
});

export const prizesForm: FormAction<[number]> = form({
  name: 'tournament-prizes',
  audience: 'moderators',
  args,
  title: t('Prizes'),
  fields: (context: Context, number: number) => ({
    classes: {
      type: 'text',
      max: 100,
      label: t('Rating classes'),
      help: t('A prize for the best under each rating, such as 1800 1500.'),
      value: findHosted(context, number).tournament.terms.classes.join(' ') || undefined,
    },
  }),
  submit(context, { classes: typed = '' }, number) {
    const words = typed.split(/[\s,;]+/).filter(Boolean);
    const classes = [...new Set(words.map((word) => Number(/^[u<]?([1-9]\d{0,3})%?$/i.exec(word)?.[1])))];
    if (classes.some(Number.isNaN) || classes.length > MAX_CLASSES) {
      refuse(t('Give up to {most} ratings, such as {example}.', { most: MAX_CLASSES, example: code('1800 1500') }));
    }
    return revise(context, number, () => ({ terms: { classes: classes.sort((one, other) => other - one) } }));
  },
});

export const deadlineForm: FormAction<[number]> = form({
  name: 'tournament-deadline',
  audience: 'moderators',
  args,
  title: t('Deadline'),
  fields(context: Context, number: number) {
    const field = findHosted(context, number);
    const round = currentRound(field) ?? refuse(OUTDATED);
    const { timeZone } = field.ladder.settings;
    const value = round.deadline && local(round.deadline.at, timeZone).toFormat('yyyy-MM-dd HH:mm');
    const help = t('Such as 2026-03-14 20:00, in {zone}. Leave it empty for none.', { zone: userText(timeZone, 32) });
    return {
      round: {
        type: 'integer',
        required: true,
        min: 1,
        max: field.tournament.rounds.length,
        label: t('Round', {}, 'field'),
        value: round.number,
      },
      time: { type: 'text', max: 40, label: t('Play by'), help, value },
    } as const;
  },
  async submit(context, { round, time }, number) {
    const { timeZone } = context.ladder.settings;
    const moment = time === undefined ? undefined : parseMoment(time, timeZone, context.now);
    const endOfDay = (at: number): number => local(at, timeZone).endOf('day').startOf('minute').toMillis();
    const deadline = moment && (moment.hasTime ? moment.at : endOfDay(moment.at));
    const changed = await writeAsHost(context, number, (change, field) => {
      const found = field.tournament.rounds[round - 1] ?? refuse(OUTDATED);
      setDeadline(change, field, found, deadline ?? null);
      return found;
    });
    await refreshRound(context, number, changed);
    return { ...panelMessage(context, number, t('Saved.')), replace: true };
  },
});

export const postHere = hostAction('tournament-channel', async (context, number) => {
  const { channel } = context.request;
  await writeAsHost(context, number, (change) =>
    change.add({ type: 'tournament-channel', tournament: number, channel }),
  );
  return { ...panelMessage(context, number, t('Its reminders and rounds now come in this channel.')), replace: true };
});
