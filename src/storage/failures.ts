import { Refusal } from '../ladder/refusal.js';

/** Stored data that cannot be trusted. It stops its ladder, because skipping it would give wrong ratings. */
export class DamagedData extends Error {
  constructor(
    message: string,
    /** Nothing is broken: the host has gone back to an older release. */
    readonly isNewer = false,
  ) {
    super(message);
  }
}

/** A write that the database did not acknowledge. */
export class FailedWrite extends Error {
  constructor(
    cause: unknown,
    /** False if the database could not even be asked whether the write arrived. */
    readonly isCertain: boolean,
  ) {
    super('a write failed', { cause });
  }
}

/** A request that the ladder has already carried out: a double click, or a second delivery. */
export class AlreadyDone extends Refusal {
  constructor() {
    super('That is already done, and it counts once.');
  }
}

/** A write that came after the store had begun to close. */
export class Stopping extends Refusal {
  constructor() {
    super('I am restarting, so nothing was recorded. Try again in a minute.');
  }
}
