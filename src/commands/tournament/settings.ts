// The forms in which a moderator sets a tournament's terms, rules, prizes and deadline.

import { z } from 'zod';
import { local, parseMoment } from '../../ladder/calendar.js';
import { parseClock, takesClock } from '../../ladder/collecting/clocks.js';
import type { Field } from '../../ladder/competitions/tournaments/field.js';
import { changeRules, setDeadline } from '../../ladder/competitions/tournaments/hosting.js';
import {
  MAX_CLASSES,
  MAX_DAYS,
  MAX_ENTRANTS,
  MAX_GROUP,
  MAX_SWISS_ROUNDS,
  MAX_TIE_GAMES,
  MAX_VALUE,
  rulesSchema,
  type Terms,
  type TournamentRules,
} from '../../ladder/competitions/tournaments/rules.js';
import { MAX_ROUNDS } from '../../ladder/limits.js';
import { refuse } from '../../ladder/refusal.js';
import { code, slash, type Text, t, userText } from '../../text/text.js';
import type { Reply } from '../../views/reply.js';
import { currentRound } from '../../views/tournament/overview.js';
import { type Action, action, OUTDATED, whole } from '../core/command.js';
import type { Context } from '../core/context.js';
import { type FormField, type FormFields, form } from '../core/form.js';
import { findHosted, writeAsHost } from './find.js';
import { panelMessage } from './panel.js';
import { refreshRound, refreshSignUp } from './refresh.js';

const args = z.tuple([whole]);
const SHORTEST_DAYS = 0.01;
const LARGEST_DENOMINATOR = 12;

type Revision = (field: Field) => { rules?: TournamentRules; terms?: Partial<Terms> };

async function revise(context: Context, number: number, revision: Revision): Promise<Reply> {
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

const termsForm = form({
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

const count = (label: Text, min: number, max: number, value: number, help?: Text): FormField => ({
  type: 'integer',
  required: true,
  label,
  help,
  min,
  max,
  value,
});

const choice = (label: Text, choices: Record<string, Text>, value: string | number): FormField => ({
  type: 'text',
  required: true,
  label,
  choices,
  value,
});

/** Each field has the name of the rule that it sets. */
function ruleFields(rules: TournamentRules): FormFields {
  switch (rules.format) {
    case 'swiss': {
      const tieBreaks = { buchholz: t('Buchholz cut 1'), direct: t('Direct encounter') };
      return {
        rounds: count(t('Rounds'), 1, MAX_SWISS_ROUNDS, rules.rounds),
        firstTieBreak: choice(t('First tie-break'), tieBreaks, rules.firstTieBreak),
        halfPointByes: count(
          t('Half-point byes'),
          0,
          MAX_SWISS_ROUNDS,
          rules.halfPointByes,
          t('How many each player can take, except in the last round.'),
        ),
      };
    }
    case 'round-robin':
      return {
        firstTieBreak: choice(
          t('First tie-break'),
          { 'sonneborn-berger': t('Sonneborn-Berger'), direct: t('Direct encounter') },
          rules.firstTieBreak,
        ),
        cycles: count(t('Games against each opponent'), 1, 2, rules.cycles),
        groupSize: count(
          t('Most players in a group'),
          3,
          MAX_GROUP,
          rules.groupSize,
          t('A larger field is split by rating.'),
        ),
      };
    case 'knockout':
      return {
        games: count(
          t('Games in a tie'),
          1,
          MAX_TIE_GAMES,
          rules.games,
          t('A level tie goes on with deciders, until one is won.'),
        ),
      };
    case 'keizer':
      return {
        rounds: {
          type: 'integer',
          min: 1,
          max: MAX_ROUNDS,
          label: t('Rounds'),
          help: t('Without a number, it runs until you finish it.'),
          value: rules.rounds,
        },
        top: count(t('Value of the first place'), 1, MAX_VALUE, rules.top),
        bottom: count(t('Value of the last place'), 0, MAX_VALUE, rules.bottom),
        rematchGap: count(t('Rounds before a rematch'), 0, MAX_ROUNDS, rules.rematchGap),
      };
    case 'ladder': {
      const moves = { insert: t('Moves in above the loser'), swap: t('Swaps places with the loser') };
      return {
        reach: count(t('Reach, in places'), 1, MAX_ENTRANTS, rules.reach),
        move: choice(t('A challenger who wins'), moves, rules.move),
        answerDays: count(
          t('Days to answer'),
          1,
          MAX_DAYS,
          rules.answerDays,
          t('Once it is accepted, there are as many to play.'),
        ),
      };
    }
    case 'night':
      return refuse(OUTDATED);
  }
}

const rulesForm = form({
  name: 'tournament-rules',
  audience: 'moderators',
  args,
  title: t('Rules'),
  fields: (context: Context, number: number) => ruleFields(findHosted(context, number).rules),
  submit(context, filled, number) {
    const given = Object.fromEntries(Object.entries(filled).map(([name, value]) => [name, value ?? null]));
    return revise(context, number, ({ rules }) => ({ rules: rulesSchema.parse({ ...rules, ...given }) }));
  },
});

/** As a fraction, where a simple one is exact. */
function typedShare(share: number): string {
  for (let below = 2; below <= LARGEST_DENOMINATOR && share % 1; below++) {
    const above = Math.round(share * below);
    if (above / below === share) return `${above}/${below}`;
  }
  return String(share);
}

function parseShare(text: string): number {
  const plain = text.normalize('NFKC').replace('⁄', '/').replace(',', '.').replaceAll(' ', '');
  const [, above, below = '1', percent] = /^(\d*\.?\d+)(?:\/(\d+)|(%))?$/.exec(plain) ?? [];
  const share = Number(above) / (percent ? 100 : Number(below));
  if (share >= 0 && share <= 1) return share;
  return refuse(
    t('A share lies between 0 and 1, such as {fraction} or {decimal}.', {
      fraction: code('1/3'),
      decimal: code('0.4'),
    }),
  );
}

const sharesForm = form({
  name: 'tournament-shares',
  audience: 'moderators',
  args,
  title: t("Shares of a player's own value"),
  fields(context: Context, number: number) {
    const { rules } = findHosted(context, number);
    const shares = rules.format === 'keizer' ? rules.shares : refuse(OUTDATED);
    const share = (label: Text, value: number) =>
      ({ type: 'text', required: true, max: 24, label, value: typedShare(value) }) as const;
    return {
      excused: share(t('Excused'), shares.excused),
      absent: share(t('Absent without notice'), shares.absent),
      duty: share(t('Club duty'), shares.duty),
      bye: share(t('Bye'), shares.bye),
    };
  },
  submit(context, filled, number) {
    const shares = Object.fromEntries(Object.entries(filled).map(([name, text]) => [name, parseShare(text)]));
    return revise(context, number, ({ rules }) => ({ rules: rulesSchema.parse({ ...rules, shares }) }));
  },
});

const prizesForm = form({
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

const deadlineForm = form({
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

const FORMS = { terms: termsForm, rules: rulesForm, shares: sharesForm, prizes: prizesForm, deadline: deadlineForm };
export type FormName = keyof typeof FORMS;

export const openSettings: Action<[number, FormName]> = action({
  name: 'tournament-form',
  audience: 'moderators',
  args: z.tuple([whole, z.enum(['terms', 'rules', 'shares', 'prizes', 'deadline'])]),
  run: async (context, number, which) => FORMS[which].open(context, number),
});
