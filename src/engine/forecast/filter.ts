import type { Score } from '../game.js';
import type { Beliefs, Sum } from './beliefs.js';
import { aboveSeed, CLUB_PRIORS, type Matchup, seedPart } from './gap.js';
import { shiftBy } from './hindsight.js';
import { JointBeliefs } from './joint-beliefs.js';
import { ratingOn, TELLING_GAMES } from './known-ratings.js';
import type { Odds } from './odds.js';
import { leadAfter, type Normal, oddsGiven } from './outcome.js';
import type { KnownRating, SeatedPlayer } from './player.js';
import { SiteWorth } from './site-worth.js';

/** One guess at what kind of club this is. Strengths are in logits. */
interface ClubModel {
  /** How much newcomers differ. */
  readonly spread: number;
  /** How far a strength wanders in a year, and with each game. */
  readonly drift: number;
  readonly driftPerGame: number;
  /** How far a newcomer resembles their first opponent, from 0 to 1. */
  readonly anchor: number;
  /** How closely new players are paired with their equals, as a precision. */
  readonly matching: number;
  /** The share of the spread that a site rating leaves open. */
  readonly unexplained: number;
}

/** A filter's view of a game before it is played. */
export interface Prediction {
  readonly odds: Odds;
  readonly sum: Sum;
  /** White's strength less Black's; the same, given that they were paired; and that with the first-move edge and the doubt about scales. */
  readonly gap: Normal;
  readonly pairedGap: Normal;
  readonly lead: Normal;
  readonly scalesVariance: number;
}

const MATCHED_GAMES = 10;
const EDGE_DRIFT = 2e-6;
const LEAST_DRIFT = 1e-6;
const CENTRE_GAMES = 2000;
/** Lichess calls a rating provisional from a deviation of 110 points, and these are 120. */
const PROVISIONAL_VARIANCE = 0.7 ** 2;
/** One player's ratings on two scales differ by about 100 points, besides the scales' own difference. */
const SCALES_VARIANCE = 0.6 ** 2;

const isNew = (side: SeatedPlayer): boolean => side.player.games === 0;
const unsettled = ({ given }: KnownRating): number => (given.provisional ? PROVISIONAL_VARIANCE : 0);

/** Follows every strength, the first-move edge and the rate of draws, assuming one model. */
export class Filter {
  beliefs: Beliefs = new JointBeliefs();
  private sites = new SiteWorth();
  /** The mean own part of those who have been playing. */
  private centre = 0;
  private games = 0;
  private edge: number;
  private edgeVariance = 0.15 ** 2;
  /** Their ratio is Davidson's draw weight. At first, equals draw about one game in four. */
  private draws = 2;
  private drawChances = 3;

  constructor(
    private readonly model: ClubModel,
    edge: number,
  ) {
    this.edge = edge;
    for (const [unknown, { mean, variance }] of CLUB_PRIORS.entries()) this.beliefs.disturb(unknown, mean, variance);
  }

  clone(): Filter {
    return Object.assign(new Filter(this.model, this.edge), this, {
      beliefs: this.beliefs.clone(),
      sites: this.sites.clone(),
    });
  }

  /** Above the club's centre, and without what the club-wide unknowns add. */
  strength(side: SeatedPlayer): number {
    return this.ownPart(side) + this.sites.strength(side.siteRating);
  }

  private ownPart(side: SeatedPlayer): number {
    return isNew(side) ? (side.given?.mean ?? 0) : this.beliefs.mean(side.unknown) - this.centre;
  }

  predict(matchup: Matchup): Prediction {
    const { white, black } = matchup;
    const sum = this.gapSum(matchup);
    const siteGap = this.sites.strength(white.siteRating) - this.sites.strength(black.siteRating);
    const gap = {
      mean: this.beliefs.meanOf(sum) + siteGap + this.shift(white, black) - this.shift(black, white),
      variance: this.beliefs.varianceOf(sum) + this.freshVariance(white) + this.freshVariance(black),
    };
    const isMatched = Math.min(white.experience, black.experience) < MATCHED_GAMES && !white.given && !black.given;
    const kept = isMatched ? 1 / (1 + this.model.matching * gap.variance) : 1;
    const pairedGap = { mean: gap.mean * kept, variance: gap.variance * kept };
    const scalesVariance = this.sites.gapVariance(white.siteRating, black.siteRating);
    const lead = {
      mean: pairedGap.mean + (matchup.neutral ? 0 : this.edge),
      variance: pairedGap.variance + scalesVariance + (matchup.neutral ? 0 : this.edgeVariance),
    };
    return { odds: oddsGiven(lead, this.draws / this.drawChances), sum, gap, pairedGap, lead, scalesVariance };
  }

  learn(matchup: Matchup, prediction: Prediction, score: Score): void {
    const { pairedGap, lead, odds } = prediction;
    const drawWeight = this.draws / this.drawChances;
    const after = leadAfter(lead, drawWeight, score);
    const pull = (after.mean - lead.mean) / lead.variance;
    const firmness = (lead.variance - after.variance) / (lead.variance * lead.variance);
    this.reviseStrengths(matchup, prediction, {
      mean: pairedGap.mean + pull * pairedGap.variance,
      variance: pairedGap.variance * (1 - firmness * pairedGap.variance),
    });
    this.sites.learn(matchup.white.siteRating, matchup.black.siteRating, pull, firmness);
    if (!matchup.neutral) {
      this.edge += pull * this.edgeVariance;
      this.edgeVariance += EDGE_DRIFT - firmness * this.edgeVariance * this.edgeVariance;
    }
    // The memory is 500 games, or 100 draws where that is longer.
    const keep = 1 - Math.min(1 / 500, odds.draw / 100);
    this.draws = this.draws * keep + (score === 0.5 ? 1 : 0);
    this.drawChances = this.drawChances * keep + odds.draw / drawWeight;
  }

