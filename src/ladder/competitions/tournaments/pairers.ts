// The pairings that cannot pause, and so run in a thread. It loads nothing but the engine.

import { type NightEntrant, pairByStrength } from '../../../engine/pairing/club-night.js';
import type { Pairing } from '../../../engine/pairing/criteria.js';

export { pairSwiss } from '../../../engine/pairing/dutch.js';
export { pairKeizer } from '../../../engine/pairing/keizer.js';

export interface NightPlayer extends NightEntrant {
  player: number;
  /** Tonight's opponents. */
  met: number[];
  /** How recent the latest game against each opponent is, from 1 down to 0. */
  lately: Map<number, number>;
}

export const pairNight = (players: NightPlayer[]): Pairing<NightPlayer> =>
  pairByStrength(players, (one, other) => ({
    tonight: one.met.filter((player) => player === other.player).length,
    lately: one.lately.get(other.player) ?? 0,
  }));
