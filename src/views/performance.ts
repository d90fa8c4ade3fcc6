import type { Rule } from '../engine/rating/rule.js';
import { ENOUGH_GAMES, isRegular, lprBound, type PerformancePage, type PerformanceRow } from '../pages/performance.js';
import { HEADINGS } from '../pages/wording/headings.js';
import { lprMeaning, TPR_MEANING } from '../pages/wording/performance.js';
import { showChange, showRating } from '../pages/wording/rating.js';
import { outOfGames } from '../pages/wording/results.js';
import { decimal, percent, points } from '../text/figures.js';
import { inline, lines, paragraph, sentences, small, type Text, t, table } from '../text/text.js';
import { playedLike } from './played-like.js';

/** From here on, points would crowd the names out of a table, and a percentage says more. */
const MANY_GAMES = 1000;

/** `shown` is the part of the rows that fits the message. */
export function performanceView({ rule, rows }: PerformancePage, shown: PerformanceRow[], own?: PerformanceRow): Text {
  const hasManyGames = shown.some(({ games }) => games >= MANY_GAMES);
  const header = [HEADINGS.name, t('Level', {}, 'a column: the rating that someone played like'), HEADINGS.score];
  const cells = (row: PerformanceRow): Text[] => [
    row.name,
    showRating(rule, row.lpr),
    hasManyGames ? percent(row.score / row.games) : outOfGames(row),
  ];
  const [best] = rows;
  const regulars = shown.filter(isRegular);
  const others = shown.filter((row) => !isRegular(row));
  return lines(
    best && best === shown[0] && best.score > 0 && playedLike(rule, best.name, best),
    regulars.length > 0 && table([header, ...regulars.map(cells)]),
    others.length > 0 &&
      lines(t('With fewer than {games} games:', { games: ENOUGH_GAMES }), table([header, ...others.map(cells)])),
    own && own !== best && playedLike(rule, own.name, own),
    small(t('Level: the rating that each played like.')),
  );
}

const BOUNDS_MEANING = t(
  "> and <: no rating fits 100% or 0%, so the LPR adds a draw against the player's own rating, and the TPR uses ±800.",
);

/** Not a table, which would leave no room for the names. */
export function performanceDetails({ rule }: PerformancePage, shown: PerformanceRow[]): Text {
  const figures = (row: PerformanceRow): Text =>
    t('LPR {lpr}, TPR {tpr}, rating {change}', {
      lpr: inline`${lprBound(row)}${showRating(rule, row.lpr)}`,
      tpr: showRating(rule, row.tpr),
      change: showChange(rule, row.gain),
    });
  const entries = shown.map((row) => lines(scoreAndExpected(row), small(figures(row))));
  const key = sentences(lprMeaning(t('LPR')), TPR_MEANING);
  return lines(...entries, paragraph(small(key), shown.some(lprBound) && small(BOUNDS_MEANING)));
}

export const scoreAndExpected = ({
  name,
  score,
  games,
  expected,
}: Pick<PerformanceRow, 'name' | 'score' | 'games' | 'expected'>): Text =>
  t('{name} {score}/{games}, expected {expected}', {
    name,
    score: points(score),
    games,
    expected: decimal(expected, 1),
  });

// The weekly post and a season's final post share the lines below.

export const gamesAndPlayers = (games: number, players: number): Text =>
  t('{games, plural, one {# game} other {# games}}, {players, plural, one {# player} other {# players}}', {
    games,
    players,
  });

export const biggestGainLine = (rule: Rule, name: Text, gain: number): Text =>
  t('<b>Biggest gain:</b> {name} {gain}', { name, gain: showChange(rule, gain) });
