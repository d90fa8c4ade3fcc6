import { setTimeout as sleep } from 'node:timers/promises';
import { refuse } from '../ladder/refusal.js';
import { type Access, ALL_SERVERS, MOST_SHARDS, type Shards, shardOf, type TakeTurn } from '../shards.js';
import type { Engine } from './database.js';
import { NoLadders } from './failures.js';
import { createAdapter } from './postgres-adapter.js';
import { PostgresSession } from './postgres-session.js';
import { Queues } from './queues.js';
import { type Query, Rows } from './rows.js';

const NAME = 'club_ladder';
const TABLE = `public.${NAME}`;

/** Keyv's own table, but for the collation: a language's order ignores the slashes in a key, and breaks its ranges. */
const CREATE = `CREATE TABLE ${TABLE} (key VARCHAR(255) COLLATE "C" NOT NULL, value TEXT, namespace VARCHAR(255), expires BIGINT);
  CREATE UNIQUE INDEX ON ${TABLE} (key, COALESCE(namespace, ''));
  CREATE INDEX ON ${TABLE} (expires) WHERE expires IS NOT NULL`;

/** A shard's advisory lock is (LOCKS + shard count, shard). Starting processes take turns at (LOCKS, 0). */
const LOCKS = 0x4c41_0000;
const LANES = LOCKS - 1;
const ASK_AGAIN_MS = 250;
const HELD = `SELECT classid::int - ${LOCKS} AS count, objid::int AS shard FROM pg_locks
  WHERE locktype = 'advisory' AND objsubid = 2 AND classid > ${LOCKS} AND classid <= ${LOCKS + MOST_SHARDS}
  AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`;

export async function openPostgres(url: string, claim: Access): Promise<Engine> {
  const session = new PostgresSession(url);
  try {
    await session.open();
    const shards = claim === 'read' ? await startReading(session) : await startWriting(session, claim);
    return await createEngine(session, shards);
  } catch (error) {
    await session.close();
    throw error;
  }
}

async function startReading(session: PostgresSession): Promise<undefined> {
  await session.startReading();
  if (!(await hasTable(session.query))) throw new NoLadders();
}

async function startWriting({ query }: PostgresSession, claim: Exclude<Access, 'read'>): Promise<Shards> {
  const [setting] = await query<{ server_encoding: string }>('SHOW server_encoding');
  const encoding = setting?.server_encoding;
  if (encoding !== 'UTF8') throw new Error(`it is in ${encoding}, and members' names need one created with -E UTF8`);
  await query(`SELECT pg_advisory_lock(${LOCKS}, 0)`);
  if (!(await hasTable(query))) await query(CREATE);
  const shards = chooseShards(claim, await query(HELD));
  await query('SELECT pg_advisory_lock($1, shard) FROM unnest($2::int[]) AS shard', [LOCKS + shards.count, shards.ids]);
  await query(`SELECT pg_advisory_unlock(${LOCKS}, 0)`);
  return shards;
}

const hasTable = async (query: Query): Promise<boolean> =>
  (await query(`SELECT 1 WHERE to_regclass('${TABLE}') IS NOT NULL`)).length > 0;

/** The shards to lock, given the locks that others hold. */
function chooseShards(claim: Exclude<Access, 'read'>, held: { count: number; shard: number }[]): Shards {
  const { count } = held[0] ?? ALL_SERVERS;
  const wanted = 'server' in claim ? { count, ids: [shardOf(claim.server, count)] } : claim;
  if (!held.length) return wanted;
  if (count === 1) refuse('Another club-ladder process is using this database. Stop that one first.');
  if (wanted.count !== count) {
    refuse(
      `Other club-ladder processes are using this database, with SHARD_COUNT=${count}. ` +
        (wanted.count === 1
          ? 'Stop them all first.'
          : `This one has ${wanted.count}: to change it, stop them all first.`),
    );
  }
  const taken = held.find(({ shard }) => wanted.ids.includes(shard));
  if (taken) refuse(`Another club-ladder process is running shard ${taken.shard} of ${count}. Stop that one first.`);
  return wanted;
}

/** A reader has no shards. */
async function createEngine(session: PostgresSession, shards: Shards | undefined): Promise<Engine> {
  const { query } = session;
  const rows = new Rows(query, TABLE);
  const size = `SELECT pg_total_relation_size('${TABLE}') AS bytes`;
  return {
    adapter: await createAdapter(query, NAME),
    rows,
    isReadOnly: !shards,
    owns: (server) => shards?.ids.includes(shardOf(server, shards.count)) ?? false,
    lost: session.lost,
    takeTurn: turnTaker(session),
    atomically: (task) => session.atomically(task),
    // A client cannot reach dead rows or the write-ahead log. The server overwrites them in its own time.
    scrub: async () => true,
    damage: async () => undefined,
    bytes: async () => Number((await query<{ bytes: string }>(size))[0]?.bytes),
    release: () => session.close(),
  };
}

/** A turn is the lock (LANES, lane). It is asked for again and again, since waiting for it would hold up the session. */
function turnTaker({ query }: PostgresSession): TakeTurn {
  // A session may take its own lock twice, so its shards queue here.
  const lanes = new Queues();
  return (lane, ms) =>
    new Promise((begin, fail) => {
      const hold = async (): Promise<void> => {
        const take = 'SELECT 1 WHERE pg_try_advisory_lock($1, $2)';
        while (!(await query(take, [LANES, lane])).length) await sleep(ASK_AGAIN_MS);
        begin();
        await sleep(ms);
        await query('SELECT pg_advisory_unlock($1, $2)', [LANES, lane]);
      };
      lanes.run(String(lane), hold).catch(fail);
    });
}
