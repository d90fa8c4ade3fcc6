// What Keyv cannot do: it only iterates over everything, values included. Both engines take this SQL.
import { giveWay, HOST } from '../paced.js';

export type Query = <T>(sql: string, values?: unknown[]) => Promise<T[]>;

/** As it lies in the table, unparsed. */
export interface StoredRow {
  key: string;
  value: string;
}

const KEYS_A_PAGE = 5000;
const ROWS_A_PAGE = 100;

/** Keys are ASCII, and both engines sort them by their bytes. */
const after = (prefix: string): string => `${prefix}\x7f`;

/** `HOST` for a key without a slash, such as a tombstone's. */
export const serverOf = (key: string): string => /^(?:head\/)?([^/]+)\//.exec(key)?.[1] ?? HOST;

export class Rows {
  constructor(
    private readonly query: Query,
    private readonly table: string,
  ) {}

  async keys(prefix: string): Promise<string[]> {
    const keys: string[] = [];
    for await (const page of this.#pages('key', prefix, KEYS_A_PAGE)) keys.push(...page.map(({ key }) => key));
    return keys;
  }

  /** Leaves out the rows that expire. */
  async *unexpiring(prefix: string): AsyncGenerator<StoredRow[]> {
    const pages = this.#pages<StoredRow & { expires: unknown }>('key, value, expires', prefix, ROWS_A_PAGE);
    for await (const page of pages) {
      yield page.filter(({ expires }) => expires === null).map(({ key, value }) => ({ key, value }));
    }
  }

  /** The different first parts of the keys, at one look-up each. */
  async roots(): Promise<string[]> {
    const roots = new Set<string>();
    const sql = `SELECT key FROM ${this.table} WHERE key > $1 ORDER BY key LIMIT 1`;
    let last = '';
    for (;;) {
      const [row] = await this.query<{ key: string }>(sql, [last]);
      if (!row) return [...roots];
      const [root = '', rest] = row.key.split('/');
      if (rest !== undefined) roots.add(root);
      last = rest === undefined ? root : after(`${root}/`);
    }
  }

  /** In place of Keyv's `deleteMany`, whose statement returns rows, and so would pass for a read on SQLite. */
  async delete(keys: string[]): Promise<void> {
    const places = keys.map((_, index) => `$${index + 1}`);
    await this.query(`DELETE FROM ${this.table} WHERE key IN (${places.join(', ')})`, keys);
  }

  async deleteExpiringAfter(time: number): Promise<void> {
    await this.query(`DELETE FROM ${this.table} WHERE expires > $1`, [time]);
  }

  async clear(prefix: string): Promise<void> {
    await this.query(`DELETE FROM ${this.table} WHERE key > $1 AND key < $2`, [prefix, after(prefix)]);
  }

  async *#pages<T extends { key: string }>(columns: string, prefix: string, size: number): AsyncGenerator<T[]> {
    const sql = `SELECT ${columns} FROM ${this.table} WHERE key > $1 AND key < $2 ORDER BY key LIMIT ${size}`;
    let last: string | undefined = prefix;
    while (last !== undefined) {
      const page: T[] = await this.query<T>(sql, [last, after(prefix)]);
      yield page;
      last = page[size - 1]?.key;
      if (last) await giveWay(serverOf(prefix));
    }
  }
}
