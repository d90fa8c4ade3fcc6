import type { Habits } from '../pages/habits.js';
import type { PlayedGames, ProfilePage, Ranking, ResultsRow } from '../pages/profile.js';
import { HEADINGS } from '../pages/wording/headings.js';
import {
  FORM_GAMES,
  FORM_LETTERS,
  pendingLine,
  profileStatistics,
  provisionalLine,
  ratingChartAlt,
} from '../pages/wording/profile.js';
import { showRating } from '../pages/wording/rating.js';
import { winsAndLosses } from '../pages/wording/results.js';
import { day, ordinal, percent } from '../text/figures.js';
import { bold, dotted, firstOf, inline, joined, lines, type Text, t, table } from '../text/text.js';
import { chartPicture } from './chart.js';
import type { Card, Reply } from './reply.js';

const MOST_TITLES = 3;

export function profileReply(page: ProfilePage): Reply {
  const { rule, provisional, played, titles } = page;
  const highlights = played?.highlights ?? [];
  const text = lines(
    inline`${bold(showRating(rule, page.rating, provisional !== undefined))}, ${showRanking(page.ranking)}`,
    pendingLine(page),
    provisionalLine(page),
    played ? lines(recordLine(played), formLine(page, played), peakLine(page, played)) : t('No rated games yet.'),
    ...highlights.map(({ label, value }) => t('<b>{label}:</b> {value}', { label, value })),
    titles.length > 0 &&
      t('🏆 Won {tournaments}', { tournaments: joined(', ', ...firstOf(titles, MOST_TITLES, ({ name }) => name)) }),
  );
  const picture = played && chartPicture('rating.png', ratingChartAlt(page, played), played.chart);
  return { card: { title: dotted(page.name, page.heading), text }, picture };
}

export function profileDetails(page: ProfilePage, habits: Habits | undefined): Card {
  const text = lines(page.played && resultsTable(page.played), profileStatistics(page, habits));
  return { title: dotted(page.name, page.heading), text };
}

const recordLine = ({ record }: PlayedGames): Text =>
  t('<b>All games:</b> {record}', { record: winsAndLosses(record) });

function showRanking(ranking: Ranking): Text {
  switch (ranking.type) {
    case 'ranked':
      return ordinal(ranking.rank);
    case 'suspended':
      return t('suspended', {}, 'in place of a rank');
    case 'forgotten':
      return t('not ranked');
    case 'too-few-games':
      return t('ranked after {games, plural, one {# more game} other {# more games}}', { games: ranking.gamesToGo });
    case 'idle':
      return t('ranked after the next game');
  }
}

function peakLine({ rule, timeZone }: ProfilePage, played: PlayedGames): Text {
  const { rating, at, isSinceFreshStart } = played.peak;
  const peak = joined(', ', showRating(rule, rating), at !== undefined && day(at, timeZone));
  return isSinceFreshStart
    ? t('<b>Peak since the fresh start:</b> {peak}', { peak })
    : t('<b>Peak:</b> {peak}', { peak });
}

function formLine({ timeZone }: ProfilePage, { scores, lastAt }: PlayedGames): Text {
  const form = joined(' ', ...scores.slice(-FORM_GAMES).map((score) => FORM_LETTERS[score]));
  return t('<b>Form:</b> {form}, the last on {day}', { form, day: day(lastAt, timeZone) });
}

function resultsTable({ results, hasDraws }: PlayedGames): Text {
  const header = ['', HEADINGS.won, ...(hasDraws ? [HEADINGS.drew] : []), HEADINGS.lost, HEADINGS.score];
  const cells = ({ label, isSide, wins, draws, losses, score }: ResultsRow): Text[] => [
    isSide ? inline` ${label}` : label,
    String(wins),
    ...(hasDraws ? [String(draws)] : []),
    String(losses),
    score === undefined ? '–' : percent(score),
  ];
  return table([header, ...results.map(cells)]);
}
