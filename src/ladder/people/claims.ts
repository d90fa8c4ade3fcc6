import type { FactOf } from '../facts.js';

/** Members' requests for the games of imported players, by the number that each claimant had then. */
export class Claims {
  readonly #open = new Map<number, number>();
  readonly #closedByOthers = new Map<number, number>();
  readonly #claimants = new Set<number>();

  /** The imported player that each claimant asks for, oldest first. */
  get open(): ReadonlyMap<number, number> {
    return this.#open;
  }

  hasEverClaimed(claimant: number): boolean {
    return this.#claimants.has(claimant);
  }

  /** The player that a claimant last asked for, if someone else has closed that claim. */
  closedByOthers(claimant: number): number | undefined {
    return this.#closedByOthers.get(claimant);
  }

  foldClaim({ claimant, player, open }: FactOf<'claim'>, by: number | undefined): void {
    this.#claimants.add(claimant);
    if (open) this.#open.set(claimant, player);
    else this.#open.delete(claimant);
    if (!open && by !== claimant) this.#closedByOthers.set(claimant, player);
    else this.#closedByOthers.delete(claimant);
  }
}
