import { z } from 'zod';
import { ANY_NAME, ANY_TIME } from '../bounds.js';
import type { DetailKinds, FactKinds } from '../kinds.js';
import { nobody } from '../kinds.js';
import { schemaOf, timeSchema } from '../schemas.js';
import { carrySchema } from '../settings/settings.js';

/** The play that a place in a season's final table takes. Without such a rule, one game is enough. */
const titleRuleSchema = z.strictObject({
  /** Games that make a player a regular. */
  regular: z.int().positive(),
  /** The part of the regulars' median that is asked for. */
  share: z.number().min(0).max(1),
  /** Games that are always enough. */
  enough: z.int().positive(),
});
export type TitleRule = z.infer<typeof titleRuleSchema>;

export const SEASON_FACTS = [
  schemaOf('reset', {
    at: timeSchema,
    carry: carrySchema,
    recentre: z.boolean(),
    idleMs: z.number(),
    title: titleRuleSchema.nullable(),
  }),
  schemaOf('reset-undo', {}),
] as const;

export const SEASON_KINDS = {
  reset: {
    fold: ({ seasons }, fact): void => seasons.foldReset(fact),
    players: nobody,
    logged: true,
    limit: 'seasons',
    bounds: null,
    replays: true,
    mapTimes: (fact, map) => ({ ...fact, at: map(fact.at) }),
  },
  'reset-undo': {
    fold: ({ seasons }, _, { at }): void => seasons.foldUndo(at),
    players: nobody,
    logged: true,
    limit: 'corrections',
    bounds: null,
    replays: true,
  },
} satisfies FactKinds<typeof SEASON_FACTS>;

export const SEASON_DETAILS = [schemaOf('season', { start: timeSchema, name: z.string() })] as const;

export const SEASON_DETAIL_KINDS: DetailKinds<typeof SEASON_DETAILS> = {
  season: {
    fold: ({ seasons }, detail) => seasons.foldName(detail),
    erasedWith: nobody,
    bounds: z.object({ start: ANY_TIME, name: ANY_NAME }),
  },
};
