// The site ratings that the forecaster remembers of a player, and which of them a game goes by.
import { DAY } from '../game.js';
import { POINTS } from './outcome.js';
import type { KnownRating, Player } from './player.js';
import type { SiteRating } from './site-rating.js';

/** Roughly a club player's rating. It only starts off a scale's offset, which each club then learns. */
const USUAL = { lichess: 1700, chesscom: 1300, other: 1600 };
/** The share of a new rating in the running average. */
const SMOOTHING = 0.3;
/** A rating that is so much older than the player's newest is passed over. */
const OUTDATED = 365 * DAY;

/** So many games here tell about as much as a provisional or an old rating does. */
export const TELLING_GAMES = 10;

export const ratingOn = ({ siteRatings }: Player, scale: number | undefined): KnownRating | undefined =>
  siteRatings.find((known) => known.scale === scale);

/** A provisional rating swings widely, so it counts only while nothing better is known. */
export function isWorthTaking(player: Player, rating: SiteRating, at: number): boolean {
  if (!rating.provisional) return true;
  const hasFirmRating = player.siteRatings.some((known) => !known.given.provisional && at - known.at < OUTDATED);
  return !hasFirmRating && player.games < TELLING_GAMES;
}

export function withRating(player: Player, rating: SiteRating, scale: number, at: number): Player {
  const aboveUsual = (rating.rating - USUAL[rating.site ?? 'other']) / POINTS;
  const earlier = ratingOn(player, scale);
  const averageWas = earlier && !earlier.given.provisional ? earlier.average : aboveUsual;
  const average = averageWas + SMOOTHING * (aboveUsual - averageWas);
  const known = { given: rating, scale, at, games: player.games, aboveUsual, average };
  const others = player.siteRatings.filter((each) => each !== earlier && at - each.at < OUTDATED);
  return { ...player, siteRatings: [known, ...others] };
}

/** The scale that both have a rating on, as ratings compare best there. Of several, the one with the freshest pair. */
export function sharedScale(white: Player, black: Player): number | undefined {
  let best: { scale: number; at: number } | undefined;
  for (const own of white.siteRatings) {
    const other = ratingOn(black, own.scale);
    if (!other) continue;
    const at = Math.min(own.at, other.at);
    if (!best || at > best.at) best = { scale: own.scale, at };
  }
  return best?.scale;
}
