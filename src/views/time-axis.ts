import { DAY } from '../engine/game.js';
import { local } from '../ladder/calendar.js';
import type { Ladder } from '../ladder/ladder.js';

/** Writes a chart's dates as finely as the time between its ends calls for. */
export function dateTicks({ settings }: Ladder, first: number, last: number): (time: number) => string {
  const format = last - first > 300 * DAY ? 'MMM ’yy' : last - first > 4 * DAY ? 'd MMM' : 'ccc HH:mm';
  return (time) => local(time, settings.timeZone).toFormat(format);
}
