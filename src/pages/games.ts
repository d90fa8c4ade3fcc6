import type { Outcomes } from '../engine/analysis/career.js';
import { type Score, scoreOf } from '../engine/game.js';
import type { RatedGame, RatedSide } from '../engine/rating/rated-game.js';
import type { Kind, Status } from '../ladder/games/facts.js';
import { byPlayingOrder, isRated, type LadderGame, type Side } from '../ladder/games/games.js';
import type { Ladder } from '../ladder/ladder.js';
import { fitsResult, type Scoreline } from '../ladder/scorelines/scoreline.js';
import { isChess } from '../ladder/settings/sides.js';
import { shownRating } from '../ladder/standings.js';
import type { Text } from '../text/text.js';
import { type NamedPlayer, named } from './players.js';
import { showChange } from './wording/rating.js';

export interface GameRow {
  number: number;
  at: number;
  white: NamedPlayer;
  black: NamedPlayer;
  /** White's. */
  score: Score;
  neutral: boolean;
  kind: Kind;
  status: Status;
  /** White's points first. */
  scoreline: Scoreline | undefined;
  /** Outside chess, a game is told in words and not as `1-0`. */
  isChess: boolean;
}

/** A game in a list, with what its line leaves out. */
export interface ListedGame extends GameRow {
  /** What it did to each player's rating, such as `+9`. Undefined unless it is rated. */
  changes: Record<Side, Text> | undefined;
  event: string | undefined;
  link: string | undefined;
}

export interface GamesPage {
  /** Whose games these are: nobody's in particular, one player's, or those between two. */
  players: NamedPlayer[];
  /** The first player's, in all the rated games that match. */
  record: Outcomes | undefined;
  games: ListedGame[];
  timeZone: string;
}

export function gameRow(ladder: Ladder, game: LadderGame): GameRow {
  const { number, at, white, black, score, neutral, kind, status } = game;
  const stored = ladder.scorelines.of(number);
  // The log also shows a game as it was before a correction.
  const scoreline = stored && fitsResult(stored, score) ? stored : undefined;
  const players = { white: named(ladder, white), black: named(ladder, black) };
  return { number, at, ...players, score, neutral, kind, status, scoreline, isChess: isChess(ladder) };
}

/** The games of up to two players, newest first. Void and rejected ones are listed too, so that their numbers can be found. */
export function gamesOf(ladder: Ladder, players: readonly number[]): LadderGame[] {
  return gamesWith(ladder, players)
    .filter((game) => game.status !== 'withdrawn')
    .sort(byPlayingOrder)
    .reverse();
}

function gamesWith({ games }: Ladder, [player, opponent]: readonly number[]): readonly LadderGame[] {
  if (player === undefined) return games.all;
  return opponent === undefined ? games.of(player) : games.between(player, opponent);
}

/** A ladder can have a million games, so the caller says which of `gamesOf` it will show. */
export function gamesPage(ladder: Ladder, players: readonly number[], shown: readonly LadderGame[]): GamesPage {
  const [first] = players;
  return {
    players: players.map((player) => named(ladder, player)),
    record: first === undefined ? undefined : recordIn(gamesWith(ladder, players), first),
    games: shown.map((game) => listedGame(ladder, game)),
    timeZone: ladder.settings.timeZone,
  };
}

const listedGame = (ladder: Ladder, game: LadderGame): ListedGame => ({
  ...gameRow(ladder, game),
  changes: isRated(game) ? ratingChanges(ladder, game) : undefined,
  event: ladder.events.nameOf(game.event),
  link: ladder.links.of(game.number),
});

function ratingChanges(ladder: Ladder, game: LadderGame): Record<Side, Text> | undefined {
  const index = ladder.indexOf(game);
  if (index < 0) return undefined;
  const rated = ladder.history.rated(index);
  const changeOf = (side: Side): Text => showChange(rated.rule, shownChange(rated, rated[side]));
  return { white: changeOf('white'), black: changeOf('black') };
}

/** The difference of the shown ratings, so that they add up, or else what the game did to the pending change. */
export function shownChange({ rule, periodEndsAt }: Pick<RatedGame, 'rule' | 'periodEndsAt'>, side: RatedSide): number {
  return periodEndsAt === null ? shownRating(rule, side.after) - shownRating(rule, side.before) : side.change;
}

/** A player's results in the rated ones of these games. */
export function recordIn(games: readonly LadderGame[], player: number): Outcomes {
  const scores = games.filter(isRated).map((game) => scoreOf(game, player));
  const times = (score: Score): number => scores.filter((each) => each === score).length;
  return { wins: times(1), draws: times(0.5), losses: times(0) };
}
