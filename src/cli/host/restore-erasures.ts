// Keeps a restore from undoing an erasure.

import { rmSync } from 'node:fs';
import { replaceServers, UNFINISHED } from '../../storage/backup.js';
import { Database } from '../../storage/database.js';
import { eraseAgain, erasuresSince, isErasedSince, type LadderErasures } from '../../storage/erased-since.js';
import { openDatabase } from '../../storage/open.js';
import { createSqlite } from '../../storage/sqlite.js';
import { releaseClosedFiles } from '../../storage/sqlite-connection.js';
import { Store } from '../../storage/store.js';
import { findClock } from '../clock.js';
import type { HostSettings } from '../settings.js';
import { BackupFolder, stampOf } from './backup-folder.js';
import { checkupLines } from './wording.js';

interface Erasures {
  servers: string[];
  people: LadderErasures[];
}

/** `live` is the database that is being replaced, or the file to which a damaged one was moved. */
export async function findErased(backup: Database, servers: string[], live: Database | string): Promise<Erasures> {
  const erased: Erasures = { servers: [], people: [] };
  if (typeof live === 'string') {
    const damaged = await openDatabase(`sqlite://${live}`, 'read').catch(() => undefined);
    return damaged ? findErased(backup, servers, damaged).finally(() => damaged.close()) : erased;
  }
  for (const server of servers) {
    if (await isErasedSince(backup, live, server)) erased.servers.push(server);
    else erased.people.push(...(await erasuresSince(backup, live, server)));
  }
  return erased;
}

/** Hands `restore` the backup, or a copy in which they are forgotten again, so that they never reach the database. */
export async function withoutTheForgotten(
  backup: Database,
  servers: string[],
  erasures: LadderErasures[],
  settings: HostSettings,
  restore: (source: Database) => Promise<string>,
): Promise<string> {
  if (!erasures.length) return restore(backup);
  const now = (await findClock(settings)).now();
  const file = new BackupFolder(settings).fileFor(`restoring-${stampOf(now)}`) + UNFINISHED;
  const copy = new Store(new Database(await createSqlite(file)));
  try {
    await replaceServers(copy.database, backup, servers);
    const people = await eraseAgain(copy, erasures, now);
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
