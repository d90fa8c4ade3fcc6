import { BOARD_MESSAGE, editBoard, fullTableButton, postedBoard } from '../commands/ladder/live-board.js';
import { DAY } from '../engine/game.js';
import { digestOf } from '../ladder/digest.js';
import type { Ladder } from '../ladder/ladder.js';
import { heading } from '../ladder/naming.js';
import { channelMention, slash, t } from '../text/text.js';
import { liveBoardText } from '../views/live-board.js';
import type { Reply } from '../views/reply.js';
import type { Job, JobContext } from './job.js';

/** The mark that holds when the board was set up, and what it shows: a digest, or `STOPPED`. */
const SHOWN = 'board';
const STOPPED = 'stopped';

/** A value for that mark. */
const shownMark = ({ configuration }: Ladder, shown: string): string => `${configuration.setAt.boardChannel} ${shown}`;

/**
 * Hashes what the board shows as data, before it is worded.
 * A ladder does not know its own name, only when that may have changed.
 */
function digest(ladder: Ladder, now: number): string {
  return digestOf([
    ladder.settings.language,
    ladder.configuration.listingChangedAt,
    heading('', ladder, now),
    liveBoardText(ladder, now),
  ]);
}

/** Jobs run once a minute, so a busy night costs one edit a minute, and a quiet one none. */
export const liveBoard: Job = {
  name: 'live board',
  due(ladder, now) {
    const { settings, history } = ladder;
    const { marks } = ladder.notes;
    if (!settings.boardChannel) return marks.has(BOARD_MESSAGE) ? now : undefined;
    if (marks.get(SHOWN) === shownMark(ladder, STOPPED)) return undefined;
    if (marks.get(SHOWN) !== shownMark(ladder, digest(ladder, now))) return now;
    // Time alone changes a table too: the idle leave it, and rating periods end.
    const anyActive = now - (history.games.at(-1)?.at ?? -Infinity) <= ladder.idleMs;
    return anyActive ? Math.min(history.at(now).periodEndsAt, now - (now % DAY) + DAY) : undefined;
  },
  async run(context) {
    await retireOldBoard(context);
    const { ladder, now, listing } = context;
    const channel = ladder.settings.boardChannel;
    if (!channel) return;
    const shown = shownMark(ladder, digest(ladder, now));
    const stopped = shownMark(ladder, STOPPED);
    const message: Reply = {
      card: {
        title: heading(listing.name, ladder, now),
        text: liveBoardText(ladder, now),
        footer: t('Kept up to date'),
      },
      buttons: [[fullTableButton(context)]],
    };
    const isShown = await context.attempt({ type: 'live-board' }, () => showBoard(context, channel, message));
    await context.mark(SHOWN, isShown ? shown : stopped);
  },
};

/** A board that someone deleted comes back only when a moderator sets its channel again. */
async function showBoard(context: JobContext, channel: string, message: Reply): Promise<void> {
  const { ladder, outside } = context;
  const posted = postedBoard(ladder);
  const isJustSet = !String(ladder.notes.marks.get(SHOWN)).startsWith(shownMark(ladder, ''));
  if (posted && !isJustSet) return context.edit(channel, posted.id, message);
  if (await editBoard(outside, ladder, message)) return;
  let isNewPost = false;
  const id = await context.postOnce(BOARD_MESSAGE, channel, fullTableButton(context).id, async () => {
    isNewPost = true;
    return message;
  });
  await context.mark(BOARD_MESSAGE, `${channel} ${id}`);
  // What an interrupted attempt posted may be out of date.
  if (!isNewPost) await context.edit(channel, id, message);
}

/** A table that is left behind must not pass for a live one. */
async function retireOldBoard(context: JobContext): Promise<void> {
  const { ladder, outside } = context;
  const posted = postedBoard(ladder);
  const channel = ladder.settings.boardChannel;
  if (!posted || posted.channel === channel) return;
  const text = channel
    ? t('The live board has moved to {channel}.', { channel: channelMention(channel) })
    : t('The live board is off. {standings} has the table.', { standings: slash('standings') });
  await editBoard(outside, ladder, { text });
  await context.mark(BOARD_MESSAGE, null);
}
