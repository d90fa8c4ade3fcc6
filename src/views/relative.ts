import type { Relative, RelativeRating } from '../engine/analysis/relative.js';
import type { Rule } from '../engine/rating/rule.js';
import type { Ladder } from '../ladder/ladder.js';
import { ENOUGH_GAMES, regularsFirst } from './performance.js';
import { showRating } from './rating.js';
import { edgeHolder } from './rule.js';
import { table } from './table.js';
import { lines } from './text.js';

type Listed = RelativeRating & { rank: number | undefined };

/** Group by group. Those with very few games come last in theirs, unranked, unless that is everyone. */
export function inListOrder({ players, groups }: Relative, mayBeRanked: (player: number) => boolean): Listed[] {
  let start = 0;
  return groups.flatMap((group) => {
    const all = players.slice(start, start + group.players);
    const members = regularsFirst(all.filter(({ player }) => mayBeRanked(player)));
    const others = all.filter(({ player }) => !mayBeRanked(player));
    const enough = Math.min(ENOUGH_GAMES, members[0]?.games ?? 0);
    start += group.players;
    const ranked = members.map((each, index) => ({
      ...each,
      rank: enough < ENOUGH_GAMES || each.games >= enough ? index + 1 : undefined,
    }));
    return [...ranked, ...others.map((each) => ({ ...each, rank: undefined }))];
  });
}

/** A row to show, with its 95% range unless Elo's approximation is shown in its place. */
export type RelativeRow = Listed & { range: [low: number, high: number] | undefined };

/** Near 0% and 100% a percentage's range is far from even, so it is written out. */
function besideRating(rule: Rule, { range, approximate }: RelativeRow): string {
  if (!range) return showRating(rule, approximate);
  const [low, high] = range;
  return rule.scale === 'percent' ? `${Math.round(low)}–${Math.round(high)}` : String(Math.round((high - low) / 2));
}

export function relativeView(ladder: Ladder, rule: Rule, { groups, edge }: Relative, rows: RelativeRow[]): string {
  const cells = rows.flatMap((each, index) => {
    const { rank, player, rating, games, group } = each;
    const name = ladder.roster.nameOf(player);
    const row = [String(rank ?? '–'), name, showRating(rule, rating), besideRating(rule, each), String(games)];
    return groups.length > 1 && group !== rows[index - 1]?.group ? [['', `[Group ${group + 1}]`], row] : [row];
  });
  const [heading, meaning] = !rows[0]?.range
    ? ['Elo', 'Elo: his five rounds of approximation, which only approach them.']
    : rule.scale === 'percent'
      ? ['Range', 'The range holds the true strength 19 times in 20.']
      : ['±', '± is a 95% margin.'];
  const allowance =
    edge && Math.abs(edge) >= 0.5
      ? `, allowing ${Math.round(Math.abs(edge))} points for ${edgeHolder(ladder, edge)}`
      : '';
  return lines(
    groups.length > 1 && `These ${groups.length} groups never met, so ratings compare only within a group.`,
    table([['#', 'Name', 'Rating', heading, 'Games'], ...cells], 1),
    `-# The ratings at which everyone's score is just as expected${allowance}. ${meaning}`,
    rows.some(({ group }) => groups[group]?.anchored) &&
      `-# No finite rating fits a perfect or a blank score, so everyone${groups.length > 1 ? ' in a group with one' : ''} has an extra draw against ${showRating(rule, rule.start)}.`,
  );
}
