import { Beliefs, SeparateBeliefs, type Sum } from './beliefs.js';

const rowStart = (row: number): number => (row * (row + 1)) >> 1;
const cell = (a: number, b: number): number => (a > b ? rowStart(a) + b : rowStart(b) + a);

const SPARE_ROWS = 4;

/**
 * Keeps every covariance, so that a game of one player revises everyone who has met them.
 * A game costs the square of the players.
 */
export class JointBeliefs extends Beliefs {
  constructor(
    means: number[] = [],
    /** The lower triangle, row by row, so that a newcomer only appends. */
    private covariances = new Float32Array(0),
  ) {
    super(means);
  }

  clone(): Beliefs {
    return new JointBeliefs(this.means.slice(), this.covariances.slice());
  }

  variance(unknown: number): number {
    return this.covariance(unknown, unknown);
  }

  varianceOf({ unknowns, weights }: Sum): number {
    let variance = 0;
    for (let i = 0; i < unknowns.length; i++) {
      for (let j = 0; j <= i; j++) {
        variance += (i === j ? 1 : 2) * weights[i]! * weights[j]! * this.covariance(unknowns[i]!, unknowns[j]!);
      }
    }
    return variance;
  }

  disturb(unknown: number, shift: number, variance: number): void {
    if (rowStart(unknown + 1) > this.covariances.length) {
      const larger = new Float32Array(rowStart(unknown + 1 + SPARE_ROWS));
      larger.set(this.covariances);
      this.covariances = larger;
    }
    this.means[unknown] = this.mean(unknown) + shift;
    this.covariances[cell(unknown, unknown)]! += variance;
  }

  addShareOf(unknown: number, other: number, share: number): void {
    const sum = { unknowns: [unknown, other], weights: [1, share] };
    const column = this.covariancesWith(sum);
    column[unknown] = this.varianceOf(sum);
    for (let each = 0; each < column.length; each++) this.covariances[cell(unknown, each)] = column[each]!;
    this.means[unknown] = this.meanOf(sum);
  }

  revise(sum: Sum, pull: number, firmness: number): void {
    const { covariances, means } = this;
    const column = this.covariancesWith(sum);
    for (let row = 0, index = 0; row < column.length; row++) {
      means[row]! += pull * column[row]!;
      const fall = firmness * column[row]!;
      for (let other = 0; other <= row; other++) covariances[index++]! -= fall * column[other]!;
    }
  }

  /** Drops the covariances. Only differences matter among the unknowns from `first` on, so their common doubt goes too. */
  separate(first: number): Beliefs {
    const unknowns = [...this.means.keys()].slice(first);
    const average = { unknowns, weights: unknowns.map(() => 1 / unknowns.length) };
    const common = this.varianceOf(average);
    const variances = this.covariancesWith(average).map(
      (shared, unknown) => this.variance(unknown) + (unknown < first ? 0 : common - 2 * shared),
    );
    return new SeparateBeliefs(this.means, variances);
  }

  private covariance(a: number, b: number): number {
    return Math.max(a, b) < this.means.length ? this.covariances[cell(a, b)]! : 0;
  }

  private covariancesWith({ unknowns, weights }: Sum): number[] {
    const { covariances } = this;
    const column = this.means.slice().fill(0);
    for (let term = 0; term < unknowns.length; term++) {
      const unknown = unknowns[term]!;
      const weight = weights[term]!;
      for (let other = 0; other < column.length; other++) column[other]! += weight * covariances[cell(unknown, other)]!;
    }
    return column;
  }
}
