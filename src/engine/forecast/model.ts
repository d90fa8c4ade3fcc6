import type { Game } from '../game.js';
import { Bank } from './bank.js';
import { type CorrectedOdds, Corrector } from './corrector.js';
import { CLUB_PRIORS, type Matchup, matchupOf } from './gap.js';
import { hindsightOf, withOpponent } from './hindsight.js';
import { isWorthTaking, ratingOn, sharedScale, withRating } from './known-ratings.js';
import { meanScore, type Odds, scoreVariance } from './odds.js';
import { POINTS } from './outcome.js';
import {
  formAfter,
  type KnownRating,
  NEWCOMER,
  type Player,
  type SeatedPlayer,
  seatPlayer,
  tallied,
} from './player.js';
import { isSameScale, type SiteRating, type SiteScale } from './site-rating.js';

/** Someone known only by a strength, in points above the club's centre, give or take `doubt`. */
export interface Stranger {
  readonly strength: number;
  readonly doubt: number;
}

/** A player's number, which may be one never seen, or a stranger. */
export type Contender = number | Stranger;

export interface Forecast {
  readonly odds: Odds;
  /** The standard deviation of the gap in strength, in points. */
  readonly doubt: number;
}

/** A game with the bank's odds for it, and their correction. */
interface PredictedGame {
  readonly game: Game;
  readonly odds: Odds;
  readonly correction: CorrectedOdds;
}

interface Opponent {
  readonly side: SeatedPlayer;
  readonly strength: number;
  readonly variance: number;
}

/** In logits: what the first move is taken to be worth until the club's games show otherwise. */
const FIRST_MOVE = 0.15;
const HABIT_KEPT = 0.99;

/** The bank of filters and its corrector, with what they know of each player. It believes every rating that it is given. */
export class Model {
  private bank: Bank;
  private corrector = new Corrector();
  private players: Player[] = [];
  /** By unknown: the running total of revisions to a strength, which `hindsightOf` passes on to earlier opponents. */
  private revisions: number[] = CLUB_PRIORS.map(() => 0);
  private scales: readonly SiteScale[] = [];

  constructor(firstMove: 'white' | 'black' = 'white') {
    this.bank = Bank.start(firstMove === 'white' ? FIRST_MOVE : -FIRST_MOVE);
  }

  clone(): Model {
    return Object.assign(new Model(), {
      bank: this.bank.clone(),
      corrector: this.corrector.clone(),
      players: this.players.slice(),
      revisions: this.revisions.slice(),
      scales: this.scales,
    });
  }

  /** One more than the highest player number. */
  get size(): number {
    return this.players.length;
  }

  /** About how much memory it holds: a fixed part, a part for each player, and the covariances while it has them. */
  get bytes(): number {
    const unknowns = this.revisions.length;
    return 20_000 + 1500 * unknowns + (this.bank.isJoint ? 60 * unknowns ** 2 : 0);
  }

  player(player: number): Player {
    return this.players[player] ?? NEWCOMER;
  }

  /** In points above the club's centre. */
  strength(player: number, at: number): number {
    return POINTS * this.bank.strength(this.side(player, at, this.revisions.length));
  }

  forecast(white: Contender, black: Contender, neutral: boolean, at: number): Forecast {
    const matchup = this.matchup(white, black, neutral, at);
    const consensus = this.bank.consensus(matchup);
    const odds = this.corrector.finalOdds(this.corrector.correct(matchup, consensus));
    return { odds, doubt: POINTS * Math.sqrt(consensus.variance) };
  }

  /** Takes a rating from elsewhere, in points above the start rating. */
  seed(number: number, points: number, at: number): void {
    const player = this.player(number);
    if (player.games) this.bank.learnSeed(this.side(number, at, this.revisions.length), points / POINTS);
    else this.keep(number, { ...player, seed: points / POINTS });
  }

  /** Takes a player's rating on a game site. */
  rate(number: number, rating: SiteRating, at: number): void {
    if (!isWorthTaking(this.player(number), rating, at)) return;
    const side = this.side(number, at, this.revisions.length);
    const player = withRating(side.player, rating, this.numberOf(rating), at);
    this.bank.learnSiteRating(side, player.siteRatings[0]!);
    this.keep(number, player);
  }

