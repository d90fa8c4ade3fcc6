// What the next moderator to use a command is told. views/troubles.ts has the words.
import { z } from 'zod';
import { SITE_KEYS } from '../games/links.js';
import { playerSchema, schemaOf, serialSchema } from '../schemas.js';

/** By discord.js's names. */
const permissionSchema = z.enum([
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'EmbedLinks',
  'ReadMessageHistory',
]);
export type Permission = z.infer<typeof permissionSchema>;

/** What stands in the bot's way in a server. */
const obstacleSchema = z.discriminatedUnion('type', [
  schemaOf('channel-deleted', {}),
  schemaOf('message-deleted', {}),
  schemaOf('thread-closed', { channel: z.string() }),
  schemaOf('not-a-text-channel', { channel: z.string() }),
  schemaOf('channel-hidden', { channel: z.string() }),
  /** `missing` is empty if the bot cannot tell what it lacks. */
  schemaOf('may-not-post', { channel: z.string(), missing: z.array(permissionSchema) }),
  schemaOf('message-refused', { channel: z.string() }),
  schemaOf('role-deleted', {}),
  schemaOf('role-managed', {}),
  schemaOf('role-too-high', {}),
  schemaOf('no-manage-roles', {}),
  /** Discord refused, though the bot knew of no reason. */
  schemaOf('role-denied', {}),
]);
export type ObstacleReason = z.infer<typeof obstacleSchema>;

/** What a job tries to do in a server. A new one takes a line here, and its sentence in views/troubles.ts. */
const taskSchema = z.discriminatedUnion('type', [
  schemaOf('announcement', {}),
  schemaOf('champion-role', {}),
  schemaOf('earlier-role', {}),
  schemaOf('final-post', { season: serialSchema }),
  schemaOf('live-board', {}),
  schemaOf('log-channel', {}),
  schemaOf('reminder', {}),
  schemaOf('ruling', { game: serialSchema }),
  schemaOf('tournament-post', {}),
  schemaOf('weekly-post', {}),
]);
export type Task = z.infer<typeof taskSchema>;

export const troubleSchema = z.discriminatedUnion('type', [
  /** Members' claims wait for approval. */
  schemaOf('claims', {}),
  /** This game has the link of a game between other players. */
  schemaOf('shared-link', { game: serialSchema }),
  /** The site has closed this player's proved account for cheating. */
  schemaOf('closed-account', { site: z.enum(SITE_KEYS), player: playerSchema }),
  /** A champion whose account is no longer known still has this role. */
  schemaOf('unknown-champion', { role: z.string() }),
  /** Without a task, the obstacle stopped only one message. */
  schemaOf('obstacle', { task: taskSchema.optional(), obstacle: obstacleSchema }),
  /** Words from format 1 that the upgrade does not know. Nothing else writes this. */
  schemaOf('old-text', { text: z.string() }),
]);
export type Trouble = z.infer<typeof troubleSchema>;
