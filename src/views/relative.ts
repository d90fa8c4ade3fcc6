import type { Relative, RelativeRating } from '../engine/relative.js';
import type { Rule } from '../engine/rule.js';
import type { Ladder } from '../ladder/ladder.js';
import { withoutUnit } from './figures.js';
import { ENOUGH_GAMES, regularsFirst } from './performance.js';
import { showRating } from './rating.js';
import { edgeHolder } from './rule.js';
import { table } from './table.js';
import { lines } from './text.js';

type Listed = RelativeRating & { rank: number | undefined };

/** Group by group. Those with very few games come last in theirs, unranked, unless that is everyone. */
export function inListOrder({ players, groups }: Relative): Listed[] {
  let start = 0;
  return groups.flatMap((group) => {
    const members = regularsFirst(players.slice(start, start + group.players));
    const enough = Math.min(ENOUGH_GAMES, members[0]?.games ?? 0);
    start += group.players;
    return members.map((each, index) => ({
      ...each,
      rank: enough < ENOUGH_GAMES || each.games >= enough ? index + 1 : undefined,
    }));
  });
}

export function relativeView(
  ladder: Ladder,
  rule: Rule,
  { groups }: Relative,
  rows: (Listed & { margin: number })[],
): string {
  const cells = rows.flatMap(({ rank, player, rating, margin, games, group }, index) => {
    const row = [
      String(rank ?? '–'),
      ladder.roster.nameOf(player),
      showRating(rule, rating),
      withoutUnit(rule, margin),
      String(games),
    ];
    return groups.length > 1 && group !== rows[index - 1]?.group ? [['', `[Group ${group + 1}]`], row] : [row];
  });
  const edge =
    ladder.settings.sides && rule.edge !== 0
      ? `, allowing ${Math.abs(rule.edge)} for ${edgeHolder(ladder, rule.edge)}`
      : '';
  return lines(
    groups.length > 1 && `These ${groups.length} groups never met, so ratings compare only within a group.`,
    table([['#', 'Name', 'Rating', '±', 'Games'], ...cells], 1),
    `-# The ratings at which everyone's score is just as expected${edge}. ± is a 95% margin.`,
    rows.some(({ group }) => groups[group]?.anchored) &&
      `-# No finite rating fits a perfect or a blank score, so everyone${groups.length > 1 ? ' in a group with one' : ''} has an extra draw against ${showRating(rule, rule.start)}.`,
  );
}
