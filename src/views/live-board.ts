import type { Ladder } from '../ladder/ladder.js';
import { latestTable } from '../ladder/standings.js';
import { gameLine } from './game.js';
import { seasonEndLine } from './season.js';
import { lastTableLine, standingsTable } from './standings.js';
import { count, lines } from './text.js';

const PLACES = 20;
const LATEST_GAMES = 3;

/** It holds no time of day, so it changes only when there is news. */
export function liveBoardText(ladder: Ladder, now: number): string {
  const { places, asOf } = latestTable(ladder, now);
  const latest = ladder.history.games.slice(-LATEST_GAMES).reverse();
  return lines(
    asOf !== undefined && places.length > 0 && lastTableLine(ladder, asOf),
    places.length
      ? standingsTable(ladder, ladder.rule, places.slice(0, PLACES))
      : 'Nobody is in the table yet. Play a game and `/report` it.',
    places.length > PLACES && `…and ${count(places.length - PLACES, 'more player')}`,
    latest.length > 0 && '**Latest games**',
    ...latest.map((game) => gameLine(ladder, game)),
    seasonEndLine(ladder),
  );
}
