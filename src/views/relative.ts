import type { Relative, RelativeRating } from '../engine/relative.js';
import type { Rule } from '../engine/rule.js';
import type { Ladder } from '../ladder/ladder.js';
import { withoutUnit } from './figures.js';
import { ENOUGH_GAMES, regularsFirst } from './performance.js';
import { showRating } from './rating.js';
import { edgeHolder } from './rule.js';
import { table } from './table.js';
import { count, lines } from './text.js';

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
  const shown = [...new Set(rows.map(({ group }) => group))];
  const tableOf = (group: number): string =>
    lines(
      groups.length > 1 && `**Group ${group + 1}**, ${count(groups[group]?.players ?? 0, 'player')}`,
      table(
        [
          ['#', 'Name', 'Rating', '±', 'Games'],
          ...rows
            .filter((row) => row.group === group)
            .map(({ rank, player, rating, margin, games }) => [
              String(rank ?? '–'),
              ladder.roster.nameOf(player),
              showRating(rule, rating),
              withoutUnit(rule, margin),
              String(games),
            ]),
        ],
        1,
      ),
    );
  const edge =
    ladder.settings.sides && rule.edge !== 0
      ? `, allowing ${Math.abs(rule.edge)} for ${edgeHolder(ladder, rule.edge)}`
      : '';
  return lines(
    groups.length > 1 && `These ${groups.length} groups never met, so ratings compare only within a group.`,
    ...shown.map(tableOf),
    `-# The ratings at which everyone's score is just as expected${edge}. ± is a 95% margin.`,
    shown.some((group) => groups[group]?.anchored) &&
      `-# Some never dropped, or never took, a point against the rest. To keep them finite, everyone has one more draw, against ${showRating(rule, rule.start)}.`,
  );
}
