import type { Rule } from '../engine/rating/rule.js';
import type { Work } from '../engine/work.js';
import type { Ladder } from '../ladder/ladder.js';
import { seasonName } from '../ladder/naming.js';
import { championsOf } from '../ladder/seasons/champions.js';
import type { Season } from '../ladder/seasons/seasons.js';
import type { Text } from '../text/text.js';
import { type SeasonEnd, type StandingsRow, seasonEndOf, standingsRows } from './standings.js';

export interface SeasonChampions {
  number: number;
  name: Text;
  lastMoment: number;
  rule: Rule;
  /** Several if they share the title, and none if nobody was ranked. */
  champions: StandingsRow[];
}

export interface ChampionsPage {
  seasons: SeasonChampions[];
  /** Of the running season. */
  seasonEnd: SeasonEnd | undefined;
  timeZone: string;
}

/** Each season takes a replay, so the caller says which of `closedSeasons` it will show. */
export function* championsPage(ladder: Ladder, shown: readonly Season[]): Work<ChampionsPage> {
  const seasons: SeasonChampions[] = [];
  for (const season of shown) {
    yield* ladder.history.prepare(ladder.history.indexAt(season.end));
    const lastMoment = season.end - 1;
    seasons.push({
      number: season.number,
      name: seasonName(season),
      lastMoment,
      rule: ladder.history.ruleAt(lastMoment),
      champions: standingsRows(ladder, championsOf(ladder, season)),
    });
    yield;
  }
  return { seasons, seasonEnd: seasonEndOf(ladder), timeZone: ladder.settings.timeZone };
}
