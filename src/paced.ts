// The one budget that all heavy work shares. Each turn of the event loop runs a single slice of it, and the servers
// that have some take turns. So a quick command waits a few slices at most, however much work there is.
import { AsyncLocalStorage } from 'node:async_hooks';
import { createRequire } from 'node:module';
import { Piscina } from 'piscina';
import type { Work } from './engine/work.js';
import { Queues } from './storage/queues.js';

// An answer to Discord takes several turns of the event loop, and each may wait this long.
const SLICE_MS = 1;

/** A request, or the jobs' visit to a ladder. */
interface Task {
  server: string;
  /** What it has used of its slice. The first slice needs no turn, so a quick command never queues. */
  spentMs: number;
}

const tasks = new AsyncLocalStorage<Task>();
const HOST_TASK: Task = { server: '', spentMs: 0 };
const currentTask = (): Task => tasks.getStore() ?? HOST_TASK;

/** Who waits for a slice, by server. The first server is next. */
const waiting = new Map<string, (() => void)[]>();
const threadTurns = new Queues();

/** Counts all the heavy work that `run` leads to as that server's. */
export const onBehalfOf = <T>(server: string, run: () => T): T => tasks.run({ server, spentMs: 0 }, run);

/** Runs work in short slices, so that one ladder's history never holds up another's commands. */
export async function paced<T>(work: Work<T>, onProgress?: (share: number) => void): Promise<T> {
  const task = currentTask();
  for (;;) {
    if (task.spentMs >= SLICE_MS) await giveWay();
    const start = performance.now();
    const step = work.next();
    task.spentMs += performance.now() - start;
    if (step.done) return step.value;
    if (step.value !== undefined && task.spentMs >= SLICE_MS) onProgress?.(step.value);
  }
}

/** Waits for the next slice. For a long loop that awaits, and so cannot be `paced`. */
export async function giveWay(): Promise<void> {
  const task = currentTask();
  await new Promise<void>((resume) => {
    if (!waiting.size) setImmediate(handOutSlice);
    const line = waiting.get(task.server) ?? [];
    line.push(resume);
    waiting.set(task.server, line);
  });
  task.spentMs = 0;
}

/** Lets each server ask for one piece of work in another thread at a time, so that none fills a pool's queue. */
export function inServersTurn<T>(pool: string, run: () => Promise<T>): Promise<T> {
  return threadTurns.run(`${pool}/${currentTask().server}`, run);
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
