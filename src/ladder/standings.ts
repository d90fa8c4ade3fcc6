import { WEEK } from '../engine/game.js';
import type { Ratings } from '../engine/ratings.js';
import type { Rule } from '../engine/rule.js';
import { isActive, type Standing } from '../engine/standing.js';
import type { Ladder } from './ladder.js';
import type { Season } from './seasons/seasons.js';

/** A line of the table. */
export interface Place {
  player: number;
  /** Undefined for someone who has too few games to be ranked, or is suspended. */
  rank: number | undefined;
  standing: Readonly<Standing>;
  provisional: boolean;
}

/** `active`: with a recent game. `season`: with a game this season. `all`: with a game ever, or a seed. */
export type Listed = 'active' | 'season' | 'all';

/** A rating as members see it: whole points, or tenths of a per cent. */
export const rounded = (rule: Rule, rating: number): number =>
  rule.scale === 'percent' ? Math.round(rating * 10) / 10 : Math.round(rating);

/** The table at a moment. Equal shown ratings share a rank; the unranked come last. */
export function standings(
  ladder: Ladder,
  time: number,
  listed: Listed = 'active',
  ratings = ladder.history.at(time),
): Place[] {
  const places: Place[] = [];
  const minGames = minGamesAt(ladder, time);
  for (const [player, standing] of ratings.players()) {
    if (!isListed(ladder, player, standing, time, listed)) continue;
    const rank = standing.games >= minGames && !ladder.isSuspended(player, time) ? 0 : undefined;
    places.push({ player, rank, standing, provisional: ratings.isProvisional(player) });
  }
  const unranked = (place: Place): number => Number(place.rank === undefined);
  places.sort((a, b) => unranked(a) - unranked(b) || b.standing.rating - a.standing.rating || a.player - b.player);
  const shown = (place: Place): number => rounded(ratings.rule, place.standing.rating);
  for (const [index, place] of places.entries()) {
    const above = places[index - 1];
    if (place.rank !== undefined) place.rank = above && shown(above) === shown(place) ? above.rank : index + 1;
  }
  return places;
}

/** How a season ended, or would if it ended now. Its end also ends the rating period. */
export function seasonTable(ladder: Ladder, season: Season, now: number): Place[] {
  const time = Math.min(season.end - 1, now);
  const ratings = ladder.history.at(time).clone();
  if (ratings.periodEndsAt < Infinity) ratings.advance(ratings.periodEndsAt);
  return standings(ladder, time, 'season', ratings);
}

/** A player's rank among the active, without sorting them. */
export function rankOf(
  ladder: Ladder,
  player: number,
  now: number,
  ratings: Ratings = ladder.history.at(now),
): number | undefined {
  const minGames = minGamesAt(ladder, now);
  const counts = (each: number, standing: Standing): boolean =>
    isListed(ladder, each, standing, now, 'active') && standing.games >= minGames;
  if (!counts(player, ratings.player(player))) return undefined;
  const own = rounded(ratings.rule, ratings.player(player).rating);
  let rank = 1;
  for (let other = 0; other < ratings.size; other++) {
    if (rounded(ratings.rule, ratings.rating(other)) > own && counts(other, ratings.player(other))) rank++;
  }
  return rank;
}

/** The ranks that movement is measured from: a week before, or at the season's start if that is later. */
export function earlierRanks(ladder: Ladder, time: number, since = time - WEEK): Map<number, number | undefined> {
  const places = standings(ladder, Math.max(since, ladder.seasons.at(time).start));
  return new Map(places.map(({ player, rank }) => [player, rank]));
}

function isListed(ladder: Ladder, player: number, standing: Standing, time: number, listed: Listed): boolean {
  if (listed !== 'active') return listed === 'all' || standing.games > 0;
  // A fresh start wipes experience, and with it the table.
  return standing.experience > 0 && isActive(standing, time, ladder.idleMs) && !ladder.isSuspended(player, time);
}

/** A closed season keeps the minimum that it closed under. */
export const minGamesAt = ({ seasons, settings }: Ladder, time: number): number =>
  seasons.at(time).minGames ?? settings.minGames;
