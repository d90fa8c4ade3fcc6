import { accessSync, constants, existsSync, readdirSync, rmSync, statfsSync, statSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { HOUR } from '../../engine/game.js';
import { UNFINISHED } from '../../storage/backup.js';
import { nameOfDatabase, sqliteFileOf } from '../../storage/open.js';
import type { HostSettings } from '../settings.js';

export interface DailyBackup {
  file: string;
  /** Such as `2026-03-14`, in UTC. */
  day: string;
  isSound: boolean;
}

export const isoDay = (time: number): string => new Date(time).toISOString().slice(0, 10);
export const stampOf = (time: number): string => new Date(time).toISOString().replace(/[:.]/g, '-');

/** Where the daily backups lie. They are named after their database, so that two bots can share the folder. */
export class BackupFolder {
  readonly path: string;
  readonly #stem: string;

  constructor({ DATABASE_URL, BACKUP_DIR }: Pick<HostSettings, 'DATABASE_URL' | 'BACKUP_DIR'>) {
    const file = sqliteFileOf(DATABASE_URL);
    this.path = BACKUP_DIR ?? join(file ? dirname(file) : 'data', 'backups');
    this.#stem = `${parse(nameOfDatabase(DATABASE_URL)).name.replace(/[^\p{L}\p{N}_-]/gu, '_')}-`;
  }

  fileFor(label: string): string {
    return join(this.path, `${this.#stem}${label}.sqlite`);
  }

  dailyFile(day: string, isSound: boolean): string {
    return this.fileFor(isSound ? day : `${day}.damaged`);
  }

  /** Newest first. */
  daily(): DailyBackup[] {
    return this.#own().flatMap((name) => {
      const [, day, damaged] = /^(\d{4}-\d\d-\d\d)(\.damaged)?\.sqlite$/.exec(name.slice(this.#stem.length)) ?? [];
      return day ? [{ file: join(this.path, name), day, isSound: !damaged }] : [];
    });
  }

  /** Copies that hold a damaged ladder are counted apart, so that they never push out the last sound ones. */
  prune(keep: number, newest: DailyBackup): void {
    const others = this.daily().filter(({ file }) => file !== newest.file);
    // One that a wrong clock dated in the future goes first, or it would stay until that day.
    const older = [...others.filter(({ day }) => day <= newest.day), ...others.filter(({ day }) => day > newest.day)];
    const surplus = older.filter(({ isSound }) => isSound === newest.isSound).slice(keep - 1);
    const sound = this.daily().filter(({ isSound }) => isSound);
    const outdated = older.filter(({ day, isSound }) => !isSound && day < (sound[keep - 1]?.day ?? ''));
    for (const { file } of [...surplus, ...outdated]) rmSync(file, { force: true });
  }

  /** What a killed backup has left. */
  sweep(now: number): void {
    const files = this.#own().flatMap((name) => (name.endsWith(UNFINISHED) ? [join(this.path, name)] : []));
    for (const file of files) if (statSync(file).mtimeMs < now - HOUR) rmSync(file, { force: true });
  }

  #own(): string[] {
    const names = isInaccessible(this.path) || !existsSync(this.path) ? [] : readdirSync(this.path);
    return names
      .filter((name) => name.startsWith(this.#stem))
      .sort()
      .reverse();
  }
}

/** Whether it is there, and not this user's to read and write. */
export function isInaccessible(path: string): boolean {
  try {
    accessSync(path, constants.R_OK | constants.W_OK);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ENOENT';
  }
}

export function freeBytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}
