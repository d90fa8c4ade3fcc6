import { z } from 'zod';
import { listUpTo } from '../bounds.js';
import type { FactKinds } from '../kinds.js';
import { itsPlayer, nobody } from '../kinds.js';
import { eventSchema, playerSchema, schemaOf, serialSchema } from '../schemas.js';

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
  schemaOf('challenge-answer', { challenge: serialSchema, answer: z.enum(['accepted', 'declined', 'withdrawn']) }),
  /** Takes the next night's number. */
  schemaOf('night', { event: eventSchema, host: playerSchema }),
  schemaOf('attendance', { night: serialSchema, player: playerSchema, present: z.boolean() }),
  /** Each board is White, then Black. */
  schemaOf('round', {
    night: serialSchema,
    boards: z.array(z.tuple([playerSchema, playerSchema])),
    bye: playerSchema.optional(),
  }),
  schemaOf('night-end', { night: serialSchema }),
  /** Ties a game to one board, since its players may have several open. */
  schemaOf('board-game', { board: serialSchema, game: serialSchema }),
] as const;

export const COMPETITION_KINDS = {
  challenge: {
    fold: ({ challenges }, fact, { at }): void => challenges.foldChallenge(fact, at),
    players: ({ challenger, white, black }) => [challenger, white, black],
    logged: false,
    limit: 'challenges',
    bounds: null,
  },
  'open-challenge': {
    fold: ({ challenges }, fact, { at }): void => challenges.foldOpen(fact, at),
    players: ({ challenger }) => [challenger],
    logged: false,
    limit: 'challenges',
    bounds: null,
  },
  'open-challenge-end': {
    fold: ({ challenges }, fact): void => challenges.foldOpenEnd(fact),
    players: nobody,
    logged: false,
    limit: 'answers',
    bounds: null,
  },
  'challenge-answer': {
    fold: ({ challenges }, fact, { at }): void => challenges.foldAnswer(fact, at),
    players: nobody,
    logged: false,
    limit: 'answers',
    bounds: null,
  },
  night: {
    fold: ({ nights }, fact, { at }): void => nights.foldNight(fact, at),
    players: ({ host }) => [host],
    logged: false,
    limit: 'nights',
    bounds: null,
  },
  attendance: {
    fold: ({ nights }, fact): void => nights.foldAttendance(fact),
    players: itsPlayer,
    logged: false,
    limit: 'answers',
    bounds: null,
  },
  round: {
    fold: ({ nights }, fact, { at }): void => nights.foldRound(fact, at),
    players: ({ boards, bye }) => [...boards.flat(), bye],
    logged: false,
    limit: 'boards',
    size: ({ boards }) => boards.length,
    bounds: z.object({ boards: listUpTo(100) }),
  },
  'night-end': {
    fold: ({ nights }, { night }, { at }): void => nights.foldEnd(night, at),
    players: nobody,
    logged: false,
    limit: 'answers',
    bounds: null,
  },
  'board-game': {
    fold: ({ boards }, { board, game }): void => boards.foldBoardGame(board, game),
    players: nobody,
    logged: false,
    limit: 'answers',
    bounds: null,
  },
} satisfies FactKinds<typeof COMPETITION_FACTS>;
