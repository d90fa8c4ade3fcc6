import { fullLogButton } from '../commands/game/log.js';
import { BEGINNING, MINUTE } from '../engine/game.js';
import type { Ladder } from '../ladder/ladder.js';
import type { LogLine } from '../ladder/log.js';
import { logCard } from '../views/log.js';
import type { Job } from './job.js';

/** The mark that holds the time of the last line that went out. */
const POSTED = 'log';
/** The mark that holds when the channel was set that has since failed. */
const STOPPED = 'log.stopped';
/** Lines this close share a message. It goes out only after that, so a second attempt holds the same lines. */
const BATCH_WINDOW = MINUTE / 2;

/** The lines for the next message. The channel starts with the line that set it. */
function nextLines({ settings, configuration, notes, log }: Ladder): LogLine[] {
  const { marks } = notes;
  const since = configuration.setAt.logChannel ?? BEGINNING;
  if (!settings.logChannel || marks.get(STOPPED) === since) return [];
  const posted = Math.max(since - 1, Number(marks.get(POSTED) ?? BEGINNING));
  const unposted = log.lines.slice(log.lines.findLastIndex(({ at }) => at <= posted) + 1);
  return unposted.filter(({ at }) => at < (unposted[0]?.at ?? at) + BATCH_WINDOW);
}

function due(ladder: Ladder): number | undefined {
  const [first] = nextLines(ladder);
  return first && first.at + BATCH_WINDOW;
}

export const logChannel: Job = {
  name: 'log channel',
  due,
  async run(context) {
    while ((due(context.ladder) ?? Infinity) <= context.now) {
      const { ladder, listing } = context;
      const batch = nextLines(ladder);
      const channel = ladder.settings.logChannel;
      const since = ladder.configuration.setAt.logChannel ?? BEGINNING;
      const last = batch.at(-1);
      if (!last || !channel) return;
      const button = fullLogButton(context, last.at);
      const message = { card: logCard(listing.name, ladder, batch), buttons: [[button]] };
      const sent = await context.attempt({ type: 'log-channel' }, () =>
        context.postOnce(POSTED, channel, button.id, async () => message),
      );
      if (sent) await context.mark(POSTED, last.at);
      else await context.mark(STOPPED, since);
    }
  },
};
