import { z } from 'zod';
import { ANY_NAME, ANY_TIME, textUpTo } from '../bounds.js';
import type { FactKinds } from '../kinds.js';
import { dropped, nobody } from '../kinds.js';
import { schemaOf, timeSchema } from '../schemas.js';

export const NOTE_FACTS = [
  /** How far a job has come, such as the last weekly post. */
  schemaOf('mark', { name: z.string(), value: z.union([timeSchema, z.string()]).nullable() }),
  /** What stood in a job's way, until a moderator has been told. */
  schemaOf('trouble', { text: z.string() }),
  /** A moderator has been told of the oldest troubles. */
  schemaOf('troubles-told', { count: z.int().positive() }),
] as const;

export const NOTE_KINDS = {
  mark: {
    fold: ({ notes }, fact): void => notes.foldMark(fact),
    players: nobody,
    logged: false,
    limit: 'bookkeeping',
    bounds: z.object({ name: ANY_NAME, value: z.union([ANY_TIME, textUpTo(100_000)]) }),
    moved: (fact, { isOurs }) => (typeof fact.value === 'string' && !isOurs(fact.value) ? undefined : fact),
  },
  trouble: {
    fold: ({ notes }, fact): void => notes.foldTrouble(fact),
    players: nobody,
    logged: false,
    limit: 'bookkeeping',
    bounds: z.object({ text: textUpTo(1000) }),
    moved: dropped,
  },
  'troubles-told': {
    fold: ({ notes }, { count }): void => notes.foldTold(count),
    players: nobody,
    logged: false,
    limit: 'bookkeeping',
    bounds: null,
    moved: dropped,
  },
} satisfies FactKinds<typeof NOTE_FACTS>;
