// The sentences about a scorecard that chat replies, web pages and the command line share.
import type { Marks, Peer } from '../../engine/forecast/scorecard.js';
import { decimal, percent } from '../../text/figures.js';
import { sentences, type Text, t } from '../../text/text.js';
import type { ScorecardPage } from '../scorecard.js';

const PEER_LABELS: Record<Peer, Text> = {
  rating: t('Club rating'),
  elo: t('Plain Elo'),
  pauli: t('Pauli'),
  site: t('Site rating'),
};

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

/** The odds against whichever of the others did best, by Brier score. */
export function scorecardVerdict({ bestPeer }: ScorecardPage): Text {
  const { name: peer, gain } = bestPeer;
  const size = percent(Math.abs(gain.share), 1);
  const comparison =
    gain.share >= 0
      ? t(
          "The odds were {size} more accurate than the next best guide, {peer, select, rating {the club's rating} elo {plain Elo} site {the site's rating} other {Pauli}}.",
          { size, peer },
        )
      : t(
          "The odds were {size} less accurate than the best other guide, {peer, select, rating {the club's rating} elo {plain Elo} site {the site's rating} other {Pauli}}.",
          { size, peer },
        );
  return sentences(comparison, gain.isClear ? t('That is more than luck.') : t('That is still within luck.'));
}

export const scoredGamesLine = ({ games, scored }: ScorecardPage): Text =>
  t(
    'The last {scored, number} of {games, plural, one {# game} other {# games}}, each forecast from earlier games only.',
    { scored, games },
  );
