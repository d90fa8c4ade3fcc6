import type { Band, Scorecard } from '../engine/forecast/scorecard.js';
import type { Track } from '../engine/forecast/track.js';
import type { History } from '../engine/rating/history.js';
import type { LadderGame } from '../ladder/games/games.js';
import { t } from '../text/text.js';
import type { Chart, Point, Series } from './chart.js';

/** Forecasts of about the same chance. */
export interface CalibrationRow {
  readonly cases: number;
  /** The mean chance that was given. */
  readonly given: number;
  /** The share of the cases in which it came true. */
  readonly happened: number;
}

export interface ScorecardPage extends Omit<Scorecard, 'wins' | 'draws'> {
  /** The other system with the lowest Brier score. */
  readonly bestPeer: Scorecard['peers'][number];
  readonly wins: CalibrationRow[];
  /** None where no game was drawn. */
  readonly draws: CalibrationRow[];
  readonly chart: Chart | undefined;
}

interface ForecastsMade {
  history: Pick<History<LadderGame>, 'rule' | 'turns' | 'games'>;
  oddsBefore: ReturnType<Track<LadderGame>['snapshot']>;
}

/** With fewer cases, a band's share is mostly luck. */
const LEAST_CASES = 20;

/** The games that have a forecast, and those forecasts. It is a copy, so the long judging holds up no other reader. */
export const forecastsMade = (
  track: Track<LadderGame>,
  { rule, games, turns }: History<LadderGame>,
): ForecastsMade => ({
  history: { rule, turns, games: games.slice(0, track.length) },
  oddsBefore: track.snapshot(),
});

export function scorecardPage(card: Scorecard): ScorecardPage {
  const hasDraws = card.draws.some(({ happened }) => happened > 0);
  const wins = calibrationRows(card.wins);
  const draws = hasDraws ? calibrationRows(card.draws) : [];
  const bestPeer = card.peers.reduce((best, peer) => (peer.brier < best.brier ? peer : best));
  return { ...card, bestPeer, wins, draws, chart: calibrationChart(wins, draws) };
}

function calibrationRows(bands: readonly Band[]): CalibrationRow[] {
  return bands
    .filter(({ cases }) => cases >= LEAST_CASES)
    .map(({ cases, promised, happened }) => ({ cases, given: promised / cases, happened: happened / cases }));
}

function calibrationChart(wins: CalibrationRow[], draws: CalibrationRow[]): Chart | undefined {
  const toPoint = ({ given, happened }: CalibrationRow): Point => ({ x: given, y: happened });
  const dots: Series[] = [
    { label: t('Wins'), style: 'dots', points: wins.map(toPoint) },
    { label: t('Draws'), style: 'dots', points: draws.map(toPoint) },
  ];
  const shown = dots.filter(({ points }) => points.length);
  if (!shown.length) return undefined;
  return {
    title: t('Did the odds come true?'),
    series: [
      ...shown,
      { label: t('Perfect', {}, 'forecast'), style: 'guide', points: [0, 1].map((x) => ({ x, y: x })) },
    ],
    x: { type: 'shares', title: t('Chance given') },
    y: { type: 'shares', title: t('How often it happened') },
  };
}
