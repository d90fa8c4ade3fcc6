import { career } from '../engine/analysis/career.js';
import type { Performance } from '../engine/analysis/performance.js';
import type { Rule } from '../engine/rating/rule.js';
import type { Work } from '../engine/work.js';
import type { Ladder } from '../ladder/ladder.js';
import { seasonName } from '../ladder/naming.js';
import { finaleOf } from '../ladder/seasons/champions.js';
import type { RatingClass } from '../ladder/seasons/rating-classes.js';
import type { Season } from '../ladder/seasons/seasons.js';
import type { Text } from '../text/text.js';
import type { Chart } from './chart.js';
import { type Highlight, highlightsOf } from './highlights.js';
import { ratingChart } from './rating-chart.js';
import { type StandingsRow, standingsRows } from './standings.js';

/** One player's part in a closed season. */
export interface OwnSeasonPage {
  season: Text;
  rule: Rule;
  /** The whole final table. */
  rows: StandingsRow[];
  own: StandingsRow;
  performance: Performance;
  /** The class that the player was the best of, if any. */
  classWon: RatingClass | undefined;
  highlights: Highlight[];
  chart: Chart;
}

/** Undefined for someone without a rated game in it. */
export function* ownSeasonPage(ladder: Ladder, season: Season, player: number): Work<OwnSeasonPage | undefined> {
  const { history } = ladder;
  const { places, performances, classes } = yield* finaleOf(ladder, season);
  const rows = standingsRows(ladder, places);
  const own = rows.find((row) => row.player === player);
  const performance = performances.find((each) => each.player === player);
  if (!own || !performance) return undefined;
  const rule = history.ruleAt(season.end - 1);
  const games = yield* career(history, player, season.start, season.end - 1);
  // The season's end also makes a pending change official.
  const path = games.path.with(-1, { at: season.end - 1, rating: own.rating });
  return {
    season: seasonName(season),
    rule,
    rows,
    own,
    performance,
    classWon: classes.find(({ best }) => best.some((place) => place.player === player)),
    highlights: highlightsOf(ladder, rule, player, games),
    chart: ratingChart(rule, { path, resets: [] }, ladder.settings.timeZone),
  };
}
