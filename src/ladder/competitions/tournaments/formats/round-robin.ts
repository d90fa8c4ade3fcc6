import { cardsOf, type Results, type ScoredRound } from '../../../../engine/pairing/results.js';
import { bergerSchedule, groupsByRating } from '../../../../engine/pairing/round-robin.js';
import type { Work } from '../../../../engine/work.js';
import type { Field } from '../field.js';
import type { Format } from '../format.js';
import type { RulesOf } from '../rules.js';
import { tableByPoints } from './swiss.js';

type RoundRobin = RulesOf<'round-robin'>;

const groupsOf = ({ entrants, rules }: Field<RoundRobin>): number[][] =>
  groupsByRating(entrants.length, Math.ceil(entrants.length / rules.groupSize));

const scheduleOf = (field: Field<RoundRobin>): ScoredRound[] =>
  bergerSchedule(groupsOf(field), field.rules.cycles === 2);

/** As FIDE has it, the games of someone who leaves before playing half of theirs do not count in the table. */
function* results(field: Field<RoundRobin>): Work<Results> {
  const all = yield* field.results();
  const struck = new Set<number>();
  for (const [index, card] of cardsOf(all).entries()) {
    const scheduled = card.filter(({ opponent }) => opponent !== undefined);
    const played = scheduled.filter(({ kind }) => kind === 'game');
    if (!field.at(index).isIn && 2 * played.length < scheduled.length) struck.add(index);
  }
  const rounds = all.rounds.map(({ boards, byes }) => ({
    boards: boards.filter(({ white, black }) => !struck.has(white) && !struck.has(black)),
    byes,
  }));
  return { ...all, rounds };
}

export const roundRobin: Format<RoundRobin> = {
  pair: async (field) => scheduleOf(field).map(({ boards }) => ({ boards: [...boards], byes: [] })),
  *table(field) {
    const directFirst = field.rules.firstTieBreak === 'direct';
    const rules = groupsOf(field).map((among) => ({ format: 'round-robin' as const, among, directFirst }));
    return yield* tableByPoints(field, yield* results(field), rules);
  },
  length: (field) => field.tournament.rounds.length || scheduleOf(field).length,
  results,
  *remainder(field) {
    const { rounds } = yield* results(field);
    return {
      players: field.entrants.length,
      rounds: rounds.length ? rounds : scheduleOf(field),
      format: 'round-robin',
      groups: groupsOf(field),
      directFirst: field.rules.firstTieBreak === 'direct',
    };
  },
};
