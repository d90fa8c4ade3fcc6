import { Refusal } from '../../ladder/refusal.js';
import { DamagedData, FailedWrite } from '../../storage/failures.js';
import { code, sentences, type Text, t } from '../../text/text.js';
import { Obstacle } from './obstacle.js';

export const UNSHOWN = t(
  'Something went wrong, and I cannot show the answer. It may have counted: look before you try again.',
);

/** Errors that are the asker's to mend, and no news to the host. */
export const isExpected = (error: unknown): error is Refusal | Obstacle =>
  error instanceof Refusal || error instanceof Obstacle;

/** What to tell a member when their command failed. It never claims more than is known about their change. */
export function apology(error: unknown, hasWritten: boolean): Text {
  if (hasWritten)
    return t('That was recorded, but I could not put the answer together. There is no need to repeat it.');
  if (isExpected(error)) return error.text;
  if (error instanceof FailedWrite) return aboutWrite(error);
  if (error instanceof DamagedData) return aboutData(error);
  return t(
    "Something went wrong on my side, and nothing was recorded. Try again, and tell the bot's host if it lasts.",
  );
}

const NOT_RECORDED: Record<FailedWrite['reason'], Text> = {
  'disk-full': t("Nothing was recorded: the bot's disk is full."),
  locked: t('Nothing was recorded: another program has locked the database.'),
  damaged: t('Nothing was recorded: the database is damaged.'),
  other: t('Nothing was recorded: I could not write to the database.'),
};

function aboutWrite({ isCertain, reason }: FailedWrite): Text {
  if (isCertain)
    return sentences(NOT_RECORDED[reason], t("Try again in a minute, and tell the bot's host if it lasts."));
  return t(
    'The database stopped answering, so I cannot tell whether that was recorded. Check in a minute before you repeat it.',
  );
}

function aboutData({ isNewer }: DamagedData): Text {
  if (isNewer) {
    return t(
      "This ladder is stopped, to keep its results safe: a newer version stored it. Ask the bot's host to upgrade club-ladder.",
    );
  }
  return t(
    "This ladder is stopped, to keep its results safe: its data is damaged. Ask the bot's host to run {doctor}.",
    { doctor: code('club-ladder doctor') },
  );
}