  /** A rating seeded for someone who has played already is one more piece of evidence. */
  learnSeed(side: SeatedPlayer, rating: number): void {
    const centre = this.centre - this.sites.strength(side.siteRating);
    this.observe(aboveSeed(side, rating), { mean: centre, variance: this.seedVariance });
  }

  /** `side` is the player before this rating came. */
  learnSiteRating(side: SeatedPlayer, rating: KnownRating): void {
    const earlier = side.siteRating;
    if (!ratingOn(side.player, rating.scale)) this.sites.observe(rating, earlier, this.gapToKnown(side, rating));
    if (isNew(side)) return;
    // Usually the strength just follows the rating, and the own part stays what it was.
    const isStale = !earlier || rating.games - earlier.games > TELLING_GAMES;
    const hasSettled = earlier?.given.provisional && !rating.given.provisional;
    if (!isStale && !hasSettled) return;
    // Otherwise the strength stays, and the rating is one more piece of evidence about it.
    const fromElsewhere = this.sites.strength(earlier) + this.beliefs.meanOf(seedPart(side));
    this.beliefs.disturb(side.unknown, fromElsewhere - this.sites.strength(rating), 0);
    const variance = this.siteVariance(rating) + this.sites.gapVariance(rating, undefined);
    this.observe({ unknowns: [side.unknown], weights: [1] }, { mean: this.centre, variance });
  }

  /** A player's first rating on a scale should match their other one, or else their games, or else the club as a whole. */
  private gapToKnown(side: SeatedPlayer, rating: KnownRating): Normal {
    if (side.siteRating) {
      return { mean: 0, variance: SCALES_VARIANCE + unsettled(side.siteRating) + unsettled(rating) };
    }
    // The 1 keeps a club of equals from taking its first strong newcomer for an average one.
    const variance = isNew(side) ? 1 + this.model.spread ** 2 : this.beliefs.variance(side.unknown);
    return {
      mean: this.ownPart(side) + this.beliefs.meanOf(seedPart(side)),
      variance: variance + this.siteVariance(rating),
    };
  }

  private observe(sum: Sum, { mean, variance }: Normal): void {
    const firmness = 1 / (this.beliefs.varianceOf(sum) + variance);
    this.beliefs.revise(sum, (mean - this.beliefs.meanOf(sum)) * firmness, firmness);
  }

  private reviseStrengths({ white, black }: Matchup, { sum, gap }: Prediction, after: Normal): void {
    const { beliefs } = this;
    beliefs.disturb(white.unknown, this.shift(white, black), this.freshVariance(white));
    beliefs.disturb(black.unknown, this.shift(black, white), this.freshVariance(black));
    beliefs.revise(sum, (after.mean - gap.mean) / gap.variance, (1 - after.variance / gap.variance) / gap.variance);
    if (this.anchor(white, black)) beliefs.addShareOf(white.unknown, black.unknown, this.model.anchor);
    if (this.anchor(black, white)) beliefs.addShareOf(black.unknown, white.unknown, this.model.anchor);
    const level = (beliefs.mean(white.unknown) + beliefs.mean(black.unknown)) / 2;
    this.centre += (level - this.centre) / Math.min(++this.games + 1, CENTRE_GAMES);
  }

  private anchor(side: SeatedPlayer, opponent: SeatedPlayer): number {
    return side.experience === 0 && !side.given && !isNew(opponent) ? this.model.anchor : 0;
  }

  /** The share of an opponent's strength that a newcomer is taken to have cancels out of the gap. */
  private gapSum({ white, black, gap }: Matchup): Sum {
    const ofBlack = this.anchor(white, black);
    const ofWhite = this.anchor(black, white);
    if (!ofBlack && !ofWhite) return gap;
    return { unknowns: gap.unknowns, weights: [1 - ofWhite, ofBlack - 1, ...gap.weights.slice(2)] };
  }

  /** What the beliefs do not hold yet of a player's mean. */
  private shift(side: SeatedPlayer, opponent: SeatedPlayer): number {
    if (!isNew(side)) return shiftBy(side.hindsight, this.beliefs.variance(side.unknown));
    const anchor = this.anchor(side, opponent);
    return (1 - anchor) * this.centre + anchor * this.sites.strength(opponent.siteRating) + this.ownPart(side);
  }

  /** The same of their variance: a newcomer's spread, or the drift since the last game. */
  private freshVariance(side: SeatedPlayer): number {
    const { spread, drift, driftPerGame } = this.model;
    const drifted = (drift * drift * side.idleDays) / 365;
    if (!isNew(side)) return drifted + driftPerGame * driftPerGame + LEAST_DRIFT;
    if (side.siteRating) return drifted + this.siteVariance(side.siteRating);
    return side.given?.variance ?? (side.seed === undefined ? spread * spread : this.seedVariance);
  }

  /** How far a strength may be from what its site rating says. */
  private siteVariance(rating: KnownRating): number {
    return (this.model.unexplained * this.model.spread) ** 2 + unsettled(rating);
  }

  /** A seeded rating leaves much less open than none, but the bank still learns how much. */
  private get seedVariance(): number {
    return (0.2 + 0.25 * this.model.spread) ** 2;
  }
}
