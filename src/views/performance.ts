import type { Performance } from '../engine/analysis/performance.js';
import type { Rule } from '../engine/rating/rule.js';
import type { Ladder } from '../ladder/ladder.js';
import { mostGames, showExpected, showScore, withoutUnit, withUnit } from './figures.js';
import { showChange, showRating } from './rating.js';
import { table } from './table.js';
import { lines, nameOf, points } from './text.js';

/** Fewer games say too little about a performance. */
export const ENOUGH_GAMES = 3;

const isRegular = ({ games }: { games: number }): boolean => games >= ENOUGH_GAMES;

/** One lucky game should not head a list. */
export const regularsFirst = <T extends { games: number }>(all: T[]): T[] => [
  ...all.filter(isRegular),
  ...all.filter((each) => !isRegular(each)),
];

/** A perfect or a blank score fits no rating: it shows only that the player was stronger, or weaker, than the figure. */
const bound = ({ score, games }: Performance): string => (score === games ? '>' : score === 0 ? '<' : '');

export function performanceView(ladder: Ladder, rule: Rule, shown: Performance[], own?: Performance): string {
  const most = mostGames(shown);
  const tableOf = (some: Performance[]): string | false =>
    some.length > 0 &&
    table([
      ['Name', withUnit(rule, 'LPR'), withUnit(rule, 'TPR'), 'Score', 'Exp.'],
      ...some.map((each) => [
        ladder.roster.nameOf(each.player),
        bound(each) + withoutUnit(rule, each.lpr),
        withoutUnit(rule, each.tpr),
        showScore(each.score, each.games, most),
        showExpected(each.expected, each.games, most),
      ]),
    ]);
  const others = tableOf(shown.filter((each) => !isRegular(each)));
  return lines(
    tableOf(shown.filter(isRegular)),
    others && `With fewer than ${ENOUGH_GAMES} games:\n${others}`,
    own &&
      `${nameOf(ladder, own.player)}: LPR ${bound(own)}${showRating(rule, own.lpr)}, ${points(own.score)}/${own.games} where ${own.expected.toFixed(1)} was expected, rating ${showChange(rule, own.gain)}`,
    '-# LPR: the rating at which that score is just as expected. TPR: the older figure, from the average opponent.',
    shown.some(bound) &&
      "-# > and <: no rating fits 100% or 0%, so the LPR adds a draw against the player's own rating, and the TPR uses ±800.",
  );
}
