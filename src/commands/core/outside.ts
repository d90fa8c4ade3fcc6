import type { Logger } from 'pino';
import type { Sites } from '../../sites/site.js';
import type { Reply } from '../../views/reply.js';
import type { Member } from './request.js';

/** Discord has rate-limited a channel or a server, or has not answered, for too long to wait. */
export class RateLimited extends Error {
  constructor(readonly waitMs: number) {
    super('Discord asks the bot to slow down');
  }
}

/** A message that nobody asked for, and so has to name its language itself. */
export type LadderPost = Reply & { language: string };

/** What the bot does in a server unasked. Each method throws an `Obstacle` that names the remedy, or a passing error. */
export interface Servers {
  /** Whether this process acts for that server: the bot is in it, and it is on one of our shards. */
  serves(server: string): boolean;
  /** Gives the message's id. Within a few minutes, the same `once` gives the same message instead of a second. */
  post(channel: string, message: LadderPost, once: string): Promise<string>;
  edit(channel: string, id: string, message: LadderPost): Promise<void>;
  /** The id of a message of the bot's with this button in the channel, from `since` on. */
  findPost(channel: string, button: string, since: number): Promise<string | undefined>;
  /** The ids of the bot's messages from just after a time, answers included, that have one of these buttons. */
  findAround(channel: string, buttons: string[], time: number): Promise<string[]>;
  /** Whether mentioning the role in that channel would notify it. */
  mayMention(server: string, role: string, channel: string): boolean;
  /** Does nothing for a member who has left. */
  setRole(server: string, member: string, role: string, held: boolean): Promise<void>;
  member(server: string, id: string): Promise<Member | undefined>;
}

/** A server that the bot is in, and that has a system channel in which it may post. */
export interface JoinedServer {
  server: string;
  channel: string;
  joinedAt: number;
  /** The code of its language. */
  language: string;
}

/** All that commands and jobs know of the world beyond storage. */
export interface Outside {
  now(): number;
  log: Logger;
  servers: Servers;
  /** Absent in the demo, which stays off the network. */
  sites?: Sites | undefined;
  /** Where the web pages are served, without a closing slash. Absent if they are not. */
  webUrl?: string | undefined;
}
