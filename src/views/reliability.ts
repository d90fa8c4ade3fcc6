import type { ReliabilityPage, ReliabilityRow } from '../pages/reliability.js';
import {
  checkedGamesLine,
  firstMoveLine,
  missesHeading,
  missesNotes,
  RELIABILITY_VERDICTS,
} from '../pages/reliability-text.js';
import { decimal, grouped, percent, points, signed } from '../text/figures.js';
import { bold, firstOf, joined, lines, paragraph, type Text, t, table } from '../text/text.js';
import { chartPicture } from './chart.js';
import type { Picture } from './reply.js';

export function reliabilityView(page: ReliabilityPage): Text {
  const { bands, players, firstMove, verdict } = page;
  const header = [t('Gap'), t('Games', {}, 'a column'), t('Expected'), t('Actual')];
  const rows = bands.map(({ gaps, games, expected, actual }) => [
    gaps,
    grouped(games),
    percent(expected),
    percent(actual),
  ]);
  return lines(
    checkedGamesLine(page),
    rows.length > 0 && lines(bold(t("The favourite's score")), table([header, ...rows])),
    players.length > 0 && playerLines(page),
    firstMove && firstMoveLine(firstMove),
    paragraph(bold(RELIABILITY_VERDICTS[verdict])),
  );
}

function playerLines(page: ReliabilityPage): Text {
  const { players, misses } = page;
  const rows = misses.map(({ limit, found, byLuck }) => [limit, grouped(found), grouped(byLuck)]);
  const underrated = players.filter(({ verdict }) => verdict === 'underrated');
  const overrated = players.filter(({ verdict }) => verdict === 'overrated').reverse();
  return lines(
    bold(missesHeading(page)),
    table([[t('Off by over'), t('Found'), t('By luck')], ...rows]),
    missesNotes(page),
    underrated.length > 0 && lines(bold(t('Underrated')), ...firstOf(underrated, 4, playerLine)),
    overrated.length > 0 && lines(bold(t('Overrated')), ...firstOf(overrated, 4, playerLine)),
  );
}

function playerLine({ name, score, games, expected, sigmas }: ReliabilityRow): Text {
  return t('{name} {score}/{games}, expected {expected} ({sigmas}σ)', {
    name,
    score: points(score),
    games,
    expected: decimal(expected, 1),
    sigmas: signed(sigmas, 1),
  });
}

export function reliabilityPicture({ bands, chart }: ReliabilityPage): Picture | undefined {
  if (!chart) return undefined;
  const figures = bands.map(({ gaps, expected, actual }) =>
    t('{gaps}: expected {expected}, actual {actual}', { gaps, expected: percent(expected), actual: percent(actual) }),
  );
  const alt = t("The favourite's score by rating gap. {figures}.", { figures: joined('; ', ...figures) });
  return chartPicture('reliability.png', alt, chart);
}
