import { type Game, MINUTE } from '../src/engine/game.js';
import { randomFrom } from '../src/engine/random.js';
import { expectedScore } from '../src/engine/rating/curves.js';

/** Games between players of fixed strength. With `reach`, everyone meets only that many neighbours in strength. */
export function simulatedGames(players: number, count: number, reach = players - 1): Game[] {
  const random = randomFrom(2024);
  const strengths = Array.from({ length: players }, () => 400 * (random() + random() + random())).sort((a, b) => a - b);
  return Array.from({ length: count }, (_, index): Game => {
    const one = Math.floor(random() * players);
    const step = 1 + Math.floor(random() * reach);
    const other = reach < players - 1 && one + step >= players ? one - step : (one + step) % players;
    const [white, black] = random() < 0.5 ? [one, other] : [other, one];
    const expected = expectedScore('logistic', strengths[white]! - strengths[black]! + 20);
    const [luck, halfDraw] = [random(), 0.4 * expected * (1 - expected)];
    const score = luck < expected - halfDraw ? 1 : luck < expected + halfDraw ? 0.5 : 0;
    return { at: Date.UTC(2020, 0, 1) + index * 2 * MINUTE, white, black, score, neutral: false };
  });
}
