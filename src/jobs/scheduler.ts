import pLimit from 'p-limit';
import { type Outside, RateLimited } from '../commands/core/outside.js';
import { HOUR, MINUTE } from '../engine/game.js';
import { giveWay, onBehalfOf } from '../paced.js';
import { dropUnlisted, finishErasure } from '../storage/erasure.js';
import { type Address, pathOf } from '../storage/journal.js';
import { Queues } from '../storage/queues.js';
import type { Store } from '../storage/store.js';
import { JOBS } from './index.js';
import { earliest, type Job, Visit } from './job.js';

/** Enough to keep Discord's rate limit busy, and few enough to hold in memory. */
const LADDERS_AT_ONCE = 8;
/** A timer can go off a millisecond early. */
const TIMER_SLACK_MS = 10;

/** Looks once a minute for ladders that have a job due. The others stay closed. */
export class Scheduler {
  readonly #failures = new Map<string, number>();
  /** The visits that wait or are under way, by ladder. */
  readonly #visits = new Map<string, Promise<void>>();
  readonly #ticks = new Set<Promise<void>>();
  /** A server's ladders take turns, so that it never holds more than one of the lanes. */
  readonly #servers = new Queues();
  readonly #lanes = pLimit(LADDERS_AT_ONCE);
  #timer: NodeJS.Timeout | undefined;
  #isStopping = false;
  #sweptAt = 0;

  constructor(
    private readonly store: Store,
    private readonly outside: Outside,
  ) {}

  /** Not by cron, which follows the host's clock: after a jump it goes through every minute between, or sleeps as long. */
  start(): void {
    this.#timer = setTimeout(() => this.start(), MINUTE - (this.outside.now() % MINUTE) + TIMER_SLACK_MS);
    void this.tick();
  }

  /** Runs what is due. Never fails. A visit that is still under way holds up no other server's. */
  tick(): Promise<void> {
    const tick = this.#runDue()
      .catch((err) => this.outside.log.error({ err }, 'the jobs could not run'))
      .finally(() => this.#ticks.delete(tick));
    this.#ticks.add(tick);
    return tick;
  }

  /** Finishes the ladders in hand. */
  async stop(): Promise<void> {
    this.#isStopping = true;
    clearTimeout(this.#timer);
    await Promise.all(this.#ticks);
  }

  async #runDue(): Promise<void> {
    const { store, outside } = this;
    const due = (await store.due(outside.now())).filter(({ server }) => outside.servers.serves(server));
    await Promise.all(due.map((address) => this.#visits.get(pathOf(address)) ?? this.#queueVisit(address)));
    if (this.#isStopping || Math.abs(outside.now() - this.#sweptAt) < HOUR) return;
    this.#sweptAt = outside.now();
    await store.database.engine.adapter.clearExpired();
    await finishErasure(store);
  }

  #queueVisit(address: Address): Promise<void> {
    const path = pathOf(address);
    const inLane = (): Promise<void> => onBehalfOf(address.server, () => this.#visit(address));
    const visit = this.#servers
      .run(address.server, () => this.#lanes(inLane))
      .catch((err) => {
        this.outside.log.error({ err, ...address }, "a ladder's jobs could not run, and will be tried again");
        this.store.snooze(address, this.#retryAt(address, [err]));
      })
      .finally(() => this.#visits.delete(path));
    this.#visits.set(path, visit);
    return visit;
  }

  async #visit(address: Address): Promise<void> {
    if (this.#isStopping) return;
    await giveWay();
    const { store, outside } = this;
    const listing = (await store.directories.read(address.server)).ladders.find(({ id }) => id === address.ladder);
    if (!listing) return dropUnlisted(store, address);
    const visit = new Visit(await store.read(address), address, listing, store, outside);
    const failed = new Map<Job, unknown[]>();
    for (const job of JOBS) {
      const errors = await this.#run(job, visit);
      if (errors.length) failed.set(job, errors);
    }
    if (failed.size) {
      const sound = JOBS.filter((job) => !failed.has(job));
      const next = sound.map((job) => job.due(visit.ladder, visit.now));
      return store.snooze(address, earliest([...next, this.#retryAt(address, [...failed.values()].flat())]));
    }
    await store.sleep(address, visit.now, (ladder) => earliest(JOBS.map((job) => job.due(ladder, visit.now))));
    this.#failures.delete(pathOf(address));
  }

  /** Runs a job if it is due. Logs whatever went wrong, and gives it. */
  async #run(job: Job, visit: Visit): Promise<unknown[]> {
    try {
      if ((job.due(visit.ladder, visit.now) ?? Infinity) <= visit.now) await job.run(visit);
    } catch (error) {
      visit.errors.push(error);
    }
    const errors = visit.errors.splice(0);
    for (const err of errors) {
      const level = err instanceof RateLimited ? 'warn' : 'error';
      this.outside.log[level]({ err, job: job.name, ...visit.address }, 'a job failed, and will be tried again');
    }
    return errors;
  }

  /** When a rate limit ends. After other failures the next minute, then ever later, up to an hour. */
  #retryAt(address: Address, errors: unknown[]): number {
    const failures = this.#failures.get(pathOf(address)) ?? 0;
    this.#failures.set(pathOf(address), failures + 1);
    const pauses = errors.map((error) => (error instanceof RateLimited ? error.waitMs : (2 ** failures - 1) * MINUTE));
    return this.outside.now() + Math.min(HOUR, ...pauses);
  }
}
