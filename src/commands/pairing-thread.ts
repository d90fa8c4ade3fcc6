// A matching cannot pause, and its time grows with the cube of the field, so rounds are paired in threads.

import type * as worker from '../ladder/competitions/tournaments/pairers.js';
import { inServersTurn, threadPool } from '../paced.js';

type Pairers = typeof worker;

/** A server uses one thread at a time, so another server's round never waits for it. */
const MOST_AT_ONCE = 2;
/** A thread waits this long for the host's next change to a draft, and then gives its memory back. */
const IDLE_MS = 60_000;

const pool = threadPool<unknown, unknown>('ladder/competitions/tournaments/pairers.js', {
  minThreads: 0,
  maxThreads: MOST_AT_ONCE,
  idleTimeout: IDLE_MS,
});

/** Gives what the function of that name gives. The request must be plain data. */
export function pairInThread<Name extends keyof Pairers>(
  name: Name,
  request: Parameters<Pairers[Name]>[0],
): Promise<ReturnType<Pairers[Name]>> {
  return inServersTurn('pairing', () => pool().run(request, { name }) as Promise<ReturnType<Pairers[Name]>>);
}
