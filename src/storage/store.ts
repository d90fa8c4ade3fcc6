import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Cause, Change } from '../ladder/change.js';
import type { Entry } from '../ladder/facts.js';
import { bytesOfFact } from '../ladder/footprint.js';
import { Forecasters } from '../ladder/forecasters.js';
import { GameLinks } from '../ladder/games/game-links.js';
import type { Ladder } from '../ladder/ladder.js';
import { type Clock, planRedating, type Redating, type Stamp, seemsAhead } from '../ladder/redating.js';
import { Pacer } from '../paced.js';
import type { Database } from './database.js';
import { Directories } from './directory.js';
import { Drafts } from './drafts.js';
import { FailedWrite, Stopping } from './failures.js';
import { type Address, type DetailEdit, Journal, pathOf, storedAddresses } from './journal.js';
import { type Links, OpenLadders, type Summary } from './open-ladders.js';
import { Queues } from './queues.js';
import { replay } from './replay.js';
import { Wakes } from './wakes.js';
import { countIndependent, decideAll, type Write } from './writes.js';

/** Every ladder's journal, with one writer each, and the ladders in use kept open. */
export class Store {
  readonly directories: Directories;
  readonly drafts: Drafts;
  readonly wakes: Wakes;
  readonly forecasters = new Forecasters();
  /** Called after each commit, once the ladder has applied it. */
  onWritten: ((address: Address, ladder: Ladder) => void) | undefined;
  /** Called when a ladder has been read from the database or changed. After an erasure or a rebuild there is none to give. */
  onSeen: ((address: Address, ladder?: Ladder) => void) | undefined;
  readonly #open = new OpenLadders();
  readonly #queues = new Queues();
  readonly #waiting = new Map<string, Write[]>();
  readonly #unstoredRedatings = new Map<string, Redating>();
  #isClosed = false;

