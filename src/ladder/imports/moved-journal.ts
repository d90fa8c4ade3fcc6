import { kindOfFact } from '../fact-kinds.js';
import type { Entry, Fact } from '../facts.js';
import type { Destination } from '../kinds.js';
import type { Ladder } from '../ladder.js';

/** An entry without the channels and roles of another server, and without the notes that point into them. */
export function moved(entry: Entry, destination: Destination): Entry {
  const facts = entry.facts.flatMap((fact): Fact | Fact[] => {
    const kind = kindOfFact(fact);
    return kind.moved ? (kind.moved(fact, destination) ?? []) : fact;
  });
  return { ...entry, facts };
}

/** Whether a ladder has gone on from the state that `copy` is in, so that the copy can add nothing to it. */
export function continues(ladder: Ladder, copy: Ladder): boolean {
  const last = copy.games.all.at(-1);
  // Entries are timed to the millisecond, so one that both have shows that they are the same ladder.
  const isSame = last
    ? ladder.games.find(last.number)?.source.at === last.source.at
    : ladder.lastEntryAt === copy.lastEntryAt;
  return isSame && ladder.length >= copy.length && ladder.lastEntryAt >= copy.lastEntryAt;
}
