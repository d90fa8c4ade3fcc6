// Scores for games that the ladder has already: a file may have gained them, or was imported before they were kept.

import type { Game } from '../../engine/game.js';
import type { Ladder } from '../ladder.js';
import { fitsResult, mirrored, type Scoreline } from '../scorelines/scoreline.js';
import type { IncomingGame } from './known-games.js';

export type GameScore = [game: number, scoreline: Scoreline];

/** A row's score from the side of the game's White, if it fits that game. A neutral game may have its players either way. */
export function scoreFor(game: Game & { number: number }, { white, black, scoreline }: IncomingGame): GameScore[] {
  if (!scoreline) return [];
  const isTurned = white === game.black || black === game.white;
  const turned = isTurned ? mirrored(scoreline) : scoreline;
  return fitsResult(turned, game.score) ? [[game.number, turned]] : [];
}

/** A score that the ladder has may be a moderator's correction, so it stays. */
export function missingScore({ scorelines, games }: Ladder, number: number, row: IncomingGame): GameScore[] {
  const game = games.get(number);
  return row.scoreline && game.status === 'counted' && !scorelines.of(number) ? scoreFor(game, row) : [];
}
