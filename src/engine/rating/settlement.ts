import type { Rule } from './rule.js';
import { addAdjustment, NO_GAMES, type Standing, type Tally } from './standing.js';

/** How a period's games (or one game) become a new rating: after = before + raw + cap + rounding + bound. */
export interface Settlement {
  /** `waiting` and `dropped` leave a newcomer unrated; `first` and `recount` rate by performance. */
  method: 'k' | 'waiting' | 'dropped' | 'first' | 'recount';
  /** 0 where the method has no use for one. */
  k: number;
  /** The games behind a rating by performance, without any added draws. */
  tally: Tally;
  raw: number;
  /** What the LPR cap, or a limit on first ratings or on one game's change, took or gave. */
  cap: number;
  /** The LPR, where it capped the change. */
  lpr: number | null;
  rounding: number;
  /** What the floor or the ceiling took or gave. */
  bound: number;
  after: number;
}

export const blankSettlement = (): Settlement => ({
  method: 'k',
  k: 0,
  tally: NO_GAMES,
  raw: 0,
  cap: 0,
  lpr: null,
  rounding: 0,
  bound: 0,
  after: 0,
});

function recordAdjustments(rule: Rule, standing: Standing, settlement: Settlement): void {
  const { method, tally } = settlement;
  if (method === 'first' || method === 'recount') addAdjustment(standing, 'firstRatings', settlement.raw);
  addAdjustment(standing, settlement.cap > 0 && method === 'first' ? 'floors' : 'caps', settlement.cap);
  addAdjustment(standing, settlement.bound > 0 ? 'floors' : 'caps', settlement.bound);
  addAdjustment(standing, 'rounding', settlement.rounding);
  if (method === 'k' || method === 'recount') return;
  standing.firstGames = tally;
  if (method !== 'first') return;
  // The start rating was only a placeholder, so it does not count as a peak.
  if (standing.status === 'unrated') standing.peak = settlement.after;
  standing.status = tally.games >= rule.firstRating!.until ? 'rated' : 'performance';
}

/** Makes a settlement official, and empties the player's period. */
export function makeOfficial(rule: Rule, standing: Standing, settlement: Settlement): void {
  const { method, cap, rounding, bound, after } = settlement;
  if (method !== 'k' || cap !== 0 || rounding !== 0 || bound !== 0) recordAdjustments(rule, standing, settlement);
  if (method === 'k') standing.status = 'rated';
  standing.rating = after;
  if (after > standing.peak) standing.peak = after;
  standing.pending = 0;
  standing.periodGames = 0;
  standing.periodScore = 0;
  standing.periodExpected = 0;
  standing.periodOpponents = 0;
  standing.periodList = null;
}
