import type { Performance } from '../engine/performance.js';
import type { Rule } from '../engine/rule.js';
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

export function performanceView(ladder: Ladder, rule: Rule, shown: Performance[], own?: Performance): string {
  const most = mostGames(shown);
  const tableOf = (some: Performance[]): string | false =>
    some.length > 0 &&
    table([
      ['Name', withUnit(rule, 'LPR'), withUnit(rule, 'TPR'), 'Score', 'Exp.'],
      ...some.map(({ player, lpr, tpr, score, expected, games }) => [
        ladder.roster.nameOf(player),
        withoutUnit(rule, lpr),
        withoutUnit(rule, tpr),
        showScore(score, games, most),
        showExpected(expected, games, most),
      ]),
    ]);
  const others = tableOf(shown.filter((each) => !isRegular(each)));
  return lines(
    tableOf(shown.filter(isRegular)),
    others && `With fewer than ${ENOUGH_GAMES} games:\n${others}`,
    own &&
      `${nameOf(ladder, own.player)}: LPR ${showRating(rule, own.lpr)}, ${points(own.score)}/${own.games} where ${own.expected.toFixed(1)} was expected, rating ${showChange(rule, own.gain)}`,
    '-# LPR: the rating at which that score is just as expected. TPR: the older figure, from the average opponent.',
    shown.some(({ score, games }) => score === 0 || score === games) &&
      "-# At 100% or 0%, the LPR adds a draw against the player's own rating; the TPR is only a limit.",
  );
}
