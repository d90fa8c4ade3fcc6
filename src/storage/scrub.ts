// Clears deleted rows out of an SQLite file. `secure_delete` zeroes a row where it lies, and every page that is freed. But
// when SQLite moves rows between pages, it leaves copies in a page's unallocated region, between its cell pointers and its
// cells (sqlite.org/fileformat2.html, "B-tree Pages"). VACUUM drops those too, but stops all writes and holds the whole
// file in memory. So they are zeroed where they are. SQLite never reads that region.
import { giveWay, HOST } from '../paced.js';
import type { SqliteConnection } from './sqlite-connection.js';

const PAGES_A_STEP = 64;
/**
 * A write that splits a page can give it a lower number, copies and all, and so move it behind a pass. To stay, a copy
 * would have to slip past both in that way.
 */
const PASSES = 2;
/** By a b-tree page's first byte, which is its type. */
const HEADER_BYTES: Record<number, number> = { 2: 12, 5: 12, 10: 8, 13: 8 };
/** The highest first byte of a pointer map page, which only a file with `auto_vacuum` has. */
const POINTER_MAP_TYPES = 5;

const FILE = 'SELECT page_count AS pages, auto_vacuum AS autoVacuum FROM pragma_page_count, pragma_auto_vacuum';
const READ = 'SELECT pgno, data FROM json_each(?) CROSS JOIN sqlite_dbpage ON pgno = value';
const WRITE = 'UPDATE sqlite_dbpage SET data = ? WHERE pgno = ?';

/** Others write between its steps. Gives false if the connection was closed before the end. */
export async function scrubPages(connection: SqliteConnection): Promise<boolean> {
  for (let pass = 0; pass < PASSES; pass++) {
    if (!(await scrubOnce(connection))) return false;
  }
  return true;
}

async function scrubOnce(connection: SqliteConnection): Promise<boolean> {
  // The first page holds only the schema.
  for (let first = 2; connection.isOpen; first += PAGES_A_STEP) {
    const isDone = connection.transaction(() => scrubFrom(connection, first));
    if (isDone) return true;
    await giveWay(HOST);
  }
  return false;
}

/** Gives whether it has reached the end of the file. */
function scrubFrom(connection: SqliteConnection, first: number): boolean {
  const [file] = connection.run<{ pages: number; autoVacuum: number }>(FILE);
  if (!file) throw new Error('the database does not tell its size');
  // Overflow and freelist pages begin with a page number, which must never pass for a type.
  const highestOtherByte = Math.max(file.pages >>> 24, file.autoVacuum ? POINTER_MAP_TYPES : 0);
  const numbers = Array.from({ length: PAGES_A_STEP }, (_, index) => first + index);
  for (const { pgno, data } of connection.run<{ pgno: number; data: ArrayBuffer }>(READ, [JSON.stringify(numbers)])) {
    const page = Buffer.from(data);
    if (page.readUInt8(0) <= highestOtherByte) continue;
    const region = unallocatedRegion(page);
    if (!region || region.equals(Buffer.alloc(region.length))) continue;
    region.fill(0);
    connection.run(WRITE, [page, pgno]);
  }
  return first + PAGES_A_STEP > file.pages;
}

/** Undefined if the page has none, or is damaged: what can be salvaged of it must stay. */
function unallocatedRegion(page: Buffer): Buffer | undefined {
  const headerBytes = HEADER_BYTES[page.readUInt8(0)];
  if (!headerBytes) return undefined;
  const start = headerBytes + 2 * page.readUInt16BE(3);
  const end = page.readUInt16BE(5) || 65_536;
  if (start >= end || end > page.length) return undefined;
  for (let pointer = headerBytes; pointer < start; pointer += 2) {
    if (page.readUInt16BE(pointer) < end) return undefined;
  }
  return page.subarray(start, end);
}
