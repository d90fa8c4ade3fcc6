import { type Game, SIDES, scoreOf } from '../game.js';
import { type Contender, type Forecast, Model } from './model.js';
import { blended, chanceOf, type Odds } from './odds.js';
import type { KnownRating, Player } from './player.js';
import { evidenceAfter, isFromAfter } from './rating-timing.js';
import { type GameRatings, isSameScale, ratingInGame, type SiteRating } from './site-rating.js';

/** Where Lichess starts a new account. With a game, it nearly always means "not rated yet". */
const START_RATING = 1500;
/** Logarithms of the odds that a file's ratings help: at first, when they hardly count, at worst, and beyond doubt. */
const TRUST = { first: 2, slight: -2, least: -10, settled: 30 };

/**
 * Learns a club's games one at a time, in playing order, and gives the odds of the next.
 * A file's ratings that name no site may be only the club's own Elo, which adds nothing but noise. So a second model goes
 * on without them, and the two are weighted by how well they forecast.
 */
export class Forecaster {
  private model: Model;
  private control: Model | undefined;
  private trust = TRUST.first;
  /** That those ratings are from after their games. */
  private evidence = 0;

  constructor(firstMove: 'white' | 'black' = 'white') {
    this.model = new Model(firstMove);
  }

  clone(): Forecaster {
    return Object.assign(new Forecaster(), this, {
      model: this.model.clone(),
      control: this.control?.clone(),
    });
  }

  /** One more than the highest player number. */
  get size(): number {
    return this.model.size;
  }

  /** About how much memory it holds. */
  get bytes(): number {
    return this.model.bytes + (this.control?.bytes ?? 0);
  }

  player(player: number): Player {
    return this.model.player(player);
  }

  /** In points above the club's centre. */
  strength(player: number, at: number): number {
    const own = this.model.strength(player, at);
    return this.control ? own + this.controlShare * (this.control.strength(player, at) - own) : own;
  }

  forecast(white: Contender, black: Contender, neutral: boolean, at: number): Forecast {
    const own = this.model.forecast(white, black, neutral, at);
    if (!this.control) return own;
    const other = this.control.forecast(white, black, neutral, at);
    const share = this.controlShare;
    return { odds: blended(own.odds, other.odds, share), doubt: own.doubt + share * (other.doubt - own.doubt) };
  }

  /** The site ratings that the odds between these two go by. */
  siteRatings(one: Contender, other: Contender, at: number): [KnownRating | undefined, KnownRating | undefined] {
    const model = this.control && this.trust < TRUST.slight ? this.control : this.model;
    return model.siteRatings(one, other, at);
  }

  /** Takes a seeded rating, in points above the start rating. */
  seed(player: number, points: number, at: number): void {
    this.model.seed(player, points, at);
    this.control?.seed(player, points, at);
  }

  /** Takes a player's site rating. */
  rate(player: number, rating: SiteRating, at: number): void {
    if (rating.site) this.control?.rate(player, rating, at);
    else if (this.trust < TRUST.settled) this.control ??= this.model.clone();
    this.model.rate(player, rating, at);
  }

  /** Returns the odds as they were before the game. */
  learn(game: Game, ratings?: GameRatings): Odds {
    if (!ratings) return this.learnResult(game);
    const isAfter = isFromAfter(ratings, this.evidence);
    if (!ratings.site) this.watchTiming(game, ratings);
    if (!isAfter) this.rateBoth(game, ratings);
    const odds = this.learnResult(game);
    if (isAfter) this.rateBoth(game, ratings);
    return odds;
  }

  private get controlShare(): number {
    return 1 / (1 + Math.exp(this.trust));
  }

  private learnResult(game: Game): Odds {
    const own = this.model.learn(game);
    if (!this.control) return own;
    const other = this.control.learn(game);
    const odds = blended(own, other, this.controlShare);
    this.trust = Math.max(TRUST.least, this.trust + Math.log(chanceOf(own, game.score) / chanceOf(other, game.score)));
    if (this.trust >= TRUST.settled) this.control = undefined;
    return odds;
  }

  private rateBoth(game: Game, ratings: GameRatings): void {
    for (const side of SIDES) {
      const rating = ratingInGame(ratings, side);
      if (rating && rating.rating !== START_RATING) this.rate(game[side], rating, game.at);
    }
  }

  private watchTiming(game: Game, ratings: GameRatings): void {
    for (const side of SIDES) {
      const rating = ratingInGame(ratings, side);
      const earlier = this.model.player(game[side]).siteRatings.find(({ given }) => isSameScale(given, ratings));
      if (!rating || !earlier) continue;
      const change = rating.rating - earlier.given.rating;
      this.evidence = evidenceAfter(this.evidence, change, scoreOf(game, game[side]));
    }
  }
}
