import type { PlayerCheck } from '../engine/analysis/reliability.js';
import { type Reliability, reliability, sigmas, type Verdict } from '../engine/analysis/reliability.js';
import type { Work } from '../engine/work.js';
import type { Ladder } from '../ladder/ladder.js';
import { nameOf } from '../ladder/naming.js';
import { edgeForFirstMover } from '../ladder/rules/edits.js';
import { sideName } from '../ladder/settings/sides.js';
import { fits, type Span } from '../ladder/spans.js';
import { type Text, t } from '../text/text.js';
import type { Chart } from './chart.js';

export interface ReliabilityPage {
  readonly games: number;
  readonly draws: number;
  /** Games with a provisional player. */
  readonly leftOut: number;
  readonly verdict: Verdict;
  readonly bands: GapBand[];
  /** From the most underrated to the most overrated. None while the games are too few. */
  readonly players: ReliabilityRow[];
  /** How many players missed their expected score by more than a limit, and how many would by luck alone. */
  readonly misses: { readonly limit: Text; readonly found: number; readonly byLuck: number }[];
  /** Elo's shortcut, if the games were an all-play-all. `found` is in the order of `misses`. */
  readonly roundRobin: { readonly probableError: number; readonly sigma: number; readonly found: number[] } | undefined;
  readonly firstMove: FirstMove | undefined;
  readonly chart: Chart | undefined;
}

/** The favourite's share of the points, in the games with a certain rating gap. */
interface GapBand {
  /** Such as `50–99`. */
  readonly gaps: string;
  readonly games: number;
  readonly expected: number;
  readonly actual: number;
}

export interface ReliabilityRow {
  readonly player: number;
  readonly name: Text;
  readonly games: number;
  readonly score: number;
  readonly expected: number;
  /** How many standard deviations the score lies above the expected one. */
  readonly sigmas: number;
  readonly verdict: 'underrated' | 'overrated' | undefined;
}

/** For the side that moves first. The edges and the 95% margin are in rating points. */
export interface FirstMove {
  readonly side: Text;
  readonly share: number;
  readonly edge: number;
  readonly margin: number;
  readonly ruleEdge: number;
}

const PROBABLE_ERROR = 0.6745;
/** Sizes of a miss in standard deviations, and the share of players whom luck alone takes further. */
const LIMITS = [
  { name: t('Probable error'), size: PROBABLE_ERROR, byLuck: 0.5 },
  { name: t('One σ'), size: 1, byLuck: 0.3173 },
  { name: t('Two σ'), size: 2, byLuck: 0.0455 },
];

const countBeyond = (misses: number[], size: number): number => misses.filter((miss) => Math.abs(miss) > size).length;

export function* reliabilityPage(ladder: Ladder, span: Span): Work<ReliabilityPage> {
  const found = yield* reliability(ladder.history, span.from, span.to, (game) => fits(span, game));
  const { games, draws, leftOut, verdict } = found;
  const hasEnoughGames = verdict !== 'too-few';
  const players = hasEnoughGames ? found.players : [];
  const bands = found.bands.map((band) => ({
    gaps: band.to === undefined ? `${band.from}+` : `${band.from}–${band.to - 1}`,
    games: band.games,
    expected: band.expected / band.games,
    actual: band.score / band.games,
  }));
  return {
    games,
    draws,
    leftOut,
    verdict,
    bands,
    players: players.map((check) => playerRow(ladder, check)),
    misses: LIMITS.map(({ name, size, byLuck }) => ({
      limit: name,
      found: countBeyond(players.map(sigmas), size),
      byLuck: Math.round(byLuck * players.length),
    })),
    roundRobin: roundRobinOf(found),
    firstMove: firstMoveOf(ladder, span, found),
    chart: hasEnoughGames && bands.length > 1 ? gapChart(bands) : undefined,
  };
}

function playerRow(ladder: Ladder, check: PlayerCheck): ReliabilityRow {
  const { player, games, score, expected } = check;
  const miss = sigmas(check);
  const direction = miss > 0 ? 'underrated' : 'overrated';
  const verdict = Math.abs(miss) > 2 ? direction : undefined;
  return { player, name: nameOf(ladder, player), games, score, expected, sigmas: miss, verdict };
}

function roundRobinOf({ roundRobin }: Reliability): ReliabilityPage['roundRobin'] {
  if (!roundRobin) return undefined;
  const { sigma, surprises } = roundRobin;
  const found = LIMITS.map(({ size }) => countBeyond(surprises, size * sigma));
  return { probableError: PROBABLE_ERROR * sigma, sigma, found };
}

function firstMoveOf({ settings, history }: Ladder, span: Span, { firstMove }: Reliability): FirstMove | undefined {
  if (!firstMove || !settings.sides) return undefined;
  const whiteShare = firstMove.score / firstMove.games;
  return {
    side: sideName(settings, settings.firstMove),
    share: settings.firstMove === 'white' ? whiteShare : 1 - whiteShare,
    edge: edgeForFirstMover(settings, firstMove.edge),
    margin: firstMove.margin,
    ruleEdge: edgeForFirstMover(settings, history.ruleAt(span.to - 1).edge),
  };
}

function gapChart(bands: GapBand[]): Chart {
  return {
    title: t("The favourite's score"),
    series: [
      { label: t('Expected'), style: 'bars', points: bands.map((band, x) => ({ x, y: 100 * band.expected })) },
      { label: t('Actual'), style: 'bars', points: bands.map((band, x) => ({ x, y: 100 * band.actual })) },
    ],
    x: { type: 'categories', title: t('Rating gap'), categories: bands.map(({ gaps }) => gaps) },
    y: { type: 'numbers', min: 0, max: 100, unit: '%' },
  };
}
