import type { Score } from '../../engine/game.js';
import { day, decimal, moment, percent } from '../../text/figures.js';
import { lines, small, type Text, t } from '../../text/text.js';
import type { ColourHabit, DrawHabit, Habits } from '../habits.js';
import type { PlayedGames, ProfilePage } from '../profile.js';
import { showChange, showRating } from './rating.js';

export const FORM_GAMES = 5;
export const FORM_LETTERS: Record<Score, Text> = {
  1: t('W', {}, 'one letter for a win'),
  0.5: t('D', {}, 'one letter for a draw'),
  0: t('L', {}, 'one letter for a loss'),
};

export function pendingLine({ rule, pending }: ProfilePage): Text | undefined {
  if (!pending) return undefined;
  const change = showChange(rule, pending.change);
  return t('{change} pending, official {fromNow}', { change, fromNow: moment(pending.officialAt, 'relative') });
}

export function provisionalLine({ rule: { period }, provisional, deviation }: ProfilePage): Text | undefined {
  if (!provisional) return undefined;
  const games = provisional.gamesToGo;
  if (deviation !== undefined) {
    return t('Provisional for at least {games, plural, one {# more game} other {# more games}}.', { games });
  }
  return games > 0
    ? t('Provisional for {games, plural, one {# more game} other {# more games}}.', { games })
    : t(
        'Provisional until {period, select, week {this week} month {this month} quarter {this quarter} other {this game}} ends.',
        { period },
      );
}

export function ratingChartAlt({ rule, rating, timeZone }: ProfilePage, played: PlayedGames): Text {
  return t('Rating over {games, plural, one {# game} other {# games}} since {day}, from {first} to {last}.', {
    games: played.scores.length,
    day: day(played.firstAt, timeZone),
    first: showRating(rule, played.firstRating),
    last: showRating(rule, rating),
  });
}

/** What goes under the table of results. */
export function profileStatistics(
  { strength, deviation, gamesElsewhere }: ProfilePage,
  habits: Habits | undefined,
): Text {
  return lines(
    t('<b>Strength:</b> would take {score} of the points against an average member', { score: percent(strength) }),
    deviation !== undefined &&
      t('<b>RD:</b> {deviation}, how far off the rating may be', { deviation: decimal(deviation) }),
    showHabits(habits),
    gamesElsewhere > 0 &&
      small(
        t('{gamesElsewhere, plural, one {# game} other {# games}} played elsewhere also count towards K.', {
          gamesElsewhere,
        }),
      ),
  );
}

function showHabits(habits: Habits | undefined): Text {
  if (!habits) return small(t('Playing habits are still being worked out; ask again in a minute.'));
  return lines(habits.draws && drawLine(habits.draws), habits.colour && colourLine(habits.colour));
}

function drawLine(habit: DrawHabit): Text {
  const share = percent(habit.share);
  const usual = percent(habit.usualShare);
  const games = habit.isRecent ? 'recent' : 'all';
  switch (habit.tendency) {
    case 'usual':
      return t('<b>Draws:</b> {share} of {games, select, recent {recent games} other {games}}, about as usual here', {
        share,
        games,
      });
    case 'often':
      return t(
        '<b>Draws often:</b> {share} of {games, select, recent {recent games} other {games}}, where {usual} is usual for such pairings',
        { share, games, usual },
      );
    case 'seldom':
      return t(
        '<b>Draws seldom:</b> {share} of {games, select, recent {recent games} other {games}}, where {usual} is usual for such pairings',
        { share, games, usual },
      );
  }
}

function colourLine({ betterAs }: ColourHabit): Text {
  if (!betterAs) return t("<b>Colour edge:</b> not clearly different from the club's");
  return t(
    "<b>Colour edge:</b> does better {ground, select, home {at home} away {away} other {as {side}}} than the club's edge explains",
    { ground: betterAs.ground, side: betterAs.name },
  );
}
