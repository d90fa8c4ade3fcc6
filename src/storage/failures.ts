import { Refusal } from '../ladder/refusal.js';
import { t } from '../text/text.js';

/**
 * Stored data that cannot be trusted. It stops its ladder, because skipping it would give wrong ratings.
 * The message is for the host.
 */
export class DamagedData extends Error {
  constructor(
    message: string,
    /** Nothing is broken: the host has gone back to an older release. */
    readonly isNewer = false,
  ) {
    super(message);
  }
}

/** For a `catch` that goes on without what is damaged. */
export function ignoreDamage(error: unknown): undefined {
  if (!(error instanceof DamagedData)) throw error;
}

export type FailureReason = 'disk-full' | 'locked' | 'damaged' | 'other';

/** The codes of Node, SQLite and PostgreSQL. */
const REASONS: Record<string, FailureReason> = {
  ENOSPC: 'disk-full',
  SQLITE_FULL: 'disk-full',
  '53100': 'disk-full',
  SQLITE_BUSY: 'locked',
  SQLITE_LOCKED: 'locked',
  '55P03': 'locked',
  SQLITE_CORRUPT: 'damaged',
  SQLITE_NOTADB: 'damaged',
  XX001: 'damaged',
  XX002: 'damaged',
};

export function reasonOf(error: unknown): FailureReason {
  if (error instanceof DamagedData) return 'damaged';
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  // SQLite's extended codes, such as SQLITE_BUSY_RECOVERY, start with their primary one.
  const primaryCode = code.split('_', 2).join('_');
  return REASONS[primaryCode] ?? 'other';
}

/** A write that the database did not acknowledge. */
export class FailedWrite extends Error {
  readonly reason: FailureReason;

  constructor(
    cause: unknown,
    /** False if the database could not even be asked whether the write arrived. */
    readonly isCertain: boolean,
  ) {
    super('a write failed', { cause });
    this.reason = reasonOf(cause);
  }
}

/** A reader has opened a database that no writer has set up. */
export class NoLadders extends Error {
  constructor() {
    super('it holds no ladders');
  }
}

/** A request that the ladder has already carried out: a double click, or a second delivery. */
export class AlreadyDone extends Refusal {
  constructor() {
    super(t('That is already done, and it counts once.'));
  }
}

/** A write that came after the store had begun to close. */
export class Stopping extends Refusal {
  constructor() {
    super(t('I am restarting, so nothing was recorded. Try again in a minute.'));
  }
}
