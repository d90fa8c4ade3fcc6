import { z } from 'zod';
import { ANY_NAME, ANY_TIME, listUpTo } from '../bounds.js';
import { type DetailKinds, dropped, type FactKinds } from '../kinds.js';
import { playerSchema, schemaOf, scoreSchema, serialSchema, timeSchema } from '../schemas.js';

export const COLLECTING_FACTS = [
  /** The games of the boards that open from now on are announced here. */
  schemaOf('boards-channel', { channel: z.string() }),
  /** The message about collected games is owed, or has been sent. */
  schemaOf('announcement', { games: z.array(serialSchema), owed: z.boolean() }),
  /** A game that waited on a board was not that board's. */
  schemaOf('friendly', { game: serialSchema }),
  /** The ladder's rules refused a game. A message about it is owed in this channel. */
  schemaOf('left-out', {
    at: timeSchema,
    white: playerSchema,
    black: playerSchema,
    score: scoreSchema,
    why: z.enum(['late', 'draw', 'limit']),
    channel: z.string(),
  }),
  /** The oldest of those messages have been sent. */
  schemaOf('left-out-told', { count: z.int().positive() }),
] as const;

export const COLLECTING_KINDS = {
  'boards-channel': {
    fold: ({ collected }, { channel }, { at }): void => collected.foldChannel(channel, at),
    logged: false,
    limit: 'bookkeeping',
    bounds: z.object({ channel: ANY_NAME }),
    moved: (fact, { isOurs }) => (isOurs(fact.channel) ? fact : undefined),
  },
  announcement: {
    fold: ({ collected }, fact, { at }): void => collected.foldAnnouncement(fact, at),
    logged: false,
    limit: 'bookkeeping',
    size: ({ games }) => games.length,
    moved: dropped,
  },
  friendly: {
    fold: ({ boards }, { game }): void => boards.foldRelease(game),
    logged: false,
    limit: 'answers',
  },
  'left-out': {
    fold: ({ collected }, fact): void => collected.foldLeftOut(fact),
    players: ({ white, black }) => [white, black],
    logged: false,
    limit: 'answers',
    bounds: z.object({ channel: ANY_NAME }),
    mapTimes: (fact, map) => ({ ...fact, at: map(fact.at) }),
    moved: dropped,
  },
  'left-out-told': {
    fold: ({ collected }, { count }): void => collected.foldLeftOutTold(count),
    logged: false,
    limit: 'bookkeeping',
    moved: dropped,
  },
} satisfies FactKinds<typeof COLLECTING_FACTS>;

export const COLLECTING_DETAILS = [
  /** A game that `Play` has opened for a board. Until it `expires`, the two can still join it. */
  schemaOf('play-link', { board: serialSchema, players: z.array(playerSchema), link: z.string(), expires: timeSchema }),
] as const;

export const COLLECTING_DETAIL_KINDS: DetailKinds<typeof COLLECTING_DETAILS> = {
  'play-link': {
    fold: ({ collected }, detail, { at }) => collected.foldPlayLink(detail, at),
    erasedWith: ({ players }) => players,
    bounds: z.object({
      players: listUpTo(2),
      link: z.string().regex(/^https:\/\/lichess\.org\/\w{8}$/),
      expires: ANY_TIME,
    }),
  },
};
