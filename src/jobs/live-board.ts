import { createHash } from 'node:crypto';
import { Obstacle } from '../commands/core/outside.js';
import { RUNNING, standingsPager } from '../commands/standings.js';
import { DAY } from '../engine/game.js';
import type { Ladder } from '../ladder/ladder.js';
import { liveBoardText } from '../views/live-board.js';
import type { Reply } from '../views/reply.js';
import { heading } from '../views/text.js';
import type { Job, Visit } from './job.js';

/** The mark that holds the board's channel and message. */
const MESSAGE = 'board.message';
/** The mark that holds when the board was set up, and what it shows: a digest, or `STOPPED`. */
const SHOWN = 'board';
const STOPPED = 'stopped';

const stamp = ({ setAt }: Ladder, shown: string): string => `${setAt.boardChannel} ${shown}`;

const digest = (ladder: Ladder, now: number): string =>
  createHash('sha256')
    .update(heading('', ladder, now) + liveBoardText(ladder, now))
    .digest('hex')
    .slice(0, 12);

/** Jobs run once a minute, so a busy night costs one edit a minute, and a quiet one none. */
export const liveBoard: Job = {
  name: 'live board',
  due(ladder, now) {
    const { marks, settings, history } = ladder;
    if (!settings.boardChannel) return marks.has(MESSAGE) ? now : undefined;
    if (marks.get(SHOWN) === stamp(ladder, STOPPED)) return undefined;
    if (marks.get(SHOWN) !== stamp(ladder, digest(ladder, now))) return now;
    // Time alone changes a table too: the idle leave it, and rating periods end.
    const anyActive = now - (history.games.at(-1)?.at ?? -Infinity) <= ladder.idleMs;
    return anyActive ? Math.min(history.at(now).periodEndsAt, now - (now % DAY) + DAY) : undefined;
  },
  async run(visit) {
    await retireOldBoard(visit);
    const { ladder, now, listing } = visit;
    const channel = ladder.settings.boardChannel;
    if (!channel) return;
    const [shown, stopped] = [stamp(ladder, digest(ladder, now)), stamp(ladder, STOPPED)];
    const message: Reply = {
      card: { title: heading(listing.name, ladder, now), text: liveBoardText(ladder, now), footer: 'Kept up to date' },
      buttons: [[standingsPager.opener(visit, 'Full table', ['active', RUNNING])]],
    };
    const failure = 'The live board has stopped until its channel is set again in `/ladder settings`.';
    const drawn = await visit.attempt(failure, () => draw(visit, channel, message));
    await visit.mark(SHOWN, drawn ? shown : stopped);
  },
};

function messageOf({ marks }: Ladder): { channel: string; id: string } | undefined {
  const [channel, id] = String(marks.get(MESSAGE) ?? '').split(' ');
  return channel && id ? { channel, id } : undefined;
}

/** A board that someone deleted comes back only when a moderator sets its channel again. */
async function draw(visit: Visit, channel: string, message: Reply): Promise<void> {
  const { ladder, outside } = visit;
  const posted = messageOf(ladder);
  const isJustSet = !String(ladder.marks.get(SHOWN)).startsWith(stamp(ladder, ''));
  if (posted && !isJustSet) return outside.servers.edit(channel, posted.id, message);
  if (posted && (await editIfPossible(visit, posted, message))) return;
  const id = await visit.post(channel, message, stamp(ladder, 'board'));
  await visit.mark(MESSAGE, `${channel} ${id}`);
}

/** A table that is left behind must not pass for a live one. */
async function retireOldBoard(visit: Visit): Promise<void> {
  const posted = messageOf(visit.ladder);
  const channel = visit.ladder.settings.boardChannel;
  if (!posted || posted.channel === channel) return;
  const text = channel
    ? `The live board has moved to <#${channel}>.`
    : 'The live board is off. `/standings` has the table.';
  await editIfPossible(visit, posted, { text });
  await visit.mark(MESSAGE, null);
}

async function editIfPossible(visit: Visit, posted: { channel: string; id: string }, message: Reply): Promise<boolean> {
  try {
    await visit.outside.servers.edit(posted.channel, posted.id, message);
    return true;
  } catch (error) {
    if (error instanceof Obstacle) return false;
    throw error;
  }
}
