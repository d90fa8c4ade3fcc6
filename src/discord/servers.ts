import { createHash } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import {
  type APIGuildMember,
  type APIMessage,
  ChannelType,
  type Client,
  RESTJSONErrorCodes as Code,
  ComponentType,
  PermissionFlagsBits,
  RateLimitError,
  type RequestData,
  type RouteLike,
  Routes,
  SnowflakeUtil,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import { Obstacle, Unsendable } from '../commands/core/obstacle.js';
import { RateLimited, type Servers } from '../commands/core/outside.js';
import type { Member } from '../commands/core/request.js';
import type { ObstacleReason } from '../ladder/notes/troubles.js';
import type { Reply } from '../views/reply.js';
import type { WordedReply } from '../views/worded.js';
import { hasCode, isRefusedMessage } from './errors.js';
import { fitted } from './fitting.js';
import { type CommandIds, forDiscord } from './markdown.js';
import { toMessage } from './message.js';
import { missingPermissions, whyNotAssignable } from './permissions.js';
import { toMember } from './requests.js';

const PAGE = 100;
const MAX_PAGES = 20;
const CLOCK_SLACK_MS = 10_000;
const DENIED = [Code.MissingAccess, Code.MissingPermissions];
const LEFT = [Code.UnknownMember, Code.UnknownUser];
/** discord.js would wait out one short limit after another for ever. */
const DEADLINE_MS = 10_000;
const PAUSE_AFTER_DEADLINE_MS = 50_000;
const LONGEST_PAUSE_MS = 3_600_000;

type Method = 'get' | 'post' | 'patch' | 'put' | 'delete';

export class DiscordServers implements Servers {
  /** The channels and servers that are left alone until a rate limit has passed. */
  readonly #paused = new LRUCache<string, true>({ max: 10_000, ttl: LONGEST_PAUSE_MS });

  constructor(
    private readonly client: Client,
    private readonly commandIds: CommandIds,
  ) {}

  serves(server: string): boolean {
    return this.client.guilds.cache.get(server)?.available ?? false;
  }

  async post(channel: string, message: Reply, once: string): Promise<string> {
    const [first, ...overflow] = fitted(await this.#word(channel, message));
    const id = await this.#postOne(channel, first, once);
    for (const [index, next] of overflow.entries()) await this.#postOne(channel, next, `${once} ${index}`);
    return id;
  }

  async edit(channel: string, id: string, message: Reply): Promise<void> {
    const [first] = fitted(await this.#word(channel, message));
    const edit = (): Promise<unknown> =>
      this.#request(channel, 'patch', Routes.channelMessage(channel, id), toMessage(first));
    const editing = edit().catch(async (error: unknown) => {
      if (!hasCode(error, Code.InvalidActionOnArchivedThread)) throw error;
      // Edits are no activity, so a thread archives under its live board. Whoever may post there may reopen it.
      await this.#request(channel, 'patch', Routes.channel(channel), { body: { archived: false } }).catch((cause) => {
        throw hasCode(cause, ...DENIED) ? error : cause;
      });
      return edit();
    });
    await this.#inChannel(channel, editing);
  }

  async findPost(channel: string, button: string, since: number): Promise<string | undefined> {
    // An id starts with its time, so this is the lowest id from `since` on.
    let after = BigInt(Math.max(0, Math.floor(since) - SnowflakeUtil.epochNumber)) << 22n;
    for (let page = 0; page < MAX_PAGES; page++) {
      const messages = await this.#messagesAfter(channel, after);
      const found = messages.find((message) => this.#isOwnPost(message) && hasButton(message, button));
      if (found || messages.length < PAGE) return found?.id;
      for (const { id } of messages) if (BigInt(id) > after) after = BigInt(id);
    }
    return undefined;
  }

  async findAround(channel: string, buttons: string[], time: number): Promise<string[]> {
    const after = SnowflakeUtil.generate({ timestamp: Math.floor(time) - CLOCK_SLACK_MS });
    const messages = await this.#messagesAfter(channel, after);
    const own = messages.filter(({ author }) => author.id === this.client.user?.id);
    return own.filter((message) => buttons.some((button) => hasButton(message, button))).map(({ id }) => id);
  }

  mayMention(server: string, role: string, channel: string): boolean {
    const guild = this.client.guilds.cache.get(server);
    const found = guild?.roles.cache.get(role);
    if (!guild || !found) return false;
    const me = guild.members.me;
    const granted = me && (guild.channels.cache.get(channel)?.permissionsFor(me) ?? me.permissions);
    return found.mentionable || (granted?.has(PermissionFlagsBits.MentionEveryone) ?? false);
  }

  async setRole(server: string, member: string, role: string, held: boolean): Promise<void> {
    const reason = whyNotAssignable(this.client.guilds.cache.get(server), role);
    if (reason) throw new Obstacle(reason);
    try {
      await this.#request(`roles of ${server}`, held ? 'put' : 'delete', Routes.guildMemberRole(server, member, role));
    } catch (error) {
      if (hasCode(error, ...LEFT)) return;
      if (hasCode(error, Code.UnknownRole)) throw new Obstacle({ type: 'role-deleted' });
      if (!hasCode(error, ...DENIED)) throw error;
      throw new Obstacle({ type: 'role-denied' });
    }
  }

  async member(server: string, id: string): Promise<Member | undefined> {
    try {
      const found = await this.#request(`members of ${server}`, 'get', Routes.guildMember(server, id));
      const { user, nick } = found as APIGuildMember;
      return toMember(user, nick);
    } catch (error) {
      // A mention can be typed by hand, with a number that is no id at all.
      if (hasCode(error, ...LEFT, Code.InvalidFormBodyOrContentType)) return undefined;
      throw error;
    }
  }

  async #messagesAfter(channel: string, after: bigint): Promise<APIMessage[]> {
    const query = new URLSearchParams({ after: String(after), limit: String(PAGE) });
    const reading = this.#request(channel, 'get', Routes.channelMessages(channel), { query });
    return (await this.#inChannel(channel, reading)) as APIMessage[];
  }

  async #postOne(channel: string, message: WordedReply, once: string): Promise<string> {
    const { body, files } = toMessage(message);
    // Discord compares nonces across all of the bot's channels, and takes 25 characters.
    const nonce = createHash('sha256').update(`${channel} ${once}`).digest('base64url').slice(0, 25);
    const request = { body: { ...body, nonce, enforce_nonce: true }, files };
    const sent = await this.#inChannel(
      channel,
      this.#request(channel, 'post', Routes.channelMessages(channel), request),
    );
    return (sent as APIMessage).id;
  }

  /** Fails fast while Discord rate-limits this `bucket`, such as a channel, so that the caller can go on with others. */
  async #request(bucket: string, method: Method, route: RouteLike, data: RequestData = {}): Promise<unknown> {
    if (this.#paused.has(bucket)) throw new RateLimited(this.#paused.getRemainingTTL(bucket));
    const signal = AbortSignal.timeout(DEADLINE_MS);
    // discord.js adds a listener for each attempt.
    setMaxListeners(0, signal);
    try {
      return await this.client.rest[method](route, { ...data, signal });
    } catch (error) {
      const isLimit = error instanceof RateLimitError;
      if (!isLimit && !signal.aborted) throw error;
      const ttl = isLimit ? Math.min(Math.ceil(error.retryAfter), LONGEST_PAUSE_MS) : PAUSE_AFTER_DEADLINE_MS;
      this.#paused.set(bucket, true, { ttl });
      throw new RateLimited(ttl);
    }
  }

  /** An answer to a command is the bot's too, and may carry the same button. */
  #isOwnPost({ author, webhook_id }: APIMessage): boolean {
    return author.id === this.client.user?.id && !webhook_id;
  }

  async #inChannel(channel: string, request: Promise<unknown>): Promise<unknown> {
    try {
      return await request;
    } catch (cause) {
      const reason = this.#obstacleIn(channel, cause);
      if (reason) throw new Obstacle(reason, { cause });
      if (isRefusedMessage(cause)) throw new Unsendable(channel, { cause });
      throw cause;
    }
  }

  #word(channel: string, message: Reply): Promise<WordedReply> {
    const known = this.client.channels.cache.get(channel);
    // An archived thread may be unknown, and then takes its own turns at drawing.
    const server = known && !known.isDMBased() ? known.guildId : channel;
    return forDiscord(server, message, this.commandIds);
  }

  #obstacleIn(channel: string, error: unknown): ObstacleReason | undefined {
    if (hasCode(error, Code.UnknownChannel, Code.UnknownGuild)) return { type: 'channel-deleted' };
    if (hasCode(error, Code.UnknownMessage)) return { type: 'message-deleted' };
    if (hasCode(error, Code.InvalidActionOnArchivedThread, Code.ThreadLocked))
      return { type: 'thread-closed', channel };
    if (hasCode(error, Code.CannotSendMessagesInNonTextChannel)) return { type: 'not-a-text-channel', channel };
    if (!hasCode(error, ...DENIED)) return undefined;
    const known = this.client.channels.cache.get(channel);
    const missing = known && !known.isDMBased() ? missingPermissions(known.guild, channel) : [];
    // The gateway tells the bot of every channel, but not of a private thread that it is not in.
    const mayBePrivateThread = !known || known.type === ChannelType.PrivateThread;
    const isHidden = !missing.length && mayBePrivateThread && hasCode(error, Code.MissingAccess);
    return isHidden ? { type: 'channel-hidden', channel } : { type: 'may-not-post', channel, missing };
  }
}

function hasButton({ components = [] }: APIMessage, id: string): boolean {
  const parts = components.flatMap((row) => (row.type === ComponentType.ActionRow ? row.components : []));
  return parts.some((part) => 'custom_id' in part && part.custom_id === id);
}
