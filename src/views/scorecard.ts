import type { Marks, Peer } from '../engine/forecast/scorecard.js';
import type { Series } from '../pages/chart.js';
import type { ScorecardPage } from '../pages/scorecard.js';
import { decimal, percent } from '../text/figures.js';
import { inline, joined, lines, sentences, small, type Text, t, table } from '../text/text.js';
import { chartPicture } from './chart.js';
import type { Picture } from './reply.js';

const PEER_LABELS: Record<Peer, Text> = { rating: t('Club rating'), elo: t('Plain Elo'), pauli: t('Pauli') };

export const MARKS_EXPLAINED = [
  t('Brier judges the expected score, and Loss (log loss) the chances of each result; lower is better.'),
  t('Right is how often a decisive game went to the favourite.'),
];

/** The comparison's cells, with a heading row. */
export function marksRows({ odds, peers }: ScorecardPage): Text[][] {
  const row = (label: Text, { logLoss, brier, picked }: Marks): Text[] => [
    label,
    decimal(brier, 4),
    decimal(logLoss, 4),
    picked === undefined ? '–' : percent(picked),
  ];
  return [
    ['', t('Brier'), t('Loss', {}, 'log loss'), t('Right', {}, 'forecasts that came true')],
    row(t('The odds'), odds),
    ...peers.map((peer) => row(PEER_LABELS[peer.name], peer)),
  ];
}

/** The odds against whichever of the others did best. */
export function scorecardVerdict({ bestPeer }: ScorecardPage): Text {
  const { name: peer, gain } = bestPeer;
  const size = percent(Math.abs(gain.share), 1);
  const comparison =
    gain.share >= 0
      ? t(
          "By Brier score, the odds have been {size} better than the best of the others, {peer, select, rating {the club's rating} elo {plain Elo} other {Pauli}}.",
          { size, peer },
        )
      : t(
          "By Brier score, the odds have been {size} worse than the best of the others, {peer, select, rating {the club's rating} elo {plain Elo} other {Pauli}}.",
          { size, peer },
        );
  return sentences(comparison, gain.isClear ? t('That is more than luck.') : t('That is still within luck.'));
}

export const scoredGamesLine = ({ games, scored }: ScorecardPage): Text =>
  t(
    'The last {scored, number} of {games, plural, one {# game} other {# games}}, each forecast from earlier games only.',
    { scored, games },
  );

export function scorecardView(page: ScorecardPage): Text {
  return lines(
    scorecardVerdict(page),
    table(marksRows(page)),
    small(sentences(scoredGamesLine(page), ...MARKS_EXPLAINED)),
  );
}

function describeDots({ label, points }: Series): Text {
  const dots = points.map(({ x, y }) => t('{given} became {happened}', { given: percent(x), happened: percent(y) }));
  return inline`${label}: ${joined(', ', ...dots)}.`;
}

export function calibrationPicture({ chart }: ScorecardPage): Picture | undefined {
  if (!chart) return undefined;
  const figures = chart.series.filter(({ style }) => style === 'dots').map(describeDots);
  return chartPicture(
    'calibration.png',
    sentences(t('The chance given, and how often it happened.'), ...figures),
    chart,
  );
}
