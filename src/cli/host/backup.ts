import { existsSync, mkdirSync } from 'node:fs';
import { Refusal, refuse } from '../../ladder/refusal.js';
import { renameDurably, UNFINISHED, writeBackup } from '../../storage/backup.js';
import { type Checkup, checkJournals, type Fault } from '../../storage/checkup.js';
import type { Database } from '../../storage/database.js';
import { withDatabase } from '../../storage/open.js';
import { findClock } from '../clock.js';
import { type HostSettings, readSettings } from '../settings.js';
import { BackupFolder, freeBytes, isoDay } from './backup-folder.js';
import { describeFault, describeSize, firstFew, joinLines, megabytes } from './wording.js';

/** Without a file, makes today's daily backup. */
export async function backup(file: string | undefined, options: { server?: string }): Promise<void> {
  const settings = readSettings();
  // Only a daily backup is named by its day.
  const now = file ? undefined : (await findClock(settings)).now();
  console.log(await makeBackup(settings, file, options.server, now));
}

export async function makeBackup(
  settings: HostSettings,
  file?: string,
  server?: string,
  now = Date.now(),
): Promise<string> {
  try {
    if (file) return await backUpTo(file, settings.DATABASE_URL, server);
    if (server) refuse('Name a file for that server’s backup: club-ladder backup FILE --server ID');
    return await backUpDaily(settings, now);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return refuse(`No backup was made: ${(error as Error).message}. The database is as it was.`);
  }
}

export async function chooseServers(database: Database, server: string | undefined, where: string): Promise<string[]> {
  const servers = await database.servers();
  if (server === undefined) return servers;
  return servers.includes(server) ? [server] : refuse(`There is no server ${server} in ${where}.`);
}

async function backUpTo(file: string, url: string, server: string | undefined): Promise<string> {
  if (existsSync(file)) refuse(`${file} exists already, and a backup replaces nothing. Name a new file.`);
  const unread = await withDatabase(url, 'read', async (source) =>
    writeBackup(source, await chooseServers(source, server, 'the database'), file),
  );
  return verdict(file, await checkCopy(file), unread);
}

async function backUpDaily(settings: HostSettings, now: number): Promise<string> {
  const folder = new BackupFolder(settings);
  const day = isoDay(now);
  const unchecked = `${folder.fileFor(day)}${UNFINISHED}`;
  folder.sweep(now);
  const unread = await withDatabase(settings.DATABASE_URL, 'read', async (source) => {
    const servers = await source.servers();
    // Copies of an empty database would push out the ones that could fill it again.
    if (!servers.length) return undefined;
    checkRoom(folder.path, await source.engine.bytes());
    return writeBackup(source, servers, unchecked);
  });
  if (!unread) return 'There is nothing to back up yet.';
  const checkup = await checkCopy(unchecked);
  const isSound = !unread.length && !checkup.faults.length;
  const file = folder.dailyFile(day, isSound);
  await renameDurably(unchecked, file);
  if (settings.BACKUP_KEEP) folder.prune(settings.BACKUP_KEEP, { file, day, isSound });
  return verdict(file, checkup, unread);
}

/** A backup must not take the room that the next report needs. */
function checkRoom(folder: string, bytes: number): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const free = freeBytes(folder);
  if (free >= 2 * bytes) return;
  refuse(
    `No backup was made: it would nearly fill the disk of ${folder}, which has ${megabytes(free)} free. ` +
      `Free ${megabytes(2 * bytes - free)} more, or set BACKUP_DIR to another disk.`,
  );
}

const checkCopy = (file: string): Promise<Checkup> =>
  withDatabase(`sqlite://${file}`, 'read', async (copy) => checkJournals(copy, await copy.servers()));

function verdict(file: string, checkup: Checkup, unread: Fault[]): string {
  const saved = `Saved ${describeSize(checkup)} to ${file}`;
  if (!unread.length && !checkup.faults.length) return `${saved}, and read every journal back.`;
  return refuse(
    joinLines(
      `${saved}, but not all is well:`,
      ...firstFew(unread, (fault) => `${describeFault(fault)} That server is left out.`),
      ...firstFew(checkup.faults, (fault) => `${describeFault(fault)} It is copied as it is.`),
      '`club-ladder doctor` says how to mend it.',
    ),
  );
}