  /** With a clock, a ladder that is dated in the future is mended as it is opened. */
  constructor(
    readonly database: Database,
    private readonly clock?: Clock,
  ) {
    this.directories = new Directories(database);
    this.drafts = new Drafts(database);
    this.wakes = new Wakes(database, () => this.#open.clear());
  }

  /** The ladder as it is stored. Later writes change it in place. */
  async read(address: Address): Promise<Ladder> {
    return this.#open.get(address) ?? this.#inTurn(address, async (ladder) => ladder);
  }

  /** The ladder for a web page. It pushes no ladder that commands use out of the cache. */
  browse(address: Address): Promise<Ladder> {
    const read = async (): Promise<Ladder> => this.#open.keepBrowsed(address, await this.#replay(address));
    return this.#cachedOr(address, () => this.#open.browse(address), read);
  }

  /** Rises as each write or erasure begins, so what was made from the ladder under the same number is still true. */
  revision(address: Address): number {
    return this.#open.revision(address);
  }

  /** What other ladders' commands need to know of this one. It pushes no ladder out of the cache. */
  summary(address: Address): Promise<Summary> {
    const read = async (): Promise<Summary> => this.#open.summarise(address, await this.#replay(address));
    return this.#cachedOr(address, () => this.#open.summary(address), read);
  }

  /** Which games have which links. Those are details, so no game has to be read for them. */
  links(address: Address): Promise<Links> {
    const read = async (): Promise<Links> => this.#open.keepLinks(address, await this.#readLinks(address));
    return this.#cachedOr(address, () => this.#open.links(address), read);
  }

  /**
   * Lets `decide` fill in a change, stores that, and only then applies it.
   * No write that could affect it comes between, so whatever `decide` checked still holds.
   */
  write<T>(address: Address, cause: Cause, decide: (change: Change) => T | Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.#isClosed) throw new Stopping();
      let result: T;
      this.#waitingFor(address).push({
        cause,
        decide: async (change) => {
          result = await decide(change);
        },
        succeed: () => resolve(result),
        fail: reject,
      });
    });
  }

  /** Works on the rows themselves, in the ladder's turn. Whoever comes next reads the ladder afresh. */
  withJournal<T>(address: Address, task: (journal: Journal) => Promise<T>): Promise<T> {
    return this.#queues.run(pathOf(address), () => {
      this.#open.close(address);
      // Afterwards, since the jobs set aside a ladder that they find unlisted, as one is while it is rebuilt.
      return task(this.#journal(address)).finally(() => {
        this.wakes.wake(address);
        this.onSeen?.(address);
      });
    });
  }

  /** Rewrites the details for good, with the edit that `choose` makes. */
  editDetails(address: Address, choose: (ladder: Ladder) => DetailEdit): Promise<void> {
    return this.#inTurn(address, (ladder, journal) => {
      this.#open.close(address);
      return journal.editDetails(choose(ladder)).finally(() => this.onSeen?.(address));
    });
  }

  /** Every ladder that has an entry. */
  addresses(): Promise<Address[]> {
    return storedAddresses(this.database);
  }

  /** Stores when the ladder next needs a job, as `when` sees it in the ladder's turn. */
  sleep(address: Address, now: number, when: (ladder: Ladder) => number | undefined): Promise<void> {
    return this.#inTurn(address, async (ladder, journal) => {
      const wake = when(ladder);
      if (ladder.length) await journal.setWake(ladder.length, wake, now);
      this.wakes.snooze(address, wake);
    });
  }

  /** Finishes the writes in hand, and refuses later ones. */
  async close(): Promise<void> {
    await this.directories.drained();
    this.#isClosed = true;
    await this.#queues.drained();
    await this.database.close();
  }

  /** Reads in the ladder's turn, unless someone before it has done so. */
  async #cachedOr<T>(address: Address, cached: () => T | undefined, read: () => Promise<T>): Promise<T> {
    return cached() ?? this.#queues.run(pathOf(address), async () => cached() ?? read());
  }

  #inTurn<T>(address: Address, task: (ladder: Ladder, journal: Journal) => Promise<T>): Promise<T> {
    return this.#queues.run(pathOf(address), async () => task(await this.#load(address), this.#journal(address)));
  }

  /** The writes that the ladder's next turn will take. */
  #waitingFor(address: Address): Write[] {
    const path = pathOf(address);
    const gathering = this.#waiting.get(path);
    if (gathering) return gathering;
    const writes: Write[] = [];
    this.#waiting.set(path, writes);
    void this.#queues.run(path, async () => {
      // Requests that arrived together get the chance to join.
      await nextTurn();
      this.#waiting.delete(path);
      const pacer = new Pacer(address.server);
      while (writes.length) {
        await this.#writeSome(address, writes, pacer);
        // Replies go out before the next write changes what they show, and other servers get a turn between commits.
        if (writes.length) await nextTurn();
      }
    });
    return writes;
  }

  /** Takes at least one write off the list, and settles those that it takes. */
  async #writeSome(address: Address, writes: Write[], pacer: Pacer): Promise<void> {
    let taken: Write[] | undefined;
    try {
      const ladder = await this.#load(address);
      taken = writes.splice(0, countIndependent(ladder, writes));
      const entries = await decideAll(ladder, taken, pacer);
      if (entries.length) await this.#commit(address, ladder, entries, pacer);
      for (const write of taken) write.succeed();
    } catch (error) {
      for (const write of taken ?? writes.splice(0)) write.fail(error);
    }
  }

  async #commit(address: Address, ladder: Ladder, entries: Entry[], pacer: Pacer): Promise<void> {
    const journal = this.#journal(address);
    // Closed meanwhile, so that readers wait, and after any failure the next command reads what is really stored.
    const wasSummarised = this.#open.close(address);
    this.wakes.wake(address);
    await journal.append(ladder.length, entries).catch(async (error) => {
      // A lost connection can hide a write that arrived.
      const length = await journal.length().catch(() => undefined);
      const hasArrived = length === ladder.length + entries.length;
      if (hasArrived) return;
      const isUnchanged = length === ladder.length;
      if (isUnchanged) this.#open.keep(address, ladder);
      throw new FailedWrite(error, isUnchanged);
    });
    await pacer.run(ladder.apply(entries));
    this.#open.keep(address, ladder);
    if (wasSummarised) this.#open.summarise(address, ladder);
    this.onSeen?.(address, ladder);
    this.onWritten?.(address, ladder);
  }

  async #load(address: Address): Promise<Ladder> {
    return this.#open.get(address) ?? this.#open.keep(address, await this.#replay(address));
  }

  async #readLinks(address: Address): Promise<Links> {
    const links = new GameLinks();
    for await (const details of this.#journal(address).details()) {
      for (const detail of details) if (detail.type === 'link') links.foldLink(detail);
    }
    return links;
  }

  async #replay(address: Address): Promise<Ladder> {
    const ladder = await replay(address.server, this.#pagesOf(address));
    const isRedated = await this.#redate(address, ladder);
    this.onSeen?.(address, ladder);
    return isRedated ? replay(address.server, this.#pagesOf(address)) : ladder;
  }

  /** Makes room for a ladder while it is read, since its size is not known before. */
  async *#pagesOf(address: Address): AsyncGenerator<Entry[]> {
    let bytes = 0;
    for await (const page of this.#journal(address).entries()) {
      for (const fact of page.flatMap(({ facts }) => facts)) bytes += bytesOfFact(fact);
      this.#open.freeHeap(bytes);
      yield page;
    }
  }

  async #redate(address: Address, ladder: Ladder): Promise<boolean> {
    if (!this.clock || !seemsAhead(ladder.lastEntryAt, this.clock)) return false;
    const journal = this.#journal(address);
    const stamps: Stamp[] = [];
    for await (const page of journal.entries()) stamps.push(...page.map(({ at, once }) => ({ at, once })));
    const redating = planRedating(stamps, this.clock);
    if (!redating) return false;
    if (this.database.engine.owns(address.server)) await journal.redate(redating);
    else this.#unstoredRedatings.set(pathOf(address), redating);
    return true;
  }

  #journal(address: Address): Journal {
    return new Journal(this.database, address, this.#unstoredRedatings.get(pathOf(address)));
  }
}
