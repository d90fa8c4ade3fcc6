import { existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { DAY } from '../../engine/game.js';
import { checkJournals, type Fault, type OnLadder } from '../../storage/checkup.js';
import { type Cursors, readCursors } from '../../storage/cursors.js';
import type { Database } from '../../storage/database.js';
import { DamagedData, NoLadders } from '../../storage/failures.js';
import { nameOfDatabase, sqliteFileOf, withDatabase } from '../../storage/open.js';
import { isLocked } from '../../storage/sqlite.js';
import type { HostSettings } from '../settings.js';
import { chooseServers } from './backup.js';
import { BackupFolder, freeBytes, isInaccessible, isoDay } from './backup-folder.js';
import type { Findings } from './findings.js';
import { describeFault, describeSize, megabytes } from './wording.js';

const LEAST_ROOM = 50e6;
const BACK_UP = 'A running bot makes one a day. To make one now, or see why not, run: club-ladder backup';
const UPGRADE_FIRST = 'If a newer club-ladder has run on this data, go back to that one.';
const NO_BACKUP =
  'No daily backup can mend it. Restore a backup of your own, or import a /ladder export of everything.';

/** Only reads, so it works beside a running bot. */
export class DataDoctor {
  /** By server, once the data has been examined. */
  cursors = new Map<string, Cursors>();
  readonly #file: string | undefined;
  readonly #backups: BackupFolder;

  constructor(
    private readonly settings: HostSettings,
    private readonly findings: Findings,
  ) {
    this.#file = sqliteFileOf(settings.DATABASE_URL);
    this.#backups = new BackupFolder(settings);
  }

  async examine(server: string | undefined, onLadder: OnLadder): Promise<void> {
    this.#checkPrivate('.env', 'the token');
    if (this.#file && !this.#checkAccess(this.#file)) return;
    if (this.#file) this.#checkFile(this.#file);
    const { DATABASE_URL: url } = this.settings;
    if (this.#file && !existsSync(this.#file)) return this.#noteEmpty();
    try {
      await withDatabase(url, 'read', (database) => this.#checkContent(database, server, onLadder));
    } catch (error) {
      const cause = (error as Error).cause ?? error;
      if (cause instanceof DamagedData) this.#noteDamagedFile(`${nameOfDatabase(url)} is damaged.`, false);
      else if (cause instanceof NoLadders) this.#noteEmpty();
      else this.findings.fail((error as Error).message, `Check DATABASE_URL${server ? ' and --server' : ''}.`);
    }
  }

  #checkAccess(file: string): boolean {
    const paths = [nearestExisting(dirname(file)), ...['', '-wal', '-shm', '.lock'].map((end) => file + end)];
    const closed = paths.find(isInaccessible);
    if (closed) this.findings.fail(`This user may not write to ${closed}.`, "Run this as the bot's user, or chown it.");
    return !closed;
  }

  #checkFile(file: string): void {
    this.#checkPrivate(file, "members' names");
    if (existsSync(file) && isLocked(file)) {
      this.findings.fail(`Another program has locked ${file}, so nothing can be recorded.`, 'Close that program.');
    }
    const room = freeBytes(nearestExisting(dirname(file)));
    const size = existsSync(file) ? statSync(file).size : 0;
    const text = `The database's disk has ${megabytes(room)} free.`;
    if (room < 1e6) this.findings.fail(text, 'Free some room. The bot then records again by itself.');
    else if (room < LEAST_ROOM + 2 * size) this.findings.warn(text, 'Free some room, or backups will fail.');
    else this.findings.ok(text);
  }

  #checkPrivate(path: string, secret: string): void {
    if (process.platform === 'win32' || !existsSync(path) || !(statSync(path).mode & 0o007)) return;
    this.findings.warn(
      `Other users of this machine can open ${path}, which holds ${secret}.`,
      `Run: chmod go= ${path}`,
    );
  }

  async #checkContent(database: Database, server: string | undefined, onLadder: OnLadder): Promise<void> {
    const damage = await database.engine.damage();
    if (damage) this.#noteDamagedFile(`${this.#file} is damaged (${damage}).`, true);
    const servers = await chooseServers(database, server, 'the database');
    if (!servers.length) return this.#noteEmpty();
    const checkup = await checkJournals(database, servers, onLadder);
    if (checkup.faults.length) this.findings.ok(`The sound journals hold ${describeSize(checkup)}.`);
    else this.findings.ok(`Every journal reads back: ${describeSize(checkup)}.`);
    for (const fault of checkup.faults) {
      this.findings.fail(
        describeFault(fault),
        damage ? 'The steps above mend this too.' : await this.#remedyFor(fault),
      );
    }
    this.cursors = await readCursors(database, servers);
    this.#checkBackups();
  }

  #noteEmpty(): void {
    const text = `${nameOfDatabase(this.settings.DATABASE_URL)} holds no ladders yet.`;
    const [newest] = this.#backups.daily();
    if (!newest) this.findings.ok(text);
    else
      this.findings.fail(text, `But there are backups of it. If it was lost, run: club-ladder restore ${newest.file}`);
  }

  #noteDamagedFile(text: string, canSalvage: boolean): void {
    const sound = this.#backups.daily().find(({ isSound }) => isSound);
    const restore = `  club-ladder restore ${sound?.file ?? 'YOUR-NEWEST-BACKUP'}`;
    const salvage = this.#backups.fileFor(`salvage-${isoDay(Date.now())}`);
    const steps = canSalvage
      ? [`  club-ladder backup ${salvage}`, restore, `  club-ladder restore ${salvage}`]
      : [restore];
    const outcome = canSalvage ? 'Servers that can still be read lose nothing.' : '';
    this.findings.fail(
      text,
      'Stop the bot, check the disk, and run:',
      ...steps,
      `The damaged file is kept. ${outcome}`.trim(),
    );
  }

  async #remedyFor({ server, error }: Fault): Promise<string> {
    if (error.isNewer) return 'Upgrade club-ladder. Nothing is lost.';
    for (const { file, day } of this.#backups.daily()) {
      const holdsIt = await withDatabase(`sqlite://${file}`, 'read', async (backup) => {
        const { ladders, faults } = await checkJournals(backup, [server]);
        return ladders > 0 && !faults.length;
      }).catch(() => false);
      if (!holdsIt) continue;
      return `${UPGRADE_FIRST}\nTo set that server back to ${day}, stop the bot and run:\n  club-ladder restore ${file} --server ${server}`;
    }
    return `${UPGRADE_FIRST}\n${NO_BACKUP}`;
  }

  #checkBackups(): void {
    const { findings } = this;
    const { path } = this.#backups;
    if (!this.settings.BACKUP_KEEP) findings.warn('Daily backups are off (BACKUP_KEEP=0).', 'Make your own.');
    else if (isInaccessible(nearestExisting(path)))
      findings.fail(`This user may not write to ${path}.`, 'Chown it, or set BACKUP_DIR.');
    else {
      const [newest] = this.#backups.daily();
      if (!newest) findings.warn(`${path} has no daily backup yet.`, BACK_UP);
      else if (newest.day < isoDay(Date.now() - DAY))
        findings.warn(`The newest daily backup is from ${newest.day}.`, BACK_UP);
      else findings.ok(`The newest backup is ${newest.file}.`);
    }
  }
}

const nearestExisting = (path: string): string => (existsSync(path) ? path : nearestExisting(resolve(path, '..')));
