import Keyv, { type KeyvStorageAdapter } from 'keyv';

/** What differs between database engines. */
export interface Engine {
  adapter: KeyvStorageAdapter & { clearExpired(): Promise<void> };
  /** Keyv can only iterate over everything, values included. */
  keys(prefix: string): Promise<string[]>;
  /** Makes sure that what was deleted is gone from the files too. */
  scrub(): Promise<void>;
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

// Keyv's own serializer visits every value in search of Buffers, which is slow on an import.
const json = {
  stringify: (value: unknown): string => JSON.stringify(value),
  parse: <T>(text: string): T => JSON.parse(text),
};

/** Keyv, with every failure thrown: a failed read must never look like an empty ladder. */
export class Database {
  readonly #keyv: Keyv;

  constructor(readonly engine: Engine) {
    // No 'error' listener, on purpose: with one, Keyv answers `undefined` instead of throwing.
    this.#keyv = new Keyv({ store: engine.adapter, serialization: json });
  }

  get(key: string): Promise<unknown> {
    return this.#keyv.get(key);
  }

  async getMany(keys: string[]): Promise<unknown[]> {
    return keys.length ? this.#keyv.getMany(keys) : [];
  }

  /** Stores all of the rows or none. */
  async set(rows: Row[]): Promise<void> {
    if (rows.length > ATOMIC_ROWS) throw new Error(`${rows.length} rows cannot be written atomically`);
    if ((await this.#keyv.setMany(rows)).includes(false)) throw new Error('the database refused a write');
  }

  async delete(keys: string[]): Promise<void> {
    for (let from = 0; from < keys.length; from += ATOMIC_ROWS) {
      await this.#keyv.deleteMany(keys.slice(from, from + ATOMIC_ROWS));
      await new Promise(setImmediate);
    }
  }

  async close(): Promise<void> {
    await this.#keyv.disconnect().finally(() => this.engine.release());
  }
}
