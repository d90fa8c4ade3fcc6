import type { Score } from '../../engine/game.js';
import { type Text, t } from '../../text/text.js';

/** Such as `Nuria beat Óscar`, which leaves no doubt about who won. */
export function describeGame(first: Text, second: Text, score: Score): Text {
  if (score === 0.5) return t('{first} drew with {second}', { first, second });
  const winner = score === 1 ? first : second;
  const loser = score === 1 ? second : first;
  return t('{winner} beat {loser}', { winner, loser });
}
