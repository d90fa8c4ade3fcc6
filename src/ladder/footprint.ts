// Roughly how much memory facts and details take once a ladder has folded them, in bytes.

import { isLogged, limitOf, sizeOf } from './fact-kinds.js';
import type { Detail, Fact } from './facts.js';

export const GAME_BYTES = 250;
const NUMBER_BYTES = 20;
const CHARACTER_BYTES = 2;
const SITE_RATING_BYTES = 120;

export function bytesOfFact(fact: Fact): number {
  const limit = limitOf(fact);
  if (limit === 'games') return sizeOf(fact) * GAME_BYTES;
  if (limit === 'boards' || limit === 'challenges') return 3 * sizeOf(fact) * GAME_BYTES;
  const isKept = isLogged(fact) || (limit !== 'answers' && limit !== 'bookkeeping');
  return (isKept ? 2 * GAME_BYTES : 0) + sizeOf(fact) * NUMBER_BYTES;
}

export function bytesOfDetail(detail: Detail): number {
  if (detail.type === 'game-ratings') return (1 + detail.games.length) * SITE_RATING_BYTES;
  let bytes = (detail.type === 'person' ? 4 : 1) * GAME_BYTES;
  for (const value of Object.values(detail)) {
    if (typeof value === 'string') bytes += value.length * CHARACTER_BYTES;
  }
  return bytes;
}

/** A merge remembers the games that it moved. */
export const bytesOfMerge = (games: number): number => 3 * games * NUMBER_BYTES;
