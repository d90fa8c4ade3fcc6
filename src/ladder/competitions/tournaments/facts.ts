import { z } from 'zod';
import { ANY_NAME, ANY_RATING, ANY_TIME, listUpTo, numberBetween } from '../../bounds.js';
import type { FactKinds } from '../../kinds.js';
import { MAX_ROUNDS } from '../../limits.js';
import { eventSchema, playerSchema, schemaOf, serialSchema, timeSchema } from '../../schemas.js';
import {
  attendanceSchema,
  MAX_ENTRANTS,
  MAX_TIE_GAMES,
  RULES_BOUNDS,
  rulesSchema,
  TERMS_BOUNDS,
  termsSchema,
} from './rules.js';

const tournament = serialSchema;
const pairSchema = z.tuple([playerSchema, playerSchema]);

export const plannedRoundSchema = z.strictObject({
  /** Each is White, then Black. */
  boards: z.array(pairSchema),
  byes: z.array(playerSchema),
});
export type PlannedRound = z.infer<typeof plannedRoundSchema>;

export const entrantSeedSchema = z.strictObject({ player: playerSchema, rating: z.number() });
export type EntrantSeed = z.infer<typeof entrantSeedSchema>;

export const TOURNAMENT_FACTS = [
  /** Takes the next tournament's number. A club night is one too. */
  schemaOf('tournament', {
    event: eventSchema,
    host: playerSchema,
    byModerator: z.boolean(),
    /** Where the bot posts about it. Empty if it was made in the terminal. */
    channel: z.string(),
    rules: rulesSchema,
    terms: termsSchema,
  }),
  schemaOf('tournament-rules', { tournament, rules: rulesSchema, terms: termsSchema }),
  schemaOf('tournament-channel', { tournament, channel: z.string() }),
  schemaOf('tournament-entry', { tournament, players: z.array(playerSchema), present: z.boolean() }),
  /** Null takes back what was said. */
  schemaOf('tournament-attendance', {
    tournament,
    round: serialSchema,
    players: z.array(playerSchema),
    attendance: attendanceSchema.nullable(),
  }),
  /** Takes the place of the earlier list of pairs who are not to meet. */
  schemaOf('tournament-apart', { tournament, pairs: z.array(pairSchema) }),
  schemaOf('tournament-round', {
    tournament,
    ...plannedRoundSchema.shape,
    /** Those who start with this round, in the order of the draw. */
    seeds: z.array(entrantSeedSchema),
    deadline: timeSchema.optional(),
  }),
  /** Takes back the latest round. */
  schemaOf('tournament-round-undo', { tournament, round: serialSchema }),
  schemaOf('tournament-deadline', { tournament, round: serialSchema, deadline: timeSchema.nullable() }),
  /** One more board in the latest round, for a level tie. */
  schemaOf('tournament-decider', { tournament, white: playerSchema, black: playerSchema }),
  /** One more board in the latest round, by the host's choice. It takes the place of either player's bye. */
  schemaOf('tournament-board', {
    tournament,
    white: playerSchema,
    black: playerSchema,
    seeds: z.array(entrantSeedSchema),
  }),
  /** The board stays open. */
  schemaOf('tournament-adjournment', { tournament, board: serialSchema, adjourned: z.boolean() }),
  /** One more board in a position ladder. */
  schemaOf('tournament-challenge', { tournament, challenger: playerSchema, white: playerSchema, black: playerSchema }),
  /** What became of a board, other than a game. Any board can be `unplayed`; the others answer a challenge. */
  schemaOf('tournament-answer', {
    tournament,
    board: serialSchema,
    answer: z.enum(['accepted', 'declined', 'withdrawn', 'unanswered', 'unplayed']),
  }),
  schemaOf('tournament-end', { tournament }),
  /** The bot has posted this, or has given up. */
  schemaOf('tournament-notice', { tournament, key: z.string() }),
] as const;

const somePlayers = listUpTo(MAX_ENTRANTS);

