import { BEGINNING, type Game } from './game.js';
import type { History } from './history.js';
import type { Ratings } from './ratings.js';
import { CAUSES, isActive } from './standing.js';
import type { Work } from './work.js';

export const INFLATION_PARTS = ['unequalK', 'arrivals', 'departures', ...CAUSES] as const;
export type InflationPart = (typeof INFLATION_PARTS)[number];

/** How the active players' mean rating moved. The parts add up to `after - before`. */
export interface Inflation {
  /** Later than asked if the ladder changed between points and percent, across which no mean compares. */
  readonly from: number;
  /** The start rating if nobody was active. */
  readonly before: number;
  readonly after: number;
  /** Active at the end. With none, nothing moved. */
  readonly players: number;
  readonly playersBefore: number;
  readonly arrived: number;
  readonly departed: number;
  readonly parts: Readonly<Record<InflationPart, number>>;
}

/** The mean rating of those with a game in the last `idleMs`; the start rating if there are none. */
export function activeMean(ratings: Ratings, time: number, idleMs: number): { mean: number; players: number } {
  let [sum, players] = [0, 0];
  for (let player = 0; player < ratings.size; player++) {
    const standing = ratings.official(player);
    if (!isActive(standing, time, idleMs)) continue;
    sum += standing.rating;
    players++;
  }
  return { mean: players > 0 ? sum / players : ratings.rule.start, players };
}

/**
 * Splits the change from `since` up to, but without, `to`. Arrivals bring, and departures take, their distance from
 * the old mean. Everything else is what happened to the ratings of those who took part.
 */
export function* inflation<G extends Game>(
  history: History<G>,
  since: number,
  to: number,
  idleMs: number,
): Work<Inflation> {
  const from = Math.max(since, history.sameScaleSince(to));
  yield* history.prepare(history.indexAt(from));
  const first = history.before(from);
  yield* history.prepare(history.indexAt(to));
  const last = history.before(to);
  const [start, end] = [activeMean(first, from, idleMs), activeMean(last, to, idleMs)];
  const parts = Object.fromEntries(INFLATION_PARTS.map((part) => [part, 0])) as Record<InflationPart, number>;
  const nobody = first.official(first.size);
  let [arrived, departed] = [0, 0];
  for (let player = 0; player < last.size; player++) {
    if (player % 1024 === 0) yield;
    const [was, is] = [first.official(player), last.official(player)];
    const [wasActive, staysActive] = [isActive(was, from, idleMs), isActive(is, to, idleMs)];
    const played = is.lastPlayedAt !== BEGINNING && is.lastPlayedAt >= from;
    if (!wasActive && !staysActive && !played && was.periodGames === 0) continue;
    // Someone who first appears after a change of rule enters at the start rating of that day.
    const entry = was === nobody ? is.start : was.rating;
    if (!wasActive) parts.arrivals += entry - start.mean;
    if (!staysActive) parts.departures -= is.rating - start.mean;
    if (!wasActive && (staysActive || played)) arrived++;
    if (!staysActive && (wasActive || played)) departed++;
    parts.unequalK += is.rating - entry;
    for (const cause of CAUSES) {
      const amount = is.adjustments[cause] - was.adjustments[cause];
      parts[cause] += amount;
      parts.unequalK -= amount;
    }
  }
  for (const part of INFLATION_PARTS) parts[part] = end.players > 0 ? parts[part] / end.players : 0;
  const after = end.players > 0 ? end.mean : start.mean;
  return {
    from,
    before: start.mean,
    after,
    players: end.players,
    playersBefore: start.players,
    arrived,
    departed,
    parts,
  };
}

/** The active players' mean at evenly spaced times, both ends included. Times when nobody was active are left out. */
export function* meansOverTime<G extends Game>(
  history: History<G>,
  from: number,
  to: number,
  idleMs: number,
  steps: number,
): Work<{ at: number; mean: number }[]> {
  const means = [];
  for (let step = 0; step <= steps; step++) {
    const at = Math.round(from + ((to - from) * step) / steps);
    yield* history.prepare(history.indexAt(at));
    const { mean, players } = activeMean(history.before(at), at, idleMs);
    if (players > 0) means.push({ at, mean });
    yield step / steps;
  }
  return means;
}
