import { z } from 'zod';
import { ruleSchema } from '../../engine/rating/rule.js';
import { ANY_RATING, ANY_TIME, numberBetween } from '../bounds.js';
import { SITE_KEYS } from '../games/links.js';
import { type DetailKinds, type FactKinds, itsPlayer } from '../kinds.js';
import { playerSchema, schemaOf, timeSchema } from '../schemas.js';

export const RULE_FACTS = [
  schemaOf('rule', { rule: ruleSchema, from: z.enum(['now', 'start']) }),
  /** Replaces the player's seed for that time. One that gives nothing only removes it. */
  schemaOf('seed', {
    at: timeSchema,
    player: playerSchema,
    rating: z.number().optional(),
    /** The scale that the rating was given in, so that it keeps its meaning under another rule. */
    under: z.strictObject({ scale: z.enum(['points', 'percent']), start: z.number() }).optional(),
    games: z.int().nonnegative().optional(),
    juniorUntil: timeSchema.optional(),
    /** The bot took the rating from a game site. It holds only for someone who has neither a game nor a seed by then. */
    fromSite: z.literal(true).optional(),
  }),
] as const;

export const RULE_DETAILS = [
  /** The site rating behind the player's seed for that time. */
  schemaOf('site-start', { at: timeSchema, player: playerSchema, site: z.enum(SITE_KEYS), rating: z.number() }),
] as const;

export const RULE_KINDS = {
  rule: {
    fold({ rules }, { rule, from }, { at }): void {
      if (from === 'start') rules.foldFromStart(rule);
      else rules.foldChange(rule, at);
    },
    logged: true,
    limit: 'rules',
    replays: true,
  },
  seed: {
    fold: ({ seeds }, fact): void => seeds.foldSeed(fact),
    players: itsPlayer,
    logged: ({ fromSite }): boolean => !fromSite,
    limit: 'seeds',
    bounds: z.object({
      at: ANY_TIME,
      rating: ANY_RATING,
      under: z.object({ start: ANY_RATING }).optional(),
      games: numberBetween(0, 1_000_000),
      juniorUntil: ANY_TIME,
    }),
    replays: true,
  },
} satisfies FactKinds<typeof RULE_FACTS>;

export const RULE_DETAIL_KINDS: DetailKinds<typeof RULE_DETAILS> = {
  'site-start': {
    fold: ({ seeds }, detail): void => seeds.foldSiteStart(detail),
    erasedWith: itsPlayer,
    bounds: z.object({ at: ANY_TIME, rating: ANY_RATING }),
  },
};