  /** The site ratings that the odds between these two go by. */
  siteRatings(one: Contender, other: Contender, at: number): [KnownRating | undefined, KnownRating | undefined] {
    const { white, black } = this.matchup(one, other, true, at);
    return [white.siteRating, black.siteRating];
  }

  /** Returns the odds as they were before the game. */
  learn(game: Game): Odds {
    const { bank, corrector } = this;
    const matchup = this.matchup(game.white, game.black, game.neutral, game.at);
    const { white, black } = matchup;
    const consensus = bank.consensus(matchup);
    const correction = corrector.correct(matchup, consensus);
    const odds = corrector.finalOdds(correction);

    const whiteWas = bank.belief(white.unknown).mean;
    const blackWas = bank.belief(black.unknown).mean;
    bank.learn(matchup, consensus, game.score);
    const asWhite = { side: white, strength: consensus.white, variance: this.recordRevision(white.unknown, whiteWas) };
    const asBlack = { side: black, strength: consensus.black, variance: this.recordRevision(black.unknown, blackWas) };
    const predicted = { game, odds: consensus.odds, correction };
    this.keep(game.white, this.playerAfter(predicted, white, 1, asBlack));
    this.keep(game.black, this.playerAfter(predicted, black, -1, asWhite));

    bank.reweigh(matchup, consensus, game.score);
    corrector.learn(consensus, correction, game.score);
    return odds;
  }

  /** `sign` is 1 for White and −1 for Black. */
  private playerAfter(
    { game, odds, correction }: PredictedGame,
    side: SeatedPlayer,
    sign: number,
    opponent: Opponent,
  ): Player {
    const { player, unknown } = side;
    const expected = meanScore(odds);
    const variance = scoreVariance(odds);
    const usualDraw = this.corrector.usualDraw(correction, side);
    const weight = variance / (1 + variance * opponent.variance);
    return {
      unknown,
      games: player.games + 1,
      lastAt: game.at,
      seed: player.seed,
      siteRatings: player.siteRatings,
      form: formAfter(side, sign * (game.score - expected), opponent.strength),
      draws: tallied(player.draws, HABIT_KEPT, Number(game.score === 0.5), usualDraw, usualDraw * (1 - usualDraw)),
      colours: game.neutral ? player.colours : tallied(player.colours, 1, game.score, expected, variance),
      recentOpponents: withOpponent(player.recentOpponents, opponent.side.unknown, weight, this.revisions),
    };
  }

  /** Notes how far a strength has just moved, and returns its variance. */
  private recordRevision(unknown: number, meanBefore: number): number {
    const { mean, variance } = this.bank.belief(unknown);
    this.revisions[unknown] = this.bank.isJoint ? 0 : (this.revisions[unknown] ?? 0) + mean - meanBefore;
    return variance;
  }

  private matchup(white: Contender, black: Contender, neutral: boolean, at: number): Matchup {
    const scale = sharedScale(this.playerBehind(white), this.playerBehind(black));
    const first = this.side(white, at, this.revisions.length, scale);
    const second = this.side(black, at, Math.max(this.revisions.length, first.unknown + 1), scale);
    return matchupOf(first, second, neutral);
  }

  private playerBehind(contender: Contender): Player {
    return typeof contender === 'number' ? this.player(contender) : NEWCOMER;
  }

  /** Seats a player with their site rating on this scale, or else their newest. */
  private side(contender: Contender, at: number, unused: number, scale?: number): SeatedPlayer {
    const player = this.playerBehind(contender);
    const hindsight = hindsightOf(player.recentOpponents, this.revisions);
    const siteRating = ratingOn(player, scale) ?? player.siteRatings[0];
    const side = seatPlayer(player, player.unknown ?? unused, at, hindsight, siteRating);
    if (typeof contender === 'number') return side;
    const given = { mean: contender.strength / POINTS, variance: (contender.doubt / POINTS) ** 2 };
    return { ...side, newness: 0, practice: 0, given };
  }

  private numberOf(scale: SiteScale): number {
    if (!this.scales.some((each) => isSameScale(each, scale))) this.scales = [...this.scales, scale];
    return this.scales.findIndex((each) => isSameScale(each, scale));
  }

  private keep(number: number, player: Player): void {
    while (this.players.length < number) this.players.push(NEWCOMER);
    this.players[number] = player;
  }
}
