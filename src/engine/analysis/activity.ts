// Who counts as active, given the breaks in the whole club's play.
import type { Game } from '../game.js';
import type { History } from '../rating/history.js';

/** The time by which to tell who is active: this one or, if a break has left everyone idle, that of the last game. */
export function lastActiveAt<G extends Game>(history: History<G>, time: number, idleMs: number): number {
  const lastPlayed = history.games[history.indexAt(time + 1) - 1]?.at ?? time;
  return time - lastPlayed >= idleMs ? lastPlayed : time;
}

/**
 * Whoever has not played since has left. A break in the whole club's play counts for at most half the idle days:
 * otherwise the first two to return would be alone in the table.
 */
export function idleCutOff<G extends Game>(history: History<G>, time: number, idleMs: number): number {
  const longestGap = idleMs / 2;
  let cutOff = time - idleMs;
  // Every report asks, so it goes back by as much as can hold no break, and not game by game.
  for (let reached = time; reached > cutOff; ) {
    const index = history.indexAt(reached - longestGap);
    const earliest = history.games[index];
    const game = earliest && earliest.at < reached ? earliest : history.games[index - 1];
    if (!game) break;
    cutOff -= Math.max(0, reached - game.at - longestGap);
    reached = game.at;
  }
  return cutOff;
}

/** How long ago an active player's last game may be. Nobody is active while a break has outlasted the idle days. */
export function idleMsAt<G extends Game>(history: History<G>, time: number, idleMs: number): number {
  const isEveryoneIdle = lastActiveAt(history, time, idleMs) < time;
  return isEveryoneIdle ? idleMs : time - idleCutOff(history, time, idleMs);
}
