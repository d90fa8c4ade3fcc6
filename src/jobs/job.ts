import { Obstacle, type Outside, Unsendable } from '../commands/core/outside.js';
import type { Change } from '../ladder/change.js';
import type { Ladder } from '../ladder/ladder.js';
import type { Listing } from '../storage/directory.js';
import type { Address } from '../storage/journal.js';
import type { Store } from '../storage/store.js';
import type { Reply } from '../views/reply.js';

/** Something the bot does for a ladder unasked. All it remembers is in the journal, so a restart changes nothing. */
export interface Job {
  name: string;
  /** When it next has something to do, if nothing else is written. */
  due(ladder: Ladder, now: number): number | undefined;
  /** Must write something that moves `due` on. If it throws, it is tried again later. */
  run(context: JobContext): Promise<void>;
}

/** The jobs' call on one ladder. */
export class JobContext {
  /** A job that goes on after a passing failure leaves it here, to be logged and tried again. */
  readonly errors: unknown[] = [];

  constructor(
    public ladder: Ladder,
    readonly address: Address,
    readonly listing: Listing,
    readonly store: Store,
    readonly outside: Outside,
  ) {}

  get ladderId(): number {
    return this.address.ladder;
  }

  get now(): number {
    return Math.max(this.outside.now(), this.ladder.lastEntryAt);
  }

  write<T>(decide: (change: Change) => T): Promise<T> {
    return this.store.write(this.address, { now: this.outside.now() }, (change) => {
      this.ladder = change.ladder;
      return decide(change);
    });
  }

  mark(name: string, value: number | string | null): Promise<void> {
    return this.write((change) => change.add({ type: 'mark', name, value }));
  }

  /** Posts so that a quick repeat with the same `what` gives the same message, and gives its id. */
  post(channel: string, message: Reply, what: string): Promise<string> {
    const { server, ladder } = this.address;
    return this.outside.servers.post(channel, message, [server, ladder, channel, what].join('/'));
  }

  /**
   * Posts once, however the bot is interrupted, and gives the message's id. The attempt is noted first, under the mark
   * `name`. After a doubtful one, the channel is searched for the `button`: Discord soon forgets what is a repeat.
   */
  async postOnce(name: string, channel: string, button: string, compose: () => Promise<Reply>): Promise<string> {
    const [triedAt, tried] = String(this.ladder.notes.marks.get(`${name}.tried`)).split(' ');
    const since = Number(triedAt) - CLOCK_SLACK;
    const found = tried === button && (await this.outside.servers.findPost(channel, button, since));
    if (found) return found;
    const message = await compose();
    if (tried !== button) await this.mark(`${name}.tried`, `${this.outside.now()} ${button}`);
    return this.post(channel, message, button);
  }

  /**
   * Runs a task. If only a moderator can help, leaves word for one, starting with `failure`, and gives false.
   * A message that can never be sent is given up, and stands in the way of no other.
   */
  async attempt(failure: string, task: () => Promise<unknown>): Promise<boolean> {
    try {
      await task();
      return true;
    } catch (error) {
      if (!(error instanceof Obstacle)) throw error;
      const isUnsendable = error instanceof Unsendable;
      if (isUnsendable) this.outside.log.error({ err: error.cause, ...this.address }, 'Discord refused a message');
      const text = isUnsendable ? error.message : `${failure} ${error.message}`;
      await this.write((change) => change.add({ type: 'trouble', text }));
      return isUnsendable;
    }
  }
}

/** An attempt may have been noted by a clock that was a little ahead of Discord's. */
const CLOCK_SLACK = 300_000;

export function earliest(times: (number | undefined)[]): number | undefined {
  const first = times.reduce<number>((least, time) => Math.min(least, time ?? Infinity), Infinity);
  return first < Infinity ? first : undefined;
}
