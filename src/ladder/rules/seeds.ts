import type { FactOf } from '../facts.js';
import type { Site } from '../games/links.js';

export type SeedFact = FactOf<'seed'>;

/** Such a seed only removes the one that was given for the same time. */
export const isEmptySeed = ({ rating, games, juniorUntil }: SeedFact): boolean =>
  rating === undefined && games === undefined && juniorUntil === undefined;

/** A player's rating on a game site, at a time. */
export interface SiteStart {
  player: number;
  site: Site;
  rating: number;
  at: number;
}

/** The seeds in force, by the number that each player had when seeded. */
export class Seeds {
  readonly #all = new Set<SeedFact>();
  readonly #byPlayer = new Map<number, Map<number, SeedFact>>();
  readonly #siteStarts = new Map<string, SiteStart>();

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

  /** The site rating that a seed was made from, unless it has been erased. */
  siteStartOf({ player, at, fromSite }: SeedFact): SiteStart | undefined {
    return fromSite && this.#siteStarts.get(`${player} ${at}`);
  }

  foldSiteStart(start: SiteStart): void {
    this.#siteStarts.set(`${start.player} ${start.at}`, start);
  }

  /** It takes the place of the player's seed for the same time, so that a mistyped one leaves no peak behind. */
  foldSeed(seed: SeedFact): void {
    const own = this.#byPlayer.get(seed.player) ?? new Map<number, SeedFact>();
    this.#byPlayer.set(seed.player, own);
    const earlier = own.get(seed.at);
    if (earlier) this.#all.delete(earlier);
    own.delete(seed.at);
    if (isEmptySeed(seed)) return;
    own.set(seed.at, seed);
    this.#all.add(seed);
  }
}
