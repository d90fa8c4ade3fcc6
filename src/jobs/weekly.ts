import { myWeekButton, weeklyPost } from '../commands/weekly/post.js';
import { POSTED, weeklyChannel, weeklyDue } from '../ladder/week.js';
import type { Job } from './job.js';

export const weekly: Job = {
  name: 'weekly post',
  due: weeklyDue,
  async run(visit) {
    const [slot, channel] = [weeklyDue(visit.ladder, visit.now), weeklyChannel(visit.ladder)];
    if (slot === undefined || channel === undefined) return;
    await visit.attempt('The weekly post did not go out. `/weekly set` can choose another channel.', () =>
      visit.postOnce(POSTED, channel, myWeekButton(visit, slot).id, () => weeklyPost(visit, visit.listing.name, slot)),
    );
    await visit.mark(POSTED, slot);
  },
};
