import { type Inflation, inflation } from '../engine/analysis/inflation.js';
import { type Performance, performances } from '../engine/analysis/performance.js';
import { BEGINNING } from '../engine/game.js';
import type { Work } from '../engine/work.js';
import { local, weeklySlot } from './calendar.js';
import type { Ladder } from './ladder.js';
import { earlierRanks, latestTable, listedOn, type Place } from './standings.js';

/** What the weekly post tells. */
export interface Week {
  from: number;
  to: number;
  games: number;
  places: Place[];
  /** The last game's time, if everyone has gone idle since. */
  asOf: number | undefined;
  earlier: Map<number, number | undefined>;
  performances: Performance[];
  inflation: Inflation;
}

/** The mark that holds the time of the last weekly post that is dealt with. */
export const POSTED = 'weekly';

/** Seven days on the club's clock, which is an hour more or less when that changes. */
export const weekBefore = (ladder: Ladder, time: number): number =>
  local(time, ladder.settings.timeZone).minus({ weeks: 1 }).toMillis();

export function* weekEnding(ladder: Ladder, to: number): Work<Week> {
  const { history } = ladder;
  const from = weekBefore(ladder, to);
  return {
    from,
    to,
    games: history.indexAt(to) - history.indexAt(from),
    ...latestTable(ladder, to, history.before(to)),
    earlier: earlierRanks(ladder, to - 1, from - 1),
    performances: yield* performances(history, from, to),
    inflation: yield* inflation(history, from, to, ladder.idleMs, listedOn(ladder)),
  };
}

export const weeklyChannel = ({ settings, reports }: Ladder): string | undefined =>
  settings.weekly.channel ?? reports.first?.channel;

/** The time of the post that is owed: the latest one missed, else the next. None while nobody is active. */
export function weeklyDue(ladder: Ladder, now: number): number | undefined {
  const { settings, setAt } = ladder.configuration;
  if (!settings.weekly.on || !weeklyChannel(ladder)) return undefined;
  const hasChannelSince = settings.weekly.channel ? undefined : ladder.reports.first?.at;
  const notBefore = [ladder.notes.marks.get(POSTED), setAt.weekly, setAt.timeZone, hasChannelSince];
  const floor = Math.max(...notBefore.map((time) => Number(time ?? BEGINNING)));
  const isOwed = (slot: number): boolean => slot > floor && wasActive(ladder, slot);
  return [0, 1].map((weeksOn) => weeklySlot(settings, Math.max(now, floor), weeksOn)).find(isOwed);
}

/** By the games that had been entered then, so that an import or a late report brings no post out of its time. */
function wasActive({ history, idleMs }: Ladder, time: number): boolean {
  for (let index = history.indexAt(time) - 1; ; index--) {
    const game = history.games[index];
    if (!game || time - game.at >= idleMs) return false;
    if (game.source.at <= time) return true;
  }
}
