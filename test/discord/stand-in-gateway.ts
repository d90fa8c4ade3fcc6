import { randomUUID } from 'node:crypto';
import { WebSocketServer } from 'ws';

const shardOf = (server, count) => Number((BigInt(server) >> 22n) % BigInt(count));

/** The stand-in's gateway: one session a shard, each of which can be resumed. */
export class Gateway {
  /** By shard number. */
  sessions = new Map();
  /** The payload of every IDENTIFY. */
  identifies = [];
  resumes = 0;
  /** Log-ins turned away for coming within five seconds of another shard's in the same lane. */
  tooSoon = 0;
  recommendedShards = 1;
  logIns = { total: 1000, remaining: 1000, reset_after: 1000, max_concurrency: 16 };
  /** Set it to turn every IDENTIFY away with that close code. */
  refusal;
  #lanes = new Map();
  #discord;
  #sockets;

  constructor(http, discord) {
    this.#discord = discord;
    this.#sockets = new WebSocketServer({ server: http }).on('connection', (socket) => this.#greet(socket));
  }

  address() {
    return { url: `ws://${this.#discord.host}`, shards: this.recommendedShards, session_start_limit: this.logIns };
  }

  dispatch(server, event, data) {
    for (const [shard, session] of this.sessions) {
      if (shardOf(server, session.count) === shard) this.#emit(session, event, data);
    }
  }

  /** With a close code, or else as a failing network would. Events wait for a RESUME. */
  drop(code) {
    for (const socket of this.#sockets.clients) code ? socket.close(code) : socket.terminate();
  }

  close() {
    this.drop();
    this.#sockets.close();
  }

  #emit({ frames, socket }, t, d) {
    frames.push(JSON.stringify({ op: 0, s: frames.length + 1, t, d }));
    if (socket.readyState === socket.OPEN) socket.send(frames.at(-1));
  }

  #greet(socket) {
    // A killed bot resets its connection.
    socket.on('error', () => socket.terminate());
    socket.on('message', (frame) => {
      const { op, d } = JSON.parse(frame);
      if (op === 1) socket.send('{"op":11}');
      if (op === 2) this.#identify(socket, d);
      if (op === 6) this.#resume(socket, d);
    });
    socket.send('{"op":10,"d":{"heartbeat_interval":45000}}');
  }

  #identify(socket, identity) {
    const { token, user, application, servers } = this.#discord;
    if (this.refusal || identity.token !== token) return socket.close(this.refusal ?? 4004);
    const [shard, count] = identity.shard;
    const lane = shard % this.logIns.max_concurrency;
    const last = this.#lanes.get(lane);
    if (last && last.shard !== shard && Date.now() - last.at < 5000) {
      this.tooSoon++;
      return socket.send('{"op":9,"d":false}');
    }
    this.#lanes.set(lane, { shard, at: Date.now() });
    const session = { id: randomUUID(), socket, count, frames: [] };
    this.identifies.push(identity);
    this.sessions.set(shard, session);
    const own = servers.filter(({ id }) => shardOf(id, count) === shard);
    const guilds = own.map(({ id }) => ({ id, unavailable: true }));
    const resume_gateway_url = this.address().url;
    this.#emit(session, 'READY', { user, application, guilds, session_id: session.id, resume_gateway_url });
    for (const { payload } of own) this.#emit(session, 'GUILD_CREATE', payload);
  }

  #resume(socket, { session_id, seq }) {
    const session = [...this.sessions.values()].find(({ id }) => id === session_id);
    if (!session) return socket.send('{"op":9,"d":false}');
    this.resumes++;
    session.socket = socket;
    for (const frame of session.frames.slice(seq)) socket.send(frame);
    this.#emit(session, 'RESUMED', {});
  }
}
