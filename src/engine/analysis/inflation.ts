import { BEGINNING, type Game } from '../game.js';
import type { History } from '../rating/history.js';
import type { Ratings } from '../rating/ratings.js';
import { CAUSES, isActive } from '../rating/standing.js';
import type { Work } from '../work.js';
import { idleMsAt, lastActiveAt } from './activity.js';

export const INFLATION_PARTS = ['unequalK', ...CAUSES] as const;
export type InflationPart = (typeof INFLATION_PARTS)[number];

interface Means {
  readonly players: number;
  readonly before: number;
  readonly after: number;
}

export interface Inflation {
  /** Later than asked if the ladder changed between points and percent, across which no mean compares. */
  readonly from: number;
  /** Like with like: those who played or are still active, each beside their own rating at the start or on joining. */
  readonly same: Means;
  /** They add up to the same players' change. */
  readonly parts: Readonly<Record<InflationPart, number>>;
  /** The active players' mean, whoever they were at either end. It starts at the start rating if there were none. */
  readonly table: Means & { readonly playersBefore: number };
  /** What those who came and went did to the table's mean. With the same players' change, they add up to its change. */
  readonly arrivals: { readonly players: number; readonly effect: number };
  readonly departures: { readonly players: number; readonly effect: number };
}

/** Whether a player has a place in the table at a time, if they are active. */
type IsListed = (player: number, time: number) => boolean;
const everyone: IsListed = () => true;

/** The mean rating of those with a game in the last `idleMs`; the start rating if there are none. */
export function activeMean(
  ratings: Ratings,
  time: number,
  idleMs: number,
  isListed = everyone,
): { mean: number; players: number } {
  let sum = 0;
  let players = 0;
  for (let player = 0; player < ratings.size; player++) {
    const standing = ratings.official(player);
    if (!isActive(standing, time, idleMs) || !isListed(player, time)) continue;
    sum += standing.rating;
    players++;
  }
  return { mean: players > 0 ? sum / players : ratings.rule.start, players };
}

class Mean {
  count = 0;
  #sum = 0;

  add(value: number): void {
    this.count++;
    this.#sum += value;
  }

  /** The mean, or the fallback if there are no values. */
  or(fallback: number): number {
    return this.count ? this.#sum / this.count : fallback;
  }
}

/** Tells who was in the latest table before a time. */
function activeBefore<G extends Game>(
  history: History<G>,
  time: number,
  idleMs: number,
): (standing: { lastPlayedAt: number }) => boolean {
  const activeAt = lastActiveAt(history, time - 1, idleMs);
  const allowedMs = idleMsAt(history, activeAt, idleMs);
  return (standing) => isActive(standing, activeAt + 1, allowedMs);
}

/** How ratings moved from `since` up to, but without, `to`. */
export function* inflation<G extends Game>(
  history: History<G>,
  since: number,
  to: number,
  idleMs: number,
  isListed = everyone,
): Work<Inflation> {
  const from = Math.max(since, history.sameScaleSince(to));
  yield* history.prepare(history.indexAt(from));
  const first = history.before(from);
  yield* history.prepare(history.indexAt(to));
  const last = history.before(to);
  const isActiveAtStart = activeBefore(history, from, idleMs);
  const isActiveAtEnd = activeBefore(history, to, idleMs);

  const tableBefore = new Mean();
  const withArrivals = new Mean();
  const sameBefore = new Mean();
  const sameAfter = new Mean();
  const tableAfter = new Mean();
  const parts = Object.fromEntries(INFLATION_PARTS.map((part) => [part, 0])) as Record<InflationPart, number>;
  const nobody = first.official(first.size);
  for (let player = 0; player < last.size; player++) {
    if (player % 1024 === 0) yield;
    const was = first.official(player);
    const is = last.official(player);
    const wasActive = isActiveAtStart(was) && isListed(player, from);
    const staysActive = isActiveAtEnd(is) && isListed(player, to);
    const hasPlayed = is.lastPlayedAt !== BEGINNING && is.lastPlayedAt >= from;
    const takesPart = staysActive || hasPlayed || was.periodGames > 0;
    // Someone who first appears after a change of rule enters at the start rating of that day.
    const entry = was === nobody ? is.start : was.rating;

    if (wasActive) tableBefore.add(was.rating);
    if (wasActive || takesPart) withArrivals.add(entry);
    if (staysActive) tableAfter.add(is.rating);
    if (!takesPart) continue;
    sameBefore.add(entry);
    sameAfter.add(is.rating);
    parts.unequalK += is.rating - entry;
    for (const cause of CAUSES) {
      const amount = is.adjustments[cause] - was.adjustments[cause];
      parts[cause] += amount;
      parts.unequalK -= amount;
    }
  }
  for (const part of INFLATION_PARTS) parts[part] /= sameAfter.count || 1;

  const before = tableBefore.or(first.rule.start);
  const after = tableAfter.or(before);
  const same = { players: sameAfter.count, before: sameBefore.or(before), after: sameAfter.or(before) };
  const arrivalsEffect = withArrivals.or(before) - before;
  const departuresEffect = after - before - (same.after - same.before) - arrivalsEffect;
  return {
    from,
    same,
    parts,
    table: { players: tableAfter.count, playersBefore: tableBefore.count, before, after },
    arrivals: { players: withArrivals.count - tableBefore.count, effect: arrivalsEffect },
    departures: { players: withArrivals.count - tableAfter.count, effect: departuresEffect },
  };
}

/** The active players' mean at evenly spaced times, both ends included. Times when nobody was active are left out. */
export function* meansOverTime<G extends Game>(
  history: History<G>,
  from: number,
  to: number,
  idleMs: number,
  steps: number,
  isListed = everyone,
): Work<{ at: number; mean: number }[]> {
  const means = [];
  for (let step = 0; step <= steps; step++) {
    const at = Math.round(from + ((to - from) * step) / steps);
    yield* history.prepare(history.indexAt(at));
    const { mean, players } = activeMean(history.before(at), at, idleMsAt(history, at, idleMs), isListed);
    if (players > 0) means.push({ at, mean });
    yield step / steps;
  }
  return means;
}
