import type { Game } from '../game.js';
import { expectedScore, type SmoothCurve, smooth } from '../rating/curves.js';
import { successiveApproximations } from '../rating/elo-by-hand.js';
import type { Rule } from '../rating/rule.js';
import { fromPoints, toPoints } from '../rating/scale.js';
import type { Work } from '../work.js';
import { inBatches } from '../work.js';
import { type GameColumns, type Group, groupsOf } from './groups.js';
import { SIGMAS_95, shareLeftByDraws } from './luck.js';
import { type Fit, solve, solveLinear } from './solver.js';

export interface RelativeRating {
  readonly player: number;
  /** In the rule's scale. */
  readonly rating: number;
  /** The same by Elo's five rounds of approximation. */
  readonly approximate: number;
  readonly games: number;
  readonly score: number;
  /** An index into `groups`. */
  readonly group: number;
}

/** The ratings at which everyone's score is exactly as expected, whatever order the games came in. */
export interface Relative {
  /** Group by group, best first. */
  readonly players: RelativeRating[];
  /** Largest first. Everyone in an `anchored` group was given one draw against the start rating. */
  readonly groups: { readonly players: number; readonly anchored: boolean }[];
  /** What the first move was worth in these games, in points. Undefined if all were neutral. */
  readonly edge: number | undefined;
  /** The 95% range of a rating, given its group's mean. Each costs a solve, so ask only for those shown. */
  range(of: RelativeRating): Work<[low: number, high: number]>;
}

interface Table extends GameColumns {
  /** Each player's row, since the solver numbers only those who played. */
  readonly rows: Map<number, number>;
  readonly totals: { player: number; games: number; score: number }[];
}

function* tabulate(games: readonly Game[], edge: number): Work<Table> {
  const { length } = games;
  const white = new Int32Array(length);
  const black = new Int32Array(length);
  const score = new Float32Array(length);
  const hasEdge = new Uint8Array(length);
  const rows = new Map<number, number>();
  const totals: Table['totals'] = [];
  const enter = (player: number, points: number): number => {
    if (!rows.has(player)) {
      rows.set(player, totals.length);
      totals.push({ player, games: 0, score: 0 });
    }
    const row = rows.get(player)!;
    totals[row]!.games++;
    totals[row]!.score += points;
    return row;
  };
  yield* inBatches(length, (from, to) => {
    for (let index = from; index < to; index++) {
      const game = games[index]!;
      white[index] = enter(game.white, game.score);
      black[index] = enter(game.black, 1 - game.score);
      score[index] = game.score;
      hasEdge[index] = game.neutral ? 0 : 1;
    }
  });
  return { players: totals.length, white, black, score, hasEdge, edge, rows, totals };
}

/** Each game's luck moves a rating by the game's leverage on it; the moves add up in squares. */
function* standardError(table: Table, fit: Fit, curve: SmoothCurve, group: Group, row: number): Work<number> {
  const contrast = new Float64Array(table.players + 1);
  for (const member of group.members) contrast[member] = Number(member === row) - 1 / group.members.length;
  const leverage = yield* solveLinear(table, fit, contrast, 1e-3);
  const gameVariance = (gap: number): number => {
    const expected = expectedScore(curve, gap);
    return expected * (1 - expected);
  };
  const whiteLead = (rows: Float64Array, game: number): number =>
    rows[table.white[game]!]! - rows[table.black[game]!]! + table.hasEdge[game]! * rows[table.players]!;
  let variance = 0;
  let drawless = 0;
  let draws = 0;
  yield* inBatches(table.score.length, (from, to) => {
    for (let game = from; game < to; game++) {
      const luck = gameVariance(whiteLead(fit.ratings, game));
      variance += luck * whiteLead(leverage, game) ** 2;
      drawless += luck;
      if (table.score[game] === 0.5) draws++;
    }
  });
  variance *= shareLeftByDraws(draws, drawless);
  for (const member of group.needsAnchor ? group.members : []) {
    variance += gameVariance(fit.ratings[member]!) * leverage[member]! ** 2;
  }
  return Math.sqrt(variance);
}

/** Zermelo's ratings, on the rule's curve. Each group averages the start rating, unless it is anchored. */
export function* relativeRatings(games: readonly Game[], rule: Rule): Work<Relative> {
  const curve = smooth(rule.curve);
  const table = yield* tabulate(games, rule.edge);
  const groups = yield* groupsOf(table);
  const fit = yield* solve(table, groups, curve);
  const byHand = yield* successiveApproximations(table, table.totals);
  const start = toPoints(rule, rule.start);
  const players = groups.flatMap(({ members, needsAnchor }, group) => {
    const meanOf = (ratings: Float64Array): number =>
      members.reduce((sum, row) => sum + ratings[row]!, 0) / members.length;
    const shift = needsAnchor ? start : start - meanOf(fit.ratings);
    // Elo's level drifts, so his figures are set to the same mean.
    const byHandShift = shift + meanOf(fit.ratings) - meanOf(byHand);
    return members.map((row) => {
      const { player, games, score } = table.totals[row]!;
      const rating = fromPoints(rule, fit.ratings[row]! + shift);
      return { player, games, score, group, rating, approximate: fromPoints(rule, byHand[row]! + byHandShift) };
    });
  });
  yield;
  return {
    players: players.sort((one, other) => one.group - other.group || other.rating - one.rating),
    groups: groups.map(({ members, needsAnchor }) => ({ players: members.length, anchored: needsAnchor })),
    edge: table.hasEdge.includes(1) ? fit.ratings[table.players] : undefined,
    *range({ player, group, rating }) {
      const reach = SIGMAS_95 * (yield* standardError(table, fit, curve, groups[group]!, table.rows.get(player)!));
      const points = toPoints(rule, rating);
      return [fromPoints(rule, points - reach), fromPoints(rule, points + reach)];
    },
  };
}
