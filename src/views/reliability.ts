import type { ReliabilityPage, ReliabilityRow } from '../pages/reliability.js';
import {
  checkedGamesLine,
  firstMoveLine,
  GAPS_HEADING,
  gapRows,
  MISPLACED,
  missesHeading,
  missesNotes,
  missesRows,
  RELIABILITY_VERDICTS,
} from '../pages/wording/reliability.js';
import { percent, signed } from '../text/figures.js';
import { bold, firstOf, inline, joined, lines, small, type Text, t, table } from '../text/text.js';
import { chartPicture } from './chart.js';
import { scoreAndExpected } from './performance.js';
import type { Picture } from './reply.js';

const MOST_NAMED = 4;

export const reliabilitySummary = (page: ReliabilityPage): Text =>
  lines(
    bold(RELIABILITY_VERDICTS[page.verdict]),
    misplacedPlayers(page, scoreAndExpected),
    small(checkedGamesLine(page)),
  );

function misplacedPlayers({ players }: ReliabilityPage, line: (row: ReliabilityRow) => Text): Text {
  const underrated = players.filter(({ verdict }) => verdict === 'underrated');
  const overrated = players.filter(({ verdict }) => verdict === 'overrated').reverse();
  return lines(
    underrated.length > 0 && lines(bold(MISPLACED.underrated), ...firstOf(underrated, MOST_NAMED, line)),
    overrated.length > 0 && lines(bold(MISPLACED.overrated), ...firstOf(overrated, MOST_NAMED, line)),
  );
}

export function reliabilityView(page: ReliabilityPage): Text {
  const { bands, players, firstMove, verdict } = page;
  return lines(
    bold(RELIABILITY_VERDICTS[verdict]),
    checkedGamesLine(page),
    bands.length > 0 && lines(bold(GAPS_HEADING), table(gapRows(page))),
    players.length > 0 && playerLines(page),
    firstMove && firstMoveLine(firstMove),
  );
}

function playerLines(page: ReliabilityPage): Text {
  return lines(
    bold(missesHeading(page)),
    table(missesRows(page)),
    missesNotes(page),
    misplacedPlayers(page, (row) => inline`${scoreAndExpected(row)} (${signed(row.sigmas, 1)}σ)`),
  );
}

export function reliabilityPicture({ bands, chart }: ReliabilityPage): Picture | undefined {
  if (!chart) return undefined;
  const figures = bands.map(({ gaps, expected, actual }) =>
    t('{gaps}: expected {expected}, actual {actual}', { gaps, expected: percent(expected), actual: percent(actual) }),
  );
  const alt = t("The favourite's score by rating gap. {figures}.", { figures: joined('; ', ...figures) });
  return chartPicture('reliability.png', alt, chart);
}
