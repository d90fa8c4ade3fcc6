// What a site's ratings are worth in one club. Each scale has a line, from a rating to a strength in logits.
import type { Normal } from './outcome.js';
import type { KnownRating } from './player.js';

interface Line {
  /** The strength of a player with the scale's usual rating. */
  readonly offset: Normal;
  readonly slope: Normal;
}

// Clubs differ in level by some 200 points. The slope is over 1 because a draw takes from both sides in Davidson's model.
const FIRST_LINE: Line = { offset: { mean: 0, variance: 1.2 ** 2 }, slope: { mean: 1.15, variance: 0.2 ** 2 } };
/** A scale's level shifts over the years. This is the variance that each sign of it adds. */
const OFFSET_DRIFT = 1e-4;

/** The Kalman step for an unknown that has this weight in a sum. */
const revised = ({ mean, variance }: Normal, weight: number, pull: number, firmness: number): Normal => ({
  mean: mean + pull * weight * variance,
  variance: variance - firmness * (weight * variance) ** 2,
});

export class SiteWorth {
  /** By the scale's number. */
  constructor(private readonly lines: (Line | undefined)[] = []) {}

  clone(): SiteWorth {
    return new SiteWorth(this.lines.slice());
  }

  /** What a rating adds to a player's own part. */
  strength(rating: KnownRating | undefined): number {
    if (!rating) return 0;
    const { offset, slope } = this.lineOf(rating);
    return offset.mean + slope.mean * rating.aboveUsual;
  }

  offsetVariance(rating: KnownRating | undefined): number {
    return rating ? this.lineOf(rating).offset.variance : 0;
  }

  /** The doubt that the lines add to the gap between two players. On one scale, the offset cancels. */
  gapVariance(white: KnownRating | undefined, black: KnownRating | undefined): number {
    if (!white || white.scale !== black?.scale) return this.offsetVariance(white) + this.offsetVariance(black);
    return this.lineOf(white).slope.variance * (white.aboveUsual - black.aboveUsual) ** 2;
  }

  /** A game on one scale teaches its slope, and any other game the offsets. */
  learn(white: KnownRating | undefined, black: KnownRating | undefined, pull: number, firmness: number): void {
    if (white && white.scale === black?.scale) {
      const { offset, slope } = this.lineOf(white);
      this.lines[white.scale] = { offset, slope: revised(slope, white.aboveUsual - black.aboveUsual, pull, firmness) };
      return;
    }
    if (white) this.reviseOffset(white, pull, firmness);
    if (black) this.reviseOffset(black, -pull, firmness);
  }

  /** Learns that a player with this rating is otherwise thought to have this strength. */
  align(rating: KnownRating, strength: Normal): void {
    const firmness = 1 / (this.offsetVariance(rating) + strength.variance);
    this.reviseOffset(rating, (strength.mean - this.strength(rating)) * firmness, firmness);
  }

  private reviseOffset(rating: KnownRating, pull: number, firmness: number): void {
    const { offset, slope } = this.lineOf(rating);
    const { mean, variance } = revised(offset, 1, pull, firmness);
    this.lines[rating.scale] = { offset: { mean, variance: variance + OFFSET_DRIFT }, slope };
  }

  private lineOf({ scale }: KnownRating): Line {
    return this.lines[scale] ?? FIRST_LINE;
  }
}
