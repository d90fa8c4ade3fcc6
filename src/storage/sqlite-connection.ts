import { setImmediate as nextTurn } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import Libsql from 'libsql';
import { LRUCache } from 'lru-cache';
import { DamagedData, reasonOf } from './failures.js';

/** Statements block the event loop, so a locked file is reported soon instead of waited for. */
const BUSY_TIMEOUT_MS = 200;
const EMPTY_LOG_AGAIN_MS = 2000;

/** libsql, with every write in a transaction, and a damaged file told from other failures. */
export class SqliteConnection {
  readonly #libsql: Libsql.Database;
  readonly #statements = new LRUCache<string, Libsql.Statement>({
    max: 32,
    memoMethod: (sql) => this.#libsql.prepare(sql),
  });
  #retry: NodeJS.Timeout | undefined;
  #isInTransaction = false;

  constructor(file: string, setUp: string) {
    this.#libsql = new Libsql(file);
    try {
      this.#libsql.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}; ${setUp}`);
    } catch (error) {
      this.#libsql.close();
      throw translated(error);
    }
  }

  get isOpen(): boolean {
    return this.#libsql.open;
  }

  returnsRows(sql: string): boolean {
    try {
      return this.#statements.memo(sql).reader;
    } catch (error) {
      throw translated(error);
    }
  }

  run<T>(sql: string, values: unknown[] = []): T[] {
    try {
      return this.#statements.memo(sql).all(values) as T[];
    } catch (error) {
      this.#statements.delete(sql);
      throw translated(error);
    }
  }

  /** After one failed statement outside a transaction, libsql acknowledges later writes and never commits them. */
  transaction<T>(task: () => T): T {
    if (this.#isInTransaction) return task();
    this.#libsql.exec('BEGIN IMMEDIATE');
    try {
      const result = task();
      this.#libsql.exec('COMMIT');
      return result;
    } finally {
      this.#rollBack();
    }
  }

  async atomically<T>(task: () => Promise<T>): Promise<T> {
    this.#libsql.exec('BEGIN IMMEDIATE');
    this.#isInTransaction = true;
    try {
      const result = await task();
      this.#libsql.exec('COMMIT');
      return result;
    } finally {
      this.#isInTransaction = false;
      this.#rollBack();
    }
  }

  /**
   * Old copies of rows linger in the log. A reader, such as a backup, or a full disk puts this off until it can be done,
   * and then it gives false.
   */
  emptyLog(): boolean {
    clearTimeout(this.#retry);
    const isEmpty = this.#checkpoint();
    if (!isEmpty) this.#retry = setTimeout(() => this.emptyLog(), EMPTY_LOG_AGAIN_MS).unref();
    return isEmpty;
  }

  close(): void {
    clearTimeout(this.#retry);
    this.#rollBack();
    this.#statements.clear();
    this.#libsql.close();
  }

  #checkpoint(): boolean {
    // Waiting for a reader would hold up every server.
    this.#libsql.exec('PRAGMA busy_timeout = 0');
    try {
      return this.run<{ busy: number }>('PRAGMA wal_checkpoint(TRUNCATE)')[0]?.busy === 0;
    } catch {
      return false;
    } finally {
      this.#libsql.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
    }
  }

  #rollBack(): void {
    if (this.#libsql.inTransaction) this.#libsql.exec('ROLLBACK');
  }
}

/**
 * libsql keeps a closed file open until its statements are collected (libsql-js issue 228), and Windows neither renames
 * nor deletes an open file. Await this before either.
 */
export async function releaseClosedFiles(): Promise<void> {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  // Native finalizers run in the next turn.
  await nextTurn();
}

function translated(error: unknown): unknown {
  return reasonOf(error) === 'damaged' ? new DamagedData('the database file is corrupt') : error;
}
