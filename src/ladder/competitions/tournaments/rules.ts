// What a host decides about a tournament. The journal holds all of it, so a later default changes no tournament.
import { z } from 'zod';
import { MAX_FIELD } from '../../../engine/pairing/results.js';
import { MAX_ROUNDS } from '../../limits.js';
import { clockSchema } from '../../settings/settings.js';

export const MAX_ENTRANTS = MAX_FIELD;
/** As many as one message can notify. */
export const MAX_AT_NIGHT = 80;
export const MAX_RUNNING = 25;
export const MAX_SWISS_ROUNDS = 30;
/** A round robin opens all its boards at once, and their number grows with the square of a group. */
export const MAX_GROUP = 30;
export const MAX_TIE_GAMES = 12;
export const MAX_TOURNAMENT_BOARDS = 20_000;
export const MAX_ENTRIES = 20_000;
export const MAX_APART = 100;
export const MAX_CLASSES = 8;
export const MAX_DAYS = 90;
export const MAX_VALUE = 10_000;

const rulesOf = <Name extends string, Shape extends z.ZodRawShape>(format: Name, shape: Shape) =>
  z.strictObject({ format: z.literal(format), ...shape });

export const rulesSchema = z.discriminatedUnion('format', [
  /** In the nights that format 1 stored, a bye scored nothing. */
  rulesOf('night', { byeScores: z.boolean() }),
  rulesOf('swiss', {
    rounds: z.int(),
    firstTieBreak: z.enum(['buchholz', 'direct']),
    /** How many a player can take without asking the host. */
    halfPointByes: z.int(),
  }),
  rulesOf('round-robin', {
    cycles: z.literal([1, 2]),
    /** The most players in a group. */
    groupSize: z.int(),
    firstTieBreak: z.enum(['sonneborn-berger', 'direct']),
  }),
  /** The games of a tie, before any decider. */
  rulesOf('knockout', { games: z.int() }),
  rulesOf('keizer', {
    /** Null runs until the host ends it. */
    rounds: z.int().nullable(),
    /** The values of the first place and of the last. */
    top: z.number(),
    bottom: z.number(),
    /** How many rounds pass before two players meet again. */
    rematchGap: z.int(),
    /** Of a player's own value, for a round without a game. An adjourned game's is of the opponent's value. */
    shares: z.strictObject({
      excused: z.number(),
      absent: z.number(),
      duty: z.number(),
      bye: z.number(),
      adjourned: z.number(),
    }),
  }),
  rulesOf('ladder', { reach: z.int(), move: z.enum(['insert', 'swap']), answerDays: z.number() }),
]);

export type TournamentRules = z.infer<typeof rulesSchema>;
export type FormatName = TournamentRules['format'];
export type RulesOf<Name extends FormatName> = Extract<TournamentRules, { format: Name }>;

export const DEFAULT_RULES: { [Name in FormatName]: RulesOf<Name> } = {
  night: { format: 'night', byeScores: true },
  swiss: { format: 'swiss', rounds: 5, firstTieBreak: 'buchholz', halfPointByes: 1 },
  'round-robin': { format: 'round-robin', cycles: 1, groupSize: MAX_GROUP, firstTieBreak: 'sonneborn-berger' },
  knockout: { format: 'knockout', games: 1 },
  // As in Sevilla, the program that most Keizer clubs use. Club duty is as Dutch clubs count it.
  keizer: {
    format: 'keizer',
    rounds: null,
    top: 100,
    bottom: 40,
    rematchGap: 10,
    shares: { excused: 1 / 3, absent: 0, duty: 2 / 3, bye: 1 / 2, adjourned: 1 / 3 },
  },
  ladder: { format: 'ladder', reach: 3, move: 'insert', answerDays: 14 },
};

/** Whether a draw at the start fixes the order. In the other formats each round is paired, and ratings give the order. */
export const hasDraw = (rules: TournamentRules): boolean => hasSchedule(rules) || rules.format === 'ladder';

/** Whether the draw says who will meet whom. Then nobody can enter late, and whoever leaves forfeits. */
export const hasSchedule = ({ format }: TournamentRules): boolean => format === 'round-robin' || format === 'knockout';

/** Whether the draw is all that is ever published. */
export const isDrawnOnce = ({ format }: TournamentRules): boolean => format === 'round-robin' || format === 'ladder';

/** Whether a player can miss a round and play on. */
export const hasAbsences = ({ format }: TournamentRules): boolean => format === 'swiss' || format === 'keizer';

/** What does not depend on the format. */
export const termsSchema = z.strictObject({
  rated: z.boolean(),
  online: z.boolean(),
  clock: clockSchema.nullable(),
  /** From a round's start to its deadline. Null sets none. */
  roundDays: z.number().nullable(),
  /** Whether the bot goes on by itself once a round's last result is in. */
  automatic: z.boolean(),
  /** There is a prize for the best player under each of these ratings, highest first. */
  classes: z.array(z.number()),
});
export type Terms = z.infer<typeof termsSchema>;

export const DEFAULT_TERMS: Terms = {
  rated: true,
  online: false,
  clock: null,
  roundDays: null,
  automatic: false,
  classes: [],
};

/** `excused` is a half-point bye in a Swiss. Only a Keizer asks who is `here`. */
export const attendanceSchema = z.enum(['here', 'excused', 'absent', 'duty']);
export type Attendance = z.infer<typeof attendanceSchema>;

const between = (least: number, most: number): z.ZodType => z.number().min(least).max(most).nullish();

export const RULES_BOUNDS = z.object({
  rounds: between(1, MAX_ROUNDS),
  halfPointByes: between(0, MAX_SWISS_ROUNDS),
  groupSize: between(3, MAX_GROUP),
  games: between(1, MAX_TIE_GAMES),
  top: between(1, MAX_VALUE),
  bottom: between(0, MAX_VALUE),
  rematchGap: between(0, MAX_ROUNDS),
  shares: z.record(z.string(), between(0, 1)).optional(),
  reach: between(1, MAX_ENTRANTS),
  answerDays: between(0, MAX_DAYS),
});

export const TERMS_BOUNDS = z.object({
  clock: z.record(z.string(), between(0, 100_000)).nullable(),
  roundDays: between(0, MAX_DAYS),
  classes: z.array(between(-10_000, 10_000)).max(MAX_CLASSES),
});
