// A matching cannot pause, and its time grows with the cube of the field, so rounds are paired in threads.

import type { PairingServices } from '../../ladder/competitions/tournaments/format.js';
import { inServersTurn, threadPool } from '../../paced.js';
import { type ForecastContext, strengthsOf } from '../forecasts.js';

/** A server uses one thread at a time, so another server's round never waits for it. */
const MOST_AT_ONCE = 2;
/** A thread waits this long for the host's next change to a draft, and then gives its memory back. */
const IDLE_MS = 60_000;

// What comes back depends on the function that is named, and `inThread` gives it its type.
const pool = threadPool<unknown, never>('ladder/competitions/tournaments/pairers.js', {
  minThreads: 0,
  maxThreads: MOST_AT_ONCE,
  idleTimeout: IDLE_MS,
});

export const pairingServices = (context: ForecastContext): PairingServices => ({
  strengths: (players, now) => strengthsOf(context, players, now),
  inThread: (name, request) => inServersTurn(context.pacer.server, 'pairing', () => pool().run(request, { name })),
  run: (work) => context.pacer.run(work),
});
