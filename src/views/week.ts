import type { WeekPage } from '../pages/week.js';
import { ANALYSIS_TITLES } from '../pages/wording/headings.js';
import { inflationLine } from '../pages/wording/inflation.js';
import { showUpset } from '../pages/wording/odds.js';
import { showAsOf, showSeasonEnd } from '../pages/wording/standings.js';
import { days } from '../text/figures.js';
import { bold, dotted, lines, type Optional, paragraph, sentences, type Text, t, userText } from '../text/text.js';
import { biggestGainLine, gamesAndPlayers } from './performance.js';
import { ownPerformanceLine, playedLike } from './played-like.js';
import type { Card } from './reply.js';
import { showOwnPlace, showTable } from './standings.js';

const MOST_PLACES = 10;
const PLACES_IN_QUIET_WEEK = 3;
const MOST_PERFORMANCES = 3;

const datesOf = ({ from, to, timeZone }: WeekPage): Text => days(from, to - 1, timeZone);

export function weekCard(ladderName: string, week: WeekPage): Card {
  return { title: dotted(userText(ladderName), datesOf(week)), text: week.games ? busyWeek(week) : quietWeek(week) };
}

function busyWeek(week: WeekPage): Text {
  const { rule, games, performances, biggestGain, upset } = week;
  return lines(
    gamesAndPlayers(games, performances.length),
    topOfTable(week, MOST_PLACES),
    bestPerformances(week),
    paragraph(biggestGain && biggestGainLine(rule, biggestGain.name, biggestGain.gain), upset && showUpset(upset)),
    paragraph(bold(ANALYSIS_TITLES.inflation), inflationLine(rule, week.inflation)),
    paragraph(...reminders(week)),
  );
}

const quietWeek = (week: WeekPage): Text =>
  lines(topOfTable(week, PLACES_IN_QUIET_WEEK), sentences(t('No games this week.'), ...reminders(week)));

const reminders = ({ waiting, disputed, seasonEnd }: WeekPage): Optional[] => [
  waiting > 0 && t('{waiting, plural, one {# game awaits} other {# games await}} confirmation.', { waiting }),
  disputed > 0 &&
    t('{disputed, plural, one {# disputed game awaits} other {# disputed games await}} a moderator.', { disputed }),
  showSeasonEnd(seasonEnd),
];

/** One member's part in the week. */
export function ownWeek(week: WeekPage, player: number | undefined): Text {
  const { rule, standings } = week;
  const own = week.performances.find((performance) => performance.player === player);
  const place = standings.find((row) => row.player === player);
  return lines(
    bold(t('Your week, {dates}', { dates: datesOf(week) })),
    own ? ownPerformanceLine(rule, own) : t('You had no rated games.'),
    place && showOwnPlace(rule, standings, place),
  );
}

function topOfTable({ rule, standings, asOf, timeZone }: WeekPage, places: number): Text {
  if (!standings.length) return t('Nobody is in the table yet.');
  return lines(asOf !== undefined && showAsOf(asOf, timeZone), showTable(rule, standings.slice(0, places)));
}

function bestPerformances({ rule, best }: WeekPage): Text {
  if (!best.rows.length) return t('<b>Performance:</b> none to rate.');
  return lines(
    best.leastGames > 1
      ? t('<b>Best performances</b> ({games}+ games)', { games: best.leastGames })
      : bold(t('Best performances')),
    ...best.rows.slice(0, MOST_PERFORMANCES).map((row) => playedLike(rule, row.name, row)),
  );
}
