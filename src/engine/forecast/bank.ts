import type { Score } from '../game.js';
import { Filter, type Outlook } from './filter.js';
import { CLUB_PRIORS, clubPart, type Matchup } from './gap.js';
import { JointBeliefs } from './joint-beliefs.js';
import { chanceOf, type Odds } from './odds.js';
import type { Normal } from './outcome.js';
import type { SeatedPlayer } from './player.js';

const SPREADS = [0.35, 0.7, 1.3, 2.4];
/** How newcomers come in: as anyone, like their first opponent, or among their equals for their first games. */
const ENTRIES = [
  { anchor: 0, matching: 0, merit: 0 },
  { anchor: 0.7, matching: 0, merit: -1.4 },
  { anchor: 0.85, matching: 1 / 9, merit: -2.1 },
];
const KINDS = [
  ...[0.12, 0.45].flatMap((drift) => ENTRIES.map((entry) => ({ ...entry, drift, driftPerGame: 0 }))),
  // Beginners, who change with every game, however little time it takes.
  { anchor: 0, matching: 0, merit: -1, drift: 1, driftPerGame: 0.1 },
];

// Wide spreads start ahead: being too timid in a small, uneven club costs more than being too bold in an even one.
const CANDIDATES = SPREADS.flatMap((spread) =>
  KINDS.map(({ merit, ...kind }) => ({ temperament: { spread, ...kind }, merit: merit + Math.log(spread) })),
);

const MERIT_KEPT = 0.999;
// Covariances pay most while games are few, and cost little while players are.
const JOINT = { players: 96, games: 2000 };

/** The filters' joint view of a game. Strengths are in logits above the club's centre. */
export interface Consensus {
  readonly odds: Odds;
  readonly white: number;
  readonly black: number;
  /** Of the gap between the two. */
  readonly variance: number;
  readonly outlooks: readonly Outlook[];
}

/** A filter for every temperament, each trusted by how well it has been forecasting. */
export class Bank {
  private games = 0;
  private weights: number[];

  private constructor(
    private readonly filters: Filter[],
    private readonly merits: number[],
  ) {
    this.weights = weightsOf(merits);
  }

  static start(edge: number): Bank {
    return new Bank(
      CANDIDATES.map(({ temperament }) => new Filter(temperament, edge)),
      CANDIDATES.map(({ merit }) => merit),
    );
  }

  clone(): Bank {
    const filters = this.filters.map((filter) => filter.clone());
    return Object.assign(new Bank(filters, this.merits.slice()), { games: this.games });
  }

  get isJoint(): boolean {
    return this.filters[0]!.beliefs instanceof JointBeliefs;
  }

  consensus(pairing: Matchup): Consensus {
    const odds = { win: 0, draw: 0, loss: 0 };
    let variance = 0;
    const outlooks = this.filters.map((filter) => filter.outlook(pairing));
    for (let index = 0; index < outlooks.length; index++) {
      const outlook = outlooks[index]!;
      const weight = this.weights[index]!;
      odds.win += weight * outlook.odds.win;
      odds.draw += weight * outlook.odds.draw;
      odds.loss += weight * outlook.odds.loss;
      variance += weight * outlook.pairedGap.variance;
    }
    return { odds, white: this.strength(pairing.white), black: this.strength(pairing.black), variance, outlooks };
  }

  strength(side: SeatedPlayer): number {
    const { filters, weights } = this;
    const club = clubPart(side);
    let strength = 0;
    for (let index = 0; index < filters.length; index++) {
      strength += weights[index]! * (filters[index]!.ownPart(side) + filters[index]!.beliefs.meanOf(club));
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

  /** Each filter learns. Trust in them stays as it was until `judge`. */
  learn(pairing: Matchup, { outlooks }: Consensus, score: Score): void {
    for (let index = 0; index < outlooks.length; index++) this.filters[index]!.learn(pairing, outlooks[index]!, score);
  }

  judge({ white, black }: Matchup, { outlooks }: Consensus, score: Score): void {
    // Less than Bayes' rule's 1, as no temperament is the whole truth.
    const eagerness = 0.6 + 12 / (40 + this.games++);
    for (let index = 0; index < outlooks.length; index++) {
      this.merits[index] =
        MERIT_KEPT * this.merits[index]! + eagerness * Math.log(chanceOf(outlooks[index]!.odds, score));
    }
    this.weights = weightsOf(this.merits);
    const players = Math.max(white.unknown, black.unknown) + 1 - CLUB_PRIORS.length;
    if (this.isJoint && (players > JOINT.players || this.games > JOINT.games)) this.separate();
  }

  hearSeed(side: SeatedPlayer, rating: number): void {
    for (const filter of this.filters) filter.hearSeed(side, rating);
  }

  private separate(): void {
    for (const filter of this.filters) {
      if (filter.beliefs instanceof JointBeliefs) filter.beliefs = filter.beliefs.separate(CLUB_PRIORS.length);
    }
  }
}

function weightsOf(merits: readonly number[]): number[] {
  const best = merits.reduce((most, merit) => Math.max(most, merit));
  const weights = merits.map((merit) => Math.exp(merit - best));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}
