// A backup is a SQLite file with the same rows, whichever engine they came from.
import { randomUUID } from 'node:crypto';
import { closeSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Fault } from './checkup.js';
import { Database, prefixesOf, tombstoneOf } from './database.js';
import { DamagedData } from './failures.js';
import { createSqlite } from './sqlite.js';
import { releaseClosedFiles } from './sqlite-connection.js';

export const UNFINISHED = '.unfinished';

/** The file appears whole or not at all. Gives the servers that a damaged disk kept out of it. */
export async function writeBackup(source: Database, servers: string[], file: string): Promise<Fault[]> {
  const unfinished = `${file}.${randomUUID().slice(0, 8)}${UNFINISHED}`;
  try {
    const copy = new Database(await createSqlite(unfinished));
    const unread = await copy.engine.atomically(() => copyReadable(source, copy, servers)).finally(() => copy.close());
    await renameDurably(unfinished, file);
    return unread;
  } catch (error) {
    await releaseClosedFiles();
    rmSync(unfinished, { force: true });
    throw error;
  }
}

/** Puts the source's rows in place of all that those servers have, or changes nothing. Other servers are left alone. */
export function replaceServers(
  target: Database,
  servers: string[],
  sourceOf: (server: string) => Database | Promise<Database>,
): Promise<void> {
  return target.engine.atomically(async () => {
    for (const server of servers) {
      await clearServer(target, server);
      await copyServer(await sourceOf(server), target, server);
    }
  });
}

/** A rename outlasts a power cut only once its folder is synced. Windows needs no such step, and allows none. */
export async function renameDurably(from: string, to: string): Promise<void> {
  if (process.platform === 'win32') {
    await releaseClosedFiles();
    return renameSync(from, to);
  }
  renameSync(from, to);
  const folder = openSync(dirname(to), 'r');
  try {
    fsyncSync(folder);
  } finally {
    closeSync(folder);
  }
}

async function copyReadable(source: Database, copy: Database, servers: string[]): Promise<Fault[]> {
  const unread: Fault[] = [];
  for (const server of servers) {
    try {
      await copyServer(source, copy, server);
    } catch (error) {
      if (!(error instanceof DamagedData)) throw error;
      unread.push({ server, error });
      await clearServer(copy, server);
    }
  }
  return unread;
}

/** The rows stay unparsed, so that a newer format comes through. Previews that wait for `Confirm` stay behind. */
async function copyServer(from: Database, to: Database, server: string): Promise<void> {
  for (const prefix of prefixesOf(server)) {
    for await (const page of from.engine.rows.unexpiring(prefix)) await to.setStored(page);
  }
  const key = tombstoneOf(server);
  const tombstone = await from.get(key);
  if (tombstone) await to.set([{ key, value: tombstone }]);
}

async function clearServer(database: Database, server: string): Promise<void> {
  for (const prefix of prefixesOf(server)) await database.engine.rows.clear(prefix);
}
