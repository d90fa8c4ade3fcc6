import type { FactOf } from '../facts.js';
import type { Games } from '../games/games.js';

export interface Suspension {
  readonly player: number;
  readonly since: number;
  /** The games that it struck out. */
  readonly voided: readonly number[];
  /** How many changes of status had been noted before it. */
  readonly after: number;
}

/** The suspensions in force, by the number that each player had when suspended. */
export class Suspensions {
  readonly #byPlayer = new Map<number, Suspension>();
  /** By game, the number of the latest change of its status while anyone was suspended. */
  readonly #lastChange = new Map<number, number>();
  #changes = 0;

  constructor(private readonly games: Games) {}

  get size(): number {
    return this.#byPlayer.size;
  }

  get all(): Suspension[] {
    return [...this.#byPlayer.values()];
  }

  of(player: number): Suspension | undefined {
    return this.#byPlayer.get(player);
  }

  /** The games that it struck out, without those on which a moderator has ruled since. */
  heldBy({ voided, after }: Suspension): number[] {
    return voided.filter((game) => (this.#lastChange.get(game) ?? 0) <= after);
  }

  foldSuspension(fact: FactOf<'suspension'>, at: number): void {
    const { player } = fact;
    const voided = fact.voided.map((number) => this.games.get(number).number);
    const since = this.of(player)?.since ?? at;
    this.#byPlayer.set(player, { player, since, voided, after: this.#changes });
  }

  foldReinstatement(player: number): void {
    this.#byPlayer.delete(player);
    if (!this.size) this.#lastChange.clear();
  }

  foldStatus(game: number): void {
    if (!this.size) return;
    this.#changes++;
    this.#lastChange.set(game, this.#changes);
  }
}
