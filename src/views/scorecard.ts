import type { Series } from '../pages/chart.js';
import type { ScorecardPage } from '../pages/scorecard.js';
import { MARKS_EXPLAINED, marksRows, scorecardVerdict, scoredGamesLine } from '../pages/wording/scorecard.js';
import { percent } from '../text/figures.js';
import { bold, inline, joined, lines, sentences, small, type Text, t, table } from '../text/text.js';
import { chartPicture } from './chart.js';
import type { Picture } from './reply.js';

export function scorecardSummary(page: ScorecardPage): Text {
  const { picked } = page.odds;
  return lines(
    picked !== undefined &&
      bold(t('The odds picked the winner in {share} of the games that had one.', { share: percent(picked) })),
    scorecardVerdict(page),
    small(scoredGamesLine(page)),
  );
}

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
