import { BEGINNING } from '../engine/game.js';
import { local, weeklySlot } from './calendar.js';
import type { Ladder } from './ladder.js';

/** The mark that holds the time of the last weekly post that is dealt with. */
export const POSTED = 'weekly';

/** Seven days on the club's clock, which is an hour more or less when that changes. */
export const weekBefore = (ladder: Ladder, time: number): number =>
  local(time, ladder.settings.timeZone).minus({ weeks: 1 }).toMillis();

export const weeklyChannel = ({ settings, reports }: Ladder): string | undefined =>
  settings.weekly.channel ?? reports.first?.channel;

/** The time of the post that is owed: the latest one missed, else the next. None while nobody is active. */
export function weeklyDue(ladder: Ladder, now: number): number | undefined {
  const { settings, setAt } = ladder.configuration;
  if (!settings.weekly.on || !weeklyChannel(ladder)) return undefined;
  const hasChannelSince = settings.weekly.channel ? undefined : ladder.reports.first?.at;
  const notBefore = [ladder.notes.marks.get(POSTED), setAt.weekly, setAt.timeZone, hasChannelSince];
  const earliest = Math.max(...notBefore.map((time) => Number(time ?? BEGINNING)));
  const isOwed = (slot: number): boolean => slot > earliest && wasActive(ladder, slot);
  return [0, 1].map((weeksOn) => weeklySlot(settings, Math.max(now, earliest), weeksOn)).find(isOwed);
}

/** Counts only the games entered by then, so that an import or a late report does not trigger a post for a past week. */
function wasActive({ history, idleMs }: Ladder, time: number): boolean {
  for (let index = history.indexAt(time) - 1; ; index--) {
    const game = history.games[index];
    if (!game || time - game.at >= idleMs) return false;
    if (game.source.at <= time) return true;
  }
}
