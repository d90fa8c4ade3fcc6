import { z } from 'zod';
import type { Work } from '../../engine/work.js';
import { listUpTo } from '../bounds.js';
import { SITE_KEYS } from '../games/links.js';
import type { FactKinds } from '../kinds.js';
import { eventSchema, playerSchema, schemaOf, scoreSchema, serialSchema, timeSchema } from '../schemas.js';

/** Columns, which take a third of the space of rows. */
const batchSchema = schemaOf('batch', {
  at: z.array(timeSchema),
  white: z.array(playerSchema),
  black: z.array(playerSchema),
  score: z.array(scoreSchema),
  neutral: z.array(z.literal([0, 1])),
  event: z.array(eventSchema.nullable()),
  /** The site whose usernames the players had in the file. Missing if no game is from a site, and in format 1. */
  site: z.array(z.enum(SITE_KEYS).nullable()).optional(),
});
type Batch = z.infer<typeof batchSchema>;

/** An import keeps so many byes and forfeits. */
export const MOST_UNPLAYED = 10_000;

const pointSchema = z.strictObject({
  event: eventSchema,
  player: playerSchema,
  at: timeSchema,
  score: z.literal([0.5, 1]),
});

export const IMPORT_FACTS = [
  /** Starts an import. Its corrections, its seeds and its games, in batches, follow in the same entry. */
  schemaOf('import', {}),
  batchSchema,
  /** What the import's byes and forfeits were worth in their events. */
  schemaOf('unplayed', { points: z.array(pointSchema) }),
  /** Games that were here before the import, and in no event, join its event. */
  schemaOf('event-games', { event: eventSchema, games: z.array(serialSchema) }),
  schemaOf('import-undo', { import: serialSchema }),
] as const;

const hasEvenColumns = ({ at, white, black, score, neutral, event, site }: Batch): boolean =>
  [white, black, score, neutral, event, site ?? at].every((column) => column.length === at.length);

export const IMPORT_KINDS = {
  import: {
    fold: (parts, _, entry): void => parts.imports.foldStart(entry, parts),
    logged: true,
    limit: 'imports',
  },
  batch: {
    fold: ({ imports }, fact, entry): void => imports.foldBatch(fact, entry),
    players: ({ white, black }) => white.concat(black),
    logged: false,
    limit: 'games',
    size: ({ at }) => at.length,
    bounds: z.custom<Batch>().refine(hasEvenColumns),
    mapTimes: (fact, map) => ({ ...fact, at: fact.at.map(map) }),
  },
  unplayed: {
    fold: ({ imports }, fact): void => imports.foldUnplayed(fact),
    players: ({ points }) => points.map(({ player }) => player),
    logged: false,
    limit: 'boards',
    size: ({ points }) => points.length,
    bounds: z.object({ points: listUpTo(MOST_UNPLAYED) }),
    mapTimes: (fact, map) => ({ ...fact, points: fact.points.map((point) => ({ ...point, at: map(point.at) })) }),
  },
  'event-games': {
    fold: ({ imports, events }, { event, games }): Work<void> => imports.foldEventGames(events.resolve(event), games),
    logged: false,
    limit: 'corrections',
    size: ({ games }) => games.length,
  },
  'import-undo': {
    fold: ({ imports }, fact): Work<void> => imports.foldUndo(fact.import),
    logged: true,
    limit: 'corrections',
  },
} satisfies FactKinds<typeof IMPORT_FACTS>;
