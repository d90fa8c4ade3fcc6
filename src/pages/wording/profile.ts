// What a chat and a web page both say of a player.

import type { Score } from '../../engine/game.js';
import { day, moment } from '../../text/figures.js';
import type { Text } from '../../text/text.js';
import { t } from '../../text/text.js';
import type { PlayedGames, ProfilePage } from '../profile.js';
import { showChange, showRating } from '../rating.js';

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
