import { simulateGames } from '../src/cli/simulated-games.js';
import { type Game, MINUTE } from '../src/engine/game.js';
import { randomFrom } from '../src/engine/random.js';

const START = Date.UTC(2020, 0, 1);

/** The games that every benchmark runs on. With `reach`, everyone meets only that many neighbours in strength. */
export function benchGames(players: number, games: number, reach?: number): Game[] {
  const random = randomFrom(2024);
  const strengths = Array.from({ length: players }, () => 400 * (random() + random() + random())).sort((a, b) => a - b);
  const timeOf = (index: number): number => START + index * 2 * MINUTE;
  const simulated = simulateGames({ strengths, games, random, timeOf, reach, edge: 20, drawRate: () => 0.2 });
  return simulated.map(({ at, white, black, score, neutral }) => ({ at, white, black, score, neutral }));
}
