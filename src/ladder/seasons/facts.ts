import { z } from 'zod';
import { BEGINNING, DAY } from '../../engine/game.js';
import { ANY_NAME, ANY_TIME, numberBetween } from '../bounds.js';
import { type DetailKinds, type FactKinds, nobody } from '../kinds.js';
import { schemaOf, timeSchema } from '../schemas.js';
import { carrySchema, SETTING_RANGES } from '../settings/settings.js';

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
    /** For recentring: the part of the club's breaks that did not count as idle time. */
    breakMs: z.number().optional(),
    title: titleRuleSchema.nullable(),
  }),
  schemaOf('reset-undo', {}),
] as const;

const GAMES_FOR_A_RANK = numberBetween(1, SETTING_RANGES.minGames.max);

export const SEASON_KINDS = {
  reset: {
    fold: ({ seasons }, fact): void => seasons.foldReset(fact),
    logged: true,
    limit: 'seasons',
    bounds: z.object({
      idleMs: numberBetween(DAY, SETTING_RANGES.idleDays.max * DAY),
      breakMs: numberBetween(0, -BEGINNING),
      title: z.object({ regular: GAMES_FOR_A_RANK, enough: GAMES_FOR_A_RANK }).nullable(),
    }),
    replays: true,
    mapTimes: (fact, map) => ({ ...fact, at: map(fact.at) }),
  },
  'reset-undo': {
    fold: ({ seasons }, _, { at }): void => seasons.foldUndo(at),
    logged: true,
    limit: 'corrections',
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
