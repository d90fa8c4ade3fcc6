import { setImmediate as nextTurn } from 'node:timers/promises';
import cron, { type ScheduledTask } from 'node-cron';
import type { Outside } from '../commands/core/outside.js';
import { HOUR, MINUTE } from '../engine/game.js';
import { dropUnlisted, finishErasure } from '../storage/erasure.js';
import { type Address, pathOf } from '../storage/journal.js';
import type { Store } from '../storage/store.js';
import { JOBS } from './index.js';
import { earliest, Visit } from './job.js';

/** Enough to keep Discord's rate limit busy, and few enough to hold in memory. */
const LADDERS_AT_ONCE = 8;

/** Looks once a minute for ladders that have a job due. The others stay closed. */
export class Scheduler {
  readonly #failures = new Map<string, number>();
  #task: ScheduledTask | undefined;
  #round: Promise<void> | undefined;
  #isStopping = false;
  #sweptAt = 0;

  constructor(
    private readonly store: Store,
    private readonly outside: Outside,
  ) {}

  start(): void {
    this.#task = cron.schedule('* * * * *', () => void this.tick(), { timezone: 'UTC' });
    // A late minute is still a minute to look; what is due is in the journals, not in the timer.
    this.#task.on('execution:missed', () => void this.tick());
    void this.tick();
  }

  /** Runs what is due. Never fails, and joins a round that is under way. */
  tick(): Promise<void> {
    this.#round ??= this.#runRound()
      .catch((err) => this.outside.log.error({ err }, 'the jobs could not run'))
      .finally(() => {
        this.#round = undefined;
      });
    return this.#round;
  }

  /** Finishes the ladders in hand. */
  async stop(): Promise<void> {
    this.#isStopping = true;
    await this.#task?.destroy();
    await this.#round;
  }

  async #runRound(): Promise<void> {
    const { store, outside } = this;
    const due = (await store.due(outside.now())).filter(({ server }) => outside.servers.serves(server)).values();
    const lane = async (): Promise<void> => {
      for (const address of due) {
        if (this.#isStopping) return;
        await this.#visit(address).catch((error) => this.#backOff(address, error));
        await nextTurn();
      }
    };
    await Promise.all(Array.from({ length: LADDERS_AT_ONCE }, lane));
    if (outside.now() - this.#sweptAt < HOUR) return;
    this.#sweptAt = outside.now();
    await store.database.engine.adapter.clearExpired();
    await finishErasure(store);
  }

  async #visit(address: Address): Promise<void> {
    const { store, outside } = this;
    const listing = (await store.directories.read(address.server)).ladders.find(({ id }) => id === address.ladder);
    if (!listing) return dropUnlisted(store, address);
    const visit = new Visit(await store.read(address), address, listing, store, outside);
    const errors: unknown[] = [];
    for (const job of JOBS) {
      if ((job.due(visit.ladder, visit.now) ?? Infinity) > visit.now) continue;
      await job.run(visit).catch((cause) => errors.push(new Error(`${job.name} failed`, { cause })));
    }
    if (errors.length) throw errors[0];
    await store.sleep(address, (ladder) => earliest(JOBS.map((job) => job.due(ladder, visit.now))));
    this.#failures.delete(pathOf(address));
  }

  /** Tries again the next minute, then after ever longer pauses, up to an hour. */
  #backOff(address: Address, err: unknown): void {
    const failures = this.#failures.get(pathOf(address)) ?? 0;
    this.#failures.set(pathOf(address), failures + 1);
    this.store.snooze(address, this.outside.now() + Math.min(HOUR, (2 ** failures - 1) * MINUTE));
    this.outside.log.error({ err, ...address }, 'a job failed, and will be tried again');
  }
}
