// What the remark under a result costs on a large ladder. Run: npx tsx scripts/bench-remarks.ts [GAMES]
import { finish } from '../src/engine/work.js';
import { Change } from '../src/ladder/change.js';
import { FORMAT } from '../src/ladder/facts.js';
import { Ladder } from '../src/ladder/ladder.js';
import { remarkOn } from '../src/pages/remark.js';
import { benchGames } from './bench-games.js';

const GAMES = Number(process.argv[2] ?? 100_000);
const TIMED_GAMES = 200;

function medianMs(players: number): number {
  const games = benchGames(players, GAMES);
  const ladder = new Ladder();
  const opening = new Change(ladder, { now: games[0]!.at - 1 });
  for (let player = 0; player < players; player++) opening.playerFor({ id: String(player), name: `Player ${player}` });
  opening.add({ type: 'settings', changes: {} });
  finish(ladder.apply([opening.toEntry()!]));
  const times: number[] = [];
  for (const [index, game] of games.entries()) {
    const fact = { ...game, type: 'game', kind: 'rated', status: 'counted', source: { type: 'record' } } as const;
    finish(ladder.apply([{ format: FORMAT, at: game.at, facts: [fact], details: [] }]));
    if (index < GAMES - TIMED_GAMES) continue;
    // As a reply does first.
    ladder.history.rated(index);
    const started = performance.now();
    remarkOn(ladder, ladder.history.games[index]!, game.at);
    times.push(performance.now() - started);
  }
  return times.sort((a, b) => a - b)[TIMED_GAMES / 2]!;
}

for (const players of [20, 1000, 20_000]) {
  console.log(`${GAMES} games, ${players} players: ${medianMs(players).toFixed(2)} ms a remark, the median`);
}
