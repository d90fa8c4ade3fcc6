import { existsSync, realpathSync } from 'node:fs';
import { Refusal, refuse } from '../../ladder/refusal.js';
import { ALL_SERVERS } from '../../shards.js';
import { replaceServers, writeBackup } from '../../storage/backup.js';
import { type Checkup, checkJournals } from '../../storage/checkup.js';
import type { Database } from '../../storage/database.js';
import { DamagedData } from '../../storage/failures.js';
import { nameOfDatabase, openDatabase, sqliteFileOf, withDatabase } from '../../storage/open.js';
import {
  type ChoicesSince,
  choicesSince,
  type PrivacyChoice,
  restoreServers,
} from '../../storage/restoring/choices.js';
import { isErasedSince, setTombstone } from '../../storage/restoring/erasures.js';
import { setAsideIfDamaged } from '../../storage/sqlite.js';
import { findClock } from '../clock.js';
import { type HostSettings, readSettings } from '../settings.js';
import { chooseServers } from './backup.js';
import { BackupFolder, stampOf } from './backup-folder.js';
import { count, describeFault, describeSize, firstFew, joinLines } from './wording.js';

interface Options {
  server?: string;
  allowDamaged?: boolean;
}

export async function restoreCommand(file: string, options: Options): Promise<void> {
  console.log(await restoreBackup(readSettings(), file, options));
}

export async function restoreBackup(settings: HostSettings, file: string, options: Options = {}): Promise<string> {
  const { DATABASE_URL: url } = settings;
  const live = sqliteFileOf(url);
  if (live && existsSync(live) && existsSync(file) && realpathSync(live) === realpathSync(file)) {
    refuse(`${file} is the database itself. Name a backup.`);
  }
  const restoring = withDatabase(`sqlite://${file}`, 'read', async (backup) => {
    const { servers, checkup } = await checkFile(backup, file, options);
    const aside = live && options.server === undefined ? await setAside(live) : undefined;
    const claim = options.server === undefined ? ALL_SERVERS : { server: options.server };
    const replacing = withDatabase(url, claim, async (target) => {
      if (await target.engine.damage()) refuse(WHOLE_FIRST);
      const { leftOut, wanted, choices, uncertain } = await compare(backup, aside ?? target, servers, options);
      // The marks of those erasures have gone with the damaged file, and the next restore needs them too.
      if (aside) for (const server of leftOut) await setTombstone(target, server);
      const size = leftOut.length ? await checkJournals(backup, wanted) : checkup;
      const now = choices.size ? (await findClock(settings)).now() : Date.now();
      const kept = await keepReplaced(target, wanted, settings);
      await restoreServers(target, backup, wanted, choices, now);
      return joinLines(
        `Restored ${describeSize(size)} to ${nameOfDatabase(url)}.`,
        describeChoices(choices),
        ...firstFew(uncertain, describeUncertain),
        kept,
        ...firstFew(
          leftOut,
          (server) =>
            `Server ${server} has been erased since, and is left out. To bring it back, add --server ${server}.`,
        ),
        aside && (await salvage(aside, target, wanted)),
      );
    });
    return replacing.catch(explain(WHOLE_FIRST));
  });
  return restoring.catch(explain(notABackup(file)));
}

const explain =
  (ifDamaged: string) =>
  (error: Error): never => {
    if (error instanceof DamagedData || error.cause instanceof DamagedData) refuse(ifDamaged);
    return refuse(error instanceof Refusal ? error.message : `Nothing was restored: ${error.message}.`);
  };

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
  const checkup = await checkJournals(backup, servers);
  if (!checkup.faults.length || allowDamaged) return { servers, checkup };
  const advice = checkup.faults.some(({ error }) => error.isNewer)
    ? 'Upgrade club-ladder first.'
    : 'Take an older backup, or one sound server with --server. --allow-damaged restores it as it is.';
  return refuse(joinLines(`Nothing was restored. In ${file}:`, ...firstFew(checkup.faults, describeFault), advice));
}

interface Comparison extends ChoicesSince {
  /** The servers that have been erased since the backup. */
  leftOut: string[];
  wanted: string[];
}

/** `live` is the database that is being replaced, or the file to which a damaged one was moved. */
async function compare(
  backup: Database,
  live: Database | string,
  servers: string[],
  options: Options,
): Promise<Comparison> {
  if (typeof live === 'string') {
    const damaged = await openDatabase(`sqlite://${live}`, 'read').catch(() => undefined);
    if (!damaged) return { leftOut: [], wanted: servers, choices: new Map(), uncertain: servers };
    return compare(backup, damaged, servers, options).finally(() => damaged.close());
  }
  const leftOut: string[] = [];
  const wanted: string[] = [];
  for (const server of servers) {
    // To name an erased server is to ask for it back.
    const isLeftOut = server !== options.server && (await isErasedSince(backup, live, server));
    if (isLeftOut) leftOut.push(server);
    else wanted.push(server);
  }
  return { leftOut, wanted, ...(await choicesSince(backup, live, wanted)) };
}

function describeChoices(choices: Map<string, PrivacyChoice[]>): string {
  let people = 0;
  for (const ofServer of choices.values()) people += new Set(ofServer.flatMap(({ forgets }) => forgets ?? [])).size;
  return joinLines(
    choices.size > 0 &&
      `What was chosen for privacy since the backup still holds, in ${count(choices.size, 'server')}.`,
    people > 0 && `People who were forgotten since the backup, and stay so: ${people}.`,
  );
}

const describeUncertain = (server: string): string =>
  `Server ${server} was missing here or damaged, so erasures and other choices for privacy since the backup may have to be repeated.`;

async function setAside(live: string): Promise<string | undefined> {
  const aside = `${live}.damaged-${stampOf(Date.now())}`;
  return (await setAsideIfDamaged(live, aside)) ? aside : undefined;
}

/** Brings over the servers that only the damaged file has, as far as they can be read. */
async function salvage(aside: string, target: Database, restored: string[]): Promise<string> {
  const known = new Set(restored);
  const carrying = withDatabase(`sqlite://${aside}`, 'read', async (damaged) => {
    const others = (await damaged.servers()).filter((server) => !known.has(server));
    const lost: string[] = [];
    for (const server of others) await replaceServers(target, [server], () => damaged).catch(() => lost.push(server));
    return joinLines(
      others.length > lost.length && `Carried over from it: ${count(others.length - lost.length, 'other server')}.`,
      ...firstFew(lost, (server) => `Server ${server} is not in the backup, and could not be carried over.`),
    );
  });
  const outcome = await carrying.catch(() => 'It cannot be read, so any server that the backup lacks is lost with it.');
  return joinLines(`The damaged database is kept as ${aside}.`, outcome);
}

async function keepReplaced(target: Database, servers: string[], settings: HostSettings): Promise<string> {
  const present = new Set(await target.servers());
  const replaced = servers.filter((server) => present.has(server));
  const kept = new BackupFolder(settings).fileFor(`replaced-${stampOf(Date.now())}`);
  const [unread] = replaced.length ? await writeBackup(target, replaced, kept) : [];
  if (unread) throw unread.error;
  const others = present.size - replaced.length;
  return joinLines(
    replaced.length > 0 && `What it replaced is kept in ${kept}. To go back, restore that.`,
    others > 0 && `Left as before: ${count(others, 'other server')}.`,
  );
}
