import { type Relative, type RelativeRating, relativeRatings } from '../engine/analysis/relative.js';
import type { Rule } from '../engine/rating/rule.js';
import type { Work } from '../engine/work.js';
import type { Ladder } from '../ladder/ladder.js';
import { nameOf } from '../ladder/naming.js';
import { sideName } from '../ladder/settings/sides.js';
import { gamesIn, type Span } from '../ladder/spans.js';
import { mayBeRanked } from '../ladder/standings.js';
import type { Text } from '../text/text.js';
import { isRegular, regularsFirst } from './performance.js';

export interface RelativeRow extends RelativeRating {
  readonly name: Text;
  /** Within the group. */
  readonly rank: number | undefined;
  /** It holds the true strength 19 times in 20. Only `withRanges` gives it. */
  readonly range?: [low: number, high: number];
}

export interface RelativePage {
  readonly rule: Rule;
  /** Group by group, best first. The unranked come last in their group. */
  readonly rows: RelativeRow[];
  readonly groups: Relative['groups'];
  /** What the first move was worth in these games, in whole points, unless that is none. */
  readonly edge: { readonly side: Text; readonly points: number } | undefined;
}

/** The slow part, which callers can share between pages. */
export function* solveRelative(ladder: Ladder, span: Span): Work<Relative> {
  const rule = ladder.history.ruleAt(span.to - 1);
  const games = yield* gamesIn(ladder, span);
  return yield* relativeRatings(games, rule);
}

export function relativePage(ladder: Ladder, span: Span, { players, groups, edge = 0 }: Relative): RelativePage {
  const byGroup = groups.map((): RelativeRating[] => []);
  for (const player of players) byGroup[player.group]?.push(player);
  const points = Math.round(Math.abs(edge));
  return {
    rule: ladder.history.ruleAt(span.to - 1),
    rows: byGroup.flatMap((members) => rankGroup(ladder, span, members)),
    groups,
    edge: points ? { side: sideName(ladder.settings, edge < 0 ? 'black' : 'white'), points } : undefined,
  };
}

/** Those with very few games are unranked, unless that is everyone. */
function rankGroup(ladder: Ladder, span: Span, members: RelativeRating[]): RelativeRow[] {
  const isEligible = ({ player }: RelativeRating): boolean => mayBeRanked(ladder, player, span.to);
  const eligible = regularsFirst(members.filter(isEligible));
  const others = members.filter((member) => !isEligible(member));
  const ranked = eligible.filter(isRegular).length || eligible.length;
  return [...eligible, ...others].map((member, index) => ({
    ...member,
    name: nameOf(ladder, member.player),
    rank: index < ranked ? index + 1 : undefined,
  }));
}

/** Each range takes a solution of its own, so ask only for the rows that are shown. */
export function* withRanges(solution: Relative, rows: readonly RelativeRow[]): Work<RelativeRow[]> {
  const found: RelativeRow[] = [];
  for (const row of rows) found.push({ ...row, range: yield* solution.range(row) });
  return found;
}
