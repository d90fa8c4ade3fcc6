// What a host asks of a round, in the formats that pair one at a time.
import type { Results, Seats } from './results.js';

export interface PairingRequest extends Results {
  /** Who is to be paired, with those at fixed boards and the chosen bye. */
  readonly present: readonly number[];
  /** Pairs who must not meet, unless their board is fixed. */
  readonly apart?: readonly (readonly [number, number])[] | undefined;
  /** These stand whatever the rules say. One lapses if a player is not present, or sits at an earlier one. */
  readonly fixed?: readonly Seats[] | undefined;
  /** It stands whatever the rules say, but lapses in an even field and for someone at a fixed board. */
  readonly bye?: number | undefined;
}

export interface PairedRound {
  /** From the top board down. */
  readonly boards: Seats[];
  readonly bye: number | undefined;
}

/** What the host has settled, and who is left to pair. */
interface Wishes extends PairedRound {
  readonly free: ReadonlySet<number>;
  areApart(one: number, other: number): boolean;
}

export function wishesOf({ players, present, apart = [], fixed = [], bye }: PairingRequest): Wishes {
  const free = new Set(present);
  const boards: Seats[] = [];
  for (const { white, black } of fixed) {
    if (white === black || !free.has(white) || !free.has(black)) continue;
    boards.push({ white, black });
    free.delete(white);
    free.delete(black);
  }
  const byeStands = bye !== undefined && free.has(bye) && free.size % 2 === 1;
  if (byeStands) free.delete(bye);

  const keyOf = (one: number, other: number): number => Math.min(one, other) * players + Math.max(one, other);
  const keys = new Set(apart.map(([one, other]) => keyOf(one, other)));
  return { boards, bye: byeStands ? bye : undefined, free, areApart: (one, other) => keys.has(keyOf(one, other)) };
}
