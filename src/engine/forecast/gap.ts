// A player's strength is a part of their own, plus what the whole club shows of newness, practice and seeded ratings.
// A site rating adds a third part: see site-worth.ts.
import type { Sum } from './beliefs.js';
import type { Normal } from './outcome.js';
import type { SeatedPlayer } from './player.js';

/** The club-wide unknowns in logits, which come before the players' own. */
export const CLUB_PRIORS: readonly Normal[] = [
  { mean: -0.2, variance: 0.8 ** 2 },
  { mean: 0.1, variance: 0.1 ** 2 },
  { mean: 0, variance: 0.7 ** 2 },
  { mean: 1, variance: 0.2 ** 2 },
];
const NEWNESS = 0;
const PRACTICE = 1;
const SEEDED = 2;
const SEED = 3;

const seeded = (side: SeatedPlayer): number => (side.seed === undefined ? 0 : 1);
const seed = (side: SeatedPlayer): number => side.seed ?? 0;

/** What the club-wide unknowns add to a player's own part. */
export function clubPart(side: SeatedPlayer): Sum {
  return {
    unknowns: [NEWNESS, PRACTICE, SEEDED, SEED],
    weights: [side.newness, side.practice, seeded(side), seed(side)],
  };
}

/** The share of that which comes from a seeded rating. */
export const seedPart = (side: SeatedPlayer): Sum => ({
  unknowns: [SEEDED, SEED],
  weights: [seeded(side), seed(side)],
});

/** How far a player's strength is above what a seeded rating says. */
export function aboveSeed(side: SeatedPlayer, rating: number): Sum {
  return { unknowns: [side.unknown, SEEDED, SEED], weights: [1, seeded(side) - 1, seed(side) - rating] };
}

export interface Matchup {
  readonly white: SeatedPlayer;
  readonly black: SeatedPlayer;
  readonly neutral: boolean;
  /** White's strength less Black's. Its first two terms are their own parts. */
  readonly gap: Sum;
}

export function matchupOf(white: SeatedPlayer, black: SeatedPlayer, neutral: boolean): Matchup {
  const unknowns = [white.unknown, black.unknown, NEWNESS, PRACTICE];
  const weights = [1, -1, white.newness - black.newness, white.practice - black.practice];
  if (seeded(white) || seeded(black)) {
    unknowns.push(SEEDED, SEED);
    weights.push(seeded(white) - seeded(black), seed(white) - seed(black));
  }
  return { white, black, neutral, gap: { unknowns, weights } };
}
