import { type KeizerRule, keizerTable } from '../../../../engine/pairing/keizer.js';
import { cardsOf, type Results } from '../../../../engine/pairing/results.js';
import type { Field } from '../field.js';
import { asRounds, type Format } from '../format.js';
import type { RulesOf } from '../rules.js';

type Keizer = RulesOf<'keizer'>;

/** Nobody here asks for a half-point bye, so that kind carries the share for an absence without notice. */
const ruleOf = ({ top, bottom, rematchGap, shares }: Keizer): KeizerRule => ({
  top,
  bottom,
  rematchAfter: rematchGap,
  shares: { allocated: shares.bye, excused: shares.excused, duty: shares.duty, half: shares.absent, full: 1 },
});

function results(field: Field<Keizer>, trustsReports = false): Results {
  const unexcused = field.rules.shares.absent > 0 ? 'half' : undefined;
  return field.results((said) => (said === 'excused' || said === 'duty' ? said : unexcused), trustsReports);
}

export const keizer: Format<Keizer> = {
  async pair(field, request, services) {
    const settled = { ...results(field, true), rule: ruleOf(field.rules) };
    return asRounds(await services.inThread('pairKeizer', { ...settled, ...request }));
  },
  table(field) {
    const scored = results(field);
    const cards = cardsOf(scored);
    const lines = keizerTable(scored, ruleOf(field.rules)).map(({ player, place, score, value }) => {
      const games = cards[player]?.filter(({ kind }) => kind === 'game').length ?? 0;
      return { entrant: field.at(player), place, figures: [score, value, games] };
    });
    return { columns: ['keizer', 'value', 'games'], groups: [lines] };
  },
  length: ({ rules }) => rules.rounds ?? undefined,
  due: (field) => field.active.filter((entrant) => field.attendance(field.nextRound, entrant) === 'here'),
  results,
  remainder(field) {
    const { rules, active } = field;
    if (rules.rounds === null) return undefined;
    const present = active.map(({ index }) => index);
    return { ...results(field), format: 'keizer', totalRounds: rules.rounds, present, rule: ruleOf(rules) };
  },
};
