// Keeps a restore from undoing an erasure, or putting back on the web what was taken off it.

import { rmSync } from 'node:fs';
import { replaceServers, UNFINISHED } from '../../storage/backup.js';
import { Database } from '../../storage/database.js';
import type { Directory } from '../../storage/directory.js';
import { eraseAgain, erasuresSince, isErasedSince, type LadderErasures } from '../../storage/erased-since.js';
import { openDatabase } from '../../storage/open.js';
import { createSqlite } from '../../storage/sqlite.js';
import { releaseClosedFiles } from '../../storage/sqlite-connection.js';
import { Store } from '../../storage/store.js';
import { unpublishedSince } from '../../storage/unpublished-since.js';
import { findClock } from '../clock.js';
import type { HostSettings } from '../settings.js';
import { BackupFolder, stampOf } from './backup-folder.js';
import { checkupLines } from './wording.js';

interface Erasures {
  servers: string[];
  people: LadderErasures[];
  /** By server, to take the place of the backup's. */
  directories: Map<string, Directory>;
}

/** `live` is the database that is being replaced, or the file to which a damaged one was moved. */
export async function findErased(backup: Database, servers: string[], live: Database | string): Promise<Erasures> {
  const erased: Erasures = { servers: [], people: [], directories: new Map() };
  if (typeof live === 'string') {
    const damaged = await openDatabase(`sqlite://${live}`, 'read').catch(() => undefined);
    return damaged ? findErased(backup, servers, damaged).finally(() => damaged.close()) : erased;
  }
  for (const server of servers) {
    if (await isErasedSince(backup, live, server)) {
      erased.servers.push(server);
      continue;
    }
    erased.people.push(...(await erasuresSince(backup, live, server)));
    const directory = await unpublishedSince(backup, live, server);
    if (directory) erased.directories.set(server, directory);
  }
  return erased;
}

/** Hands `restore` the backup, or a copy in which they are forgotten again, so that they never reach the database. */
export async function withoutTheForgotten(
  backup: Database,
  servers: string[],
  erased: Erasures,
  settings: HostSettings,
  restore: (source: Database) => Promise<string>,
): Promise<string> {
  if (!erased.people.length && !erased.directories.size) return restore(backup);
  const now = (await findClock(settings)).now();
  const file = new BackupFolder(settings).fileFor(`restoring-${stampOf(now)}`) + UNFINISHED;
  const copy = new Store(new Database(await createSqlite(file)));
  try {
    await replaceServers(copy.database, backup, servers);
    for (const [server, directory] of erased.directories) await copy.directories.edit(server, () => directory);
    const people = await eraseAgain(copy, erased.people, now);
    return checkupLines(
      people > 0 && `People who were forgotten since the backup, and stay so: ${people}.`,
      await restore(copy.database),
    );
  } finally {
    await copy.close();
    await releaseClosedFiles();
    rmSync(file, { force: true });
  }
}
