// The forms in which a moderator sets what is particular to a format.

import { z } from 'zod';
import {
  MAX_DAYS,
  MAX_ENTRANTS,
  MAX_GROUP,
  MAX_SWISS_ROUNDS,
  MAX_TIE_GAMES,
  MAX_VALUE,
  rulesSchema,
  type TournamentRules,
} from '../../ladder/competitions/tournaments/rules.js';
import { MAX_ROUNDS } from '../../ladder/limits.js';
import { refuse } from '../../ladder/refusal.js';
import { code, type Text, t } from '../../text/text.js';
import { OUTDATED, whole } from '../core/command.js';
import type { Context } from '../core/context.js';
import { type FormAction, type FormField, type FormFields, form } from '../core/form.js';
import { findHosted } from './find.js';

import { revise } from './settings.js';

const args = z.tuple([whole]);
const LARGEST_DENOMINATOR = 12;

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

export const rulesForm: FormAction<[number]> = form({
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

export const sharesForm: FormAction<[number]> = form({
  name: 'tournament-shares',
  audience: 'moderators',
  args,
  title: t('Shares'),
  fields(context: Context, number: number) {
    const { rules } = findHosted(context, number);
    const shares = rules.format === 'keizer' ? rules.shares : refuse(OUTDATED);
    const share = (label: Text, value: number, help = t("Of the player's own value.")) =>
      ({ type: 'text', required: true, max: 24, label, help, value: typedShare(value) }) as const;
    return {
      excused: share(t('Excused'), shares.excused),
      absent: share(t('Absent without notice'), shares.absent),
      duty: share(t('Club duty'), shares.duty),
      bye: share(t('Bye'), shares.bye),
      adjourned: share(t('Adjourned game'), shares.adjourned, t("Of the opponent's value, until it has a result.")),
    };
  },
  submit(context, filled, number) {
    const shares = Object.fromEntries(Object.entries(filled).map(([name, text]) => [name, parseShare(text)]));
    return revise(context, number, ({ rules }) => ({ rules: rulesSchema.parse({ ...rules, shares }) }));
  },
});
