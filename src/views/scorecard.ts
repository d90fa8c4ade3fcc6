import type { Band, Marks, Peer, Scorecard } from '../engine/forecast/scorecard.js';
import { drawChart, type Series } from './chart.js';
import { percent } from './figures.js';
import type { Picture } from './reply.js';
import { table } from './table.js';
import { count, lines, number } from './text.js';

const PEERS: Record<Peer, { label: string; phrase: string }> = {
  rating: { label: 'Club rating', phrase: "the club's rating" },
  elo: { label: 'Plain Elo', phrase: 'plain Elo' },
  pauli: { label: 'Pauli', phrase: 'Pauli' },
};
/** With fewer cases, a band's share is mostly luck. */
const LEAST_CASES = 20;

export const MARKS_EXPLAINED = [
  'Brier judges the expected score, and Loss (log loss) the chances of each result; lower is better.',
  'Right is how often a decisive game went to the favourite.',
];

/** The comparison as plain cells, with a heading row. */
export function marksRows({ odds, peers }: Scorecard): string[][] {
  const row = (label: string, { logLoss, brier, picked }: Marks): string[] => [
    label,
    brier.toFixed(4),
    logLoss.toFixed(4),
    picked === undefined ? '–' : percent(picked),
  ];
  return [
    ['', 'Brier', 'Loss', 'Right'],
    row('The odds', odds),
    ...peers.map((peer) => row(PEERS[peer.name].label, peer)),
  ];
}

/** The odds against whichever of the others did best. */
export function verdict({ peers }: Scorecard): string {
  const { name, gain } = peers.reduce((best, peer) => (peer.brier < best.brier ? peer : best));
  const size = `${(100 * Math.abs(gain.share)).toFixed(1)}%`;
  const way = gain.share >= 0 ? 'better' : 'worse';
  const luck = gain.isClear ? 'That is more than luck.' : 'That is still within luck.';
  return `By Brier score, the odds have been ${size} ${way} than the best of the others, ${PEERS[name].phrase}. ${luck}`;
}

export const scope = ({ games, scored }: Scorecard): string =>
  `The last ${number(scored)} of ${count(games, 'game')}, each forecast from earlier games only.`;

export const telling = (bands: readonly Band[]): Band[] => bands.filter(({ cases }) => cases >= LEAST_CASES);

export function scorecardView(card: Scorecard): string {
  return lines(verdict(card), table(marksRows(card)), `-# ${[scope(card), ...MARKS_EXPLAINED].join(' ')}`);
}

export async function calibrationChart(card: Scorecard): Promise<Picture | undefined> {
  const hasDraws = card.draws.some(({ happened }) => happened > 0);
  const dots = (label: string, bands: readonly Band[]): Series => ({
    label,
    style: 'dots',
    points: telling(bands).map((band) => ({ x: band.promised / band.cases, y: band.happened / band.cases })),
  });
  const series = [dots('Wins', card.wins), dots('Draws', hasDraws ? card.draws : [])].filter(
    ({ points }) => points.length,
  );
  if (!series.length) return undefined;
  const shares = { min: 0, max: 1, format: percent };
  const data = await drawChart({
    title: 'Did the odds come true?',
    series: [...series, { label: 'Perfect', style: 'guide', points: [0, 1].map((x) => ({ x, y: x })) }],
    x: { title: 'Chance given', ...shares },
    y: { title: 'How often it happened', ...shares },
  });
  const words = series.map(
    ({ label, points }) => `${label}: ${points.map(({ x, y }) => `${percent(x)} became ${percent(y)}`).join(', ')}.`,
  );
  return {
    name: 'calibration.png',
    draw: async () => data,
    alt: `The chance given, and how often it happened. ${words.join(' ')}`,
  };
}
