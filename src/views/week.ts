import { inflationLine } from '../pages/inflation-text.js';
import { showUpset } from '../pages/odds-text.js';
import { showChange, showRating } from '../pages/rating.js';
import { showAsOf, showSeasonEnd } from '../pages/standings-text.js';
import type { WeekPage } from '../pages/week.js';
import { days, points } from '../text/figures.js';
import { bold, dotted, lines, type Text, t, table, userText } from '../text/text.js';
import { biggestGainLine, gamesAndPlayers, ownScoreLine } from './performance.js';
import type { Card } from './reply.js';
import { showOwnPlace, showTable } from './standings.js';

const MOST_PLACES = 10;
const MOST_PERFORMANCES = 5;

const datesOf = ({ from, to, timeZone }: WeekPage): Text => days(from, to - 1, timeZone);

export function weekCard(ladderName: string, week: WeekPage): Card {
  const { rule, games, performances, biggestGain, upset, waiting, disputed, seasonEnd } = week;
  const text = lines(
    games ? gamesAndPlayers(games, performances.length) : t('No games this week.'),
    topOfTable(week),
    bestPerformances(week),
    biggestGain && biggestGainLine(rule, biggestGain.name, biggestGain.gain),
    upset && showUpset(upset),
    inflationLine(rule, week.inflation),
    waiting > 0 && t('{waiting, plural, one {# game awaits} other {# games await}} confirmation.', { waiting }),
    disputed > 0 &&
      t('{disputed, plural, one {# disputed game awaits} other {# disputed games await}} a moderator.', { disputed }),
    showSeasonEnd(seasonEnd),
  );
  return { title: dotted(userText(ladderName), datesOf(week)), text };
}

/** One member's part in the week. */
export function ownWeek(week: WeekPage, player: number | undefined): Text {
  const { rule, standings } = week;
  const own = week.performances.find((performance) => performance.player === player);
  const place = standings.find((row) => row.player === player);
  return lines(
    bold(t('Your week, {dates}', { dates: datesOf(week) })),
    own ? ownScoreLine(own) : t('You had no rated games.'),
    own &&
      t('Performance {performance}, rating {change}.', {
        performance: showRating(rule, own.lpr),
        change: showChange(rule, own.gain),
      }),
    place && showOwnPlace(rule, standings, place),
  );
}

function topOfTable({ rule, standings, asOf, timeZone }: WeekPage): Text {
  if (!standings.length) return t('Nobody is in the table yet.');
  return lines(asOf !== undefined && showAsOf(asOf, timeZone), showTable(rule, standings.slice(0, MOST_PLACES)));
}

function bestPerformances({ rule, best }: WeekPage): Text {
  if (!best.rows.length) return t('<b>Performance:</b> none to rate.');
  const rows = best.rows
    .slice(0, MOST_PERFORMANCES)
    .map(({ name, lpr, score, games }) => [name, showRating(rule, lpr), `${points(score)}/${games}`]);
  return lines(
    best.leastGames > 1
      ? t('<b>Best performances</b> ({games}+ games)', { games: best.leastGames })
      : bold(t('Best performances')),
    table([[t('Name', {}, 'a column'), t('LPR'), t('Score', {}, 'a column')], ...rows]),
  );
}
