// A stand-in for Discord's REST API and gateway on 127.0.0.1, written from its documentation.
// It knows only what this bot uses, and notes in `broken` every rule that the bot breaks.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { PermissionFlagsBits as May, SnowflakeUtil } from 'discord.js';
import { Gateway } from './stand-in-gateway.js';
import { ApiError, Exchange, newMessage, write } from './stand-in-messages.js';

const EVERYONE =
  May.ViewChannel | May.SendMessages | May.SendMessagesInThreads | May.EmbedLinks | May.ReadMessageHistory;
const newId = (timestamp = Date.now()) => String(SnowflakeUtil.generate({ timestamp }));
const reject = (status, code) => {
  throw new ApiError(status, code);
};

export async function until(condition, timeoutMs = 30_000) {
  for (const end = Date.now() + timeoutMs; Date.now() < end; await sleep(5)) {
    const value = await condition();
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${condition}`);
}

export class StandIn {
  user = { id: newId(), username: 'ladder', discriminator: '0', bot: true };
  token = `${btoa(this.user.id).replaceAll('=', '')}.Gx1234.${randomBytes(28).toString('base64url')}`;
  application = { id: this.user.id };
  servers = [];
  commands = [];
  /** Channel posts, oldest first. */
  posts = [];
  /** `METHOD /path` of every request. */
  requests = [];
  broken = [];
  /** How far the `Date` header is ahead, as behind a proxy with a wrong clock. */
  headerAheadMs = 0;
  #exchanges = new Map();
  #files = new Map();
  #threads = new Map();
  #faults = [];
  #serverOf = new Map();
  #http = createServer((request, response) => this.#serve(request, response));
  gateway = new Gateway(this.#http, this);

  static async start() {
    const discord = new StandIn();
    await once(discord.#http.listen(0, '127.0.0.1'), 'listening');
    discord.host = `127.0.0.1:${discord.#http.address().port}`;
    discord.apiUrl = `http://${discord.host}/api`;
    return discord;
  }

  close() {
    this.gateway.close();
    this.#http.close().closeAllConnections();
  }

  /** The bot may post in `general` but not in `closed`, and its role stands between `champion` and `admin`. */
  addServer({ managesRoles = true, withBot = true, systemChannel = undefined } = {}) {
    // One millisecond apart, so that servers spread evenly over shards.
    const id = newId(1.6e12 + this.servers.length);
    const channels = { general: newId(), closed: newId() };
    const roles = { everyone: id, champion: newId(), bot: newId(), admin: newId() };
    const granted = { everyone: EVERYONE, bot: managesRoles ? May.ManageRoles : 0n };
    const denial = { id: this.user.id, type: 1, allow: '0', deny: String(May.SendMessages) };
    const payload = {
      id,
      name: 'A simulated club',
      owner_id: '1',
      unavailable: false,
      joined_at: new Date().toISOString(),
      system_channel_id: channels[systemChannel] ?? null,
      members: [{ user: this.user, roles: [roles.bot], joined_at: '2020-01-01T00:00:00Z' }],
      roles: Object.entries(roles).map(([name, id], position) => {
        return { id, name, position, managed: name === 'bot', permissions: String(granted[name] ?? 0) };
      }),
      channels: Object.entries(channels).map(([name, id]) => {
        return { id, name, type: 0, permission_overwrites: name === 'closed' ? [denial] : [] };
      }),
    };
    const server = { id, channels, roles, payload, members: new Map() };
    for (const key of [id, ...Object.values(channels)]) this.#serverOf.set(key, server);
    if (!withBot) return server;
    this.servers.push(server);
    this.gateway.dispatch(id, 'GUILD_CREATE', payload);
    return server;
  }

  /** In `general`. Its `thread_metadata` and the bot's `member` can be changed later. */
  addThread(server, { isPrivate = false, withBot = true } = {}) {
    const thread = {
      id: newId(),
      type: isPrivate ? 12 : 11,
      name: 'thread',
      parent_id: server.channels.general,
      thread_metadata: { archived: false, locked: false },
      member: withBot ? { user_id: this.user.id } : undefined,
    };
    this.#threads.set(thread.id, thread);
    this.#serverOf.set(thread.id, server);
    return thread;
  }

  addMember(server, name, { moderator = false, nick = null } = {}) {
    const user = { id: newId(), username: name.toLowerCase(), global_name: name, discriminator: '0' };
    const permissions = String(EVERYONE | (moderator ? May.ManageGuild : 0n));
    const member = { id: user.id, server, payload: { user, nick, roles: [], permissions } };
    server.members.set(user.id, member);
    return member;
  }

  /** Fails the next requests that match. With `afterwards`, Discord does the work first and the response is lost. */
  failNext(route, status, { code = 0, times = 1, afterwards = false, retryAfter = 0.05 } = {}) {
    this.#faults.push({ route, status, code, times, afterwards, retryAfter });
  }

  /** Values are members, channel and role ids, `{ name, data }` files, or plain. `how`: `ageMs`, `focused`, `channel`. */
  slash(member, line, values = {}, how = {}) {
    const [name, subcommand] = line.split(' ');
    const command = this.commands.find((each) => each.name === name);
    const declared = (subcommand ? command.options.find((each) => each.name === subcommand) : command).options;
    const resolved = { users: {}, members: {}, channels: {}, roles: {}, attachments: {} };
    const given = Object.entries(values).map(([name, value]) => {
      const { type } = declared.find((option) => option.name === name);
      return { name, type, value: this.#resolve(member.server, type, value, resolved), focused: name === how.focused };
    });
    const options = subcommand ? [{ type: 1, name: subcommand, options: given }] : given;
    return this.#interact(
      member,
      { type: how.focused ? 4 : 2, data: { id: '1', type: 1, name, options, resolved } },
      how,
    );
  }

  /** An entry in the menu of a member, or of a message given by its text. */
  useMenu(member, name, target) {
    const { id, type } = this.commands.find((each) => each.name === name);
    const resolved = { users: {}, members: {}, messages: {} };
    const target_id = type === 2 ? this.#resolve(member.server, 6, target, resolved) : newId();
    if (type === 3) resolved.messages[target_id] = { id: target_id, content: target, embeds: [] };
    return this.#interact(member, { type: 2, data: { id, type, name, target_id, resolved } }, {});
  }

  press(member, message, label, how = {}) {
    const { custom_id } = message.components.flatMap((row) => row.components).find((part) => part.label === label);
    return this.#interact(member, { type: 3, message, data: { component_type: 2, custom_id } }, how);
  }

  choose(member, message, values) {
    const { custom_id } = message.components.flatMap((row) => row.components).find((part) => part.options);
    return this.#interact(member, { type: 3, message, data: { component_type: 3, custom_id, values } }, {});
  }

  /** Submits the form that an exchange opened. Values are given as to `slash`. */
  fill(member, { modal, payload: { message } }, values) {
    const resolved = { users: {}, members: {}, channels: {}, roles: {}, attachments: {} };
    const optionTypes = { 5: 6, 6: 8, 8: 7, 19: 11 };
    const components = modal.components.map(({ component: { type, custom_id } }) => {
      const given = values[custom_id] && this.#resolve(member.server, optionTypes[type], values[custom_id], resolved);
      const answer = { 4: { value: given ?? '' }, 21: { value: given ?? null } }[type] ?? {
        values: given ? [given] : [],
      };
      return { type: 18, component: { type, custom_id, ...answer } };
    });
    return this.#interact(member, { type: 5, message, data: { custom_id: modal.custom_id, components, resolved } }, {});
  }

  deliver({ payload }) {
    this.gateway.dispatch(payload.guild_id, 'INTERACTION_CREATE', payload);
  }

  #resolve(server, type, value, resolved) {
    if (type === 6) {
      const { user, ...member } = value.payload;
      resolved.users[user.id] = user;
      if (server.members.has(user.id)) resolved.members[user.id] = member;
      return user.id;
    }
    if (type === 7) resolved.channels[value] = server.payload.channels.find(({ id }) => id === value);
    if (this.#threads.has(value)) {
      resolved.channels[value] = { ...this.#threads.get(value), member: undefined, app_permissions: String(EVERYONE) };
    }
    if (type === 8) resolved.roles[value] = server.payload.roles.find(({ id }) => id === value);
    if (type !== 11) return value;
    const [id, data] = [newId(), Buffer.from(value.data)];
    this.#files.set(id, data);
    const url = `http://${this.host}/files/${id}`;
    resolved.attachments[id] = { id, url, filename: value.name, size: value.size ?? data.length };
    return id;
  }

  #interact({ server, payload: member }, fields, { ageMs = 0, channel = { id: server.channels.general, type: 0 } }) {
    const payload = {
      ...fields,
      id: newId(Date.now() - ageMs),
      token: randomBytes(60).toString('base64url'),
      application_id: this.application.id,
      guild_id: server.id,
      channel,
      member,
      entitlements: [],
      authorizing_integration_owners: { 0: server.id },
      attachment_size_limit: 10 * 2 ** 20,
    };
    const exchange = new Exchange(payload, this, ageMs >= 3000);
    this.#exchanges.set(payload.token, exchange);
    this.deliver(exchange);
    return exchange;
  }

  async #serve(request, response) {
    const url = new URL(request.url, this.apiUrl);
    const line = `${request.method} ${decodeURIComponent(url.pathname).replace('/api/v10', '')}`;
    this.requests.push(line);
    const fault = this.#faults.find(({ route, times }) => times > 0 && route.test(line));
    if (fault) fault.times--;
    response.setHeader('date', new Date(Date.now() + this.headerAheadMs).toUTCString());
    const json = { 'content-type': 'application/json' };
    try {
      const sent = await readBody(request);
      const authorised = request.headers.authorization === `Bot ${this.token}`;
      if (!authorised && !/^\w+ \/(interactions|webhooks|files)\//.test(line)) reject(401, 0);
      const result = fault && !fault.afterwards ? undefined : this.#route(line, sent, url.searchParams);
      if (fault) reject(fault.status, fault.code);
      if (result === undefined) response.writeHead(204).end();
      else response.writeHead(200, json).end(Buffer.isBuffer(result) ? result : JSON.stringify(result));
    } catch (error) {
      if (!(error instanceof ApiError) && !request.errored) this.broken.push(`${line}: ${error.message}`);
      const { status = 400, code = 50035, message } = error;
      response.writeHead(status, { ...json, ...(status === 429 && { 'retry-after': fault.retryAfter }) });
      response.end(JSON.stringify({ code, message }));
    }
  }

  #route(line, sent, query) {
    const [method, kind, id, part, subject, last, role] = line.split(/ ?\//);
    if (kind === 'files') return this.#files.get(id) ?? reject(404, 0);
    if (kind === 'gateway') return this.gateway.address();
    if (kind === 'interactions') return this.#exchanges.get(part).acknowledge(sent);
    if (kind === 'webhooks') return this.#exchanges.get(part).webhook(method, last, sent);
    if (kind === 'channels') return this.#channel(method, id, subject, sent, query);
    if (kind === 'users') return part ? this.#serversAfter(query.get('after')) : this.user;
    if (kind === 'guilds' && !part) return this.#overview(id);
    if (kind === 'guilds') return this.#member(method, id, subject, role);
    if (line === 'GET /applications/@me') return this.application;
    if (method === 'GET' && last === 'commands') return this.#serverOf.has(subject) ? [] : reject(403, 50001);
    if (line === `GET /applications/${this.application.id}/commands`) return this.commands;
    if (line !== `PUT /applications/${this.application.id}/commands`) throw new Error('no such route');
    const idOf = (name) => this.commands.find((each) => each.name === name)?.id ?? newId();
    this.commands = sent.body.map((command) => ({ type: 1, ...command, id: idOf(command.name) }));
    return this.commands;
  }

  #serversAfter(after) {
    const later = this.servers.filter(({ id }) => BigInt(id) > BigInt(after)).slice(0, 200);
    return later.map(({ id }) => ({ id, permissions: '0', features: [] }));
  }

  /** Over REST, a server comes without its channels and members. */
  #overview(id) {
    const { channels, members, ...server } = this.#serverOf.get(id)?.payload ?? reject(404, 10004);
    return server;
  }

  #channel(method, channel, messageId, sent, query) {
    const server = this.#serverOf.get(channel) ?? reject(404, 10003);
    const thread = this.#threads.get(channel);
    if (thread?.type === 12 && !thread.member) reject(403, 50001);
    if (thread && method === 'PATCH' && !messageId) {
      if (thread.thread_metadata.locked) reject(403, 50013);
      return Object.assign(thread.thread_metadata, sent.body);
    }
    if (thread?.thread_metadata.archived && method === 'PATCH') reject(400, 50083);
    if (method === 'GET' && !query.size) {
      return {
        ...(thread ?? server.payload.channels.find(({ id }) => id === channel) ?? reject(404, 10003)),
        guild_id: server.id,
      };
    }
    const history = () => this.posts.filter((post) => post.channel_id === channel);
    if (method === 'GET') {
      const later = history().filter(({ id }) => BigInt(id) > BigInt(query.get('after')));
      return later.slice(0, Number(query.get('limit'))).reverse();
    }
    if (method === 'PATCH') {
      const answers = [...this.#exchanges.values()].flatMap((exchange) => exchange.messages);
      return write([...history(), ...answers].find(({ id }) => id === messageId) ?? reject(404, 10008), sent);
    }
    if (channel === server.channels.closed) reject(403, 50013);
    const { nonce, enforce_nonce } = sent.body;
    if (nonce?.length > 25) throw new Error('the nonce is too long');
    const earlier = enforce_nonce && this.posts.find((post) => post.nonce === nonce);
    if (!earlier) this.posts.push(write({ ...newMessage(channel, this.user), nonce }, sent));
    return earlier || this.posts.at(-1);
  }

  #member(method, serverId, id, role) {
    const server = this.#serverOf.get(serverId) ?? reject(404, 10004);
    if (method === 'GET' && id === this.user.id) return server.payload.members[0];
    const { payload } = server.members.get(id) ?? reject(404, 10007);
    if (method === 'GET') return payload;
    if (!Object.values(server.roles).includes(role)) reject(404, 10011);
    payload.roles = [...payload.roles.filter((held) => held !== role), ...(method === 'PUT' ? [role] : [])];
  }
}

async function readBody(request) {
  const [bytes, type = ''] = [await buffer(request), request.headers['content-type']];
  if (!type.startsWith('multipart/')) return { body: bytes.length ? JSON.parse(bytes) : {}, files: [] };
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  const uploads = [...form.values()].filter((part) => typeof part !== 'string');
  const files = uploads.map(async (file) => ({ name: file.name, data: Buffer.from(await file.arrayBuffer()) }));
  return { body: JSON.parse(form.get('payload_json')), files: await Promise.all(files) };
}
