import { LRUCache } from 'lru-cache';
import type { Work } from '../engine/work.js';
import { type Cause, Change } from '../ladder/change.js';
import { type Detail, type Entry, entrySchema } from '../ladder/facts.js';
import { Ladder } from '../ladder/ladder.js';
import { paced } from '../paced.js';
import type { Database } from './database.js';
import { Directories } from './directory.js';
import { Drafts } from './drafts.js';
import { AlreadyDone, DamagedData, FailedWrite } from './failures.js';
import { type Address, addressOf, HEADS, headSchema, Journal, pathOf } from './journal.js';
import { Queues } from './queues.js';

/** The bound on open ladders, counted in games. */
const CACHED_GAMES = 400_000;

// A huge ladder counts as a quarter of the cache, or it would be read again for every command.
const weigh = (ladder: Ladder): number =>
  Math.min(CACHED_GAMES / 4, 50 + ladder.games.all.length + ladder.length + 4 * ladder.roster.size);

/** Every ladder's journal, with one writer each, and the ladders in use kept open. */
export class Store {
  readonly directories: Directories;
  readonly drafts: Drafts;
  readonly #open = new LRUCache<string, Ladder>({ maxSize: CACHED_GAMES });
  readonly #queues = new Queues();
  /** When each ladder next needs a job, so that none is opened just to ask. */
  readonly #wakes = new Map<string, number>();
  #knowsWakes = false;

  constructor(readonly database: Database) {
    this.directories = new Directories(database);
    this.drafts = new Drafts(database);
  }

  /** The ladder, once the writes ahead are done. Later writes change it in place. */
  read(address: Address): Promise<Ladder> {
    return this.#inTurn(address, async (ladder) => ladder);
  }

  /**
   * Lets `decide` fill in a change, stores that, and only then applies it.
   * No other write comes between, so whatever `decide` checked still holds.
   */
  write<T>(address: Address, cause: Cause, decide: (change: Change) => T | Promise<T>): Promise<T> {
    return this.#inTurn(address, async (ladder, journal) => {
      if (cause.once && ladder.requestsDone.has(cause.once)) throw new AlreadyDone();
      const change = new Change(ladder, cause);
      const result = await decide(change);
      const draft = change.toEntry();
      if (!draft) return result;
      const entry = await paced(validated(draft));
      // Closed meanwhile, so that after any failure the next command reads what is really stored.
      const path = pathOf(address);
      this.#open.delete(path);
      this.#wakes.set(path, 0);
      await journal.append(ladder.length, [entry]).catch(async (error) => {
        // A lost connection can hide a write that arrived.
        const length = await journal.length().catch(() => undefined);
        if (length === ladder.length) this.#keep(path, ladder);
        if (length !== ladder.length + 1) throw new FailedWrite(error, length === ladder.length);
      });
      await paced(ladder.apply([entry]));
      this.#keep(path, ladder);
      return result;
    });
  }

  /** Works on the rows themselves, in the ladder's turn. Whoever comes next reads the ladder afresh. */
  withJournal<T>(address: Address, task: (journal: Journal) => Promise<T>): Promise<T> {
    const path = pathOf(address);
    return this.#queues.run(path, () => {
      this.#open.delete(path);
      this.#wakes.set(path, 0);
      return task(new Journal(this.database, address));
    });
  }

  /** Erases for good the details that the test made by `choose` does not keep. */
  eraseDetails(address: Address, choose: (ladder: Ladder) => (detail: Detail) => boolean): Promise<void> {
    return this.#inTurn(address, (ladder, journal) => {
      this.#open.delete(pathOf(address));
      return journal.eraseDetails(choose(ladder));
    });
  }

  /** Every ladder that has an entry. */
  async addresses(): Promise<Address[]> {
    return (await this.database.engine.keys(HEADS)).map((key) => addressOf(key.slice(HEADS.length)));
  }

  /** The ladders that have a job due, or were written to since the jobs last looked. */
  async due(now: number): Promise<Address[]> {
    if (!this.#knowsWakes) await this.#readWakes();
    const due: Address[] = [];
    for (const [path, wake] of this.#wakes) if (wake <= now) due.push(addressOf(path));
    return due;
  }

  /** Stores when the ladder next needs a job, as `when` sees it in the ladder's turn. */
  sleep(address: Address, when: (ladder: Ladder) => number | undefined): Promise<void> {
    return this.#inTurn(address, async (ladder, journal) => {
      const wake = when(ladder);
      if (ladder.length) await journal.setWake(ladder.length, wake);
      this.snooze(address, wake);
    });
  }

  /** Leaves a ladder alone until then, or until its next write or the next start. */
  snooze(address: Address, until: number | undefined): void {
    this.#wakes.set(pathOf(address), until ?? Number.POSITIVE_INFINITY);
  }

  /** Finishes the writes in hand first. */
  async close(): Promise<void> {
    await this.directories.drained();
    await this.#queues.drained();
    await this.database.close();
  }

  #inTurn<T>(address: Address, task: (ladder: Ladder, journal: Journal) => Promise<T>): Promise<T> {
    const path = pathOf(address);
    return this.#queues.run(path, async () => {
      const journal = new Journal(this.database, address);
      return task(this.#open.get(path) ?? this.#keep(path, await replay(journal.entries())), journal);
    });
  }

  #keep(path: string, ladder: Ladder): Ladder {
    this.#open.set(path, ladder, { size: weigh(ladder) });
    return ladder;
  }

  async #readWakes(): Promise<void> {
    const paths = (await this.addresses()).map(pathOf);
    const read = (keys: string[]): Promise<unknown[]> => this.database.getMany(keys.map((path) => HEADS + path));
    for (let from = 0; from < paths.length; from += 500) {
      const page = paths.slice(from, from + 500);
      // If a head is unreadable, its neighbours are simply looked at once.
      const heads = await read(page).catch(() => []);
      for (const [index, path] of page.entries()) {
        const { wake } = headSchema.safeParse(heads[index]).data ?? { wake: 0 };
        if (wake !== null && !this.#wakes.has(path)) this.#wakes.set(path, wake);
      }
    }
    this.#knowsWakes = true;
  }
}

/** The ladder that these entries add up to. */
export async function replay(pages: AsyncIterable<Entry[]> | Iterable<Entry[]>): Promise<Ladder> {
  const ladder = new Ladder();
  for await (const page of pages) {
    await paced(foldAll(ladder, page)).catch((error: Error) => {
      throw new DamagedData(`entry ${ladder.length + 1} does not fit the ones before it: ${error.message}`);
    });
  }
  await paced(ladder.settle());
  return ladder;
}

function* foldAll(ladder: Ladder, entries: Entry[]): Work<void> {
  for (const entry of entries) yield* ladder.fold(entry);
}

/** The entry just as a restart would read it. One that could not be read back must never be stored. */
function* validated({ facts, ...rest }: Entry): Work<Entry> {
  const stored = (value: unknown): unknown => JSON.parse(JSON.stringify(value));
  const entry = entrySchema.parse(stored({ ...rest, facts: [] }));
  for (const fact of facts) {
    entry.facts.push(entrySchema.shape.facts.element.parse(stored(fact)));
    yield;
  }
  return entry;
}
