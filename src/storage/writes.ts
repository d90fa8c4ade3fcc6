// From the writes that wait for a ladder to the entries that one commit will store.

import type { Work } from '../engine/work.js';
import { type Cause, Change } from '../ladder/change.js';
import { type Entry, entrySchema } from '../ladder/facts.js';
import type { Ladder } from '../ladder/ladder.js';
import type { Pacer } from '../paced.js';
import { AlreadyDone } from './failures.js';

export interface Write {
  cause: Cause;
  decide(change: Change): Promise<void>;
  succeed(): void;
  fail(error: unknown): void;
}

/** At two rows an entry, this is well within what the database writes atomically. */
const MOST_TOGETHER = 100;

/** How many of the first writes cannot affect each other, and so may share a commit and its wait for the disk. */
export function countIndependent(ladder: Ladder, writes: Write[]): number {
  const taken = new Set<string>();
  let count = 0;
  for (const { cause } of writes.slice(0, MOST_TOGETHER)) {
    const scope = ladder.length ? cause.scope?.(ladder) : undefined;
    if (!scope || scope.some((part) => taken.has(part))) break;
    for (const part of scope) taken.add(part);
    count++;
  }
  return Math.max(1, count);
}

/** Gives the entries to store. A write that is refused fails here, and alone. */
export async function decideAll(ladder: Ladder, writes: Write[], pacer: Pacer): Promise<Entry[]> {
  const entries: Entry[] = [];
  let previous: Change | undefined;
  for (const { cause, decide, fail } of writes) {
    try {
      if (cause.once && ladder.hasDone(cause.once)) throw new AlreadyDone();
      const change = new Change(ladder, cause, previous);
      await decide(change);
      const entry = change.toEntry();
      if (!entry) continue;
      entries.push(await pacer.run(validated(entry)));
      previous = change;
    } catch (error) {
      fail(error);
    }
  }
  return entries;
}

/** The entry just as a restart would read it. One that could not be read back must never be stored. */
function* validated({ facts, ...rest }: Entry): Work<Entry> {
  const stored = (value: unknown): unknown => JSON.parse(JSON.stringify(value));
  const entry = entrySchema.parse(stored({ facts: [], ...rest }));
  for (const fact of facts) {
    entry.facts.push(entrySchema.shape.facts.element.parse(stored(fact)));
    yield;
  }
  return entry;
}
