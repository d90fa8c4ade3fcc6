import { closeSync, existsSync, mkdirSync, openSync, realpathSync, renameSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import KeyvSqlite from '@keyv/sqlite';
import Libsql from 'libsql';
import { Refusal } from '../ladder/refusal.js';
import type { Engine } from './database.js';
import { DamagedData, NoLadders, reasonOf } from './failures.js';
import { type Query, Rows } from './rows.js';
import { scrubPages } from './scrub.js';
import { releaseClosedFiles, SqliteConnection } from './sqlite-connection.js';

/** A scrub relies on `secure_delete`, and a backup may one day be used as the database. */
const WRITING = 'PRAGMA synchronous = FULL; PRAGMA secure_delete = ON';

const BYTES_IN_USE = `SELECT (page_count - freelist_count) * page_size AS bytes
  FROM pragma_page_count, pragma_freelist_count, pragma_page_size`;

/** For this process alone. */
export async function openSqlite(file: string): Promise<Engine> {
  const unlock = takeLock(file);
  try {
    const connection = new SqliteConnection(file, `PRAGMA journal_mode = WAL; ${WRITING}`);
    const engine = await createEngine(connection, true);
    // A crash may have come between an erasure and its scrub.
    connection.emptyLog();
    const release = async (): Promise<void> => {
      connection.emptyLog();
      connection.close();
      unlock();
    };
    return { ...engine, release };
  } catch (error) {
    unlock();
    throw error;
  }
}

/** Sees the file as it is now, whatever a running bot writes later. */
export async function readSqlite(file: string): Promise<Engine> {
  if (!existsSync(file)) throw new Error('there is no such file');
  if (!statSync(file).isFile()) throw new Error('it is not a file');
  // Longer than a writer waits: a bot that is starting or stopping has the file to itself for a moment.
  const connection = new SqliteConnection(file, 'PRAGMA busy_timeout = 5000; PRAGMA query_only = ON; BEGIN');
  try {
    const tables = connection.run("SELECT 1 FROM sqlite_master WHERE name = 'keyv'");
    if (!tables.length) throw new NoLadders();
  } catch (error) {
    connection.close();
    throw error;
  }
  return createEngine(connection, false);
}

/** One plain file, with no log or lock beside it. */
export function createSqlite(file: string): Promise<Engine> {
  createPrivately(file);
  return createEngine(new SqliteConnection(file, `PRAGMA journal_mode = MEMORY; ${WRITING}`), true);
}

/** In memory, and so with no file to scrub. */
export async function scratchSqlite(): Promise<Engine> {
  const engine = await createEngine(new SqliteConnection(':memory:', ''), true);
  return { ...engine, scrub: async () => true };
}

/** Makes way for a restore. A damaged file cannot be copied row by row, so it is kept as it is. */
export async function setAsideIfDamaged(file: string, aside: string): Promise<boolean> {
  const unlock = takeLock(file);
  try {
    const real = realpathSync(file);
    if (!isDamaged(real)) return false;
    await releaseClosedFiles();
    for (const end of ['-wal', '-shm', '']) if (existsSync(real + end)) renameSync(real + end, aside + end);
    return true;
  } finally {
    unlock();
  }
}

/** Whether a program other than the bot, whose writes are brief, keeps everyone from writing. */
export function isLocked(file: string): boolean {
  try {
    new SqliteConnection(file, 'PRAGMA busy_timeout = 3000; BEGIN IMMEDIATE').close();
    return false;
  } catch (error) {
    return reasonOf(error) === 'locked';
  }
}

function isDamaged(file: string): boolean {
  const connection = new SqliteConnection(file, '');
  try {
    return damageIn(connection) !== undefined;
  } finally {
    connection.close();
  }
}

function damageIn(connection: SqliteConnection): string | undefined {
  try {
    const finding = connection.run<{ integrity_check: string }>('PRAGMA integrity_check(1)')[0]?.integrity_check;
    return finding === 'ok' ? undefined : (finding?.split('\n').at(-1) ?? 'unreadable');
  } catch (error) {
    if (error instanceof DamagedData) return 'unreadable';
    throw error;
  }
}

async function createEngine(connection: SqliteConnection, canWrite: boolean): Promise<Engine> {
  const query: Query = async (sql, values = []) => {
    if (connection.returnsRows(sql)) return connection.run(sql, values);
    // The adapter tidies up as it opens and reads. A reader leaves that to the writer.
    return canWrite ? connection.transaction(() => connection.run(sql, values)) : [];
  };
  // @keyv/sqlite's own drivers need Node 22 or a compiler.
  const driver = { query: (sql: string, ...values: unknown[]) => query(sql, values), close: async () => {} };
  const adapter = new KeyvSqlite({ driver: { name: 'custom', connect: async () => driver } });
  await adapter.ready.catch((error) => {
    connection.close();
    throw error;
  });
  const rows = new Rows(query, 'keyv');
  return {
    adapter,
    rows,
    isReadOnly: !canWrite,
    owns: () => canWrite,
    lost: new Promise(() => {}),
    atomically: (task) => connection.atomically(task),
    scrub: async () => (await scrubPages(connection)) && connection.emptyLog(),
    damage: async () => damageIn(connection),
    bytes: async () => connection.run<{ bytes: number }>(BYTES_IN_USE)[0]?.bytes ?? 0,
    release: async () => connection.close(),
  };
}

/** SQLite gives its log files the database's own permissions. */
function createPrivately(file: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  // Only ever creates: closing a descriptor of an existing file would drop this process's locks on it.
  if (!existsSync(file)) closeSync(openSync(file, 'a', 0o600));
}

/** The system drops this lock when the process dies, however it dies. Gives the way to drop it sooner. */
function takeLock(file: string): () => void {
  createPrivately(file);
  if (!statSync(file).isFile()) throw new Error('it is not a file');
  // By the real path, or a link to the file would have a lock of its own.
  const lockFile = `${realpathSync(file)}.lock`;
  createPrivately(lockFile);
  const lock = new Libsql(lockFile);
  try {
    lock.exec('PRAGMA busy_timeout = 0; PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    if (reasonOf(error) !== 'locked') throw error;
    throw new Refusal(`Another club-ladder process is using ${file}. Stop that one first.`);
  }
  return () => {
    lock.exec('ROLLBACK');
    lock.close();
  };
}
