// /weekly set, preview and off.

import { parseTimeOfDay, parseTimeZone, weeklySlot } from '../../ladder/calendar.js';
import type { Ladder } from '../../ladder/ladder.js';
import { refuse } from '../../ladder/refusal.js';
import { WEEKDAYS } from '../../ladder/settings/settings.js';
import { weeklyChannel } from '../../ladder/week.js';
import { moment, weekday } from '../../text/figures.js';
import { channelMention, lines, slash, small, type Text, t, userText } from '../../text/text.js';
import { command } from '../core/command.js';
import { postable, TIME_ZONE } from '../core/common-options.js';
import { weeklyPost } from './post.js';

const DAYS = Object.fromEntries(WEEKDAYS.map((day, index) => [day, weekday(index)])) as Record<
  (typeof WEEKDAYS)[number],
  Text
>;

export const setWeekly = command({
  name: 'weekly set',
  help: t('Choose where and when the weekly post goes out'),
  options: {
    channel: { type: 'channel', help: t('Where to post') },
    day: { type: 'text', help: t('On which day'), choices: DAYS },
    time: { type: 'text', help: t("At what time on the club's clock, such as 18:30"), max: 10 },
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
    const hint = t('{command} shows how it will look.', { command: slash('weekly preview') });
    return { text: lines(schedule(context.ladder, context.now), small(hint)) };
  },
});

export const previewWeekly = command({
  name: 'weekly preview',
  help: t('See the weekly post as it would look now'),
  options: {},
  private: true,
  async run(context) {
    const post = await weeklyPost(context, context.listing.name, context.now + 1);
    return { ...post, text: context.request.obstacle ?? schedule(context.ladder, context.now) };
  },
});

export const stopWeekly = command({
  name: 'weekly off',
  help: t('Stop the weekly post'),
  options: {},
  private: true,
  async run(context) {
    await context.write((change) => {
      change.add({ type: 'settings', changes: { weekly: { ...change.ladder.settings.weekly, on: false } } });
    });
    return { text: schedule(context.ladder, context.now) };
  },
});

function schedule(ladder: Ladder, now: number): Text {
  const { weekly, timeZone } = ladder.settings;
  const channel = weeklyChannel(ladder);
  if (!weekly.on) return t('The weekly post is off. {command} turns it on.', { command: slash('weekly set') });
  if (!channel) {
    return t('The weekly post has no channel yet. It will use that of the first {report}, or choose one with {set}.', {
      report: slash('report'),
      set: slash('weekly set'),
    });
  }
  return t(
    'The weekly post goes to {channel} every {weekday} at {time} ({zone}), while anyone is active. The next is {next}.',
    {
      channel: channelMention(channel),
      weekday: DAYS[weekly.day],
      time: weekly.time,
      zone: userText(timeZone),
      next: moment(weeklySlot(ladder.settings, now, 1), 'relative'),
    },
  );
}
