import { inflation } from '../engine/analysis/inflation.js';
import { performances } from '../engine/analysis/performance.js';
import type { Rule } from '../engine/rating/rule.js';
import type { Work } from '../engine/work.js';
import type { Ladder } from '../ladder/ladder.js';
import { earlierRanks, latestTable, listedOn, mayBeRanked } from '../ladder/standings.js';
import { weekBefore } from '../ladder/week.js';
import { type InflationFigures, inflationFigures } from './inflation.js';
import { biggestGain, ENOUGH_GAMES, isRegular, type PerformanceRow, withNames } from './performance.js';
import { type SeasonEnd, type StandingsRow, seasonEndOf, standingsRows } from './standings.js';
import type { UpsetRow } from './upset.js';

/** What the weekly post tells: from `from` up to, but without, `to`. */
export interface WeekPage {
  readonly from: number;
  readonly to: number;
  readonly timeZone: string;
  readonly rule: Rule;
  readonly games: number;
  /** The table as the week ended, with the movement since it began. */
  readonly standings: StandingsRow[];
  /** The last game's time, if everyone has gone idle since. */
  readonly asOf: number | undefined;
  /** Of everyone who played, best first. */
  readonly performances: PerformanceRow[];
  /** Those that may be called the best: with a point, by a player who may be ranked, and of at least `leastGames`. */
  readonly best: { readonly leastGames: number; readonly rows: PerformanceRow[] };
  readonly biggestGain: PerformanceRow | undefined;
  readonly upset: UpsetRow | undefined;
  readonly inflation: InflationFigures;
  /** The games that are open now, of whatever week. */
  readonly waiting: number;
  readonly disputed: number;
  readonly seasonEnd: SeasonEnd | undefined;
}

/** The caller finds the upset, since that has to wait for the forecaster. */
export function* weekPage(ladder: Ladder, to: number, upset?: UpsetRow): Work<WeekPage> {
  const { history, settings } = ladder;
  const from = weekBefore(ladder, to);
  const rule = history.ruleAt(to - 1);
  const { places, asOf } = latestTable(ladder, to, history.before(to));
  const standings = standingsRows(ladder, places, earlierRanks(ladder, to - 1, from - 1));
  const played = withNames(ladder, yield* performances(history, from, to));
  const eligible = played.filter(({ player }) => mayBeRanked(ladder, player));
  const inflated = yield* inflation(history, from, to, ladder.idleMs, listedOn(ladder));
  const { open } = ladder.games;
  const waiting = open.filter(({ status }) => status === 'waiting').length;
  return {
    from,
    to,
    timeZone: settings.timeZone,
    rule,
    games: history.indexAt(to) - history.indexAt(from),
    standings,
    asOf,
    performances: played,
    best: bestPerformances(eligible),
    biggestGain: biggestGain(rule, eligible),
    upset,
    inflation: inflationFigures(rule, inflated),
    waiting,
    disputed: open.length - waiting,
    seasonEnd: seasonEndOf(ladder),
  };
}

function bestPerformances(eligible: PerformanceRow[]): WeekPage['best'] {
  const scorers = eligible.filter(({ score }) => score > 0);
  const regulars = scorers.filter(isRegular);
  // If only one player has enough games, the minimum would leave them without competition.
  return regulars.length > 1 ? { leastGames: ENOUGH_GAMES, rows: regulars } : { leastGames: 1, rows: scorers };
}
