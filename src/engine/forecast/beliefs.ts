/** A weighted sum of different unknowns. */
export interface Sum {
  readonly unknowns: readonly number[];
  readonly weights: readonly number[];
}

/** A normal belief about numbered unknowns. One that has not been added yet is exactly 0. */
export abstract class Beliefs {
  constructor(protected readonly means: number[]) {}

  abstract clone(): Beliefs;
  abstract variance(unknown: number): number;
  abstract varianceOf(sum: Sum): number;
  /** Moves an unknown and makes it less certain. The next unused number adds one. */
  abstract disturb(unknown: number, shift: number, variance: number): void;
  /** Adds a share of another unknown to this one. */
  abstract addShareOf(unknown: number, other: number, share: number): void;
  /** The Kalman step: a sum of variance v moves by pull·v, and its variance falls by firmness·v². */
  abstract revise(sum: Sum, pull: number, firmness: number): void;

  mean(unknown: number): number {
    return unknown < this.means.length ? this.means[unknown]! : 0;
  }

  meanOf({ unknowns, weights }: Sum): number {
    let mean = 0;
    for (let term = 0; term < unknowns.length; term++) mean += weights[term]! * this.mean(unknowns[term]!);
    return mean;
  }
}

/** Keeps only a variance for each unknown, so a game costs the same in a club of any size. */
export class SeparateBeliefs extends Beliefs {
  constructor(
    means: number[],
    private readonly variances: number[],
  ) {
    super(means);
  }

  clone(): Beliefs {
    return new SeparateBeliefs(this.means.slice(), this.variances.slice());
  }

  variance(unknown: number): number {
    return unknown < this.variances.length ? this.variances[unknown]! : 0;
  }

  varianceOf({ unknowns, weights }: Sum): number {
    let variance = 0;
    for (let term = 0; term < unknowns.length; term++) {
      variance += weights[term]! * weights[term]! * this.variance(unknowns[term]!);
    }
    return variance;
  }

  disturb(unknown: number, shift: number, variance: number): void {
    this.means[unknown] = this.mean(unknown) + shift;
    this.variances[unknown] = this.variance(unknown) + variance;
  }

  addShareOf(unknown: number, other: number, share: number): void {
    this.disturb(unknown, share * this.mean(other), share ** 2 * this.variance(other));
  }

  revise({ unknowns, weights }: Sum, pull: number, firmness: number): void {
    for (let term = 0; term < unknowns.length; term++) {
      const unknown = unknowns[term]!;
      const shared = weights[term]! * this.variances[unknown]!;
      this.means[unknown]! += pull * shared;
      this.variances[unknown]! -= firmness * shared * shared;
    }
  }
}
