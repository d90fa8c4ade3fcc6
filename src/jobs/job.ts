import { Obstacle, Unsendable } from '../commands/core/obstacle.js';
import type { LadderPost, Outside } from '../commands/core/outside.js';
import type { Change } from '../ladder/change.js';
import type { Ladder } from '../ladder/ladder.js';
import type { Task, Trouble } from '../ladder/notes/troubles.js';
import { languageTag } from '../ladder/settings/sides.js';
import { Pacer } from '../paced.js';
import type { Directory, Listing } from '../storage/directory.js';
import type { Address } from '../storage/journal.js';
import type { Store } from '../storage/store.js';
import type { Reply } from '../views/reply.js';

/** Something the bot does for a ladder unasked. All it remembers is in the journal, so a restart changes nothing. */
export interface Job {
  name: string;
  /** When it next has something to do, if nothing else is written. */
  due(ladder: Ladder, now: number): number | undefined;
  /** It goes by the games until `due`, so it waits a while for those that are still to be collected. */
  needsGames?: true;
  /** Must write something that moves `due` on. If it throws, it is tried again later. */
  run(context: JobContext): Promise<void>;
}

/** What the jobs have to work with while they run for one ladder. */
export class JobContext {
  /** A job that goes on after a temporary failure leaves the error here, to be logged and retried. */
  readonly errors: unknown[] = [];
  readonly pacer: Pacer;

  constructor(
    public ladder: Ladder,
    readonly address: Address,
    readonly listing: Listing,
    readonly directory: Directory,
    readonly store: Store,
    readonly outside: Outside,
  ) {
    this.pacer = new Pacer(address.server);
  }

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

  /** The next moderator to use a command is told. */
  noteTrouble(trouble: Trouble): Promise<void> {
    return this.write((change) => change.add({ type: 'trouble', trouble }));
  }

  /** Posts so that a quick repeat with the same `key` gives the same message, and gives its id. */
  post(channel: string, message: Reply, key: string): Promise<string> {
    const { server, ladder } = this.address;
    return this.outside.servers.post(channel, this.#inLanguage(message), [server, ladder, channel, key].join('/'));
  }

  edit(channel: string, id: string, message: Reply): Promise<void> {
    return this.outside.servers.edit(channel, id, this.#inLanguage(message));
  }

  #inLanguage(message: Reply): LadderPost {
    return { ...message, language: languageTag(this.ladder.settings) };
  }

  /**
   * Posts once, however the bot is interrupted, and gives the message's id. The attempt is noted first, under the mark
   * `name`. After a doubtful one, the channel is searched for the `button`: Discord soon forgets what is a repeat.
   */
  async postOnce(name: string, channel: string, button: string, compose: () => Promise<Reply>): Promise<string> {
    const attemptMark = `${name}.tried`;
    const [triedAt, triedButton] = String(this.ladder.notes.marks.get(attemptMark)).split(' ');
    const isRetry = triedButton === button;
    if (isRetry) {
      const found = await this.outside.servers.findPost(channel, button, Number(triedAt) - CLOCK_SLACK);
      if (found) return found;
    }
    const message = await compose();
    if (!isRetry) await this.mark(attemptMark, `${this.outside.now()} ${button}`);
    return this.post(channel, message, button);
  }

  /**
   * Runs a task. If only a moderator can clear what stops it, notes that for one, and gives false.
   * A message that can never be sent is given up and counts as done, so that it holds up no other.
   */
  async attempt(task: Task, run: () => Promise<unknown>): Promise<boolean> {
    try {
      await run();
      return true;
    } catch (error) {
      if (error instanceof Unsendable) {
        this.outside.log.error({ err: error.cause, ...this.address }, 'Discord refused a message');
        await this.noteTrouble({ type: 'obstacle', obstacle: error.reason });
        return true;
      }
      if (!(error instanceof Obstacle)) throw error;
      await this.noteTrouble({ type: 'obstacle', task, obstacle: error.reason });
      return false;
    }
  }
}

/** An attempt may have been noted by a clock that was a little ahead of Discord's. */
const CLOCK_SLACK = 300_000;

export function earliest(times: (number | undefined)[]): number | undefined {
  const first = times.reduce<number>((least, time) => Math.min(least, time ?? Infinity), Infinity);
  return first < Infinity ? first : undefined;
}
