// Players, claims and merges in words.
import type { Ratings } from '../engine/rating/ratings.js';
import type { Ladder } from '../ladder/ladder.js';
import { type Move, movesBetween } from '../ladder/moves.js';
import type { Merge } from '../ladder/people/merges.js';
import { ratingOf, showRating, showStep } from './rating.js';
import { count, day, firstOf, lines, nameOf } from './text.js';

export const gameCount = (ladder: Ladder, player: number): number =>
  ladder.games.of(player).filter((game) => game.status === 'counted').length;

/** What lets someone recognise a record, such as `34 games, rated 1612, last on 14 Mar 2026`. */
export function showRecord(ladder: Ladder, ratings: Ratings, player: number): string {
  const { lastPlayedAt } = ratings.player(player);
  const hasPlayed = ladder.games.hasAny(player, (game) => game.at === lastPlayedAt);
  const record = `${count(gameCount(ladder, player), 'game')}, rated ${ratingOf(ratings, player)}`;
  return hasPlayed ? `${record}, last on ${day(ladder, lastPlayedAt)}` : record;
}

/** Such as `Anna now has the 34 games of Smith, Anna, and is rated 1612.` */
export function showMerge(ladder: Ladder, ratings: Ratings, { from, into }: Merge): string {
  const moved = [...(ladder.merges.all.get(from)?.sides.keys() ?? [])];
  const games = moved.filter((number) => ladder.games.get(number).status === 'counted').length;
  const isSameName = ladder.roster.givenName(from) === ladder.roster.givenName(into);
  const taken = games ? count(games, 'game') : 'record';
  const what = isSameName ? `their ${taken} from before` : `the ${taken} of ${nameOf(ladder, from)}`;
  const suspended = ladder.isSuspended(into) ? ' The suspension applies to both.' : '';
  return `**${nameOf(ladder, into)}** now has ${what}, and is rated ${ratingOf(ratings, into)}.${suspended}`;
}

/** Those whom a merge or its undoing moved, apart from the players it was about. */
export function showOthersMoved(ladder: Ladder, before: Ratings, after: Ratings, merges: Merge[]): string {
  const own = new Set(merges.flatMap(({ from, into }) => [from, into]));
  const moves = movesBetween(before, after).filter(({ player }) => !own.has(player));
  if (!moves.length) return 'Nobody else moved.';
  const line = ({ player, before: was, after: is }: Move): string =>
    `${nameOf(ladder, player)} ${showRating(after.rule, was)} → ${showRating(after.rule, is)} (${showStep(after.rule, was, is)})`;
  return lines(
    `The games were replayed, which moved ${count(moves.length, 'other rating')}:`,
    ...firstOf(moves, 5, line),
  );
}
