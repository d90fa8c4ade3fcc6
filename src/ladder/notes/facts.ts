import { z } from 'zod';
import { ANY_NAME, ANY_TIME, listUpTo, textUpTo } from '../bounds.js';
import { dropped, type FactKinds } from '../kinds.js';
import { schemaOf, timeSchema } from '../schemas.js';
import { troubleSchema } from './troubles.js';

export const NOTE_FACTS = [
  /** How far a job has come, such as the last weekly post. */
  schemaOf('mark', { name: z.string(), value: z.union([timeSchema, z.string()]).nullable() }),
  /** Something for a moderator to mend, until one has been told. */
  schemaOf('trouble', { trouble: troubleSchema }),
  /** A moderator has been told of the oldest troubles. */
  schemaOf('troubles-told', { count: z.int().positive() }),
] as const;

const TROUBLE_BOUNDS = z.object({
  text: textUpTo(1000),
  role: ANY_NAME,
  obstacle: z.object({ channel: ANY_NAME, missing: listUpTo(5).optional() }).optional(),
});

export const NOTE_KINDS = {
  mark: {
    fold: ({ notes }, fact): void => notes.foldMark(fact),
    logged: false,
    limit: 'bookkeeping',
    bounds: z.object({ name: ANY_NAME, value: z.union([ANY_TIME, textUpTo(100_000)]) }),
    moved: (fact, { isOurs }) => (typeof fact.value === 'string' && !isOurs(fact.value) ? undefined : fact),
  },
  trouble: {
    fold: ({ notes }, fact): void => notes.foldTrouble(fact),
    players: ({ trouble }) => ('player' in trouble ? [trouble.player] : []),
    logged: false,
    limit: 'bookkeeping',
    bounds: z.object({ trouble: TROUBLE_BOUNDS }),
    moved: dropped,
  },
  'troubles-told': {
    fold: ({ notes }, { count }): void => notes.foldTold(count),
    logged: false,
    limit: 'bookkeeping',
    moved: dropped,
  },
} satisfies FactKinds<typeof NOTE_FACTS>;
