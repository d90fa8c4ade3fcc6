// A tournament as one line for each player, so that every game stands twice: a crosstable, or a TRF file.

import type { Colour } from '../../engine/pairing/results.js';
import type { Site } from '../../ladder/games/links.js';
import { nameKey } from '../../ladder/people/names.js';
import { mirrored, type Scoreline } from '../../ladder/scorelines/scoreline.js';
import { type Text, t } from '../../text/text.js';
import type { When } from '../dates/written-date.js';
import type { GamesBuilder } from '../games-builder.js';
import { gameRatings } from '../ratings.js';
import { compared, type Outcome } from '../results.js';
import { bothQuoted, quoted } from '../wording.js';

/** One player's side of a game. */
export interface GameSide {
  /** As it was written. */
  readonly text: string;
  /** Undefined if they cannot be read. */
  readonly points: number | 'forfeit' | 'unfinished' | undefined;
  readonly colour?: Colour | undefined;
  readonly hasHandicap?: boolean;
  /** Their own points first. */
  readonly scoreline?: Scoreline | undefined;
}

export interface ListedPlayer {
  readonly where: Text;
  /** By which the others' lines refer to this one. */
  readonly number: number;
  readonly name: string;
  /** From before the tournament, as it was written. */
  readonly rating?: string | undefined;
}

/** An entrant with an opponent's number for each round. */
export interface PairedPlayer extends ListedPlayer {
  readonly rounds: readonly ((GameSide & { readonly opponent: number }) | 'bye' | undefined)[];
}

export interface GameContext {
  readonly where: Text;
  readonly when: When | undefined;
  readonly event?: string | undefined;
  readonly site?: Site | undefined;
}

/** Their lines show that two entrants of one name are two people. */
export function withDistinctNames<T extends ListedPlayer>(entrants: readonly T[], games: GamesBuilder): T[] {
  const seen = new Set<string>();
  return entrants.map((entrant) => {
    const key = nameKey(entrant.name);
    const isTaken = key !== '' && seen.has(key);
    seen.add(key);
    if (!isTaken) return entrant;
    games.note(t('Some players share a name, so the later ones have their number after it.'));
    return { ...entrant, name: `${entrant.name} (${entrant.number})` };
  });
}

export const sidesOn = (lines: readonly PairedPlayer[]): GameSide[] =>
  lines.flatMap(({ rounds }) => rounds.filter((each) => typeof each === 'object'));

/** Whether each game shares out one point. Otherwise the points are sets, goals or match points, and the higher wins. */
export function sharesOnePoint(sides: readonly GameSide[]): boolean {
  return 10 * sides.filter(({ points }) => typeof points === 'number' && points > 1).length <= sides.length;
}

/** Undefined if the two sides do not fit. */
export function outcomeBetween(own: GameSide, theirs: GameSide, isOnePoint: boolean): Outcome | undefined {
  const both = [own.points, theirs.points];
  if (both.every((points) => points === 'unfinished')) return 'unfinished';
  if (both.includes('forfeit')) return both.includes(undefined) || both.includes(0.5) ? undefined : 'forfeit';
  if (typeof own.points !== 'number' || typeof theirs.points !== 'number') return undefined;
  const sum = own.points + theirs.points;
  if (sum === 0 && isOnePoint) return 'forfeit';
  return sum === 1 || !isOnePoint ? compared(own.points, theirs.points) : undefined;
}

/** Adds the game that two entrants tell of, each from their own side. */
export function addSides(
  sides: readonly [ListedPlayer & GameSide, ListedPlayer & GameSide],
  isOnePoint: boolean,
  context: GameContext,
  games: GamesBuilder,
): void {
  const [one, other] = sides;
  const neutral = one.colour === other.colour;
  const isTurned = !neutral && (one.colour === 'black' || other.colour === 'white');
  const white = isTurned ? other : one;
  const black = isTurned ? one : other;
  const outcome = outcomeBetween(white, black, isOnePoint);
  if (outcome === undefined) {
    games.bad(
      context.where,
      t("The players' results, {results}, do not fit.", { results: bothQuoted([one.text, other.text]) }),
    );
  } else if (one.hasHandicap || other.hasHandicap) games.skip('handicap');
  else {
    // Lichess writes its report after the tournament, and does not say when the ratings in it held.
    const ratings = context.site ? undefined : gameRatings(white.rating, black.rating, {});
    const scoreline = white.scoreline ?? (black.scoreline && mirrored(black.scoreline));
    games.add({ ...context, white: white.name, black: black.name, outcome, neutral, ratings, scoreline });
  }
}

/** Adds each game once, round by round. */
export function addRounds(
  lines: readonly PairedPlayer[],
  contextOf: (round: number) => Omit<GameContext, 'where'>,
  games: GamesBuilder,
): void {
  const entrants = new Map(withDistinctNames(lines, games).map((entrant) => [entrant.number, entrant]));
  const isOnePoint = sharesOnePoint(sidesOn(lines));
  let playing = [...entrants.values()];
  for (let round = 0; playing.length > 0; round++) {
    for (const entrant of playing) {
      const own = entrant.rounds[round];
      if (own === 'bye') games.skip('bye');
      if (typeof own !== 'object') continue;
      const where = t('{where}, round {round}', { where: entrant.where, round: round + 1 });
      const opponent = entrants.get(own.opponent);
      const theirs = opponent?.rounds[round];
      if (!opponent || typeof theirs !== 'object' || theirs.opponent !== entrant.number) {
        games.bad(where, t("The opponent's line lacks the game {game}.", { game: quoted(own.text) }));
      } else if (entrant.number <= opponent.number) {
        addSides(
          [
            { ...entrant, ...own },
            { ...opponent, ...theirs },
          ],
          isOnePoint,
          { where, ...contextOf(round) },
          games,
        );
      }
    }
    playing = playing.filter(({ rounds }) => rounds.length > round + 1);
  }
}
