import { idleMsAt, lastActiveAt } from '../engine/analysis/activity.js';
import { WEEK } from '../engine/game.js';
import type { History } from '../engine/rating/history.js';
import type { Ratings } from '../engine/rating/ratings.js';
import type { Rule } from '../engine/rating/rule.js';
import { isActive, type Standing } from '../engine/rating/standing.js';
import type { Ladder } from './ladder.js';

/** A line of the table. */
export interface Place {
  player: number;
  /** Undefined for someone who has too few games to be ranked, is suspended, or is forgotten. */
  rank: number | undefined;
  standing: Readonly<Standing>;
  provisional: boolean;
}

/** `active`: with a recent game. `all`: with a game ever, or a seed. */
export type StandingsView = 'active' | 'all';

/** A rating as members see it: whole points, or tenths of a per cent. */
export const shownRating = (rule: Rule, rating: number): number =>
  rule.scale === 'percent' ? Math.round(rating * 10) / 10 : Math.round(rating);

/** Whether a standing's last game is recent at a time. A preview gives a history of its own. */
export function activeAt(
  ladder: Ladder,
  time: number,
  history: History = ladder.history,
): (standing: Standing) => boolean {
  const idleMs = idleMsAt(history, time, ladder.idleMs);
  return (standing) => isActive(standing, time, idleMs);
}

/** The table at a moment. */
export function standings(
  ladder: Ladder,
  time: number,
  listed: StandingsView = 'active',
  ratings = ladder.history.at(time),
  isRecent = activeAt(ladder, time),
): Place[] {
  const minGames = minGamesAt(ladder, time);
  const isListed = (player: number, standing: Standing): boolean =>
    listed === 'all' || (isInTable(ladder, player, standing) && isRecent(standing));
  const isRanked = (player: number, standing: Standing): boolean =>
    isInTable(ladder, player, standing) && standing.games >= minGames;
  return tableOf(ratings, isListed, isRanked);
}

type PlayerFilter = (player: number, standing: Standing) => boolean;

/** Equal shown ratings share a rank; the unranked come last. */
export function tableOf(ratings: Ratings, isListed: PlayerFilter, isRanked: PlayerFilter): Place[] {
  const places: Place[] = [];
  for (const [player, standing] of ratings.players()) {
    if (!isListed(player, standing)) continue;
    const rank = isRanked(player, standing) ? 0 : undefined;
    places.push({ player, rank, standing, provisional: ratings.isProvisional(player) });
  }
  const unranked = (place: Place): number => Number(place.rank === undefined);
  places.sort((a, b) => unranked(a) - unranked(b) || b.standing.rating - a.standing.rating || a.player - b.player);
  const shown = (place: Place): number => shownRating(ratings.rule, place.standing.rating);
  for (const [index, place] of places.entries()) {
    if (place.rank === undefined) break;
    const above = places[index - 1];
    const isTied = above !== undefined && shown(above) === shown(place);
    place.rank = isTied ? above.rank : index + 1;
  }
  return places;
}

/** The table to show. After a break so long that everyone is idle, it is the last one, and says as of when. */
export function latestTable(
  ladder: Ladder,
  time: number,
  ratings = ladder.history.at(time),
): { places: Place[]; asOf: number | undefined } {
  const asOf = lastActiveAt(ladder.history, time, ladder.idleMs);
  const places = standings(ladder, time, 'active', ratings, activeAt(ladder, asOf));
  return { places, asOf: asOf < time ? asOf : undefined };
}

/** A player's rank among the active, without sorting them. */
export function rankOf(
  ladder: Ladder,
  player: number,
  now: number,
  ratings: Ratings = ladder.history.at(now),
): number | undefined {
  const counts = rankedAt(ladder, now);
  if (!counts(player, ratings.player(player))) return undefined;
  const own = shownRating(ratings.rule, ratings.player(player).rating);
  let rank = 1;
  for (let other = 0; other < ratings.size; other++) {
    if (shownRating(ratings.rule, ratings.rating(other)) > own && counts(other, ratings.player(other))) rank++;
  }
  return rank;
}

/** Those who share first place among the active, without sorting them. */
export function leadersOf(ladder: Ladder, time: number, ratings: Ratings): number[] {
  const counts = rankedAt(ladder, time);
  let best = -Infinity;
  let leaders: number[] = [];
  for (let player = 0; player < ratings.size; player++) {
    const rating = shownRating(ratings.rule, ratings.rating(player));
    if (rating < best || !counts(player, ratings.player(player))) continue;
    if (rating > best) leaders = [];
    best = rating;
    leaders.push(player);
  }
  return leaders;
}

function rankedAt(ladder: Ladder, time: number): PlayerFilter {
  const minGames = minGamesAt(ladder, time);
  const isRecent = activeAt(ladder, time);
  return (player, standing) => isRecent(standing) && standing.games >= minGames && isInTable(ladder, player, standing);
}

/** The ranks that movement is measured from: a week before, or at the season's start if that is later. */
export function earlierRanks(ladder: Ladder, time: number, since = time - WEEK): Map<number, number | undefined> {
  const { places } = latestTable(ladder, Math.max(since, ladder.seasons.at(time).start));
  return new Map(places.map(({ player, rank }) => [player, rank]));
}

/** It takes a game here, not only a seed. A fresh start clears experience, and so empties the table. */
function isInTable(ladder: Ladder, player: number, standing: Standing): boolean {
  const hasPlayed = standing.experience > standing.elsewhere;
  return hasPlayed && mayBeRanked(ladder, player);
}

/** Whether a list may show a player as ranked or best. Someone forgotten stays in lists of a time that `ended` before. */
export function mayBeRanked(ladder: Ladder, player: number, ended = Infinity): boolean {
  return !ladder.isSuspended(player) && !ladder.wasForgotten(player, ended);
}

/** A closed season keeps the minimum that it closed under. */
export const minGamesAt = ({ seasons, settings }: Ladder, time: number): number =>
  seasons.at(time).minGames ?? settings.minGames;

/** Whether a player was neither suspended nor forgotten at a time, for the table's average. */
export const listedOn =
  (ladder: Ladder) =>
  (player: number, time: number): boolean =>
    !ladder.isSuspended(player, time) && !ladder.wasForgotten(player, time);
