import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type { Pairing } from '../../engine/pairing/club-night.js';
import { type NightPlayer, type PairingServices, pairField } from '../../ladder/competitions/rounds.js';
import { paced } from '../../paced.js';
import type { Context } from '../core/context.js';
import { strengthsOf } from '../forecasts.js';

/** The matching library cannot pause, and its time grows with the cube of the field. */
const MOST_AT_ONCE = 30;

/** A large field is paired in a thread of its own, so that it holds up nobody. */
async function match(field: NightPlayer[]): Promise<Pairing<NightPlayer>> {
  if (field.length <= MOST_AT_ONCE) return pairField(field);
  const script = createRequire(import.meta.url).resolve('#dist/commands/pairings/matching-worker.js');
  const [pairing] = await once(new Worker(script, { workerData: field, execArgv: [] }), 'message');
  return pairing;
}

export const pairingServices = (context: Context): PairingServices => ({
  strengths: (players, now) => strengthsOf(context, players, now),
  match,
  run: paced,
});
