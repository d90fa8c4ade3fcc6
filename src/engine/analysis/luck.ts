/** 95% of a normal distribution lies within this many standard deviations. */
export const SIGMAS_95 = 1.96;

/**
 * A game's score varies by E(1 − E) − d/4, where d is the chance of a draw. Taking d in proportion to E(1 − E), draws
 * leave the same share of every game's variance. `drawless` is the sum of E(1 − E); the 1 added to it keeps a handful
 * of draws from suggesting that luck plays no part.
 */
export const shareLeftByDraws = (draws: number, drawless: number): number =>
  Math.max(0.05, 1 - draws / 4 / (drawless + 1));
