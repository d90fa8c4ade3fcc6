// A rating and a date can find someone on a site, so these are details. Each is about one player, and is erased with them.
import { z } from 'zod';
import { LEAST_RATING, MOST_RATING } from '../../engine/forecast/site-rating.js';
import { listUpTo, numberBetween } from '../bounds.js';
import { SITE_KEYS } from '../games/links.js';
import { SPEEDS } from '../games/site-games.js';
import { type DetailKinds, itsPlayer } from '../kinds.js';
import { playerSchema, schemaOf, serialSchema } from '../schemas.js';

/** So few that a line of an export, which has 2,000 details, stays within its limit. */
export const GAMES_A_DETAIL = 20;

const ratingShape = { player: playerSchema, speed: z.string().optional(), provisional: z.boolean().optional() };

export const SITE_RATING_DETAILS = [
  /** One player's ratings in some games, as two columns. */
  schemaOf('game-ratings', {
    ...ratingShape,
    site: z.enum(SITE_KEYS).optional(),
    games: z.array(serialSchema),
    ratings: z.array(z.int()),
  }),
  /** What a proved account was rated at the time of the entry. Null unlinks it. */
  schemaOf('account-rating', { ...ratingShape, site: z.enum(SITE_KEYS), rating: z.int().nullable() }),
] as const;

const speedBounds = z.enum(SPEEDS).optional();
const ratingBounds = numberBetween(LEAST_RATING, MOST_RATING);

export const SITE_RATING_DETAIL_KINDS: DetailKinds<typeof SITE_RATING_DETAILS> = {
  'game-ratings': {
    fold: ({ siteRatings }, detail) => siteRatings.foldGames(detail),
    erasedWith: itsPlayer,
    bounds: z.object({
      speed: speedBounds,
      games: listUpTo(GAMES_A_DETAIL),
      ratings: z.array(ratingBounds).max(GAMES_A_DETAIL),
    }),
  },
  'account-rating': {
    fold: ({ siteRatings }, detail, { at }) => siteRatings.foldAccount(detail, at),
    erasedWith: itsPlayer,
    bounds: z.object({ speed: speedBounds, rating: ratingBounds.nullable() }),
  },
};
