// What it costs to forecast and learn a game, beside other systems. Run: npx tsx scripts/bench-odds.ts [GAMES]
import type { Game } from '../src/engine/game.js';
import { benchGames } from './bench-games.js';
import { type Learner, ours, PEERS } from './peers.js';

const GAMES = Number(process.argv[2] ?? 100_000);

function microsecondsAGame(start: () => Learner, games: Game[]): number {
  const runs = [1, 2, 3].map(() => {
    const learn = start();
    const before = process.cpuUsage();
    for (const game of games) learn(game);
    const { user, system } = process.cpuUsage(before);
    return (user + system) / games.length;
  });
  return Number(runs.sort((a, b) => a - b)[1]!.toFixed(1));
}

const systems = Object.entries({ 'the odds': ours, ...PEERS });
const rows = [20, 90, 1000, 20_000].map((players) => {
  const games = benchGames(players, GAMES);
  return { players, ...Object.fromEntries(systems.map(([name, start]) => [name, microsecondsAGame(start, games)])) };
});
console.log(`Microseconds of processor time a game over ${GAMES} games, median of three runs`);
console.table(rows);
