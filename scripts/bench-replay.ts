// What a full replay costs under each rule, beside glicko2-lite's update. Run: npx tsx scripts/bench-replay.ts [GAMES]
import glicko2 from 'glicko2-lite';
import type { Game } from '../src/engine/game.js';
import { History } from '../src/engine/rating/history.js';
import { PRESETS } from '../src/engine/rating/presets.js';
import type { Work } from '../src/engine/work.js';
import { benchGames } from './bench-games.js';
import { timed } from './timed.js';

const GAMES = Number(process.argv[2] ?? 1_000_000);

/** Both players' updates after every game, and nothing else. */
function* glickoReplay(players: number, games: Game[]): Work<void> {
  const table = Array.from({ length: players }, () => ({ rating: 1500, rd: 350, vol: 0.06 }));
  for (const { white, black, score } of games) {
    const one = table[white]!;
    const other = table[black]!;
    table[white] = glicko2(one.rating, one.rd, one.vol, [[other.rating, other.rd, score]]);
    table[black] = glicko2(other.rating, other.rd, other.vol, [[one.rating, one.rd, 1 - score]]);
  }
  yield;
}

function nanosecondsAGame(work: () => Work<unknown>): number {
  const runs = [1, 2, 3].map(() => timed(work()).ms).sort((a, b) => a - b);
  return Math.round((runs[1]! * 1e6) / GAMES);
}

for (const players of [1000, 20_000]) {
  const games = benchGames(players, GAMES);
  console.log(`${GAMES} games, ${players} players: nanoseconds of processor time a game, median of three runs`);
  console.table({
    'glicko2-lite': nanosecondsAGame(() => glickoReplay(players, games)),
    ...Object.fromEntries(
      Object.values(PRESETS).map((rule) => [rule.name, nanosecondsAGame(() => History.build(rule, games, []))]),
    ),
  });
}
