import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { type Outside, RateLimited } from '../commands/core/outside.js';
import { HOUR, MINUTE } from '../engine/game.js';
import type { Ladder } from '../ladder/ladder.js';
import { giveWay } from '../paced.js';
import { dropUnlisted, finishErasure } from '../storage/erasure.js';
import { type Address, pathOf } from '../storage/journal.js';
import { Queues } from '../storage/queues.js';
import type { Store } from '../storage/store.js';
import type { Collector } from './collecting/collector.js';
import { JOBS, PROMPT_JOBS } from './index.js';
import { earliest, type Job, JobContext } from './job.js';

/** Enough to keep Discord's rate limit busy, and few enough to hold in memory. */
const LADDERS_AT_ONCE = 8;
/** A timer can go off a millisecond early. */
const TIMER_SLACK_MS = 10;
/** The answer to the command goes out first. */
const PROMPT_AFTER_MS = 500;
/** The longest that a job waits for collecting, so that a site which is down stops nothing. */
const WAIT_FOR_GAMES = 30 * MINUTE;

const isDue = (job: Job, ladder: Ladder, now: number): boolean => (job.due(ladder, now) ?? Infinity) <= now;

/** Looks once a minute for ladders that have a job due. The others stay closed. */
export class Scheduler {
  readonly #failures = new Map<string, number>();
  /** By ladder: since when a job has waited for collecting. */
  readonly #waitingSince = new Map<string, number>();
  /** The runs that wait or are under way, by ladder. */
  readonly #runs = new Map<string, Promise<void>>();
  /** The ladders whose prompt jobs are about to run. */
  readonly #prompted = new Set<string>();
  readonly #pending = new Set<Promise<void>>();
  /** A server's ladders take turns, so that it never takes more than one of the `LADDERS_AT_ONCE`. */
  readonly #servers = new Queues();
  readonly #limit = pLimit(LADDERS_AT_ONCE);
  #timer: NodeJS.Timeout | undefined;
  #isStopping = false;
  #cleanedAt = 0;

  constructor(
    private readonly store: Store,
    private readonly outside: Outside,
    private readonly collector?: Collector,
  ) {}

  /** Not by cron, which follows the host's clock: after a jump it goes through every minute between, or sleeps as long. */
  start(): void {
    this.store.onWritten = (address, ladder) => this.#prompt(address, ladder);
    this.#timer = setTimeout(() => this.start(), MINUTE - (this.outside.now() % MINUTE) + TIMER_SLACK_MS);
    void this.tick();
  }

  /** Runs what is due. Never fails. One server's slow jobs hold up no other's. */
  tick(): Promise<void> {
    return this.#track(this.#runDue());
  }

  /** Waits for the jobs that are under way. */
  async stop(): Promise<void> {
    this.#isStopping = true;
    clearTimeout(this.#timer);
    await Promise.all(this.#pending);
  }

  #track(work: Promise<void>): Promise<void> {
    const tracked = work
      .catch((err) => this.outside.log.error({ err }, 'the jobs could not run'))
      .finally(() => this.#pending.delete(tracked));
    this.#pending.add(tracked);
    return tracked;
  }

  /** Outside the limit on ladders, since this one is open already. The next tick retries what fails here. */
  #prompt(address: Address, ladder: Ladder): void {
    const now = this.outside.now();
    if (!PROMPT_JOBS.some((job) => isDue(job, ladder, now))) return;
    const path = pathOf(address);
    if (this.#prompted.has(path) || this.#failures.has(path)) return;
    if (!this.outside.servers.serves(address.server)) return;
    this.#prompted.add(path);
    const run = async (): Promise<void> => {
      this.#prompted.delete(path);
      const context = await this.#contextFor(address);
      if (!context) return;
      for (const job of PROMPT_JOBS) await this.#runJob(job, context);
    };
    const inTurn = (): Promise<void> => this.#servers.run(address.server, run);
    void this.#track(sleep(PROMPT_AFTER_MS).then(inTurn));
  }

  async #runDue(): Promise<void> {
    const { store, outside } = this;
    const due = (await store.wakes.due(outside.now())).filter(({ server }) => outside.servers.serves(server));
    await Promise.all(due.map((address) => this.#runs.get(pathOf(address)) ?? this.#enqueue(address)));
    if (this.#isStopping || Math.abs(outside.now() - this.#cleanedAt) < HOUR) return;
    this.#cleanedAt = outside.now();
    await store.drafts.sweep();
    await finishErasure(store);
  }

  #enqueue(address: Address): Promise<void> {
    const path = pathOf(address);
    const run = this.#servers
      .run(address.server, () => this.#limit(() => this.#runJobs(address)))
      .catch((err) => {
        this.outside.log.error({ err, ...address }, "a ladder's jobs could not run, and will be tried again");
        this.store.wakes.snooze(address, this.#retryAt(address, [err]));
      })
      .finally(() => this.#runs.delete(path));
    this.#runs.set(path, run);
    return run;
  }

  /** Undefined if the ladder is gone, or the bot is stopping. */
  async #contextFor(address: Address): Promise<JobContext | undefined> {
    if (this.#isStopping) return undefined;
    await giveWay(address.server);
    const { store, outside } = this;
    const directory = await store.directories.read(address.server);
    const listing = directory.ladders.find(({ id }) => id === address.ladder);
    if (listing) return new JobContext(await store.read(address), address, listing, directory, store, outside);
    await dropUnlisted(store, address);
    return undefined;
  }

  async #runJobs(address: Address): Promise<void> {
    const { store } = this;
    const context = await this.#contextFor(address);
    if (!context) return;
    const failed = new Map<Job, unknown[]>();
    for (const job of JOBS) {
      if (await this.#waitsForGames(job, context)) continue;
      const errors = await this.#runJob(job, context);
      if (errors.length) failed.set(job, errors);
    }
    const isOwed = JOBS.some((job) => job.needsGames && isDue(job, context.ladder, context.now));
    if (!isOwed) this.#waitingSince.delete(pathOf(address));
    if (failed.size) {
      const succeeded = JOBS.filter((job) => !failed.has(job));
      const next = succeeded.map((job) => job.due(context.ladder, context.now));
      return store.wakes.snooze(address, earliest([...next, this.#retryAt(address, [...failed.values()].flat())]));
    }
    await store.sleep(address, context.now, (ladder) => earliest(JOBS.map((job) => job.due(ladder, context.now))));
    this.#failures.delete(pathOf(address));
  }

  /** Such a job stays due, so the next tick asks again. */
  async #waitsForGames(job: Job, { ladder, address, now }: JobContext): Promise<boolean> {
    if (!job.needsGames || !this.collector) return false;
    const due = job.due(ladder, now) ?? Infinity;
    if (due > now) return false;
    const since = this.#waitingSince.get(pathOf(address)) ?? now;
    this.#waitingSince.set(pathOf(address), since);
    return now - since < WAIT_FOR_GAMES && !(await this.collector.catchUpTo(address.server, due));
  }

  /** Runs a job if it is due. Logs whatever went wrong, and gives it. */
  async #runJob(job: Job, context: JobContext): Promise<unknown[]> {
    try {
      if (isDue(job, context.ladder, context.now)) await job.run(context);
    } catch (error) {
      context.errors.push(error);
    }
    const errors = context.errors.splice(0);
    for (const err of errors) {
      const level = err instanceof RateLimited ? 'warn' : 'error';
      this.outside.log[level]({ err, job: job.name, ...context.address }, 'a job failed, and will be tried again');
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
