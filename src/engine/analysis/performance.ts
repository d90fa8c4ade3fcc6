import { type Game, scoreOf } from '../game.js';
import { sum } from '../lists.js';
import { expectedScore, smooth } from '../rating/curves.js';
import { tpr } from '../rating/elo-settlement.js';
import type { History } from '../rating/history.js';
import type { Ratings } from '../rating/ratings.js';
import type { Rule } from '../rating/rule.js';
import { convert, fromPoints, toPoints } from '../rating/scale.js';
import type { Work } from '../work.js';
import { lpr } from './lpr.js';

/** How someone played in a set of games. Ratings are in the scale of the rule at the end of the span. */
export interface Performance {
  readonly player: number;
  readonly games: number;
  readonly score: number;
  readonly expected: number;
  readonly lpr: number;
  readonly tpr: number;
  /** What these games did to the rating, pending changes included. */
  readonly gain: number;
}

interface Totals {
  /** The rating before the first game. It is fixed, so that one more win never lowers a perfect score's LPR. */
  readonly own: number;
  readonly opponents: number[];
  score: number;
  expected: number;
  gain: number;
  /** What the player had earned when the present run of counted games began. */
  earnedBefore: number | null;
}

/** A running total that only the player's own games move. */
function earned(ratings: Ratings, player: number): number {
  const { rating, pending, adjustments } = ratings.player(player);
  return rating + pending - adjustments.resets - adjustments.seeds - adjustments.rules;
}

/** Adds what the latest unbroken run of counted games earned. */
function closeGain(totals: Totals | undefined, ratings: Ratings, player: number): void {
  if (!totals || totals.earnedBefore === null) return;
  totals.gain += earned(ratings, player) - totals.earnedBefore;
  totals.earnedBefore = null;
}

function addGame(byPlayer: Map<number, Totals>, rule: Rule, game: Game, before: Ratings, player: number): Totals {
  const rating = before.rating(player);
  const points = toPoints(rule, convert(rating, before.rule, rule));
  const gap = before.lead(game, player);
  let totals = byPlayer.get(player);
  if (!totals) {
    totals = { own: points, opponents: [], score: 0, expected: 0, gain: 0, earnedBefore: null };
    byPlayer.set(player, totals);
  }
  totals.opponents.push(points - gap);
  totals.score += scoreOf(game, player);
  totals.expected += expectedScore(before.rule.curve, before.countedGap(game, player));
  return totals;
}

/** Everyone's performance from `from` up to, but without, `to`, best first. It uses the ratings before each game. */
export function* performances<G extends Game>(
  history: History<G>,
  from: number,
  to: number,
  only: (game: G) => boolean = () => true,
): Work<Performance[]> {
  const end = history.indexAt(to);
  yield* history.prepare(end);
  const last = history.before(to);
  const gainsSince = history.sameScaleSince(to);
  const { rule } = last;
  const byPlayer = new Map<number, Totals>();
  const enter = (game: G, before: Ratings, player: number): void => {
    const totals = addGame(byPlayer, rule, game, before, player);
    if (game.at >= gainsSince) totals.earnedBefore ??= earned(before, player);
  };
  yield* history.walk(history.indexAt(from), end, (game, before) => {
    if (only(game)) {
      enter(game, before, game.white);
      enter(game, before, game.black);
    } else {
      closeGain(byPlayer.get(game.white), before, game.white);
      closeGain(byPlayer.get(game.black), before, game.black);
    }
  });
  const results: Performance[] = [];
  for (const [player, totals] of byPlayer) {
    closeGain(totals, last, player);
    const { opponents, score, expected, gain, own } = totals;
    const games = opponents.length;
    const list = fromPoints(rule, yield* lpr(smooth(rule.curve), opponents, score, own));
    const tournament = fromPoints(rule, tpr({ games, score, opponents: sum(opponents) }));
    results.push({ player, games, score, expected, lpr: list, tpr: tournament, gain });
    yield;
  }
  return results.sort((one, other) => other.lpr - one.lpr || one.player - other.player);
}
