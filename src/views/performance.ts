import type { Performance } from '../engine/analysis/performance.js';
import type { Rule } from '../engine/rating/rule.js';
import type { PerformancePage, PerformanceRow } from '../pages/performance.js';
import { ENOUGH_GAMES, isRegular, lprBound } from '../pages/performance.js';
import { performanceNotes } from '../pages/performance-text.js';
import { showChange, showRating, withoutUnit, withUnit } from '../pages/rating.js';
import { decimal, points } from '../text/figures.js';
import { inline, lines, type Text, t, table } from '../text/text.js';
import { mostGames, showExpected, showScore } from './figures.js';

/** `shown` is the part of the rows that fits the message. */
export function performanceView({ rule }: PerformancePage, shown: PerformanceRow[], own?: PerformanceRow): Text {
  const most = mostGames(shown);
  const header = [
    t('Name', {}, 'a column'),
    withUnit(rule, t('LPR')),
    withUnit(rule, t('TPR')),
    t('Score', {}, 'a column'),
    t('Exp.', {}, 'expected score'),
  ];
  const cells = (row: PerformanceRow): Text[] => [
    row.name,
    inline`${lprBound(row)}${withoutUnit(rule, row.lpr)}`,
    withoutUnit(rule, row.tpr),
    showScore(row.score, row.games, most),
    showExpected(row.expected, row.games, most),
  ];
  const regulars = shown.filter(isRegular);
  const others = shown.filter((row) => !isRegular(row));
  return lines(
    regulars.length > 0 && table([header, ...regulars.map(cells)]),
    others.length > 0 &&
      lines(t('With fewer than {games} games:', { games: ENOUGH_GAMES }), table([header, ...others.map(cells)])),
    own && ownPerformance(rule, own),
    performanceNotes(shown),
  );
}

function ownPerformance(rule: Rule, own: PerformanceRow): Text {
  return t('{name}: LPR {lpr}, {score}/{games} where {expected} was expected, rating {change}', {
    name: own.name,
    lpr: inline`${lprBound(own)}${showRating(rule, own.lpr)}`,
    score: points(own.score),
    games: own.games,
    expected: decimal(own.expected, 1),
    change: showChange(rule, own.gain),
  });
}

// The weekly post and a season's final post share the lines below.

export const gamesAndPlayers = (games: number, players: number): Text =>
  t('{games, plural, one {# game} other {# games}}, {players, plural, one {# player} other {# players}}', {
    games,
    players,
  });

export const biggestGainLine = (rule: Rule, name: Text, gain: number): Text =>
  t('<b>Biggest gain:</b> {name} {gain}', { name, gain: showChange(rule, gain) });

export const ownScoreLine = ({ score, games, expected }: Performance): Text =>
  t('You scored {score}/{games}, where {expected} was expected.', {
    score: points(score),
    games,
    expected: decimal(expected, 1),
  });
