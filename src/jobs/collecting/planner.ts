import { readEach } from '../../commands/core/ladders.js';
import type { Outside } from '../../commands/core/outside.js';
import { MINUTE } from '../../engine/game.js';
import type { Ladder } from '../../ladder/ladder.js';
import { giveWay } from '../../paced.js';
import { type Cursor, type Cursors, deleteCursors, readCursors, writeCursors } from '../../storage/cursors.js';
import type { Address } from '../../storage/journal.js';
import type { Store } from '../../storage/store.js';
import { hasProofs, type LadderPlan, planLadder, planSite } from './plan.js';
import type { Poller } from './poller.js';

const RETRY_AFTER = MINUTE;
/** A cursor is stored once it has moved this far. Looking at the same games twice does no harm. */
const CURSOR_STEP = 5 * MINUTE;

interface PlannedLadder extends LadderPlan {
  /** The store's revision that it was made from. */
  revision: number;
}

interface PlannedServer {
  ladders: Map<number, PlannedLadder>;
  /** Undefined until it has a row. */
  stored: Cursors | undefined;
}

/** Keeps the pollers in step with the ladders of every server that has a proved account, and stores their cursors. */
export class Planner {
  readonly #servers = new Map<string, PlannedServer>();
  /** The servers that need planning, and from when. */
  readonly #stale = new Map<string, number>();

  constructor(
    private readonly store: Store,
    private readonly outside: Outside,
    private readonly pollers: Poller[],
  ) {}

  /** Those that were watching something come first. A server without a row is noticed when a ladder is opened. */
  async findServers(): Promise<void> {
    const { database } = this.store;
    const servers = new Set((await this.store.addresses()).map(({ server }) => server));
    const own = [...servers].filter((server) => database.engine.owns(server));
    const rows = [...(await readCursors(database, own))];
    rows.sort(([, a], [, b]) => Object.keys(b).length - Object.keys(a).length);
    for (const [server] of rows) this.#stale.set(server, 0);
  }

  notice(address: Address, ladder: Ladder | undefined): void {
    const planned = this.#servers.get(address.server);
    const isChanged = planned?.ladders.get(address.ladder)?.revision !== this.store.revision(address);
    if (planned ? isChanged : ladder?.roster.handles.size) this.#stale.set(address.server, 0);
  }

  /** Plans so many servers at most, and gives whether there may be more. */
  async step(most: number): Promise<boolean> {
    const { outside } = this;
    const due = [...this.#stale].filter(([server, from]) => from <= outside.now() && outside.servers.serves(server));
    // A server that is in use does not wait for those that a start has yet to read.
    due.sort(([a], [b]) => Number(this.#servers.has(b)) - Number(this.#servers.has(a)));
    for (const [server] of due.slice(0, most)) {
      this.#stale.delete(server);
      await this.#plan(server).catch((err) => {
        this.#stale.set(server, outside.now() + RETRY_AFTER);
        outside.log.warn({ err, server }, 'collecting could not be planned, and will be tried again');
      });
    }
    return due.length > most;
  }

  /** Whether an earlier run was watching something for a server that this one has yet to plan. */
  async isUnplanned(server: string): Promise<boolean> {
    if (this.#servers.has(server)) return false;
    const stored = (await readCursors(this.store.database, [server])).get(server);
    return Object.keys(stored ?? {}).length > 0;
  }

  /** Stores the cursors that have moved, and sets aside the servers that the bot has left or cannot reach. */
  async save(): Promise<void> {
    const moved = new Map<string, Cursors>();
    for (const [server, { stored }] of this.#servers) {
      const cursors = this.#cursorsOf(server);
      const hasMoved = this.pollers.some(({ client: { site } }) => differs(stored?.[site], cursors[site]));
      if (!stored || hasMoved) moved.set(server, cursors);
    }
    await writeCursors(this.store.database, moved);
    for (const [server, planned] of this.#servers) {
      planned.stored = moved.get(server) ?? planned.stored;
      if (this.outside.servers.serves(server)) continue;
      this.#drop(server);
      this.#stale.set(server, 0);
    }
  }

  async #plan(server: string): Promise<void> {
    await giveWay(server);
    const { database, directories } = this.store;
    const before = this.#servers.get(server);
    const stored = before ? before.stored : (await readCursors(database, [server])).get(server);
    const directory = await directories.read(server);
    const checkedAt = Math.min(this.outside.now(), ...Object.values(stored ?? {}).map((cursor) => cursor.checkedAt));
    const read = await readEach(directory, (ladder) => this.#planLadder({ server, ladder }, checkedAt));
    const plans = read.map(({ ladder }) => ladder);
    if (!plans.some(hasProofs) && read.length === directory.ladders.length) {
      this.#drop(server);
      if (stored) await deleteCursors(database, server);
      return;
    }
    const ladders = new Map(read.map(({ listing, ladder }) => [listing.id, ladder]));
    const planned = { ladders, stored };
    this.#servers.set(server, planned);
    for (const poller of this.pollers) {
      const { site } = poller.client;
      poller.follow(server, planSite(plans, site), stored?.[site]);
    }
    if (stored) return;
    // At once, since the row is how the next start finds this server.
    const cursors = this.#cursorsOf(server);
    await writeCursors(database, new Map([[server, cursors]]));
    planned.stored = cursors;
  }

  async #planLadder(address: Address, checkedAt: number): Promise<PlannedLadder> {
    const revision = this.store.revision(address);
    const known = this.#servers.get(address.server)?.ladders.get(address.ladder);
    if (known?.revision === revision) return known;
    return { ...planLadder(await this.store.browse(address), checkedAt), revision };
  }

  #cursorsOf(server: string): Cursors {
    const cursors: Cursors = {};
    for (const { client, lists } of this.pollers) {
      const cursor = lists.get(server)?.cursor;
      if (cursor) cursors[client.site] = cursor;
    }
    return cursors;
  }

  #drop(server: string): void {
    this.#servers.delete(server);
    for (const poller of this.pollers) poller.drop(server);
  }
}

function differs(stored: Cursor | undefined, cursor: Cursor | undefined): boolean {
  if (!stored || !cursor) return stored !== cursor;
  return cursor.from < stored.from || Math.abs(cursor.checkedAt - stored.checkedAt) >= CURSOR_STEP;
}
