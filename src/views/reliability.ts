import type { ReliabilityPage, ReliabilityRow } from '../pages/reliability.js';
import {
  checkedGamesLine,
  firstMoveLine,
  missesHeading,
  missesNotes,
  RELIABILITY_VERDICTS,
} from '../pages/wording/reliability.js';
import { grouped, percent, signed } from '../text/figures.js';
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
    underrated.length > 0 && lines(bold(t('Underrated')), ...firstOf(underrated, MOST_NAMED, line)),
    overrated.length > 0 && lines(bold(t('Overrated')), ...firstOf(overrated, MOST_NAMED, line)),
  );
}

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
    bold(RELIABILITY_VERDICTS[verdict]),
    checkedGamesLine(page),
    rows.length > 0 && lines(bold(t("The favourite's score")), table([header, ...rows])),
    players.length > 0 && playerLines(page),
    firstMove && firstMoveLine(firstMove),
  );
}

function playerLines(page: ReliabilityPage): Text {
  const rows = page.misses.map(({ limit, found, byLuck }) => [limit, grouped(found), grouped(byLuck)]);
  return lines(
    bold(missesHeading(page)),
    table([[t('Off by over'), t('Found'), t('By luck')], ...rows]),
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
