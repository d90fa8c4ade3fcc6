import { cardsOf, type Results } from '../../../../engine/pairing/results.js';
import { type TableRule, tableOfCards, tieBreaksOf } from '../../../../engine/pairing/tie-breaks.js';
import type { Work } from '../../../../engine/work.js';
import type { Field } from '../field.js';
import { asRounds, type Format, type FormatTable, type TableLine } from '../format.js';
import type { RulesOf } from '../rules.js';

type Swiss = RulesOf<'swiss'>;

const results = (field: Field, trustsReports = false): Work<Results> =>
  field.results((attendance) => (attendance === 'excused' ? 'half' : undefined), trustsReports);

/** The table by points and FIDE's tie-breaks, with a group for each rule. */
export function* tableByPoints(field: Field, scored: Results, rules: TableRule[]): Work<FormatTable> {
  const tieBreaks = rules.slice(0, 1).flatMap(tieBreaksOf);
  const columns = ['points' as const, ...tieBreaks.filter((tieBreak) => tieBreak !== 'directEncounter')];
  const cards = cardsOf(scored);
  const groups: TableLine[][] = [];
  for (const rule of rules) {
    yield;
    const lines = tableOfCards(cards, rule).map((row) => ({
      entrant: field.at(row.player),
      place: row.place,
      figures: columns.map((column) => row[column]),
    }));
    groups.push(lines);
  }
  return { columns, groups };
}

export const swiss: Format<Swiss> = {
  async pair(field, request, services) {
    const { rules, ladder } = field;
    const scored = await services.run(results(field, true));
    const settled = { ...scored, totalRounds: rules.rounds, firstColour: ladder.settings.firstMove };
    return asRounds(await services.inThread('pairSwiss', { ...settled, ...request }));
  },
  *table(field) {
    const directFirst = field.rules.firstTieBreak === 'direct';
    return yield* tableByPoints(field, yield* results(field), [{ format: 'swiss', directFirst }]);
  },
  length: ({ rules }) => rules.rounds,
  due: (field) => field.active.filter((entrant) => !field.attendance(field.nextRound, entrant)),
  results,
  *remainder(field) {
    return {
      ...(yield* results(field)),
      format: 'swiss',
      totalRounds: field.rules.rounds,
      present: field.active.map(({ index }) => index),
      directFirst: field.rules.firstTieBreak === 'direct',
    };
  },
};
