import type { FactOf } from '../facts.js';

export type SeedFact = FactOf<'seed'>;

/** The seeds in force, by the number that each player had when seeded. */
export class Seeds {
  readonly #all = new Set<SeedFact>();
  readonly #byPlayer = new Map<number, Map<number, SeedFact>>();

  /** In the order in which they were given. */
  get all(): SeedFact[] {
    return [...this.#all];
  }

  get size(): number {
    return this.#all.size;
  }

  of(player: number): SeedFact[] {
    return [...(this.#byPlayer.get(player)?.values() ?? [])];
  }

  /** It takes the place of the player's seed for the same time, so that a mistyped one leaves no peak behind. */
  foldSeed(seed: SeedFact): void {
    const own = this.#byPlayer.get(seed.player) ?? new Map<number, SeedFact>();
    this.#byPlayer.set(seed.player, own);
    const earlier = own.get(seed.at);
    if (earlier) this.#all.delete(earlier);
    own.delete(seed.at);
    const isEmpty = seed.rating === undefined && seed.games === undefined && seed.juniorUntil === undefined;
    if (isEmpty) return;
    own.set(seed.at, seed);
    this.#all.add(seed);
  }
}
