import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import KeyvSqlite, { type SqliteDriver } from '@keyv/sqlite';
import Libsql from 'libsql';
import { LRUCache } from 'lru-cache';
import { Refusal } from '../ladder/refusal.js';
import type { Engine } from './database.js';

/** Statements block the event loop, so a locked file is reported soon instead of waited for. */
const BUSY_TIMEOUT_MS = 200;

export async function openSqlite(file: string): Promise<Engine> {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const lock = takeLock(file);
  try {
    const connection = connect(file);
    const adapter = new KeyvSqlite({ uri: `sqlite://${file}`, driver: driverOn(connection) });
    await adapter.ready;
    return {
      adapter,
      keys: async (prefix) => {
        const rows = await adapter.query('SELECT key FROM keyv WHERE key >= ? AND key < ?', prefix, `${prefix}\uffff`);
        return (rows as { key: string }[]).map((row) => row.key);
      },
      scrub: async () => emptyLog(connection),
      release: async () => releaseLock(lock),
    };
  } catch (error) {
    releaseLock(lock);
    throw error;
  }
}

/** SQLite gives its log files the database's own permissions. */
function openPrivately(file: string): Libsql.Database {
  // Only ever creates: closing a descriptor of an existing file would drop this process's locks on it.
  try {
    closeSync(openSync(file, 'wx', 0o600));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
  return new Libsql(file);
}

/** The system drops this lock when the process dies, however it dies. */
function takeLock(file: string): Libsql.Database {
  const lock = openPrivately(`${file}.lock`);
  try {
    lock.exec('PRAGMA busy_timeout = 0; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    return lock;
  } catch (error) {
    lock.close();
    if ((error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
    throw new Refusal(`Another club-ladder process is using ${file}. Stop that one first.`);
  }
}

function releaseLock(lock: Libsql.Database): void {
  lock.exec('COMMIT');
  lock.close();
}

function connect(file: string): Libsql.Database {
  const connection = openPrivately(file);
  connection.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}; PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL; PRAGMA secure_delete = ON`);
  return connection;
}

function emptyLog(connection: Libsql.Database): void {
  const [result] = connection.prepare('PRAGMA wal_checkpoint(TRUNCATE)').all() as { busy: number }[];
  if (result?.busy) throw new Error('another program is reading the database, so its log could not be emptied');
}

/** @keyv/sqlite's own drivers need Node 22 or a compiler. */
function driverOn(connection: Libsql.Database): SqliteDriver {
  const statements = new LRUCache<string, Libsql.Statement>({ max: 32, memoMethod: (sql) => connection.prepare(sql) });
  const run = (sql: string, values: unknown[]): unknown[] => {
    try {
      return statements.memo(sql).all(values);
    } catch (error) {
      statements.delete(sql);
      throw error;
    }
  };
  // After one failed statement outside a transaction, libsql acknowledges later writes and never commits them.
  const write = (sql: string, values: unknown[]): unknown[] => {
    connection.exec('BEGIN IMMEDIATE');
    try {
      const rows = run(sql, values);
      connection.exec('COMMIT');
      return rows;
    } catch (error) {
      if (connection.inTransaction) connection.exec('ROLLBACK');
      throw error;
    }
  };
  const query = async (sql: string, ...values: unknown[]): Promise<unknown[]> =>
    /^\s*(SELECT|PRAGMA)/i.test(sql) ? run(sql, values) : write(sql, values);
  const close = async (): Promise<void> => {
    statements.clear();
    connection.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    connection.close();
  };
  return { name: 'custom', connect: async () => ({ query, close }) };
}
