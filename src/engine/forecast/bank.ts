import type { Score } from '../game.js';
import { sum } from '../lists.js';
import { Filter, type Prediction } from './filter.js';
import { CLUB_PRIORS, clubPart, type Matchup } from './gap.js';
import { JointBeliefs } from './joint-beliefs.js';
import { chanceOf, type Odds } from './odds.js';
import type { Normal } from './outcome.js';
import type { KnownRating, SeatedPlayer } from './player.js';

const SPREADS = [0.35, 0.7, 1.3, 2.4];
/**
 * How newcomers come in: as anyone, like their first opponent, or among their equals for their first games.
 * None of that applies to one with a site rating, so the same filters also differ in how far they trust that.
 */
const ENTRIES = [
  { anchor: 0, matching: 0, unexplained: 0.2, logWeight: 0 },
  { anchor: 0.7, matching: 0, unexplained: 0.3, logWeight: -1.4 },
  { anchor: 0.85, matching: 1 / 9, unexplained: 0.5, logWeight: -2.1 },
];
const KINDS = [
  ...[0.12, 0.45].flatMap((drift) => ENTRIES.map((entry) => ({ ...entry, drift, driftPerGame: 0 }))),
  // Beginners, who change with every game, however little time it takes.
  { anchor: 0, matching: 0, unexplained: 0.5, logWeight: -1, drift: 1, driftPerGame: 0.1 },
];

// Wide spreads start ahead: being too timid in a small, uneven club costs more than being too bold in an even one.
const CANDIDATES = SPREADS.flatMap((spread) =>
  KINDS.map(({ logWeight, ...kind }) => ({ model: { spread, ...kind }, logWeight: logWeight + Math.log(spread) })),
);

const LOG_WEIGHT_KEPT = 0.999;
// Covariances are kept up to these sizes: they help most with few games, and are cheap with few players.
const JOINT = { players: 96, games: 2000 };

/** The filters' joint view of a game. Strengths are in logits above the club's centre. */
export interface Consensus {
  readonly odds: Odds;
  readonly white: number;
  readonly black: number;
  /** Of the gap between the two. */
  readonly variance: number;
  readonly predictions: readonly Prediction[];
}

/** A filter for every model of a club, each weighted by how well it has been forecasting. */
export class Bank {
  private games = 0;
  private weights: number[];

  private constructor(
    private readonly filters: Filter[],
    private readonly logWeights: number[],
  ) {
    this.weights = weightsOf(logWeights);
  }

  static start(edge: number): Bank {
    return new Bank(
      CANDIDATES.map(({ model }) => new Filter(model, edge)),
      CANDIDATES.map(({ logWeight }) => logWeight),
    );
  }

  clone(): Bank {
    const filters = this.filters.map((filter) => filter.clone());
    return Object.assign(new Bank(filters, this.logWeights.slice()), { games: this.games });
  }

  get isJoint(): boolean {
    return this.filters[0]!.beliefs instanceof JointBeliefs;
  }

  consensus(matchup: Matchup): Consensus {
    const odds = { win: 0, draw: 0, loss: 0 };
    let variance = 0;
    const predictions = this.filters.map((filter) => filter.predict(matchup));
    for (let index = 0; index < predictions.length; index++) {
      const prediction = predictions[index]!;
      const weight = this.weights[index]!;
      odds.win += weight * prediction.odds.win;
      odds.draw += weight * prediction.odds.draw;
      odds.loss += weight * prediction.odds.loss;
      variance += weight * (prediction.pairedGap.variance + prediction.scalesVariance);
    }
    return { odds, white: this.strength(matchup.white), black: this.strength(matchup.black), variance, predictions };
  }

  strength(side: SeatedPlayer): number {
    const { filters, weights } = this;
    const club = clubPart(side);
    let strength = 0;
    for (let index = 0; index < filters.length; index++) {
      strength += weights[index]! * (filters[index]!.strength(side) + filters[index]!.beliefs.meanOf(club));
    }
    return strength;
  }

  belief(unknown: number): Normal {
    const { filters, weights } = this;
    let mean = 0;
    let variance = 0;
    for (let index = 0; index < filters.length; index++) {
      mean += weights[index]! * filters[index]!.beliefs.mean(unknown);
      variance += weights[index]! * filters[index]!.beliefs.variance(unknown);
    }
    return { mean, variance };
  }

  /** Each filter learns. Their weights stay as they were until `reweigh`. */
  learn(matchup: Matchup, { predictions }: Consensus, score: Score): void {
    for (let index = 0; index < predictions.length; index++)
      this.filters[index]!.learn(matchup, predictions[index]!, score);
  }

  reweigh({ white, black }: Matchup, { predictions }: Consensus, score: Score): void {
    // Bayes' rule would use 1. This is less, since none of the models is exactly right.
    const learningRate = 0.6 + 12 / (40 + this.games++);
    for (let index = 0; index < predictions.length; index++) {
      this.logWeights[index] =
        LOG_WEIGHT_KEPT * this.logWeights[index]! + learningRate * Math.log(chanceOf(predictions[index]!.odds, score));
    }
    this.weights = weightsOf(this.logWeights);
    const players = Math.max(white.unknown, black.unknown) + 1 - CLUB_PRIORS.length;
    if (this.isJoint && (players > JOINT.players || this.games > JOINT.games)) this.separate();
  }

  learnSeed(side: SeatedPlayer, rating: number): void {
    for (const filter of this.filters) filter.learnSeed(side, rating);
  }

  learnSiteRating(side: SeatedPlayer, rating: KnownRating): void {
    for (const filter of this.filters) filter.learnSiteRating(side, rating);
  }

  private separate(): void {
    for (const filter of this.filters) {
      if (filter.beliefs instanceof JointBeliefs) filter.beliefs = filter.beliefs.separate(CLUB_PRIORS.length);
    }
  }
}

function weightsOf(logWeights: readonly number[]): number[] {
  const best = logWeights.reduce((most, logWeight) => Math.max(most, logWeight));
  const weights = logWeights.map((logWeight) => Math.exp(logWeight - best));
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}
