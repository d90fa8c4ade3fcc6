import { idleMsAt } from '../engine/analysis/activity.js';
import { type Career, career, type Outcomes, strength } from '../engine/analysis/career.js';
import type { Score } from '../engine/game.js';
import type { Ratings } from '../engine/rating/ratings.js';
import type { Rule } from '../engine/rating/rule.js';
import type { Work } from '../engine/work.js';
import type { LadderGame } from '../ladder/games/games.js';
import type { Ladder } from '../ladder/ladder.js';
import { heading } from '../ladder/naming.js';
import { sideName } from '../ladder/settings/sides.js';
import { activeAt, rankOf } from '../ladder/standings.js';
import { type Text, t } from '../text/text.js';
import type { Chart } from './chart.js';
import { recordIn } from './games.js';
import { type Highlight, highlightsOf } from './highlights.js';
import { type NamedPlayer, named } from './players.js';
import { ratingChart } from './rating-chart.js';
import { type TournamentTitle, titlesWonBy } from './titles.js';

export interface ProfilePage extends NamedPlayer {
  /** The ladder and its season. */
  heading: Text;
  rule: Rule;
  timeZone: string;
  rating: number;
  ranking: Ranking;
  /** While the rating is provisional. With no games to go, it is so until the rating period ends. */
  provisional: { gamesToGo: number } | undefined;
  /** Under Glicko: how far off the rating may be. */
  deviation: number | undefined;
  pending: { change: number; officialAt: number } | undefined;
  /** The expected score against the average active member. */
  strength: number;
  /** Games played elsewhere that count towards K. */
  gamesElsewhere: number;
  /** The tournaments that they have won, the latest first. */
  titles: TournamentTitle[];
  /** Undefined before the first rated game. */
  played: PlayedGames | undefined;
}

export type Ranking =
  | { type: 'ranked'; rank: number }
  | { type: 'too-few-games'; gamesToGo: number }
  | { type: 'suspended' | 'forgotten' | 'idle' };

export interface PlayedGames {
  firstAt: number;
  lastAt: number;
  firstRating: number;
  /** Oldest first. */
  scores: Score[];
  /** `at` is undefined if no game brought it. */
  peak: { rating: number; at: number | undefined; isSinceFreshStart: boolean };
  highlights: Highlight[];
  /** In all seasons. */
  record: Outcomes;
  results: ResultsRow[];
  /** Whether the ladder or the player has any. */
  hasDraws: boolean;
  chart: Chart;
}

export interface ResultsRow extends Outcomes {
  label: Text;
  /** One side's part of all the games. */
  isSide: boolean;
  /** The share of the points, if there are games. */
  score: number | undefined;
}

/** Whoever needs many profiles hands in the careers, from one replay. */
export function* profilePage(
  ladderName: string,
  ladder: Ladder,
  player: number,
  now: number,
  known?: Career<LadderGame>,
): Work<ProfilePage> {
  const ratings = ladder.history.at(now);
  const since = ladder.games.of(player).reduce((first, { at }) => Math.min(first, at), now);
  const games = known ?? (yield* career(ladder.history, player, since, now));
  const { periodGames, pending, elsewhere } = ratings.player(player);
  return {
    ...named(ladder, player),
    heading: heading(ladderName, ladder, now),
    rule: ratings.rule,
    timeZone: ladder.settings.timeZone,
    rating: ratings.rating(player),
    ranking: rankingOf(ladder, ratings, player, now),
    provisional: ratings.isProvisional(player) ? { gamesToGo: ratings.provisionalGamesToGo(player) } : undefined,
    deviation: ratings.deviation(player),
    pending: periodGames > 0 ? { change: pending, officialAt: ratings.periodEndsAt } : undefined,
    strength: strength(ratings, player, now, idleMsAt(ladder.history, now, ladder.idleMs)),
    gamesElsewhere: elsewhere,
    titles: yield* titlesWonBy(ladder, player),
    played: playedGames(ladder, ratings, player, games),
  };
}

function rankingOf(ladder: Ladder, ratings: Ratings, player: number, now: number): Ranking {
  const rank = rankOf(ladder, player, now, ratings);
  if (rank !== undefined) return { type: 'ranked', rank };
  if (ladder.isSuspended(player)) return { type: 'suspended' };
  if (ladder.roster.isForgotten(player)) return { type: 'forgotten' };
  const standing = ratings.player(player);
  const gamesToGo = ladder.settings.minGames - standing.games;
  const isRecent = activeAt(ladder, now);
  return gamesToGo > 0 && isRecent(standing) ? { type: 'too-few-games', gamesToGo } : { type: 'idle' };
}

function playedGames(
  ladder: Ladder,
  ratings: Ratings,
  player: number,
  games: Career<LadderGame>,
): PlayedGames | undefined {
  const [first] = games.path;
  if (!first || !games.scores.length) return undefined;
  const standing = ratings.player(player);
  const record = recordIn(games.games, player);
  return {
    firstAt: first.at,
    lastAt: standing.lastPlayedAt,
    firstRating: first.rating,
    scores: games.scores,
    peak: peakOf(ladder, player, standing.peak, games),
    highlights: highlightsOf(ladder, ratings.rule, player, games),
    record,
    results: resultsOf(ladder, standing, record, games),
    hasDraws: ladder.settings.draws || record.draws > 0,
    chart: ratingChart(ratings.rule, games, ladder.settings.timeZone),
  };
}

function peakOf(ladder: Ladder, player: number, rating: number, { path, resets }: Career): PlayedGames['peak'] {
  // The path holds the rating before each game, so the game that brought the peak is one step earlier.
  const isPeak = (other: number): boolean => Math.abs(other - rating) < 1e-9;
  const step = resets.find(({ from }) => isPeak(from))?.games ?? path.findIndex((each) => isPeak(each.rating));
  const isSeeded = ladder.seeds.of(player).some((seed) => seed.rating === rating);
  return {
    rating,
    at: isSeeded ? undefined : path[step - 1]?.at,
    isSinceFreshStart: ladder.seasons.resets.some(({ carry }) => carry === 'fresh'),
  };
}

function resultsRow(label: Text, { wins, draws, losses }: Outcomes, isSide = false): ResultsRow {
  const games = wins + draws + losses;
  return { label, isSide, wins, draws, losses, score: games ? (wins + draws / 2) / games : undefined };
}

const hasGames = ({ wins, draws, losses }: Outcomes): boolean => wins + draws + losses > 0;

function resultsOf(ladder: Ladder, season: Outcomes, all: Outcomes, { white, black, neutral }: Career): ResultsRow[] {
  const rows = [resultsRow(t('All games'), all)];
  if (ladder.seasons.resets.length) rows.unshift(resultsRow(t('This season'), season));
  if (!ladder.settings.sides || ![white, black].some(hasGames)) return rows;
  const bySide = [
    resultsRow(sideName(ladder.settings, 'white'), white, true),
    resultsRow(sideName(ladder.settings, 'black'), black, true),
    resultsRow(t('Neutral', {}, 'games in which neither side had the edge'), neutral, true),
  ];
  return [...rows, ...bySide.filter(hasGames)];
}
