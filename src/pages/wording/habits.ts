import { percent } from '../../text/figures.js';
import { lines, small, type Text, t } from '../../text/text.js';
import type { ColourHabit, DrawHabit, Habits } from '../habits.js';

export function showHabits(habits: Habits | undefined): Text {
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
