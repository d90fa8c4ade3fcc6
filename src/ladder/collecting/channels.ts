// Where collected games are announced.
import type { Change } from '../change.js';
import type { Board } from '../competitions/boards.js';
import type { Ladder } from '../ladder.js';
import { weeklyChannel } from '../week.js';

/** The mark that holds the channel which a moderator has chosen. */
export const CHOSEN_CHANNEL = 'collecting.channel';

/** For a change that opens boards: their games are announced where they were arranged. */
export function noteChannel(change: Change, channel: string | undefined): void {
  const isNew = channel !== change.ladder.collected.channelAt(change.now);
  if (channel && isNew) change.add({ type: 'boards-channel', channel });
}

/** `own` are the ladder's own channels. */
export function announcementChannel(ladder: Ladder, own: readonly string[], board?: Board): string | undefined {
  const { collected, notes } = ladder;
  const chosen = notes.marks.get(CHOSEN_CHANNEL)?.toString();
  const whereArranged = board && collected.channelAt(board.from);
  return whereArranged ?? chosen ?? own[0] ?? weeklyChannel(ladder) ?? collected.channelAt(Infinity);
}
