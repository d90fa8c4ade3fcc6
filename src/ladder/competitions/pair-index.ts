import { pairKey } from '../../engine/game.js';
import type { Seats } from '../../engine/pairing/results.js';
import type { Roster } from '../people/roster.js';

/** Boards by their two players, after any merges. It holds no games, so a ladder's summary can keep it. */
export class PairIndex<T extends Seats> {
  readonly #byPair = new Map<string, T[]>();

  constructor(private readonly roster: Roster) {}

  /** Oldest first, whoever has White. */
  between(one: number, other: number): readonly T[] {
    return this.#byPair.get(this.#key(one, other)) ?? [];
  }

  add(board: T): void {
    const key = this.#key(board.white, board.black);
    const others = this.#byPair.get(key);
    if (others) others.push(board);
    else this.#byPair.set(key, [board]);
  }

  clear(): void {
    this.#byPair.clear();
  }

  #key(one: number, other: number): string {
    return pairKey({ white: this.roster.resolve(one), black: this.roster.resolve(other) });
  }
}
