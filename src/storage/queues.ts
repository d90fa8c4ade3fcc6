import pLimit, { type LimitFunction } from 'p-limit';

/** Runs tasks with the same key one after another, and forgets a key once it is idle. */
export class Queues {
  readonly #queues = new Map<string, LimitFunction>();

  run<T>(key: string, task: () => Promise<T>): Promise<T> {
    const queue = this.#queues.get(key) ?? pLimit(1);
    this.#queues.set(key, queue);
    return queue(async () => {
      try {
        return await task();
      } finally {
        if (queue.pendingCount === 0) this.#queues.delete(key);
      }
    });
  }

  /** Waits until no task is left, including those that are added meanwhile. */
  async drained(): Promise<void> {
    while (this.#queues.size) await Promise.all([...this.#queues.keys()].map((key) => this.run(key, async () => {})));
  }
}
