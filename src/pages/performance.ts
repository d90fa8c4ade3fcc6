import { type Performance, performances } from '../engine/analysis/performance.js';
import type { Rule } from '../engine/rating/rule.js';
import type { Work } from '../engine/work.js';
import type { Ladder } from '../ladder/ladder.js';
import { nameOf } from '../ladder/naming.js';
import { fits, type Span } from '../ladder/spans.js';
import { mayBeRanked, shownRating } from '../ladder/standings.js';
import type { Text } from '../text/text.js';

export interface PerformanceRow extends Performance {
  readonly name: Text;
}

export interface PerformancePage {
  readonly rule: Rule;
  /** Best first, and those with too few games after the rest. */
  readonly rows: PerformanceRow[];
}

/** Fewer games say too little about a performance. */
export const ENOUGH_GAMES = 3;

export const isRegular = ({ games }: { games: number }): boolean => games >= ENOUGH_GAMES;

/** One lucky game should not head a list. */
export const regularsFirst = <T extends { games: number }>(all: T[]): T[] => [
  ...all.filter(isRegular),
  ...all.filter((each) => !isRegular(each)),
];

export const withNames = (ladder: Ladder, all: Performance[]): PerformanceRow[] =>
  all.map((performance) => ({ ...performance, name: nameOf(ladder, performance.player) }));

export function* performancePage(ladder: Ladder, span: Span): Work<PerformancePage> {
  const { history } = ladder;
  const all = yield* performances(history, span.from, span.to, (game) => fits(span, game));
  const listed = all.filter(({ player }) => mayBeRanked(ladder, player, span.to));
  return { rule: history.ruleAt(span.to - 1), rows: withNames(ladder, regularsFirst(listed)) };
}

/** No rating fits a score of 100% or 0%. It shows only that the player was stronger, or weaker, than their LPR. */
export function lprBound({ score, games }: Performance): '>' | '<' | '' {
  if (score === games) return '>';
  return score === 0 ? '<' : '';
}

/** Nobody's, unless it is large enough to show. */
export function biggestGain<T extends Performance>(rule: Rule, all: readonly T[]): T | undefined {
  const [best] = all.toSorted((a, b) => b.gain - a.gain);
  return best && shownRating(rule, best.gain) > 0 ? best : undefined;
}
