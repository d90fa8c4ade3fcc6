import { myWeekButton, weeklyPost } from '../commands/weekly/post.js';
import { POSTED, weeklyChannel, weeklyDue } from '../ladder/week.js';
import type { Job } from './job.js';

export const weekly: Job = {
  name: 'weekly post',
  due: weeklyDue,
  needsGames: true,
  async run(context) {
    const slot = weeklyDue(context.ladder, context.now);
    const channel = weeklyChannel(context.ladder);
    if (slot === undefined || channel === undefined) return;
    await context.attempt({ type: 'weekly-post' }, () =>
      context.postOnce(POSTED, channel, myWeekButton(context, slot).id, () =>
        weeklyPost(context, context.listing.name, slot),
      ),
    );
    await context.mark(POSTED, slot);
  },
};
