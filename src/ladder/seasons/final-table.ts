// Who is ranked when a season ends. The final table, the podium, the champion's role and a reset's preview all use this.

import { idleCutOff } from '../../engine/analysis/activity.js';
import type { Standing } from '../../engine/rating/standing.js';
import type { Ladder } from '../ladder.js';
import { minGamesAt, type Place, tableOf } from '../standings.js';
import type { TitleRule } from './facts.js';
import type { Season } from './seasons.js';

/** Half of what the typical regular played, where three games make a regular. Thirty are enough in any club. */
export const TITLE_RULE: TitleRule = { regular: 3, share: 0.5, enough: 30 };

export interface FinalTable {
  /** Everyone with a game in the season. */
  places: Place[];
  /** The games that a rank took. */
  gamesNeeded: number;
}

/** How a season ended, or would if it ended now. Its end also ends the rating period. */
export function finalTable(ladder: Ladder, season: Season, now: number): FinalTable {
  const { history } = ladder;
  const time = Math.min(season.end - 1, now);
  const ratings = history.at(time).clone();
  if (ratings.periodEndsAt < Infinity) ratings.advance(ratings.periodEndsAt);

  const { title, idleMs } = season.closing ?? { title: TITLE_RULE, idleMs: ladder.idleMs };
  const lastGameAt = history.games[history.indexAt(time + 1) - 1]?.at ?? time;
  const cutOff = idleCutOff(history, lastGameAt, idleMs);
  const hasStayed = (player: number, standing: Standing): boolean =>
    !title || (standing.lastPlayedAt > cutOff && !ladder.wasForgotten(player, time));
  const played = [...ratings.players()].filter(([player, { games }]) => games > 0 && !ladder.isSuspended(player, time));
  const contenders = new Map(played.filter(([player, standing]) => hasStayed(player, standing)));

  const minGames = minGamesAt(ladder, time);
  // The contenders may be a few late arrivals, so everyone who played counts too.
  const shares = title ? [played, [...contenders]].map((players) => gamesForRank(players, title)) : [1];
  const gamesNeeded = minGames || Math.max(...shares);
  for (const [player, { games }] of contenders) if (games < gamesNeeded) contenders.delete(player);
  if (title && !minGames) dropLeadersWithoutPoints(contenders);

  const hasPlayed = (_: number, { games }: Standing): boolean => games > 0;
  return { places: tableOf(ratings, hasPlayed, (player) => contenders.has(player)), gamesNeeded };
}

function gamesForRank(players: [number, Standing][], { regular, share, enough }: TitleRule): number {
  const regulars = players.map(([, { games }]) => games).filter((games) => games >= regular);
  // One keen player alone sets no standard for the rest.
  if (regulars.length < 2) return 1;
  regulars.sort((a, b) => a - b);
  const median = regulars[Math.floor((regulars.length - 1) / 2)] ?? 0;
  return Math.min(enough, Math.ceil(median * share));
}

/** In a short season a high seed could lose every game and still be rated highest. That must not win the title. */
function dropLeadersWithoutPoints(contenders: Map<number, Standing>): void {
  const hasScored = ({ games, losses }: Standing): boolean => losses < games;
  const best = [...contenders.values()].filter(hasScored).reduce((top, { rating }) => Math.max(top, rating), -Infinity);
  for (const [player, standing] of contenders) {
    if (!hasScored(standing) && Math.round(standing.rating) >= Math.round(best)) contenders.delete(player);
  }
}

export const championsIn = ({ places }: FinalTable): Place[] => places.filter(({ rank }) => rank === 1);
