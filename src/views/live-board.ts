import type { Ladder } from '../ladder/ladder.js';
import { latestTable } from '../ladder/standings.js';
import { gameRow } from '../pages/games.js';
import { seasonEndOf, standingsRows } from '../pages/standings.js';
import { showGameLine } from '../pages/wording/game-line.js';
import { showAsOf, showSeasonEnd } from '../pages/wording/standings.js';
import { bold, lines, slash, type Text, t } from '../text/text.js';
import { showTable } from './standings.js';

const PLACES = 20;
const LATEST_GAMES = 3;

/** It holds no time of day, so it changes only when there is news. */
export function liveBoardText(ladder: Ladder, now: number): Text {
  const { places, asOf } = latestTable(ladder, now);
  const rows = standingsRows(ladder, places.slice(0, PLACES));
  const more = places.length - rows.length;
  const latest = ladder.history.games.slice(-LATEST_GAMES).reverse();
  return lines(
    asOf !== undefined && rows.length > 0 && showAsOf(asOf, ladder.settings.timeZone),
    rows.length
      ? showTable(ladder.rule, rows)
      : t('Nobody is in the table yet. Play a game and {report} it.', { report: slash('report') }),
    more > 0 && t('…and {more, plural, one {# more player} other {# more players}}', { more }),
    latest.length > 0 && bold(t('Latest games')),
    ...latest.map((game) => showGameLine(gameRow(ladder, game))),
    showSeasonEnd(seasonEndOf(ladder)),
  );
}
