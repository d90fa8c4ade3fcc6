import { existsSync, realpathSync } from 'node:fs';
import { Refusal, refuse } from '../ladder/refusal.js';
import { checkBackup, replaceServers, writeBackup } from '../storage/backup.js';
import type { Checkup } from '../storage/checkup.js';
import type { Database } from '../storage/database.js';
import { DamagedData } from '../storage/failures.js';
import { nameOfDatabase, sqliteFileOf, withDatabase } from '../storage/open.js';
import { ALL_SERVERS } from '../storage/shards.js';
import { setAsideIfDamaged } from '../storage/sqlite.js';
import { count, firstOf, lines } from '../views/text.js';
import { chooseServers } from './backup.js';
import { BackupFolder, stampOf } from './backup-folder.js';
import { describeFault, describeSize } from './checkup-words.js';
import { readSettings, type Settings } from './settings.js';

interface Options {
  server?: string;
  allowDamaged?: boolean;
}

export async function restore(file: string, options: Options): Promise<void> {
  console.log(await restoreBackup(readSettings(), file, options));
}

export async function restoreBackup(settings: Settings, file: string, options: Options = {}): Promise<string> {
  const { DATABASE_URL: url } = settings;
  const live = sqliteFileOf(url);
  if (live && existsSync(live) && existsSync(file) && realpathSync(live) === realpathSync(file)) {
    refuse(`${file} is the database itself. Name a backup.`);
  }
  const restoring = withDatabase(`sqlite://${file}`, 'read', async (backup) => {
    const { servers, checkup } = await checkFile(backup, file, options);
    const aside = live && options.server === undefined ? setAside(live) : undefined;
    const claim = options.server === undefined ? ALL_SERVERS : { server: options.server };
    const kept = await withDatabase(url, claim, (target) => replaceKeeping(target, backup, servers, settings));
    return lines(`Restored ${describeSize(checkup)} to ${nameOfDatabase(url)}.`, aside, kept);
  });
  return restoring.catch((error: Error) => {
    if (!(error instanceof Refusal)) return refuse(`Nothing was restored: ${error.message}.`);
    if (!(error.cause instanceof DamagedData)) throw error;
    return refuse(options.server && !error.message.includes(file) ? WHOLE_FIRST : notABackup(file));
  });
}

const WHOLE_FIRST = 'Nothing was restored: the database file is damaged. Restore a whole backup, without --server.';
const notABackup = (file: string): string =>
  `Nothing was restored: ${file} is damaged, or is not a backup. (A file from /ladder export goes back in with \`club-ladder import\`.)`;

async function checkFile(
  backup: Database,
  file: string,
  { server, allowDamaged }: Options,
): Promise<{ servers: string[]; checkup: Checkup }> {
  if (await backup.engine.damage()) refuse(notABackup(file));
  const servers = await chooseServers(backup, server, file);
  if (!servers.length) refuse(`Nothing was restored: ${file} holds no ladders.`);
  const checkup = await checkBackup(backup, servers);
  if (!checkup.faults.length || allowDamaged) return { servers, checkup };
  const advice = checkup.faults.some(({ error }) => error.isNewer)
    ? 'Upgrade club-ladder first.'
    : 'Take an older backup, or one sound server with --server. --allow-damaged restores it as it is.';
  return refuse(lines(`Nothing was restored. In ${file}:`, ...firstOf(checkup.faults, 10, describeFault), advice));
}

function setAside(live: string): string | undefined {
  const aside = `${live}.damaged-${stampOf(Date.now())}`;
  return setAsideIfDamaged(live, aside) ? `The damaged database is kept as ${aside}.` : undefined;
}

async function replaceKeeping(
  target: Database,
  backup: Database,
  servers: string[],
  settings: Settings,
): Promise<string> {
  if (await target.engine.damage()) refuse(WHOLE_FIRST);
  const present = new Set(await target.servers());
  const replaced = servers.filter((server) => present.has(server));
  const kept = new BackupFolder(settings).fileFor(`replaced-${stampOf(Date.now())}`);
  const [unread] = replaced.length ? await writeBackup(target, replaced, kept) : [];
  if (unread) throw unread.error;
  await replaceServers(target, backup, servers);
  const others = present.size - replaced.length;
  return lines(
    replaced.length > 0 && `What it replaced is kept in ${kept}. To go back, restore that.`,
    others > 0 && `Left as before: ${count(others, 'other server')}.`,
  );
}
