import { type KeizerRule, scoreSeason } from '../../../../engine/pairing/keizer.js';
import type { Results } from '../../../../engine/pairing/results.js';
import type { Work } from '../../../../engine/work.js';
import type { Field } from '../field.js';
import { asRounds, type Format } from '../format.js';
import type { RulesOf } from '../rules.js';

type Keizer = RulesOf<'keizer'>;

/** Nobody here asks for a half-point bye, so that kind carries the share for an absence without notice. */
const ruleOf = ({ top, bottom, rematchGap, shares }: Keizer): KeizerRule => ({
  top,
  bottom,
  rematchAfter: rematchGap,
  adjourned: shares.adjourned,
  shares: { allocated: shares.bye, excused: shares.excused, duty: shares.duty, half: shares.absent, full: 1 },
});

function results(field: Field<Keizer>, trustsReports = false): Work<Results> {
  const unexcused = field.rules.shares.absent > 0 ? 'half' : undefined;
  return field.results((said) => (said === 'excused' || said === 'duty' ? said : unexcused), trustsReports);
}

export const keizer: Format<Keizer> = {
  async pair(field, request, services) {
    const settled = { ...(await services.run(results(field, true))), rule: ruleOf(field.rules) };
    return asRounds(await services.inThread('pairKeizer', { ...settled, ...request }));
  },
  *table(field) {
    const scored = yield* results(field);
    const games = new Array<number>(scored.players).fill(0);
    for (const { boards } of scored.rounds) {
      for (const { white, black } of boards.filter(({ result }) => result?.played)) {
        games[white] = (games[white] ?? 0) + 1;
        games[black] = (games[black] ?? 0) + 1;
      }
    }
    const rows = yield* scoreSeason(scored, ruleOf(field.rules));
    const lines = rows.map(({ player, place, score, value }) => ({
      entrant: field.at(player),
      place,
      figures: [score, value, games[player] ?? 0],
    }));
    return { columns: ['keizer', 'value', 'games'], groups: [lines] };
  },
  length: ({ rules }) => rules.rounds ?? undefined,
  due: (field) => field.active.filter((entrant) => field.attendance(field.nextRound, entrant) === 'here'),
  results,
  *remainder(field) {
    const { rules, active } = field;
    if (rules.rounds === null) return undefined;
    const present = active.map(({ index }) => index);
    return { ...(yield* results(field)), format: 'keizer', totalRounds: rules.rounds, present, rule: ruleOf(rules) };
  },
};
