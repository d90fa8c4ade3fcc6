import type { DetailOf } from '../facts.js';
import type { Roster } from './roster.js';

/** When players were forgotten, and the fingerprints that are still kept of them. */
export class Erasures {
  readonly #times = new Map<number, number>();
  readonly #fingerprints = new Map<string, readonly number[]>();

  constructor(private readonly roster: Roster) {}

  /** How many numbers have been forgotten. */
  get size(): number {
    return this.#times.size;
  }

  /** The forgotten players behind each fingerprint, oldest first. */
  get fingerprints(): ReadonlyMap<string, readonly number[]> {
    return this.#fingerprints;
  }

  timeOf(player: number): number | undefined {
    return this.#times.get(player);
  }

  foldErasure(player: number, at: number): void {
    for (const number of this.roster.numbersOf(player)) this.#times.set(number, at);
  }

  foldFingerprint({ fingerprint, player }: DetailOf<'barred'>): void {
    const earlier = this.#fingerprints.get(fingerprint) ?? [];
    if (!earlier.includes(player)) this.#fingerprints.set(fingerprint, [...earlier, player]);
  }
}
