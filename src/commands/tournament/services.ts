import type { PairingServices } from '../../ladder/competitions/tournaments/format.js';
import { paced } from '../../paced.js';
import { type ForecastContext, strengthsOf } from '../forecasts.js';
import { pairInThread } from '../pairing-thread.js';

export const pairingServices = (context: ForecastContext): PairingServices => ({
  strengths: (players, now) => strengthsOf(context, players, now),
  inThread: pairInThread,
  run: paced,
});