export const TOURNAMENT_KINDS = {
  tournament: {
    fold: ({ tournaments }, fact, { at }): void => tournaments.foldTournament(fact, at),
    players: ({ host }) => [host],
    logged: ({ rules }) => rules.format !== 'night',
    limit: 'tournaments',
    bounds: z.object({ channel: ANY_NAME, rules: RULES_BOUNDS, terms: TERMS_BOUNDS }),
    moved: (fact, { isOurs, channel }) => (fact.channel === '' || isOurs(fact.channel) ? fact : { ...fact, channel }),
  },
  'tournament-rules': {
    fold: ({ tournaments }, fact): void => tournaments.foldRules(fact),
    logged: true,
    limit: 'settings',
    bounds: z.object({ rules: RULES_BOUNDS, terms: TERMS_BOUNDS }),
  },
  'tournament-channel': {
    fold: ({ tournaments }, fact): void => tournaments.foldChannel(fact),
    logged: false,
    limit: 'settings',
    bounds: z.object({ channel: ANY_NAME }),
    moved: (fact, { isOurs, channel }) => (isOurs(fact.channel) ? fact : { ...fact, channel }),
  },
  'tournament-entry': {
    fold: ({ tournaments }, fact, { at }): void => tournaments.foldEntry(fact, at),
    players: ({ players }) => players,
    logged: false,
    limit: 'entries',
    size: ({ players }) => players.length,
    bounds: z.object({ players: somePlayers }),
  },
  'tournament-attendance': {
    fold: ({ tournaments }, fact): void => tournaments.foldAttendance(fact),
    players: ({ players }) => players,
    logged: false,
    limit: 'entries',
    size: ({ players }) => players.length,
    bounds: z.object({ players: somePlayers, round: numberBetween(1, MAX_ROUNDS + 1) }),
  },
  'tournament-apart': {
    fold: ({ tournaments }, fact): void => tournaments.foldApart(fact),
    players: ({ pairs }) => pairs.flat(),
    logged: false,
    limit: 'entries',
    size: ({ pairs }) => pairs.length,
    bounds: z.object({ pairs: somePlayers }),
  },
  'tournament-round': {
    fold: ({ tournaments }, fact, entry): void => tournaments.foldRound(fact, entry),
    players: ({ boards, byes, seeds }) => [...boards.flat(), ...byes, ...seeds.map(({ player }) => player)],
    logged: false,
    limit: 'boards',
    size: ({ boards }) => boards.length,
    bounds: z.object({
      boards: listUpTo((MAX_ENTRANTS / 2) * MAX_TIE_GAMES),
      byes: somePlayers,
      seeds: z.array(z.object({ rating: ANY_RATING })).max(MAX_ENTRANTS),
      deadline: ANY_TIME,
    }),
  },
  'tournament-round-undo': {
    fold: ({ tournaments }, fact): void => tournaments.foldRoundUndo(fact),
    logged: true,
    limit: 'answers',
  },
  'tournament-deadline': {
    fold: ({ tournaments }, fact, { at }): void => tournaments.foldDeadline(fact, at),
    logged: false,
    limit: 'answers',
    bounds: z.object({ deadline: ANY_TIME.nullable() }),
  },
  'tournament-decider': {
    fold: ({ tournaments }, fact, { at }): void => tournaments.foldDecider(fact, at),
    players: ({ white, black }) => [white, black],
    logged: false,
    limit: 'boards',
  },
  'tournament-board': {
    fold: ({ tournaments }, fact, { at }): void => tournaments.foldBoard(fact, at),
    players: ({ white, black, seeds }) => [white, black, ...seeds.map(({ player }) => player)],
    logged: false,
    limit: 'boards',
    bounds: z.object({ seeds: z.array(z.object({ rating: ANY_RATING })).max(2) }),
  },
  'tournament-adjournment': {
    fold: ({ tournaments }, fact): void => tournaments.foldAdjournment(fact),
    logged: false,
    limit: 'answers',
  },
  'tournament-challenge': {
    fold: ({ tournaments }, fact, { at }): void => tournaments.foldChallenge(fact, at),
    players: ({ challenger, white, black }) => [challenger, white, black],
    logged: false,
    limit: 'boards',
  },
  'tournament-answer': {
    fold: ({ tournaments }, fact, { at }): void => tournaments.foldAnswer(fact, at),
    logged: ({ answer }) => answer === 'unplayed',
    limit: 'answers',
  },
  'tournament-end': {
    fold: ({ tournaments }, { tournament }, entry): void => tournaments.foldEnd(tournament, entry),
    logged: false,
    limit: 'answers',
  },
  'tournament-notice': {
    fold: ({ tournaments }, fact): void => tournaments.foldNotice(fact),
    logged: false,
    limit: 'entries',
    bounds: z.object({ key: z.string().max(60) }),
  },
} satisfies FactKinds<typeof TOURNAMENT_FACTS>;
