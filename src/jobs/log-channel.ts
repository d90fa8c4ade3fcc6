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
const GATHER = MINUTE / 2;

/** The lines for the next message. The channel starts with the line that set it. */
function nextLines({ settings, configuration, notes, log }: Ladder): LogLine[] {
  const { marks } = notes;
  const since = configuration.setAt.logChannel ?? BEGINNING;
  if (!settings.logChannel || marks.get(STOPPED) === since) return [];
  const posted = Math.max(since - 1, Number(marks.get(POSTED) ?? BEGINNING));
  const owed = log.lines.slice(log.lines.findLastIndex(({ at }) => at <= posted) + 1);
  return owed.filter(({ at }) => at < (owed[0]?.at ?? at) + GATHER);
}

function due(ladder: Ladder): number | undefined {
  const [first] = nextLines(ladder);
  return first && first.at + GATHER;
}

export const logChannel: Job = {
  name: 'log channel',
  due,
  async run(context) {
    while ((due(context.ladder) ?? Infinity) <= context.now) {
      const { ladder, listing } = context;
      const [batch, channel, since] = [
        nextLines(ladder),
        ladder.settings.logChannel,
        ladder.configuration.setAt.logChannel,
      ];
      const last = batch.at(-1);
      if (!last || !channel) return;
      const button = fullLogButton(context, last.at);
      const message = { card: logCard(listing.name, ladder, batch), buttons: [[button]] };
      const failure =
        'The log channel has stopped until it is set again in `/ladder settings`; `/game log` misses nothing.';
      const sent = await context.attempt(failure, () =>
        context.postOnce(POSTED, channel, button.id, async () => message),
      );
      await (sent ? context.mark(POSTED, last.at) : context.mark(STOPPED, since ?? BEGINNING));
    }
  },
};
