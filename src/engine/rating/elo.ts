import type { Game } from '../game.js';
import { clamp } from '../lists.js';
import { expectedScore } from './curves.js';
import { settle } from './elo-settlement.js';
import { KTable } from './k-factor.js';
import type { EloRule } from './rule.js';
import { toPoints } from './scale.js';
import { blankSettlement, type Settlement } from './settlement.js';
import type { Standing } from './standing.js';
import type { EloBasis, Official, RatingSystem } from './system.js';

/** A player's lead in points as the rule counts it, after any limit on the gap. */
function limitedGap({ gapLimit }: EloRule, rating: number, gap: number): number {
  if (gapLimit === null || (gapLimit.exemptFrom !== null && rating >= gapLimit.exemptFrom)) return gap;
  return clamp(gap, -gapLimit.points, gapLimit.points);
}

/** Elo and its federations' variants: K comes from a table. */
export class Elo implements RatingSystem {
  readonly ages = false;
  private readonly table: KTable;

  constructor(private readonly rule: EloRule) {
    this.table = new KTable(rule);
  }

  countedGap(own: Official, _opponent: Official, gap: number): number {
    return limitedGap(this.rule, own.rating, gap);
  }

  forecast(white: Official, black: Official, gap: number): number {
    return expectedScore(this.rule.curve, this.countedGap(white, black, gap));
  }

  addGame(game: Game, white: Standing, black: Standing): void {
    const { rule } = this;
    const edge = game.neutral ? 0 : rule.edge;
    const gap = toPoints(rule, white.rating) - toPoints(rule, black.rating) + edge;
    const whiteGap = limitedGap(rule, white.rating, gap);
    const blackGap = limitedGap(rule, black.rating, -gap);
    const expected = expectedScore(rule.curve, whiteGap);
    white.periodExpected += expected;
    black.periodExpected += blackGap === -whiteGap ? 1 - expected : expectedScore(rule.curve, blackGap);
    white.periodOpponents += black.rating - edge;
    black.periodOpponents += white.rating + edge;
    if (rule.lprCap !== null) {
      white.periodList = { rating: black.rating - edge, earlier: white.periodList };
      black.periodList = { rating: white.rating + edge, earlier: black.periodList };
    }
  }

  settle(standing: Readonly<Standing>, into: Settlement): Settlement {
    return settle(this.rule, this.table, standing, into);
  }

  basis(_own: Official, _opponent: Official, _gap: number, _time: number, whole: Readonly<Standing>): EloBasis {
    return { system: 'elo', step: this.table.stepFor(whole) };
  }

  isUnsettled({ status }: Official): boolean {
    return this.rule.firstRating !== null && status !== 'rated';
  }

  gamesToSettle(standing: Readonly<Standing>): number {
    const { firstRating } = this.rule;
    if (!firstRating || !this.isUnsettled(standing)) return 0;
    return firstRating.until - this.settle(standing, blankSettlement()).tally.games;
  }

  deviation(): undefined {
    return undefined;
  }
}
