// Pairs a round as a whole, as the perfect matching of least cost. Costs are squared rating points,
// so two gaps of 100 beat one of 0 and one of 200.
import blossom from 'edmonds-blossom-fixed';

export interface Entrant {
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

/** The pairs, and the two in each, keep the entrants' order. */
export interface Pairing<E> {
  pairs: [E, E][];
  bye: E | undefined;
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

export function boardCost(one: Entrant, other: Entrant, met: Meetings): number {
  const gap = Math.min(WIDEST_GAP, Math.abs(one.strength - other.strength));
  const clash = Math.max(0, one.whites * other.whites);
  return Math.round(gap ** 2 + SAME_SIDE_DUE * clash + FRESH_REMATCH * met.lately + REMATCH_TONIGHT * met.tonight);
}

export const byeCost = ({ satOut, recentBye }: Entrant): number =>
  Math.round(SAT_OUT * satOut + RECENT_BYE * recentBye);

export function pair<E extends Entrant>(entrants: readonly E[], met: (one: E, other: E) => Meetings): Pairing<E> {
  // An odd field gets one more vertex, and whoever is matched with that has the bye.
  const byeVertex = entrants.length;
  const edges: [number, number, number][] = [];
  for (const [place, entrant] of entrants.entries()) {
    for (const [earlier, other] of entrants.slice(0, place).entries()) {
      edges.push([earlier, place, boardCost(other, entrant, met(other, entrant))]);
    }
    if (entrants.length % 2 === 1) edges.push([place, byeVertex, byeCost(entrant)]);
  }
  // The library maximises weight, so the costs are turned around.
  const highestCost = edges.reduce((most, [, , cost]) => Math.max(most, cost), 0);
  const partners = blossom(
    edges.map(([one, other, cost]) => [one, other, highestCost + 1 - cost]),
    true,
  );
  const pairs = entrants.flatMap((entrant, place): [E, E][] => {
    const partner = partners[place] ?? -1;
    const other = entrants[partner];
    return other && partner > place ? [[entrant, other]] : [];
  });
  return { pairs, bye: entrants[partners[byeVertex] ?? -1] };
}
