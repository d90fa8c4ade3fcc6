import type { Results } from '../../../../engine/pairing/results.js';
import { pointsTable, type TableRule, tieBreaksOf } from '../../../../engine/pairing/tie-breaks.js';
import type { Field } from '../field.js';
import { asRounds, type Format, type Table } from '../format.js';
import type { RulesOf } from '../rules.js';

type Swiss = RulesOf<'swiss'>;

const results = (field: Field, trustsReports = false): Results =>
  field.results((attendance) => (attendance === 'excused' ? 'half' : undefined), trustsReports);

/** The table by points and FIDE's tie-breaks, with a group for each rule. */
export function tableByPoints(field: Field, scored: Results, rules: TableRule[]): Table {
  const tieBreaks = rules.slice(0, 1).flatMap(tieBreaksOf);
  const columns = ['points' as const, ...tieBreaks.filter((tieBreak) => tieBreak !== 'directEncounter')];
  const groups = rules.map((rule) =>
    pointsTable(scored, rule).map((row) => ({
      entrant: field.at(row.player),
      place: row.place,
      figures: columns.map((column) => row[column]),
    })),
  );
  return { columns, groups };
}

export const swiss: Format<Swiss> = {
  async pair(field, request, services) {
    const { rules, ladder } = field;
    const settled = { ...results(field, true), totalRounds: rules.rounds, firstColour: ladder.settings.firstMove };
    return asRounds(await services.inThread('pairSwiss', { ...settled, ...request }));
  },
  table: (field) =>
    tableByPoints(field, results(field), [{ format: 'swiss', directFirst: field.rules.firstTieBreak === 'direct' }]),
  length: ({ rules }) => rules.rounds,
  due: (field) => field.active.filter((entrant) => !field.attendance(field.nextRound, entrant)),
  results,
  remainder: (field) => ({
    ...results(field),
    format: 'swiss',
    totalRounds: field.rules.rounds,
    present: field.active.map(({ index }) => index),
    directFirst: field.rules.firstTieBreak === 'direct',
  }),
};
