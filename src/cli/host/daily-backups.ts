import { execFile } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import cron, { type ScheduledTask } from 'node-cron';
import type { Logger } from 'pino';
import { MINUTE } from '../../engine/game.js';
import type { HostSettings } from '../settings.js';
import { BackupFolder, isoDay } from './backup-folder.js';

const MAIN = fileURLToPath(new URL('../../main.js', import.meta.url));

/** Runs `club-ladder backup` once a day. In a process of its own, reading every journal slows no answer. */
export class DailyBackups {
  readonly #stopping = new AbortController();
  #timer: NodeJS.Timeout | undefined;
  #hourly: ScheduledTask | undefined;

  constructor(
    private readonly settings: HostSettings,
    private readonly log: Logger,
    private readonly now: () => number = Date.now,
  ) {}

  /** The first minute belongs to the commands and posts that have been waiting. */
  start(): void {
    if (!this.settings.BACKUP_KEEP) return;
    this.#timer = setTimeout(async () => {
      await this.runIfDue();
      if (this.#stopping.signal.aborted) return;
      this.#hourly = cron.schedule('0 * * * *', () => this.runIfDue(), { timezone: 'UTC', noOverlap: true });
      // The next hour makes up for a missed one. Without a listener, cron prints a warning for each.
      this.#hourly.on('execution:missed', () => {});
    }, MINUTE);
  }

  /** After the host's clock has gone back, cron would sleep until it had caught up. */
  followClock(): void {
    this.#hourly?.stop();
    this.#hourly?.start();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#hourly?.destroy();
    this.#hourly = undefined;
    this.#stopping.abort();
  }

  /** Never fails. */
  async runIfDue(): Promise<void> {
    const { signal } = this.#stopping;
    try {
      const folder = new BackupFolder(this.settings);
      if (folder.daily().some(({ day }) => day === isoDay(this.now()))) return;
      const { DATABASE_URL, BACKUP_KEEP } = this.settings;
      const env = { ...process.env, DATABASE_URL, BACKUP_DIR: folder.path, BACKUP_KEEP: String(BACKUP_KEEP) };
      const running = promisify(execFile)(process.execPath, [MAIN, 'backup'], { env, signal });
      if (running.child.pid) setPriority(running.child.pid, constants.priority.PRIORITY_LOW);
      this.log.info((await running).stdout.trim());
    } catch (err) {
      const { stderr } = err as { stderr?: string };
      if (!signal.aborted)
        this.log.error(stderr ? { reason: stderr.trim() } : { err }, 'The daily backup needs attention');
    }
  }
}
