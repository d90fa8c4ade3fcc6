// The one budget that all heavy work shares. Each turn of the event loop runs a single slice of it, and the servers
// that have some take turns. So a quick command waits a few slices at most, however much work there is.

import { createRequire } from 'node:module';
import { Piscina } from 'piscina';
import type { Runner, Work } from './engine/work.js';
import { Queues } from './storage/queues.js';

// An answer to Discord takes several turns of the event loop, and each may wait this long.
const SLICE_MS = 1;

/** Stands for a server in work that is no server's, such as the command line's. */
export const HOST = '';

/** Who waits for a slice, by server. The first server is next. */
const waiting = new Map<string, (() => void)[]>();
const threadTurns = new Queues();

/**
 * Counts the heavy work of one request, job, page or run of writes as its server's. It is handed along, and not kept in an
 * `AsyncLocalStorage`, which before Node 24 slows every promise in the process.
 */
export class Pacer implements Runner {
  /** What it has used of its slice. The first slice needs no turn, so a quick command never queues. */
  #spentMs = 0;

  constructor(readonly server: string) {}

  /** Runs work in short slices, so that one ladder's history never holds up another's commands. */
  async run<T>(work: Work<T>, onProgress?: (share: number) => void): Promise<T> {
    for (;;) {
      if (this.#spentMs >= SLICE_MS) {
        await giveWay(this.server);
        this.#spentMs = 0;
      }
      const start = performance.now();
      const step = work.next();
      this.#spentMs += performance.now() - start;
      if (step.done) return step.value;
      if (step.value !== undefined && this.#spentMs >= SLICE_MS) onProgress?.(step.value);
    }
  }
}

/** Waits for the server's next slice. For a long loop that awaits, and so cannot be a `Pacer`'s work. */
export function giveWay(server: string): Promise<void> {
  return new Promise((resume) => {
    if (!waiting.size) setImmediate(handOutSlice);
    const line = waiting.get(server) ?? [];
    line.push(resume);
    waiting.set(server, line);
  });
}

/** Lets each server ask for one piece of work in another thread at a time, so that none fills a pool's queue. */
export function inServersTurn<T>(server: string, pool: string, run: () => Promise<T>): Promise<T> {
  return threadTurns.run(`${pool}/${server}`, run);
}

/** A pool of threads that run a built module. It starts when it is first asked for. */
export function threadPool<Input, Output>(
  module: string,
  options: ConstructorParameters<typeof Piscina>[0],
): () => Piscina<Input, Output> {
  let pool: Piscina<Input, Output> | undefined;
  return () => {
    pool ??= new Piscina({
      filename: createRequire(import.meta.url).resolve(`#dist/${module}`),
      execArgv: [],
      // A thread that blocks between tasks never frees what they left, such as canvases.
      atomics: 'disabled',
      ...options,
    });
    return pool;
  };
}

function handOutSlice(): void {
  const [next] = waiting;
  if (!next) return;
  const [server, line] = next;
  line.shift()?.();
  waiting.delete(server);
  if (line.length) waiting.set(server, line);
  if (waiting.size) setImmediate(handOutSlice);
}
