import { z } from 'zod';
import { ruleSchema } from '../../engine/rating/rule.js';
import { ANY_RATING, ANY_TIME, numberBetween } from '../bounds.js';
import type { FactKinds } from '../kinds.js';
import { itsPlayer, nobody } from '../kinds.js';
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
  }),
] as const;

export const RULE_KINDS = {
  rule: {
    fold({ rules }, { rule, from }, { at }): void {
      if (from === 'start') rules.foldFromStart(rule);
      else rules.foldChange(rule, at);
    },
    players: nobody,
    logged: true,
    limit: 'rules',
    // The rule's own schema bounds it.
    bounds: null,
    replays: true,
  },
  seed: {
    fold: ({ seeds }, fact): void => seeds.foldSeed(fact),
    players: itsPlayer,
    logged: true,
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
