// One ladder's entries as rows:
//   head/SERVER/LADDER              how many entries there are, and when the ladder's next job is due
//   SERVER/LADDER/entry/N           an entry, without its details
//   SERVER/LADDER/entry/N/PART      one of its facts, if they are too large for one row
//   SERVER/LADDER/details/N         its details, which alone are ever rewritten
//   SERVER/LADDER/redatings         the true times of entries that a wrong clock dated in the future
// An entry exists once the head counts it. The head moves in the same write as the entry.

import { z } from 'zod';
import { chunks } from '../engine/lists.js';
import { type Detail, type Entry, entrySchema, FORMAT } from '../ladder/facts.js';
import { Redater, type Redating, redatingSchema } from '../ladder/redating.js';
import { upgrade } from '../ladder/upgrade.js';
import { giveWay } from '../paced.js';
import type { Database, Row } from './database.js';
import { DamagedData } from './failures.js';

export interface Address {
  server: string;
  ladder: number;
}

/** Gives the same detail to keep it, another to replace it, or nothing to erase it. */
export type DetailEdit = (detail: Detail) => Detail | undefined;

export const HEADS = 'head/';
const PAGE = 200;
/** An import's details can be thousands, so few rows of them are fetched at once, and other work runs before a long one. */
const DETAIL_ROWS = 10;
const MANY_DETAILS = 100;

export const headSchema = z.object({
  length: z.int().nonnegative(),
  wake: z.number().nullable(),
  /** When `wake` was worked out. */
  sleptAt: z.number().optional(),
});
const rowSchema = z.looseObject({ format: z.number(), parts: z.int().optional(), hasDetails: z.boolean().optional() });
const partSchema = entrySchema.pick({ facts: true });
const detailsSchema = entrySchema.shape.details;

export const pathOf = ({ server, ladder }: Address): string => `${server}/${ladder}`;

export function addressOf(path: string): Address {
  const [server = '', ladder] = path.split('/');
  return { server, ladder: Number(ladder) };
}

export const keyOfRow = (address: Address, kind: 'entry' | 'details', number: number): string =>
  `${pathOf(address)}/${kind}/${number}`;

/** Every ladder that has an entry, or only one server's. */
export async function storedAddresses(database: Database, server?: string): Promise<Address[]> {
  const keys = await database.keys(server === undefined ? HEADS : `${HEADS}${server}/`);
  return keys.map((key) => addressOf(key.slice(HEADS.length)));
}

export class Journal {
  readonly #database: Database;
  readonly #path: string;

  /** `unstored` is a redating by a process that may only read. */
  constructor(
    database: Database,
    private readonly address: Address,
    private readonly unstored?: Redating,
  ) {
    this.#database = database;
    this.#path = pathOf(address);
  }

  async length(): Promise<number> {
    const [head, first] = await this.#database.getMany([HEADS + this.#path, this.#key('entry', 1)]);
    if (head === undefined && first === undefined) return 0;
    return check(headSchema, head, 'the count of its entries').length;
  }

