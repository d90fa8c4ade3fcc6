// The figures behind one rated game. wording/arithmetic.ts writes them out as sums.
import { gapOfScore } from '../engine/rating/curves.js';
import { withAddedDraws } from '../engine/rating/elo-settlement.js';
import type { RatedGame, RatedSide } from '../engine/rating/history.js';
import type { Rule } from '../engine/rating/rule.js';
import type { Work } from '../engine/work.js';
import type { LadderGame } from '../ladder/games/games.js';
import type { Ladder } from '../ladder/ladder.js';
import { type StartFromSite, startBehind } from '../ladder/rules/site-start.js';
import { sideName } from '../ladder/settings/sides.js';
import type { Text } from '../text/text.js';
import { type GameRow, gameRow } from './games.js';

export interface ExplanationPage {
  game: GameRow;
  rule: Rule;
  timeZone: string;
  /** In rating points, for White. */
  edge: number;
  /** The side that has it. */
  edgeHolder: Text;
  /** The rule has an edge, but this game was neutral. */
  isEdgeUnused: boolean;
  /** On the percent scale, the expected score comes from these and not from the gap, unless the gap was limited. */
  odds: { white: number; black: number; edgeFactor: number } | undefined;
  white: ExplainedSide;
  black: ExplainedSide;
  /** Null where each game is rated by itself. */
  periodEndsAt: number | null;
  isOfficial: boolean;
}

export interface ExplainedSide extends RatedSide {
  name: Text;
  /** Whether the limit on K × games lowered K. */
  isKLimited: boolean;
  /** K × (score − expected), for this game and for all the games of its period. */
  gameChange: number;
  periodChange: number;
  /** The sum behind a first rating or a recount. */
  performance: PerformanceSum | undefined;
  /** In the first game of a player who started from a site rating. */
  siteStart: StartFromSite | undefined;
}

export interface PerformanceSum {
  games: number;
  score: number;
  meanOpponent: number;
  /** What FIDE's table adds for that score. */
  gap: number;
}

/** The game must be a rated one. */
export function* explanationPage(ladder: Ladder, game: LadderGame, now: number): Work<ExplanationPage> {
  const { history } = ladder;
  const index = ladder.indexOf(game);
  yield* history.prepare(index);
  const rated = history.rated(index);
  const { rule, edge, periodEndsAt } = rated;
  const row = gameRow(ladder, game);
  return {
    game: row,
    rule,
    timeZone: ladder.settings.timeZone,
    edge,
    edgeHolder: sideName(ladder.settings, edge < 0 ? 'black' : 'white'),
    isEdgeUnused: game.neutral && rule.edge !== 0 && ladder.settings.sides !== null,
    odds: oddsIn(rated),
    white: explainedSide(rule, rated.white, row.white.name, startBehind(ladder, game, game.white)),
    black: explainedSide(rule, rated.black, row.black.name, startBehind(ladder, game, game.black)),
    periodEndsAt,
    isOfficial: periodEndsAt === null || periodEndsAt <= now,
  };
}

export const isGapLimited = ({ gap, countedGap }: RatedSide): boolean => gap !== countedGap;

function oddsIn({ rule, edge, white, black }: RatedGame): ExplanationPage['odds'] {
  if (rule.scale !== 'percent' || [white, black].some(isGapLimited)) return undefined;
  const odds = ({ before }: RatedSide): number => before / (100 - before);
  const edgeFactor = 10 ** (edge / 400);
  return { white: odds(white) * edgeFactor, black: odds(black), edgeFactor };
}

function isKLimited(rule: Rule, { k, basis, period }: RatedSide): boolean {
  if (rule.system === 'glicko' || basis.system === 'glicko' || rule.periodKLimit === null) return false;
  return (k + 1) * period.games > rule.periodKLimit && k < basis.step.k;
}

function explainedSide(rule: Rule, side: RatedSide, name: Text, siteStart: StartFromSite | undefined): ExplainedSide {
  const { k, score, expected, period } = side;
  // Several times quicker than a spread, which shows in a site's export.
  return Object.assign({}, side, {
    name,
    siteStart,
    isKLimited: isKLimited(rule, side),
    gameChange: k * (score - expected),
    periodChange: k * (period.score - period.expected),
    performance: performanceSum(rule, side),
  });
}

function performanceSum({ firstRating }: Rule, { settlement }: RatedSide): PerformanceSum | undefined {
  const { method, tally } = settlement;
  if (method !== 'first' && method !== 'recount') return undefined;
  const { games, score, opponents } = method === 'first' && firstRating ? withAddedDraws(tally, firstRating) : tally;
  return { games, score, meanOpponent: opponents / games, gap: gapOfScore(score, games) };
}
