import { fullLogButton } from '../commands/game/log.js';
import { BEGINNING, MINUTE } from '../engine/game.js';
import type { Ladder, LogLine } from '../ladder/ladder.js';
import { logCard } from '../views/log.js';
import type { Job } from './job.js';

/** The mark that holds the time of the last line that went out. */
const POSTED = 'log';
/** The mark that holds when the channel was set that has since failed. */
const STOPPED = 'log.stopped';
/** Lines this close share a message. It goes out only after that, so a second attempt holds the same lines. */
const GATHER = MINUTE / 2;

/** The lines for the next message. The channel starts with the line that set it. */
function nextLines({ settings, setAt, marks, log }: Ladder): LogLine[] {
  const since = setAt.logChannel ?? BEGINNING;
  if (!settings.logChannel || marks.get(STOPPED) === since) return [];
  const posted = Math.max(since - 1, Number(marks.get(POSTED) ?? BEGINNING));
  const owed = log.slice(log.findLastIndex(({ at }) => at <= posted) + 1);
  return owed.filter(({ at }) => at < (owed[0]?.at ?? at) + GATHER);
}

function due(ladder: Ladder): number | undefined {
  const [first] = nextLines(ladder);
  return first && first.at + GATHER;
}

export const logChannel: Job = {
  name: 'log channel',
  due,
  async run(visit) {
    while ((due(visit.ladder) ?? Infinity) <= visit.now) {
      const { ladder, listing } = visit;
      const [batch, channel, since] = [nextLines(ladder), ladder.settings.logChannel, ladder.setAt.logChannel];
      const last = batch.at(-1);
      if (!last || !channel) return;
      const button = fullLogButton(visit, last.at);
      const message = { card: logCard(listing.name, ladder, batch), buttons: [[button]] };
      const failure =
        'The log channel has stopped until it is set again in `/ladder settings`; `/game log` misses nothing.';
      const sent = await visit.attempt(failure, () => visit.postOnce(POSTED, channel, button.id, async () => message));
      await (sent ? visit.mark(POSTED, last.at) : visit.mark(STOPPED, since ?? BEGINNING));
    }
  },
};
