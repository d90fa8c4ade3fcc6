import { myWeekButton, weeklyPost } from '../commands/weekly/post.js';
import { POSTED, weeklyChannel, weeklyDue } from '../ladder/week.js';
import type { Job } from './job.js';

export const weekly: Job = {
  name: 'weekly post',
  due: weeklyDue,
  async run(context) {
    const [slot, channel] = [weeklyDue(context.ladder, context.now), weeklyChannel(context.ladder)];
    if (slot === undefined || channel === undefined) return;
    await context.attempt('The weekly post did not go out. `/weekly set` can choose another channel.', () =>
      context.postOnce(POSTED, channel, myWeekButton(context, slot).id, () =>
        weeklyPost(context, context.listing.name, slot),
      ),
    );
    await context.mark(POSTED, slot);
  },
};
