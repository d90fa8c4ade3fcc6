// Pairs a round as a whole, as the perfect matching of least cost. Costs are squared rating points,
// so two gaps of 100 beat one of 0 and one of 200.
import { bestPairing, type Pairing } from './criteria.js';

export interface NightEntrant {
  /** In rating points. */
  readonly strength: number;
  /** Whites minus Blacks tonight. */
  readonly whites: number;
  /** Rounds tonight without a board, by a bye or by coming late. */
  readonly satOut: number;
  /** From 1 for a bye at the last night, down to 0 for none in a long time. */
  readonly recentBye: number;
}

/** How two entrants have met. */
export interface Meetings {
  readonly tonight: number;
  /** From 1 for a game just now, down to 0 for none in a long time. */
  readonly lately: number;
}

/** A wider gap is no more one-sided. */
const WIDEST_GAP = 1000;
const FRESH_REMATCH = 300 ** 2;
/** Times the product of the surpluses, when both are due the same side: as bad as a gap of 100, then 141, then 200. */
const SAME_SIDE_DUE = 100 ** 2;
// Fairness comes before closeness, so these are of another order.
const RECENT_BYE = 1e8;
const REMATCH_TONIGHT = 1e9;
const SAT_OUT = 1e12;

export function boardCost(one: NightEntrant, other: NightEntrant, met: Meetings): number {
  const gap = Math.min(WIDEST_GAP, Math.abs(one.strength - other.strength));
  const clash = Math.max(0, one.whites * other.whites);
  return Math.round(gap ** 2 + SAME_SIDE_DUE * clash + FRESH_REMATCH * met.lately + REMATCH_TONIGHT * met.tonight);
}

export const byeCost = ({ satOut, recentBye }: NightEntrant): number =>
  Math.round(SAT_OUT * satOut + RECENT_BYE * recentBye);

export function pairByStrength<E extends NightEntrant>(
  entrants: readonly E[],
  met: (one: E, other: E) => Meetings,
): Pairing<E> {
  const cost = {
    pair: (one: E, other: E) => -boardCost(one, other, met(one, other)),
    bye: (entrant: E) => -byeCost(entrant),
  };
  return bestPairing(entrants, { mayMeet: () => true, mayHaveBye: () => true, criteria: [cost] })!;
}
