// Ratings from outside the club, as they come with a game or an account.
import type { Game } from '../game.js';

/** Ratings compare only within one site and speed. A file may not say either. */
export interface SiteScale {
  readonly site?: 'lichess' | 'chesscom' | undefined;
  readonly speed?: string | undefined;
}

export interface SiteRating extends SiteScale {
  readonly rating: number;
  readonly provisional?: boolean | undefined;
}

export interface DatedRating extends SiteRating {
  readonly player: number;
  readonly at: number;
}

/** As the site or file gives them: Lichess's are from before the game, and Chess.com's from after it. */
export interface GameRatings extends SiteScale {
  readonly white?: number | undefined;
  readonly black?: number | undefined;
  readonly whiteProvisional?: boolean | undefined;
  readonly blackProvisional?: boolean | undefined;
}

/** All of a history's site ratings. */
export interface SiteRatingSource<G> {
  /** Oldest first. */
  readonly accounts: readonly DatedRating[];
  /** When each game was played that got its ratings after it had been entered. The list only grows. */
  readonly amended?: readonly number[];
  ofGame(game: G): GameRatings | undefined;
}

export const NO_SITE_RATINGS: SiteRatingSource<unknown> = { accounts: [], ofGame: () => undefined };

/** For games that carry their own, as a file's do. */
export const RATINGS_IN_GAMES: SiteRatingSource<Game & { readonly ratings?: GameRatings | undefined }> = {
  accounts: [],
  ofGame: (game) => game.ratings,
};

export const LEAST_RATING = 100;
export const MOST_RATING = 4000;

/** Files write 0, -1 or 9999 for a player who has none. */
export const isRating = (value: number | undefined): value is number =>
  value !== undefined && value >= LEAST_RATING && value <= MOST_RATING;

export function ratingInGame(ratings: GameRatings | undefined, side: 'white' | 'black'): SiteRating | undefined {
  const rating = ratings?.[side];
  if (!ratings || !isRating(rating)) return undefined;
  const provisional = side === 'white' ? ratings.whiteProvisional : ratings.blackProvisional;
  return { site: ratings.site, speed: ratings.speed, rating: Math.round(rating), provisional };
}

export const isSameScale = (one: SiteScale, other: SiteScale): boolean =>
  one.site === other.site && one.speed === other.speed;