  /** Checks each entry, and stops at the first that is missing or not understood. */
  async *entries(): AsyncGenerator<Entry[]> {
    const length = await this.length();
    const redatings = [...(await this.#redatings()), ...(this.unstored ? [this.unstored] : [])];
    const redaters = redatings.map((redating) => new Redater(redating));
    for (let first = 1; first <= length; first += PAGE) {
      const numbers = Array.from({ length: Math.min(PAGE, length - first + 1) }, (_, index) => first + index);
      let page = await this.#readPage(numbers);
      for (const redater of redaters) page = page.map((entry) => redater.mend(entry));
      yield page;
      await giveWay(this.address.server);
    }
  }

  /** Adds entries after the first `length`, and asks the jobs to look at the ladder. */
  async append(length: number, entries: Entry[]): Promise<void> {
    const rows: Row[] = [];
    for (const [index, { facts, details, ...rest }] of entries.entries()) {
      const number = length + index + 1;
      const key = this.#key('entry', number);
      const isLarge = facts.some((fact) => fact.type === 'batch');
      if (isLarge) await this.#writeParts(key, facts);
      const body = isLarge ? { parts: facts.length } : { facts };
      rows.push({ key, value: { ...rest, ...body, hasDetails: details.length > 0 || undefined } });
      if (details.length) rows.push({ key: this.#key('details', number), value: details });
    }
    await this.#database.set([...rows, this.#head(length + entries.length, 0)]);
  }

  setWake(length: number, wake: number | undefined, now: number): Promise<void> {
    return this.#database.set([this.#head(length, wake ?? null, now)]);
  }

  /** From now on, the entries are read with these times. */
  async redate(redating: Redating): Promise<void> {
    const row = { key: `${this.#path}/redatings`, value: [...(await this.#redatings()), redating] };
    await this.#database.set([row, this.#head(await this.length(), 0)]);
  }

  /** Each entry's details, newest first, without its facts. */
  async *details(): AsyncGenerator<Detail[]> {
    for (const page of chunks(await this.#detailKeys(), PAGE)) {
      for await (const row of this.#readDetails(page)) yield checkedDetails(row);
      await giveWay(this.address.server);
    }
  }

  /** Puts what `edit` gives in place of each detail. Newest first, so that after a crash the same erasure still finds its member. */
  async editDetails(edit: DetailEdit): Promise<void> {
    for (const page of chunks(await this.#detailKeys(), PAGE)) {
      const rows: Row[] = [];
      for await (const row of this.#readDetails(page)) {
        const details = checkedDetails(row);
        const edited = details.map(edit);
        const isUnchanged = edited.every((detail, place) => detail === details[place]);
        if (!isUnchanged) rows.push({ key: row.key, value: edited.filter((detail) => detail !== undefined) });
      }
      if (rows.length) await this.#database.set(rows);
      await giveWay(this.address.server);
    }
  }

  async remove(): Promise<void> {
    await this.#database.delete([HEADS + this.#path, ...(await this.#database.keys(`${this.#path}/`))]);
  }

  /** One by one, so that nobody waits for a huge write. Until the head moves, nothing reads them. */
  async #writeParts(key: string, facts: Entry['facts']): Promise<void> {
    for (const [part, fact] of facts.entries()) {
      await this.#database.set([{ key: `${key}/${part}`, value: fact }]);
      await giveWay(this.address.server);
    }
  }

  async #redatings(): Promise<Redating[]> {
    const stored = await this.#database.get(`${this.#path}/redatings`);
    return check(z.array(redatingSchema), stored ?? [], 'the list of mended dates');
  }

  /** Newest first. */
  async #detailKeys(): Promise<string[]> {
    const keys = await this.#database.keys(`${this.#path}/details/`);
    return keys.sort((a, b) => entryOf(b) - entryOf(a));
  }

  async *#readDetails(keys: string[]): AsyncGenerator<Row, undefined> {
    for (const page of chunks(keys, DETAIL_ROWS)) {
      const values = await this.#database.getMany(page);
      for (const [index, key] of page.entries()) {
        const value = values[index];
        if (Array.isArray(value) && value.length > MANY_DETAILS) await giveWay(this.address.server);
        yield { key, value };
      }
    }
  }

  async #readPage(numbers: number[]): Promise<Entry[]> {
    const stored = await this.#database.getMany(numbers.map((number) => this.#key('entry', number)));
    const rows = numbers.map((number, index) => ({ number, row: check(rowSchema, stored[index], `entry ${number}`) }));
    const detailed = rows.filter(({ row }) => row.hasDetails).map(({ number }) => number);
    const details = this.#readDetails(detailed.map((number) => this.#key('details', number)));
    const entries: Entry[] = [];
    for (const { number, row } of rows) {
      if (row.format > FORMAT) {
        throw new DamagedData(`entry ${number} was written by a newer club-ladder (format ${row.format})`, true);
      }
      const { parts, hasDetails, ...rest } = row;
      const itsDetails = hasDetails ? (await details.next()).value?.value : [];
      const whole = { facts: parts ? [] : undefined, ...rest, details: itsDetails };
      const entry = check(entrySchema, upgrade(whole, row.format), `entry ${number}`);
      for (let part = 0; part < (parts ?? 0); part++) {
        const fact = await this.#database.get(`${this.#key('entry', number)}/${part}`);
        const stored = fact === undefined ? undefined : upgrade({ facts: [fact] }, row.format);
        entry.facts.push(...check(partSchema, stored, `part ${part} of entry ${number}`).facts);
        await giveWay(this.address.server);
      }
      entries.push(entry);
    }
    return entries;
  }

  #key(kind: 'entry' | 'details', number: number): string {
    return keyOfRow(this.address, kind, number);
  }

  #head(length: number, wake: number | null, sleptAt?: number): Row {
    return { key: HEADS + this.#path, value: { length, wake, sleptAt } };
  }
}

const entryOf = (key: string): number => Number(key.slice(key.lastIndexOf('/') + 1));

const checkedDetails = ({ key, value }: Row): Detail[] =>
  check(detailsSchema, value, `entry ${entryOf(key)}'s details`);

export function check<T>(schema: z.ZodType<T>, stored: unknown, what: string): T {
  if (stored === undefined) throw new DamagedData(`${what} is missing`);
  const parsed = schema.safeParse(stored);
  if (parsed.success) return parsed.data;
  throw new DamagedData(`${what} is not understood (at ${parsed.error.issues[0]?.path.join('.') || 'its top'})`);
}
