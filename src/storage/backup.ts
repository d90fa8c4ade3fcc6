// A backup is a SQLite file with the same rows, whichever engine they came from.
import { createHash, randomUUID } from 'node:crypto';
import { closeSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { z } from 'zod';
import { type Checkup, checkJournals, type Fault } from './checkup.js';
import { Database, prefixesOf } from './database.js';
import { DamagedData } from './failures.js';
import { createSqlite } from './sqlite.js';

export const UNFINISHED = '.unfinished';
/** Of each server's rows. SQLite keeps none, and a changed digit still makes a valid game. */
const CHECKSUMS = 'checksums';
const checksumsSchema = z.record(z.string(), z.string()).catch({});

/** The file appears whole or not at all. Gives the servers that a damaged disk kept out of it. */
export async function writeBackup(source: Database, servers: string[], file: string): Promise<Fault[]> {
  const unfinished = `${file}.${randomUUID().slice(0, 8)}${UNFINISHED}`;
  try {
    const copy = new Database(await createSqlite(unfinished));
    const unread = await copy.engine.atomically(() => copyReadable(source, copy, servers)).finally(() => copy.close());
    moveForGood(unfinished, file);
    return unread;
  } finally {
    rmSync(unfinished, { force: true });
  }
}

/** Replays the journals, and compares the rows with what was saved. A database's own file has no checksums. */
export async function checkBackup(backup: Database, servers: string[]): Promise<Checkup> {
  const checkup = await checkJournals(backup, servers);
  const checksums = checksumsSchema.parse(await backup.get(CHECKSUMS));
  for (const server of servers) {
    if (!checksums[server] || checksums[server] === (await readServer(backup, server))) continue;
    checkup.faults.push({ server, error: new DamagedData('its rows have changed since the backup was made') });
  }
  return checkup;
}

/** Puts the backup's rows in place of all that those servers have, or changes nothing. Other servers are left alone. */
export function replaceServers(target: Database, backup: Database, servers: string[]): Promise<void> {
  return target.engine.atomically(async () => {
    for (const server of servers) {
      await clearServer(target, server);
      await readServer(backup, server, target);
    }
  });
}

/** A rename outlasts a power cut only once its folder is synced. Windows needs no such step, and allows none. */
export function moveForGood(from: string, to: string): void {
  renameSync(from, to);
  if (process.platform === 'win32') return;
  const folder = openSync(dirname(to), 'r');
  try {
    fsyncSync(folder);
  } finally {
    closeSync(folder);
  }
}

async function copyReadable(source: Database, copy: Database, servers: string[]): Promise<Fault[]> {
  const unread: Fault[] = [];
  const checksums: Record<string, string> = {};
  for (const server of servers) {
    try {
      checksums[server] = await readServer(source, server, copy);
    } catch (error) {
      if (!(error instanceof DamagedData)) throw error;
      unread.push({ server, error });
      await clearServer(copy, server);
    }
  }
  await copy.set([{ key: CHECKSUMS, value: checksums }]);
  return unread;
}

/**
 * Gives the checksum of a server's rows, and copies them on the way. They stay unparsed, so that a newer format
 * comes through. Previews that wait for `Confirm` stay behind.
 */
async function readServer(source: Database, server: string, copy?: Database): Promise<string> {
  const hash = createHash('sha256');
  for (const prefix of prefixesOf(server)) {
    for await (const page of source.engine.rows.lasting(prefix)) {
      for (const { key, value } of page) hash.update(`${key}\n${value}\n`);
      await copy?.setStored(page);
    }
  }
  return hash.digest('base64');
}

async function clearServer(database: Database, server: string): Promise<void> {
  for (const prefix of prefixesOf(server)) await database.engine.rows.clear(prefix);
}
