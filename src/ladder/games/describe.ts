import type { Score } from '../../engine/game.js';

/** Such as `Nuria beat Óscar`, which leaves no doubt about who won. */
export function describeGame(first: string, second: string, score: Score): string {
  if (score === 0.5) return `${first} drew with ${second}`;
  return score === 1 ? `${first} beat ${second}` : `${second} beat ${first}`;
}
