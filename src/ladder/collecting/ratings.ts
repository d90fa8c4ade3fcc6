// What the site ratings that come with a game or an account do on a ladder.

import { z } from 'zod';
import { type GameRatings, ratingInGame } from '../../engine/forecast/site-rating.js';
import { SIDES } from '../../engine/game.js';
import type { Change } from '../change.js';
import type { Played } from '../games/facts.js';
import { SITE_KEYS, type Site } from '../games/links.js';
import type { Member } from '../people/roster.js';
import { startFromSite } from '../rules/site-start.js';
import { type AccountRating, bestRatingFor, keepAccountRating, keepGameRatings } from '../site-ratings/keeping.js';

/** For a question that keeps them. */
export const gameRatingsSchema: z.ZodType<GameRatings> = z.object({
  site: z.enum(SITE_KEYS).optional(),
  speed: z.string().optional(),
  white: z.number().optional(),
  black: z.number().optional(),
  whiteProvisional: z.boolean().optional(),
  blackProvisional: z.boolean().optional(),
});

/** They serve the odds. Only where the accounts are proved do they also start a newcomer, since that moves ratings. */
export function takeGameRatings(
  change: Change,
  number: number,
  { white, black, at }: Played,
  ratings: GameRatings | undefined,
  areProved: boolean,
): void {
  keepGameRatings(change, number, { white, black, ratings });
  const starts = SIDES.flatMap((side) => {
    const found = ratingInGame(ratings, side);
    if (!found?.site || found.provisional) return [];
    return { player: side === 'white' ? white : black, site: found.site, rating: found.rating, at };
  });
  if (areProved) startFromSite(change, starts);
}

export function takeAccountRatings(change: Change, member: Member, site: Site, ratings: AccountRating[]): void {
  keepAccountRating(change, member, site, ratings);
  const best = bestRatingFor(change.ladder, ratings);
  if (!best || best.provisional) return;
  startFromSite(change, [{ player: change.playerFor(member), site, rating: best.rating, at: change.now }]);
}
