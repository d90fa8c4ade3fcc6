// How far a server's games have been collected from the sites. The row SERVER/cursors is overwritten, and names nobody.
// Every server with a proved account has one. Without it, collecting only looks further back.

import { z } from 'zod';
import { chunks } from '../engine/lists.js';
import { SITE_KEYS } from '../ladder/games/links.js';
import type { Database } from './database.js';
import { ignoreDamage } from './failures.js';

const cursorSchema = z.object({
  /** Where the next look begins. A game that is still being played holds it back. */
  from: z.number(),
  /** The oldest of the latest looks at each player. */
  checkedAt: z.number(),
});
const cursorsSchema = z.partialRecord(z.enum(SITE_KEYS), cursorSchema);

export type Cursor = z.infer<typeof cursorSchema>;
/** A site on which nothing is watched has none. */
export type Cursors = z.infer<typeof cursorsSchema>;

const ROWS_A_PAGE = 200;

const keyOf = (server: string): string => `${server}/cursors`;

/** Of those servers that have a row. If one is garbled, its neighbours seem to have empty ones too. */
export async function readCursors(database: Database, servers: string[]): Promise<Map<string, Cursors>> {
  const found = new Map<string, Cursors>();
  for (const page of chunks(servers, ROWS_A_PAGE)) {
    const rows = (await database.getMany(page.map(keyOf)).catch(ignoreDamage)) ?? page.map(() => ({}));
    for (const [index, server] of page.entries()) {
      if (rows[index] !== undefined) found.set(server, cursorsSchema.safeParse(rows[index]).data ?? {});
    }
  }
  return found;
}

export async function writeCursors(database: Database, cursors: Map<string, Cursors>): Promise<void> {
  const rows = [...cursors].map(([server, value]) => ({ key: keyOf(server), value }));
  for (const page of chunks(rows, ROWS_A_PAGE)) await database.set(page);
}

export const deleteCursors = (database: Database, server: string): Promise<void> => database.delete([keyOf(server)]);
