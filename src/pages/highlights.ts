// What stands out in a player's games, for a profile and for a season.

import type { Career } from '../engine/analysis/career.js';
import { opponentOf, type Score } from '../engine/game.js';
import type { Rule } from '../engine/rating/rule.js';
import type { LadderGame } from '../ladder/games/games.js';
import type { Ladder } from '../ladder/ladder.js';
import { inline, type Text, t } from '../text/text.js';
import { type OpponentRow, opponentRows } from './opponents.js';
import { named } from './players.js';
import { showRating } from './wording/rating.js';
import { bothPoints } from './wording/results.js';

export interface Highlight {
  label: Text;
  value: Text;
}

const SHORTEST_STREAK = 2;
const FEWEST_MEETINGS = 3;
/** A rivalry is close if each side has at least this share of the points. */
const CLOSE_SHARE = 1 / 3;

/** The best win, the longest streak and the closest rival, as far as the player has them. */
export function highlightsOf(ladder: Ladder, rule: Rule, player: number, career: Career<LadderGame>): Highlight[] {
  const highlights: Highlight[] = [];
  if (career.bestWin) {
    const { game, rating, provisional } = career.bestWin;
    const { name } = named(ladder, opponentOf(game, player));
    const value = inline`${name} ${showRating(rule, rating, provisional)} (#${game.number})`;
    highlights.push({ label: t('Best win'), value });
  }
  const wins = longestStreak(career.scores);
  if (wins >= SHORTEST_STREAK) {
    highlights.push({ label: t('Longest streak'), value: t('{wins, plural, one {# win} other {# wins}}', { wins }) });
  }
  const rival = closestRival(opponentRows(ladder, player, career.games));
  if (rival) highlights.push({ label: t('Closest rival'), value: inline`${rival.name}, ${bothPoints(rival)}` });
  return highlights;
}

function longestStreak(scores: readonly Score[]): number {
  let longest = 0;
  let wins = 0;
  for (const score of scores) {
    wins = score === 1 ? wins + 1 : 0;
    longest = Math.max(longest, wins);
  }
  return longest;
}

/** Of the close rivalries, the one in which the side that is behind has the most points: both long and level. */
function closestRival(opponents: OpponentRow[]): OpponentRow | undefined {
  const fewerPoints = ({ wins, draws, losses }: OpponentRow): number => Math.min(wins, losses) + draws / 2;
  const close = opponents.filter((row) => row.games >= FEWEST_MEETINGS && fewerPoints(row) / row.games >= CLOSE_SHARE);
  return close.sort((a, b) => fewerPoints(b) - fewerPoints(a) || a.games - b.games)[0];
}
