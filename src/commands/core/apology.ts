import { Refusal } from '../../ladder/refusal.js';
import { DamagedData, FailedWrite } from '../../storage/failures.js';
import type { Text } from '../../text/text.js';
import { t } from '../../text/text.js';
import { Obstacle } from './outside.js';

export const UNSHOWN = t(
  'Something went wrong, and I cannot show the answer. It may have counted: look before you try again.',
);

/** Errors that are the asker's to mend, and no news to the host. */
export const isExpected = (error: unknown): error is Refusal | Obstacle =>
  error instanceof Refusal || error instanceof Obstacle;

/** What to tell a member when their command failed. It never claims more than is known about their change. */
export function apology(error: unknown, hasWritten: boolean): Text {
  if (hasWritten) return 'That was recorded, but I could not put the answer together. There is no need to repeat it.';
  if (isExpected(error)) return error.text;
  if (error instanceof FailedWrite) {
    return error.isCertain
      ? `Nothing was recorded: ${causeOf(error.cause)}. Try again in a minute, and tell the bot's host if it lasts.`
      : 'The database stopped answering, so I cannot tell whether that was recorded. Check in a minute before you repeat it.';
  }
  if (error instanceof DamagedData) {
    const remedy = error.isNewer ? 'upgrade club-ladder' : 'run `club-ladder doctor`';
    return `This ladder is stopped, to keep its results safe: ${error.message}. Ask the bot's host to ${remedy}.`;
  }
  return "Something went wrong on my side, and nothing was recorded. Try again, and tell the bot's host if it lasts.";
}

function causeOf(error: unknown): string {
  const message = error instanceof Error ? error.message : '';
  if (/is full|no space/i.test(message)) return "the bot's disk is full";
  if (/locked|busy/i.test(message)) return 'another program has locked the database';
  return /malformed|corrupt/i.test(message) ? 'the database is damaged' : 'I could not write to the database';
}
