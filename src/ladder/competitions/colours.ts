// Who is due which side.

import { sum } from '../../engine/lists.js';
import type { Seats } from '../../engine/pairing/results.js';
import { stands } from '../games/games.js';
import type { Ladder } from '../ladder.js';

/** Enough to even out, without making a veteran pay off years of White in one run. */
const RECENT_GAMES = 30;

/** The sides that a player had, oldest first: 1 for White and -1 for Black. */
type Colours = number[];

export const coloursIn = (games: readonly Seats[], player: number): Colours =>
  games
    .filter(({ white, black }) => white === player || black === player)
    .map(({ white }) => (white === player ? 1 : -1));

const gamesWithColours = (ladder: Ladder, player: number): Seats[] =>
  ladder.games.of(player).filter((game) => stands(game) && !game.neutral && game.kind !== 'forfeit');

const recentColours = (ladder: Ladder, player: number): Colours =>
  coloursIn(gamesWithColours(ladder, player).slice(-RECENT_GAMES), player);

/** How many more Whites than Blacks. The latest side adds a quarter, so that of two equals it alternates. */
const surplus = (colours: Colours): number => sum(colours) + (colours.at(-1) ?? 0) / 4;

/**
 * White goes to whoever had it less: tonight, then in recent games, then in games between the two.
 * If all of those are level, `one` moves first.
 */
export function chooseColours(ladder: Ladder, one: number, other: number, tonight: readonly Seats[] = []): Seats {
  const meetings = ladder.games.between(one, other).filter((game) => stands(game) && !game.neutral);
  const excess =
    surplus(coloursIn(tonight, one)) - surplus(coloursIn(tonight, other)) ||
    surplus(recentColours(ladder, one)) - surplus(recentColours(ladder, other)) ||
    surplus(coloursIn(meetings, one)) ||
    (ladder.settings.firstMove === 'white' ? -1 : 1);
  return excess < 0 ? { white: one, black: other } : { white: other, black: one };
}
