import { MINUTE } from '../engine/game.js';
import { chunks } from '../engine/lists.js';
import type { Database } from './database.js';
import { type Address, addressOf, HEADS, headSchema, pathOf, storedAddresses } from './journal.js';

const HEADS_A_PAGE = 500;

/** When each ladder next needs a job, so that none is opened just to ask. */
export class Wakes {
  readonly #byPath = new Map<string, number>();
  /** When `due` was last asked. */
  #askedAt: number | undefined;

  constructor(
    private readonly database: Database,
    private readonly onClockGoneBack: () => void,
  ) {}

  /** The ladders that have a job due, or were written to since the jobs last looked. */
  async due(now: number): Promise<Address[]> {
    const hasClockGoneBack = this.#askedAt !== undefined && now < this.#askedAt - MINUTE;
    if (hasClockGoneBack) {
      // The clock was ahead, so what was worked out by it is wrong.
      this.#byPath.clear();
      this.onClockGoneBack();
      this.#askedAt = undefined;
    }
    if (this.#askedAt === undefined) await this.#read(now);
    this.#askedAt = now;
    const due: Address[] = [];
    for (const [path, wake] of this.#byPath) if (wake <= now) due.push(addressOf(path));
    return due;
  }

  /** Has the jobs look at a ladder at once. */
  wake(address: Address): void {
    this.#byPath.set(pathOf(address), 0);
  }

  /** Leaves a ladder alone until then, or until its next write or the next start. */
  snooze(address: Address, until: number | undefined): void {
    this.#byPath.set(pathOf(address), until ?? Number.POSITIVE_INFINITY);
  }

  async #read(now: number): Promise<void> {
    const paths = (await storedAddresses(this.database)).map(pathOf);
    for (const page of chunks(paths, HEADS_A_PAGE)) {
      // If a head is unreadable, its neighbours are simply looked at once.
      const heads = await this.database.getMany(page.map((path) => HEADS + path)).catch(() => []);
      for (const [index, path] of page.entries()) {
        const head = headSchema.safeParse(heads[index]).data;
        // A wake is only as good as the clock that it was worked out by, and an older release did not note that.
        const wake = head?.sleptAt !== undefined && head.sleptAt <= now ? head.wake : 0;
        if (wake !== null && !this.#byPath.has(path)) this.#byPath.set(path, wake);
      }
    }
  }
}
