// Format 1 knew only club nights. Each reads as a tournament of the same number, so its posted buttons still work.

type OldFact = { type: string; [field: string]: unknown };

/** Spelled out, so that a later default cannot change a stored night. */
const RULES = { format: 'night', byeScores: false };
const TERMS = { rated: true, online: false, clock: null, roundDays: null, automatic: false, classes: [] };

/** Any other fact comes back as it is. */
export function fromNightFact(fact: OldFact): OldFact {
  const { night: tournament, ...rest } = fact;
  switch (fact.type) {
    case 'night':
      return { ...fact, type: 'tournament', byModerator: false, channel: '', rules: RULES, terms: TERMS };
    case 'attendance':
      return { type: 'tournament-entry', tournament, players: [fact.player], present: fact.present };
    case 'round': {
      const byes = fact.bye === undefined ? [] : [fact.bye];
      return { type: 'tournament-round', tournament, boards: fact.boards, byes, seeds: [] };
    }
    case 'night-end':
      return { ...rest, type: 'tournament-end', tournament };
    default:
      return fact;
  }
}
