import { createHash } from 'node:crypto';
import { crc32 } from 'node:zlib';
import Keyv, { type KeyvStorageAdapter } from 'keyv';
import { chunks } from '../engine/lists.js';
import type { Refusal } from '../ladder/refusal.js';
import { giveWay, HOST } from '../paced.js';
import type { TakeTurn } from '../shards.js';
import { DamagedData } from './failures.js';
import type { Rows, StoredRow } from './rows.js';
import { serverOf } from './rows.js';

/** What differs between database engines. */
export interface Engine {
  adapter: KeyvStorageAdapter & { clearExpired(): Promise<void> };
  rows: Rows;
  isReadOnly: boolean;
  /** Whether this process may write for that server. */
  owns(server: string): boolean;
  /** Gives the reason once this process can never write again. */
  lost: Promise<Refusal>;
  /** Only where several processes can share the database. */
  takeTurn?: TakeTurn;
  /** All of the task's writes or none. Only for a process that does nothing else meanwhile. */
  atomically<T>(task: () => Promise<T>): Promise<T>;
  /** Clears what was deleted out of the files too, as far as the engine lets a client. False if some has to wait. */
  scrub(): Promise<boolean>;
  /** What is wrong with the files themselves, if the engine lets a client see. */
  damage(): Promise<string | undefined>;
  bytes(): Promise<number>;
  /** Lets another process in. */
  release(): Promise<void>;
}

export interface Row {
  key: string;
  value: unknown;
  /** Milliseconds until it expires. */
  ttl?: number;
}

/** Keyv's SQLite adapter splits anything larger into several statements. */
const ATOMIC_ROWS = 249;

const checksum = (json: string): string => crc32(json).toString(16).padStart(8, '0');

/** JSON behind a checksum: without one, a digit that the disk has changed would pass for a valid game. */
const serialization = {
  stringify(value: unknown): string {
    const json = JSON.stringify(value);
    return `${checksum(json)} ${json}`;
  },
  parse<T>(text: string): T {
    const json = text.slice(9);
    if (!text.startsWith(checksum(json))) throw new DamagedData('a stored row is garbled');
    return JSON.parse(json);
  },
};

/** Every key starts with its server, but for the heads, which lie together so that they can be listed. */
export const prefixesOf = (server: string): string[] => [`${server}/`, `head/${server}/`];
/** The key that stands for an erased server without naming it. It has no slash, so it outlasts the server's rows. */
export const tombstoneOf = (server: string): string => `erased-${createHash('sha256').update(server).digest('hex')}`;

function checkStored(outcomes: boolean[] | undefined): void {
  if (outcomes?.includes(false)) throw new Error('the database refused a write');
}

/** Keyv, with every failure thrown: a failed read must never look like an empty ladder. */
export class Database {
  readonly #keyv: Keyv;
  failedWrites = 0;

  constructor(readonly engine: Engine) {
    // No 'error' listener, on purpose: with one, Keyv answers `undefined` instead of throwing.
    // The adapters leave out expired rows themselves, and Keyv's second check would delete outside a transaction.
    this.#keyv = new Keyv({ store: engine.adapter, serialization, checkExpired: false });
  }

  get(key: string): Promise<unknown> {
    return this.#keyv.get(key);
  }

  async getMany(keys: string[]): Promise<unknown[]> {
    return keys.length ? this.#keyv.getMany(keys) : [];
  }

  keys(prefix: string): Promise<string[]> {
    return this.engine.rows.keys(prefix);
  }

  /** Stores all of the rows or none. */
  async set(rows: Row[]): Promise<void> {
    if (rows.length > ATOMIC_ROWS) throw new Error(`${rows.length} rows cannot be written atomically`);
    for (const { key } of rows) this.#checkOwner(key);
    try {
      checkStored(await this.#keyv.setMany(rows));
    } catch (error) {
      this.failedWrites++;
      throw error;
    }
  }

  /** Rows just as another database holds them. */
  async setStored(rows: StoredRow[]): Promise<void> {
    for (const { key } of rows) this.#checkOwner(key);
    checkStored(await this.engine.adapter.setMany(rows));
  }

  async delete(keys: string[]): Promise<void> {
    for (const page of chunks(keys, ATOMIC_ROWS)) {
      for (const key of page) this.#checkOwner(key);
      await this.engine.rows.delete(page);
      await giveWay(serverOf(page[0] ?? ''));
    }
  }

  /** Every server that has anything stored. */
  async servers(): Promise<string[]> {
    const roots = await this.engine.rows.roots();
    const heads = await this.keys('head/');
    return [...new Set([...roots.filter((root) => root !== 'head'), ...heads.map(serverOf)])];
  }

  async close(): Promise<void> {
    await this.#keyv.disconnect().finally(() => this.engine.release());
  }

  #checkOwner(key: string): void {
    if (this.engine.isReadOnly) throw new Error('this process may not write');
    const server = serverOf(key);
    if (server !== HOST && !this.engine.owns(server))
      throw new Error(`this process may not write for server ${server}`);
  }
}
