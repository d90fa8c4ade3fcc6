import type { Score } from '../game.js';
import type { Consensus } from './bank.js';
import type { Matchup } from './gap.js';
import { inProportion, meanScore, type Odds, scoreVariance, withDraw } from './odds.js';
import { type SeatedPlayer, tendency } from './player.js';
import { type Prior, Regression } from './regression.js';

/** Something about one player that strength alone may miss. White's reading less Black's tilts the odds. */
interface Feature extends Prior {
  read(side: SeatedPlayer, strength: number): number;
}

/** Those who are paired with stronger players tend to be stronger than their results show. */
const opponentStrength = (side: SeatedPlayer, strength: number): number =>
  side.player.games ? side.form.opponentStrength - strength : 0;

/** A rating's latest swing is partly luck. */
const ratingSwing = ({ siteRating }: SeatedPlayer): number =>
  siteRating ? siteRating.aboveUsual - siteRating.average : 0;

const FEATURES: readonly Feature[] = [
  { mean: 0.03, doubt: 0.1, read: ({ form }) => form.weeks },
  { mean: 0, doubt: 0.3, read: ({ form }) => form.sitting },
  { mean: 0.05, doubt: 0.1, read: ({ form }) => Math.log1p(form.activity) },
  { mean: 0, doubt: 0.1, read: ({ form }) => Math.log1p(form.burst) },
  { mean: 0, doubt: 0.05, read: ({ practice }) => practice },
  { mean: 0.05, doubt: 0.1, read: opponentStrength },
  { mean: 0.1, doubt: 0.25, read: (side, strength) => opponentStrength(side, strength) * side.newness },
  { mean: -0.2, doubt: 0.3, read: ratingSwing },
];
const BOLDNESS: Prior = { mean: 0.04, doubt: 0.05 };
const OWN_EDGES: Prior = { mean: 1, doubt: 0.3 };
/** A gap in site ratings can be worth more among strong players than among weak ones. */
const GAP_BY_LEVEL: Prior = { mean: 0.05, doubt: 0.1 };

const HABITS: Prior = { mean: 1, doubt: 0.4 };
const LEVEL: Prior = { mean: 0.25, doubt: 0.2 };
const DRAW_RATE: Prior = { mean: 0, doubt: 0.1 };

const ownEdge = ({ player }: SeatedPlayer): number => tendency(player.colours, 0.08);
const habit = ({ player }: SeatedPlayer): number => tendency(player.draws, 0.3);

export interface CorrectedOdds {
  /** The odds if the game has draws at all. */
  readonly odds: Odds;
  readonly leadFeatures: readonly number[];
  readonly drawFeatures: readonly number[];
}

/** Learns where the bank's odds are off: in who wins, and in how often nobody does. */
export class Corrector {
  private lead = new Regression([...FEATURES, BOLDNESS, OWN_EDGES, GAP_BY_LEVEL]);
  private draw = new Regression([HABITS, LEVEL, DRAW_RATE]);
  private usualLevel = 0;
  private games = 0;
  /** The chance that this is a game with draws. The first draw settles it. */
  private hasDraws = 0.7;

  clone(): Corrector {
    return Object.assign(new Corrector(), this, { lead: this.lead.clone(), draw: this.draw.clone() });
  }

  correct({ white, black, neutral }: Matchup, consensus: Consensus): CorrectedOdds {
    const { win, draw, loss } = consensus.odds;
    const leadFeatures = FEATURES.map(({ read }) =>
      white.given || black.given ? 0 : read(white, consensus.white) - read(black, consensus.black),
    );
    leadFeatures.push(Math.log(win / loss), neutral ? 0 : ownEdge(white) + ownEdge(black));
    const level = this.games ? (consensus.white + consensus.black) / 2 - this.usualLevel : 0;
    leadFeatures.push(white.siteRating && black.siteRating ? level * (consensus.white - consensus.black) : 0);
    const drawFeatures = [habit(white) + habit(black), level, 1];
    const tilt = Math.exp(this.lead.predict(leadFeatures) / 2);
    const odds = inProportion(win * tilt, draw * Math.exp(this.draw.predict(drawFeatures)), loss / tilt);
    return { odds, leadFeatures, drawFeatures };
  }

  finalOdds({ odds }: CorrectedOdds): Odds {
    return withDraw(odds, odds.draw * this.hasDraws);
  }

  /** The chance of a draw if this player had no habit. */
  usualDraw({ odds }: CorrectedOdds, side: SeatedPlayer): number {
    const draw = odds.draw * Math.exp(-this.draw.predict([habit(side), 0, 0]));
    return draw / (odds.win + draw + odds.loss);
  }

  learn(consensus: Consensus, { odds, leadFeatures, drawFeatures }: CorrectedOdds, score: Score): void {
    const drawn = score === 0.5 ? 1 : 0;
    this.lead.learn(leadFeatures, score - meanScore(odds), scoreVariance(odds));
    this.draw.learn(drawFeatures, drawn - odds.draw, odds.draw * (1 - odds.draw));
    this.usualLevel += ((consensus.white + consensus.black) / 2 - this.usualLevel) / Math.min(++this.games, 2000);
    this.hasDraws = drawn || Math.max(0.01, (this.hasDraws * (1 - odds.draw)) / (1 - this.hasDraws * odds.draw));
  }
}
