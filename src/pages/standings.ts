import type { Rule } from '../engine/rating/rule.js';
import type { Ladder } from '../ladder/ladder.js';
import { heading, nameOf, seasonName } from '../ladder/naming.js';
import { finalTable } from '../ladder/seasons/final-table.js';
import type { Season } from '../ladder/seasons/seasons.js';
import { earlierRanks, latestTable, type Place, type StandingsView, standings } from '../ladder/standings.js';
import type { Text } from '../text/text.js';
import type { NamedPlayer } from './players.js';

export interface StandingsRow extends NamedPlayer {
  rank: number | undefined;
  /** Unrounded. */
  rating: number;
  provisional: boolean;
  /** The change that waits for the rating period's end. */
  pending: number;
  games: number;
  wins: number;
  draws: number;
  losses: number;
  /** How many more games the ladder's minimum asks for. */
  gamesToRank: number;
  /** Places gained, in a table that is compared with an earlier one. */
  movement: number | 'new' | 'unranked' | undefined;
}

export interface SeasonEnd {
  season: Text;
  at: number;
}

export interface StandingsPage {
  title: Text;
  rule: Rule;
  rows: StandingsRow[];
  timeZone: string;
  state: RunningSeason | ClosedSeason;
}

interface RunningSeason {
  type: 'running';
  /** The time of the last game, after a break so long that everyone is idle. */
  asOf: number | undefined;
  minGames: number;
  periodEndsAt: number | undefined;
  seasonEnd: SeasonEnd | undefined;
  /** In any season. */
  hasGames: boolean;
}

interface ClosedSeason {
  type: 'closed';
  lastMoment: number;
  /** The games that a final rank took. */
  gamesNeeded: number;
}

type Ranks = ReadonlyMap<number, number | undefined>;

/** With `earlier` ranks, each row has its movement. */
export function standingsRows(ladder: Ladder, places: readonly Place[], earlier?: Ranks): StandingsRow[] {
  return places.map(({ player, rank, standing, provisional }) => ({
    player,
    name: nameOf(ladder, player),
    rank,
    rating: standing.rating,
    provisional,
    pending: standing.pending,
    games: standing.games,
    wins: standing.wins,
    draws: standing.draws,
    losses: standing.losses,
    gamesToRank: Math.max(0, ladder.settings.minGames - standing.games),
    movement: earlier && movement(earlier.get(player), rank),
  }));
}

function movement(before: number | undefined, rank: number | undefined): StandingsRow['movement'] {
  if (rank === undefined) return 'unranked';
  return before === undefined ? 'new' : before - rank;
}

/** Undefined for a season without an end date. */
export function seasonEndOf({ settings, seasons }: Ladder): SeasonEnd | undefined {
  const at = settings.seasonEnd?.at;
  return at === undefined ? undefined : { season: seasonName(seasons.current), at };
}

export interface StandingsQuery {
  season: Season;
  /** A closed season lists everyone who played in it, whatever this says. */
  view: StandingsView;
}

export function standingsPage(ladderName: string, ladder: Ladder, query: StandingsQuery, now: number): StandingsPage {
  const { season, view } = query;
  const isClosed = season.end <= now;
  const time = isClosed ? season.end - 1 : now;
  return {
    title: heading(ladderName, ladder, time),
    rule: ladder.history.ruleAt(time),
    timeZone: ladder.settings.timeZone,
    ...(isClosed ? closedTable(ladder, season, now) : runningTable(ladder, view, now)),
  };
}

type Table = Pick<StandingsPage, 'rows' | 'state'>;

function closedTable(ladder: Ladder, season: Season, now: number): Table {
  const { places, gamesNeeded } = finalTable(ladder, season, now);
  return { rows: standingsRows(ladder, places), state: { type: 'closed', lastMoment: season.end - 1, gamesNeeded } };
}

function runningTable(ladder: Ladder, view: StandingsView, now: number): Table {
  const { places, asOf } =
    view === 'active' ? latestTable(ladder, now) : { places: standings(ladder, now, 'all'), asOf: undefined };
  const hasMovement = view === 'active' && asOf === undefined;
  const { periodEndsAt } = ladder.history.at(now);
  return {
    rows: standingsRows(ladder, places, hasMovement ? earlierRanks(ladder, now) : undefined),
    state: {
      type: 'running',
      asOf,
      minGames: ladder.settings.minGames,
      periodEndsAt: Number.isFinite(periodEndsAt) ? periodEndsAt : undefined,
      seasonEnd: seasonEndOf(ladder),
      hasGames: ladder.history.games.length > 0,
    },
  };
}
