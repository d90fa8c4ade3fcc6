// What site ratings are worth in one club. In logits, a rating gives a strength of level + offset + slope × aboveUsual.
// Each scale has an offset and a slope. The level is common to all, and places rated players among the unrated.
import type { Normal } from './outcome.js';
import type { KnownRating } from './player.js';

interface Line {
  readonly offset: Normal;
  readonly slope: Normal;
}

/** Clubs differ in level by some 200 points. */
const FIRST_LEVEL: Normal = { mean: 0, variance: 1.2 ** 2 };
/** The slope is over 1 because, in Davidson's model, a draw takes from both sides. */
const FIRST_LINE: Line = { offset: { mean: 0, variance: 0.7 ** 2 }, slope: { mean: 1.15, variance: 0.2 ** 2 } };
/** Sites and clubs shift over the years. Each sign of the level adds this much variance. */
const LEVEL_DRIFT = 1e-4;

/** The Kalman step for an unknown that has this weight in a sum. */
const revised = ({ mean, variance }: Normal, weight: number, pull: number, firmness: number): Normal => ({
  mean: mean + pull * weight * variance,
  variance: variance - firmness * (weight * variance) ** 2,
});

export class SiteWorth {
  constructor(
    private level = FIRST_LEVEL,
    /** By the scale's number. */
    private readonly lines: (Line | undefined)[] = [],
  ) {}

  clone(): SiteWorth {
    return new SiteWorth(this.level, this.lines.slice());
  }

  /** What a rating adds to a player's own part. */
  strength(rating: KnownRating | undefined): number {
    if (!rating) return 0;
    const { offset, slope } = this.lineOf(rating);
    return this.level.mean + offset.mean + slope.mean * rating.aboveUsual;
  }

  /** The doubt in the gap between two players that `learn` would lessen. */
  gapVariance(one: KnownRating | undefined, other: KnownRating | undefined): number {
    if (!one || !other) return one || other ? this.level.variance : 0;
    if (one.scale !== other.scale) return this.lineOf(one).offset.variance + this.lineOf(other).offset.variance;
    return this.lineOf(one).slope.variance * (one.aboveUsual - other.aboveUsual) ** 2;
  }

  /** A gap to an unrated player teaches the level, one across scales their offsets, and one within a scale its slope. */
  learn(one: KnownRating | undefined, other: KnownRating | undefined, pull: number, firmness: number): void {
    if (!one && !other) return;
    if (!one || !other) {
      const { mean, variance } = revised(this.level, one ? 1 : -1, pull, firmness);
      this.level = { mean, variance: variance + LEVEL_DRIFT };
      return;
    }
    const line = this.lineOf(one);
    if (one.scale === other.scale) {
      const slope = revised(line.slope, one.aboveUsual - other.aboveUsual, pull, firmness);
      this.lines[one.scale] = { offset: line.offset, slope };
      return;
    }
    const otherLine = this.lineOf(other);
    this.lines[one.scale] = { ...line, offset: revised(line.offset, 1, pull, firmness) };
    this.lines[other.scale] = { ...otherLine, offset: revised(otherLine.offset, -1, pull, firmness) };
  }

  /** Learns how far a rating's strength is above that of another, or above the club's centre. */
  observe(rating: KnownRating, other: KnownRating | undefined, gap: Normal): void {
    const firmness = 1 / (this.gapVariance(rating, other) + gap.variance);
    const surprise = gap.mean - (this.strength(rating) - this.strength(other));
    this.learn(rating, other, surprise * firmness, firmness);
  }

  private lineOf({ scale }: KnownRating): Line {
    return this.lines[scale] ?? FIRST_LINE;
  }
}
