import type { Score } from '../engine/game.js';
import type { Habits } from '../pages/habits.js';
import type { PlayedGames, ProfilePage, Ranking, ResultsRow } from '../pages/profile.js';
import { showChange, showRating } from '../pages/rating.js';
import { day, moment, ordinal, percent } from '../text/figures.js';
import { bold, dotted, inline, joined, lines, small, type Text, t, table } from '../text/text.js';
import { chartPicture } from './chart.js';
import { showHabits } from './habits.js';
import type { Picture, Reply } from './reply.js';

const FORM_GAMES = 5;
const FORM_LETTERS: Record<Score, Text> = {
  1: t('W', {}, 'one letter for a win'),
  0.5: t('D', {}, 'one letter for a draw'),
  0: t('L', {}, 'one letter for a loss'),
};

export function profileReply(page: ProfilePage, habits: Habits | undefined): Reply {
  const { rule, provisional, played, gamesElsewhere } = page;
  const text = lines(
    inline`${bold(showRating(rule, page.rating, provisional !== undefined))}, ${showRanking(page.ranking)}`,
    pendingLine(page),
    provisionalLine(page),
    t('<b>Strength:</b> {score} against the average active member', { score: percent(page.strength) }),
    played && peakLine(page, played),
    played && formLine(page, played),
    showHabits(habits),
    played ? resultsTable(played) : t('No rated games yet.'),
    gamesElsewhere > 0 &&
      small(
        t('{gamesElsewhere, plural, one {# game} other {# games}} played elsewhere also count towards K.', {
          gamesElsewhere,
        }),
      ),
  );
  return { card: { title: dotted(page.name, page.heading), text }, picture: played && ratingPicture(page, played) };
}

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

function pendingLine({ rule, pending }: ProfilePage): Text | undefined {
  if (!pending) return undefined;
  const change = showChange(rule, pending.change);
  return t('{change} pending, official {fromNow}', { change, fromNow: moment(pending.officialAt, 'relative') });
}

function provisionalLine({ rule: { period }, provisional }: ProfilePage): Text | undefined {
  if (!provisional) return undefined;
  const games = provisional.gamesToGo;
  return games > 0
    ? t('Provisional for {games, plural, one {# more game} other {# more games}}.', { games })
    : t(
        'Provisional until {period, select, week {this week} month {this month} quarter {this quarter} other {this game}} ends.',
        { period },
      );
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
  const header = [
    '',
    t('Won', {}, 'a column'),
    ...(hasDraws ? [t('Drew', {}, 'a column')] : []),
    t('Lost', {}, 'a column'),
    t('Score', {}, 'a column'),
  ];
  const cells = ({ label, isSide, wins, draws, losses, score }: ResultsRow): Text[] => [
    isSide ? inline` ${label}` : label,
    String(wins),
    ...(hasDraws ? [String(draws)] : []),
    String(losses),
    score === undefined ? '–' : percent(score),
  ];
  return table([header, ...results.map(cells)]);
}

function ratingPicture({ rule, rating, timeZone }: ProfilePage, played: PlayedGames): Picture {
  const alt = t('Rating over {games, plural, one {# game} other {# games}} since {day}, from {first} to {last}.', {
    games: played.scores.length,
    day: day(played.firstAt, timeZone),
    first: showRating(rule, played.firstRating),
    last: showRating(rule, rating),
  });
  return chartPicture('rating.png', alt, played.chart);
}
