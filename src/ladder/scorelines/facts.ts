import { z } from 'zod';
import type { FactKinds } from '../kinds.js';
import { schemaOf, serialSchema } from '../schemas.js';
import { MOST_POINTS, MOST_SETS } from './scoreline.js';

export const scorelineSchema = z.array(z.tuple([z.number(), z.number()]));

/** So that one fact stays a small row, and a short step of a replay. */
export const SCORES_A_FACT = 1000;

export const SCORELINE_FACTS = [
  /** Each is a game's number and its score. */
  schemaOf('scorelines', { games: z.array(z.tuple([serialSchema, scorelineSchema])) }),
] as const;

const setBounds = z.array(z.number().min(0).max(MOST_POINTS));
const gameBounds = z.tuple([z.number(), z.array(setBounds).max(MOST_SETS)]);

export const SCORELINE_KINDS = {
  scorelines: {
    fold({ scorelines }, { games }): void {
      for (const [game, scoreline] of games) scorelines.foldScoreline(game, scoreline);
    },
    logged: false,
    limit: 'answers',
    size: ({ games }) => games.reduce((sets, [, scoreline]) => sets + Math.max(1, scoreline.length), 0),
    bounds: z.object({ games: z.array(gameBounds).max(SCORES_A_FACT) }),
  },
} satisfies FactKinds<typeof SCORELINE_FACTS>;
