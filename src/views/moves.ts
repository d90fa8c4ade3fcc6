import type { Ratings } from '../engine/rating/ratings.js';
import type { Ladder } from '../ladder/ladder.js';
import { type Move, movesBetween } from '../ladder/moves.js';
import { nameOf } from '../ladder/naming.js';
import { showRating, showStep } from '../pages/wording/rating.js';
import { firstOf, inline, lines, type Text, t } from '../text/text.js';

const MOST_MOVES = 8;

/** Whether the change has been made, or is only previewed. */
type Mood = 'moved' | 'would move';

/** Who moved when the past was replayed. */
export function showMoves(ladder: Ladder, before: Ratings, after: Ratings, mood: Mood = 'moved'): Text {
  const moves = movesBetween(before, after);
  if (!moves.length) return mood === 'moved' ? t('No rating moved.') : t('No rating would move.');
  const { rule } = after;
  const line = (move: Move): Text => {
    const name = nameOf(ladder, move.player);
    const ratings = inline`${showRating(before.rule, move.before)} → ${showRating(rule, move.after)}`;
    if (before.rule.scale !== rule.scale) return inline`${name} ${ratings}`;
    return inline`${name} ${ratings} (${showStep(rule, move.before, move.after)})`;
  };
  return lines(movesHeading(moves.length, mood, rule.period !== 'game'), ...firstOf(moves, MOST_MOVES, line));
}

function movesHeading(count: number, mood: Mood, countsPending: boolean): Text {
  if (mood === 'moved') {
    return countsPending
      ? t('{count, plural, one {# rating} other {# ratings}} moved, counting pending changes:', { count })
      : t('{count, plural, one {# rating} other {# ratings}} moved:', { count });
  }
  return countsPending
    ? t('{count, plural, one {# rating} other {# ratings}} would move, counting pending changes:', { count })
    : t('{count, plural, one {# rating} other {# ratings}} would move:', { count });
}
