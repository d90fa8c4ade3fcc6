// Storing the ratings that come with a game, an import or a proved account.

import { type GameRatings, isRating, ratingInGame } from '../../engine/forecast/site-rating.js';
import { SIDES } from '../../engine/game.js';
import type { Work } from '../../engine/work.js';
import type { Change } from '../change.js';
import type { DetailOf } from '../facts.js';
import type { Site } from '../games/links.js';
import { SPEEDS, type Speed } from '../games/site-games.js';
import type { Ladder } from '../ladder.js';
import type { Member } from '../people/roster.js';
import { GAMES_A_DETAIL } from './facts.js';

/** A game's players by the ladder's numbers, and the ratings that came with it. */
export interface GameWithRatings {
  readonly white: number;
  readonly black: number;
  readonly ratings?: GameRatings | undefined;
}

/** One of the ratings on an account's profile. */
export interface AccountRating {
  /** A key of `VARIANTS`. */
  readonly variant: string;
  /** Undefined for a variant that has one rating for all speeds. */
  readonly speed?: Speed | undefined;
  readonly rating: number;
  readonly games: number;
  readonly provisional?: boolean | undefined;
}

/** An import keeps the ratings of so many of its latest games. Older ones would add nothing to today's odds. */
const MOST_IMPORTED = 20_000;
const GAMES_A_STEP = 1024;

/** `number` is what `change.addGame` gave. */
export function keepGameRatings(change: Change, number: number, game: GameWithRatings): void {
  for (const detail of detailsOf(number, game)) change.addDetail(detail);
}

/** The games are in playing order, and numbered from `firstNumber`. */
export function* keepImportedRatings(
  change: Change,
  firstNumber: number,
  games: readonly GameWithRatings[],
): Work<void> {
  const filling = new Map<string, DetailOf<'game-ratings'>>();
  const skipped = Math.max(0, games.length - MOST_IMPORTED);
  for (const [index, game] of games.slice(skipped).entries()) {
    for (const detail of detailsOf(firstNumber + skipped + index, game)) {
      const key = [detail.player, detail.site, detail.speed, detail.provisional].join();
      const earlier = filling.get(key);
      if (earlier && earlier.games.length < GAMES_A_DETAIL) {
        earlier.games.push(...detail.games);
        earlier.ratings.push(...detail.ratings);
      } else {
        filling.set(key, detail);
        change.addDetail(detail);
      }
    }
    if (index % GAMES_A_STEP === 0) yield;
  }
}

function detailsOf(number: number, game: GameWithRatings): DetailOf<'game-ratings'>[] {
  return SIDES.flatMap((side) => {
    const found = ratingInGame(game.ratings, side);
    if (!found) return [];
    return {
      type: 'game-ratings',
      player: game[side],
      site: found.site,
      speed: SPEEDS.find((speed) => speed === found.speed),
      provisional: found.provisional || undefined,
      games: [number],
      ratings: [found.rating],
    };
  });
}

/** Whether a chess rating could say anything here. A server's other ladders may be for other games. */
export const playsOnSites = ({ links, settings }: Ladder): boolean =>
  links.size > 0 || settings.siteGames.speeds.length > 0 || settings.siteGames.variant !== 'standard';

/** Of the ladder's variant: an established rating before a provisional one, then one of its speeds, then the most played. */
export function bestRatingFor({ settings }: Ladder, ratings: readonly AccountRating[]): AccountRating | undefined {
  const { variant, speeds } = settings.siteGames;
  const isFirm = ({ provisional }: AccountRating): number => Number(!provisional);
  const isPlayedHere = ({ speed }: AccountRating): number => Number(speed !== undefined && speeds.includes(speed));
  return ratings
    .filter((each) => each.variant === variant && each.games > 0 && isRating(each.rating))
    .sort((a, b) => isFirm(b) - isFirm(a) || isPlayedHere(b) - isPlayedHere(a) || b.games - a.games)[0];
}

/** Keeps only the one that suits the ladder best, and writes nothing if none does. */
export function keepAccountRating(change: Change, member: Member, site: Site, ratings: readonly AccountRating[]): void {
  const best = bestRatingFor(change.ladder, ratings);
  if (!best) return;
  // The account's own number, as for its proof.
  const player = change.ladder.roster.ownNumber(member.id) ?? change.playerFor(member);
  change.addDetail({
    type: 'account-rating',
    player,
    site,
    speed: best.speed,
    rating: Math.round(best.rating),
    provisional: best.provisional || undefined,
  });
}

/** For an account that is unlinked. Writes nothing on a ladder that has no rating of it. */
export function dropAccountRating(change: Change, account: string, site: Site): void {
  const { roster, siteRatings } = change.ladder;
  const player = roster.ownNumber(account);
  if (player === undefined) return;
  const isKept = siteRatings.accounts.some((each) => each.site === site && each.player === roster.resolve(player));
  if (isKept) change.addDetail({ type: 'account-rating', player, site, rating: null });
}
