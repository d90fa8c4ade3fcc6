import { z } from 'zod';
import type { FactKinds } from '../kinds.js';
import { playerSchema, schemaOf, serialSchema } from '../schemas.js';

export const challengeAnswerSchema = z.enum(['accepted', 'declined', 'withdrawn']);
export type ChallengeAnswer = z.infer<typeof challengeAnswerSchema>;

export const COMPETITION_FACTS = [
  /** Takes the next challenge number. A rematch names the game that it follows, and has its board at once. */
  schemaOf('challenge', {
    challenger: playerSchema,
    white: playerSchema,
    black: playerSchema,
    rematchOf: serialSchema.optional(),
  }),
  /** A challenge to anyone. It takes the next number of its own kind. */
  schemaOf('open-challenge', { challenger: playerSchema }),
  /** It became that challenge, or else was withdrawn. */
  schemaOf('open-challenge-end', { openChallenge: serialSchema, challenge: serialSchema.optional() }),
  schemaOf('challenge-answer', { challenge: serialSchema, answer: challengeAnswerSchema }),
  /** Ties a game to one board, since its players may have several open. */
  schemaOf('board-game', { board: serialSchema, game: serialSchema }),
] as const;

export const COMPETITION_KINDS = {
  challenge: {
    fold: ({ challenges }, fact, { at }): void => challenges.foldChallenge(fact, at),
    players: ({ challenger, white, black }) => [challenger, white, black],
    logged: false,
    limit: 'challenges',
  },
  'open-challenge': {
    fold: ({ challenges }, fact, { at }): void => challenges.foldOpen(fact, at),
    players: ({ challenger }) => [challenger],
    logged: false,
    limit: 'challenges',
  },
  'open-challenge-end': {
    fold: ({ challenges }, fact): void => challenges.foldOpenEnd(fact),
    logged: false,
    limit: 'answers',
  },
  'challenge-answer': {
    fold: ({ challenges }, fact, { at }): void => challenges.foldAnswer(fact, at),
    logged: false,
    limit: 'answers',
  },
  'board-game': {
    fold: ({ boards }, { board, game }): void => boards.foldBoardGame(board, game),
    logged: false,
    limit: 'answers',
  },
} satisfies FactKinds<typeof COMPETITION_FACTS>;
