// How Elo turns a period's games into a new rating: by K or by performance, and within the rule's caps.

import { lpr, needsDraw } from '../analysis/lpr.js';
import { clamp } from '../lists.js';
import { finish } from '../work.js';
import { expectedScore, gapOfScore, smooth } from './curves.js';
import type { KTable } from './k-factor.js';
import type { EloRule, FirstRating } from './rule.js';
import { rounded, withinBounds } from './scale.js';
import type { Settlement } from './settlement.js';
import { NO_GAMES, type Standing, type Tally } from './standing.js';

const withPeriod = (tally: Tally, standing: Readonly<Standing>): Tally => ({
  games: tally.games + standing.periodGames,
  score: tally.score + standing.periodScore,
  opponents: tally.opponents + standing.periodOpponents,
});

/** The tournament performance rating: the mean opponent, plus the gap that the score stands for. */
export const tpr = ({ games, score, opponents }: Tally): number => opponents / games + gapOfScore(score, games);

export const withAddedDraws = (tally: Tally, { draws, drawsAgainst }: FirstRating): Tally => ({
  games: tally.games + draws,
  score: tally.score + draws / 2,
  opponents: tally.opponents + draws * drawsAgainst,
});

function byFirstRating(first: FirstRating, standing: Readonly<Standing>, into: Settlement): void {
  const blankStart = standing.periodScore === 0 && standing.experience - standing.elsewhere === standing.periodGames;
  const dropped = first.dropsBlankStart && blankStart;
  into.k = 0;
  into.raw = 0;
  into.tally = dropped ? NO_GAMES : withPeriod(standing.firstGames, standing);
  if (dropped || into.tally.games < first.games) {
    into.method = dropped ? 'dropped' : 'waiting';
    return;
  }
  into.method = 'first';
  const performance = tpr(withAddedDraws(into.tally, first));
  const min = into.tally.games >= first.until ? first.min : null;
  into.raw = performance - standing.rating;
  into.cap = clamp(performance, min ?? -Infinity, first.max ?? Infinity) - performance;
}

function byRecount(standing: Readonly<Standing>, into: Settlement): void {
  into.method = 'recount';
  into.tally = withPeriod(NO_GAMES, standing);
  into.raw = tpr(into.tally) - standing.rating;
}

function capByLpr(rule: EloRule, margin: number, standing: Readonly<Standing>, into: Settlement): void {
  const { rating, periodScore } = standing;
  const curve = smooth(rule.curve);
  const direction = Math.sign(into.raw);
  const opponents: number[] = [];
  for (let each = standing.periodList; each; each = each.earlier) opponents.push(each.rating);
  // One pass shows that most changes stay well short of the cap, and saves solving for the LPR.
  const reach = rating + into.raw - direction * (margin - 1);
  const surprise = opponents.reduce((left, opponent) => left - expectedScore(curve, reach - opponent), periodScore);
  const addedDraw = needsDraw(periodScore, opponents.length) ? 0.5 - expectedScore(curve, reach - rating) : 0;
  if ((surprise + addedDraw) * direction > 0) return;
  const performance = Math.round(finish(lpr(curve, opponents, periodScore, rating)));
  const room = Math.max(0, direction * (performance - rating) + margin);
  if (Math.abs(into.raw) <= room) return;
  into.cap = direction * room - into.raw;
  into.lpr = performance;
}

/** Works out what the open period would do to a player. It fills `into`, so that a replay allocates nothing. */
export function settle(rule: EloRule, table: KTable, standing: Readonly<Standing>, into: Settlement): Settlement {
  const { firstRating, recompute, lprCap } = rule;
  into.cap = 0;
  into.lpr = null;
  if (firstRating !== null && standing.status !== 'rated') byFirstRating(firstRating, standing, into);
  else {
    into.method = 'k';
    into.k = table.kFor(standing);
    into.raw = into.k * (standing.periodScore - standing.periodExpected);
    if (recompute !== null && standing.periodGames > recompute.games && Math.abs(into.raw) > recompute.change) {
      byRecount(standing, into);
    }
    if (lprCap !== null) capByLpr(rule, lprCap, standing, into);
  }
  const exact = into.raw + into.cap;
  // A first rating is rounded as a rating, anything else as a change.
  const change =
    into.method === 'first' ? rounded(rule, standing.rating + exact) - standing.rating : rounded(rule, exact);
  into.rounding = rule.rounding === 'none' ? 0 : change - exact;
  into.after = withinBounds(rule, standing.rating + change);
  into.bound = into.after - (standing.rating + change);
  return into;
}
