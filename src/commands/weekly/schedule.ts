// /weekly set, preview and off.

import { parseTimeOfDay, parseTimeZone, weeklySlot } from '../../ladder/calendar.js';
import type { Ladder } from '../../ladder/ladder.js';
import { refuse } from '../../ladder/refusal.js';
import { weeklyChannel } from '../../ladder/week.js';
import { capitalised } from '../../text/characters.js';
import { lines, moment } from '../../views/text.js';
import { command } from '../core/command.js';
import { postable, TIME_ZONE } from '../core/common-options.js';
import { myWeek, weeklyPost } from './post.js';

const DAYS = {
  monday: 'Monday',
  tuesday: 'Tuesday',
  wednesday: 'Wednesday',
  thursday: 'Thursday',
  friday: 'Friday',
  saturday: 'Saturday',
  sunday: 'Sunday',
} as const;

export const setWeekly = command({
  name: 'weekly set',
  help: 'Choose where and when the weekly post goes out',
  options: {
    channel: { type: 'channel', help: 'Where to post' },
    day: { type: 'text', help: 'On which day', choices: DAYS },
    time: { type: 'text', help: "At what time on the club's clock, such as 18:30", max: 10 },
    timezone: TIME_ZONE,
  },
  private: true,
  async run(context, { channel, day, time, timezone }) {
    if (context.request.obstacle) refuse(context.request.obstacle);
    await context.write((change) => {
      const { ladder } = change;
      const weekly = {
        on: true,
        channel: channel ? postable(channel) : (weeklyChannel(ladder) ?? (context.request.channel || null)),
        day: day ?? ladder.settings.weekly.day,
        time: time === undefined ? ladder.settings.weekly.time : parseTimeOfDay(time),
      };
      change.add({ type: 'settings', changes: { weekly, timeZone: timezone && parseTimeZone(timezone) } });
    });
    return { text: lines(schedule(context.ladder, context.now), '-# `/weekly preview` shows how it will look.') };
  },
});

export const previewWeekly = command({
  name: 'weekly preview',
  help: 'See the weekly post as it would look now',
  options: {},
  private: true,
  actions: [myWeek],
  async run(context) {
    const post = await weeklyPost(context, context.listing.name, context.now + 1);
    return { ...post, text: context.request.obstacle ?? schedule(context.ladder, context.now) };
  },
});

export const stopWeekly = command({
  name: 'weekly off',
  help: 'Stop the weekly post',
  options: {},
  private: true,
  async run(context) {
    await context.write((change) => {
      change.add({ type: 'settings', changes: { weekly: { ...change.ladder.settings.weekly, on: false } } });
    });
    return { text: schedule(context.ladder, context.now) };
  },
});

function schedule(ladder: Ladder, now: number): string {
  const { weekly, timeZone } = ladder.settings;
  const channel = weeklyChannel(ladder);
  if (!weekly.on) return 'The weekly post is off. `/weekly set` turns it on.';
  if (!channel)
    return 'The weekly post has no channel yet. It will use that of the first `/report`, or choose one with `/weekly set`.';
  const next = moment(weeklySlot(ladder.settings, now, 1), 'R');
  return `The weekly post goes to <#${channel}> every ${capitalised(weekly.day)} at ${weekly.time} (${timeZone}), while anyone is active. The next is ${next}.`;
}
