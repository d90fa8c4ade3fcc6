// Players, claims and merges in words.

import type { Ratings } from '../engine/rating/ratings.js';
import type { Ladder } from '../ladder/ladder.js';
import { type Move, movesBetween } from '../ladder/moves.js';
import { dayOn, nameOf } from '../ladder/naming.js';
import type { Merge } from '../ladder/people/merging.js';
import { ratingOf, showRating, showStep } from '../pages/wording/rating.js';
import { firstOf, inline, lines, sentences, type Text, t } from '../text/text.js';

export const gameCount = (ladder: Pick<Ladder, 'games'>, player: number): number =>
  ladder.games.of(player).filter((game) => game.status === 'counted').length;

/** What lets someone recognise a record, such as `34 games, rated 1612, last on 14 Mar 2026`. */
export function showRecord(ladder: Pick<Ladder, 'games' | 'settings'>, ratings: Ratings, player: number): Text {
  const { lastPlayedAt } = ratings.player(player);
  const hasPlayed = ladder.games.hasAny(player, (game) => game.at === lastPlayedAt);
  if (!hasPlayed) return showGamesAndRating(ladder, ratings, player);
  return t('{games, plural, one {# game} other {# games}}, rated {rating}, last on {day}', {
    games: gameCount(ladder, player),
    rating: ratingOf(ratings, player),
    day: dayOn(ladder, lastPlayedAt),
  });
}

export const showGamesAndRating = (ladder: Pick<Ladder, 'games'>, ratings: Ratings, player: number): Text =>
  t('{games, plural, one {# game} other {# games}}, rated {rating}', {
    games: gameCount(ladder, player),
    rating: ratingOf(ratings, player),
  });

/** Such as `Anna now has the 34 games of Smith, Anna, and is rated 1612.` */
export function showMerge(ladder: Ladder, ratings: Ratings, { from, into }: Merge): Text {
  const moved = [...(ladder.merges.all.get(from)?.sides.keys() ?? [])];
  const games = moved.filter((number) => ladder.games.get(number).status === 'counted').length;
  const name = nameOf(ladder, into);
  const rating = ratingOf(ratings, into);
  const isSameName = ladder.roster.givenName(from) === ladder.roster.givenName(into);
  const merged = isSameName
    ? t(
        '<b>{name}</b> now has {games, plural, =0 {their record} one {their # game} other {their # games}} from before, and is rated {rating}.',
        { name, games, rating },
      )
    : t(
        '<b>{name}</b> now has {games, plural, =0 {the record} one {the # game} other {the # games}} of {other}, and is rated {rating}.',
        { name, games, other: nameOf(ladder, from), rating },
      );
  return sentences(merged, ladder.isSuspended(into) && t('The suspension applies to both.'));
}

/** Those whom a merge or its undoing moved, apart from the players it was about. */
export function showOthersMoved(ladder: Ladder, before: Ratings, after: Ratings, merges: Merge[]): Text {
  const own = new Set(merges.flatMap(({ from, into }) => [from, into]));
  const moves = movesBetween(before, after).filter(({ player }) => !own.has(player));
  if (!moves.length) return t('Nobody else moved.');
  const { rule } = after;
  const line = (move: Move): Text => {
    const was = showRating(rule, move.before);
    const now = showRating(rule, move.after);
    return inline`${nameOf(ladder, move.player)} ${was} → ${now} (${showStep(rule, move.before, move.after)})`;
  };
  return lines(
    t('The games were replayed, which moved {count, plural, one {# other rating} other {# other ratings}}:', {
      count: moves.length,
    }),
    ...firstOf(moves, 5, line),
  );
}
