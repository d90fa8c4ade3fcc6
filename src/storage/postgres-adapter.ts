// Keyv's PostgreSQL adapter, on the one connection that holds this process's locks.
import { EventEmitter } from 'node:events';
import KeyvPostgres from '@keyv/postgres';
import type pg from 'pg';
import type { Query } from './rows.js';

type Done = (error: unknown, result?: { rows: unknown[] }) => void;

/**
 * The adapter opens a pool, whose own connections would outlive the locks. So the pool is given, as its `Client`
 * option, a class that connects to nothing and passes each statement to `query`.
 */
export async function createAdapter(query: Query, table: string): Promise<KeyvPostgres> {
  // The table is there already. The adapter's own set-up is skipped, since its ALTER TABLE would queue behind a
  // backup and stall every shard.
  let send: Query = async () => [];

  class ForwardingClient extends EventEmitter {
    connect(done: () => void): void {
      done();
    }

    query(sql: string, values: unknown[] | undefined, done: Done): void {
      send(sql, values).then((rows) => done(undefined, { rows }), done);
    }

    end(done: () => void): void {
      done();
    }
  }

  const Client = ForwardingClient as unknown as pg.PoolConfig['Client'];
  // A client for each statement, so that none waits in the pool: the session has its own queue.
  const adapter = new KeyvPostgres({ table, Client, max: Number.POSITIVE_INFINITY, maxUses: 1 });
  // A first read waits for the set-up to end.
  await adapter.has('');
  send = query;
  return adapter;
}
