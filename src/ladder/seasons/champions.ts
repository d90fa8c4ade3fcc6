// How closed seasons ended. Nothing of it is stored, so a corrected game can still change a champion.

import { type Performance, performances } from '../../engine/analysis/performance.js';
import type { Work } from '../../engine/work.js';
import type { Ladder } from '../ladder.js';
import type { Place } from '../standings.js';
import { championsIn, type FinalTable, finalTable } from './final-table.js';
import { type RatingClass, ratingClasses } from './rating-classes.js';
import type { Season } from './seasons.js';

/** What the final post tells. */
export interface Finale extends FinalTable {
  season: Season;
  games: number;
  /** Best first. */
  performances: Performance[];
  classes: RatingClass[];
}

/** The mark that holds the end of the season whose final post is owed. */
export const FINALE_OWED = 'finale';
/** The mark that holds the channel for that post. */
export const FINALE_CHANNEL = 'finale.channel';

/** How many played seasons are searched for the latest champion. */
const MOST_SEASONS_BACK = 10;

/** Latest first. */
export const closedSeasons = ({ seasons }: Ladder): Season[] => seasons.all.slice(0, -1).reverse();

/** Equal shown ratings share the title. */
export const championsOf = (ladder: Ladder, season: Season): Place[] =>
  championsIn(finalTable(ladder, season, season.end));

/** A season in which nobody was ranked leaves the title where it was. */
export function reigningChampions(ladder: Ladder): number[] {
  const { history } = ladder;
  const played = closedSeasons(ladder).filter(({ start, end }) => history.indexAt(start) < history.indexAt(end));
  for (const season of played.slice(0, MOST_SEASONS_BACK)) {
    const champions = championsOf(ladder, season);
    if (champions.length) return champions.map(({ player }) => player);
  }
  return [];
}

export function* finaleOf(ladder: Ladder, season: Season): Work<Finale> {
  const { history } = ladder;
  const played = yield* performances(history, season.start, season.end);
  const games = history.indexAt(season.end) - history.indexAt(season.start);
  const table = finalTable(ladder, season, season.end);
  const classes = yield* ratingClasses(ladder, season, table.places);
  return { season, games, ...table, performances: played, classes };
}
