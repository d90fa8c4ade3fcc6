import { z } from 'zod';
import type { Work } from '../../engine/work.js';
import { ANY_NAME } from '../bounds.js';
import { type DetailKinds, dropped, type FactKinds, nobody } from '../kinds.js';
import { eventSchema, playerSchema, schemaOf, scoreSchema, serialSchema, timeSchema } from '../schemas.js';
import { everPlayersOf, isCollected } from './games.js';

const statusSchema = z.enum(['waiting', 'counted', 'disputed', 'rejected', 'withdrawn', 'void']);
export const kindSchema = z.enum(['rated', 'unrated', 'forfeit']);

const playedSchema = z.strictObject({
  at: timeSchema,
  white: playerSchema,
  black: playerSchema,
  score: scoreSchema,
  neutral: z.boolean(),
  kind: kindSchema,
});

/** How a single game came in: by a member's report, or by a moderator's word. */
const sourceSchema = z.discriminatedUnion('type', [
  /** A report typed in the terminal has an empty channel. */
  schemaOf('report', { channel: z.string() }),
  schemaOf('record', {}),
]);

export type Played = z.infer<typeof playedSchema>;
export type Status = z.infer<typeof statusSchema>;
export type Kind = z.infer<typeof kindSchema>;

export const GAME_FACTS = [
  /** Takes the next game number. */
  schemaOf('game', {
    ...playedSchema.shape,
    status: statusSchema,
    event: eventSchema.optional(),
    source: sourceSchema,
  }),
  schemaOf('status', { games: z.array(serialSchema), status: statusSchema, ruling: z.boolean() }),
  schemaOf('correction', {
    game: serialSchema,
    changes: playedSchema.extend({ event: eventSchema.nullable() }).partial(),
  }),
  schemaOf('reminder', { game: serialSchema }),
  /** The winner has given the result that the loser reported, so the loser can no longer take it back. */
  schemaOf('agreement', { game: serialSchema }),
  /** A message that is owed, or has been sent: to the moderators about a dispute, or to the players about how it ended. */
  schemaOf('notice', { about: z.enum(['dispute', 'outcome']), games: z.array(serialSchema), owed: z.boolean() }),
] as const;

export const GAME_KINDS = {
  game: {
    fold({ games, reports, boards }, fact, entry): void {
      const game = games.foldGame(fact, entry);
      reports.foldGame(game);
      // A collected game settles only the board that a fact names.
      if (!isCollected(game)) boards.foldGame(game);
    },
    players: ({ white, black }) => [white, black],
    // Reports and confirmations would drown the log, and show in the games.
    logged: ({ source }) => source.type === 'record',
    limit: 'games',
    bounds: z.object({ source: z.object({ channel: ANY_NAME }) }),
    mapTimes: (fact, map) => ({ ...fact, at: map(fact.at) }),
    moved(fact, { isOurs, channel }) {
      const { source } = fact;
      const isForeign = source.type === 'report' && source.channel !== '' && !isOurs(source.channel);
      return isForeign ? { ...fact, source: { ...source, channel } } : fact;
    },
  },
  status: {
    *fold({ games, reports, suspensions }, { games: numbers, status, ruling }, entry): Work<void> {
      for (const number of numbers) {
        reports.foldStatus(number, status, ruling, entry);
        games.foldChanges(number, { status, ruled: ruling });
        suspensions.foldStatus(number);
        yield;
      }
    },
    logged: ({ status, ruling }) => ruling || status !== 'counted',
    limit: 'answers',
    size: ({ games }) => games.length,
  },
  correction: {
    fold({ games, imports, boards, scorelines }, fact, { at }): void {
      imports.foldCorrection(fact, at);
      scorelines.foldCorrection(fact);
      games.foldCorrection(fact);
      boards.foldCorrection(fact);
    },
    players: ({ changes }) => [changes.white, changes.black],
    logged: true,
    limit: 'corrections',
    mapTimes(fact, map) {
      const { at } = fact.changes;
      return at === undefined ? fact : { ...fact, changes: { ...fact.changes, at: map(at) } };
    },
  },
  reminder: {
    fold: ({ reports }, { game }, { at }): void => reports.foldReminder(game, at),
    logged: false,
    limit: 'bookkeeping',
  },
  agreement: {
    fold: ({ reports }, { game }): void => reports.foldAgreement(game),
    logged: false,
    limit: 'answers',
  },
  notice: {
    fold: ({ reports }, fact): void => reports.foldNotice(fact),
    logged: false,
    limit: 'bookkeeping',
    size: ({ games }) => games.length,
    moved: dropped,
  },
} satisfies FactKinds<typeof GAME_FACTS>;

export const GAME_DETAILS = [
  schemaOf('link', { game: serialSchema, link: z.string() }),
  schemaOf('event', { event: eventSchema, name: z.string() }),
] as const;

const linkBounds = z
  .string()
  .max(2500)
  .regex(/^https?:\/\/[^\s<>]+$/);

export const GAME_DETAIL_KINDS: DetailKinds<typeof GAME_DETAILS> = {
  link: {
    fold: ({ links }, detail) => links.foldLink(detail),
    erasedWith: ({ game }, { games }) => everPlayersOf(games.find(game)),
    bounds: z.object({ link: linkBounds }),
  },
  event: {
    fold: ({ events }, { event, name }) => events.foldName(event, name),
    erasedWith: nobody,
    bounds: z.object({ name: ANY_NAME }),
  },
};
