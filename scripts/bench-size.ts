// Loading and correcting at the limit of 1,000,000 games, beside 100,000: npx tsx scripts/bench-size.ts [GAMES]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { correctGame } from '../src/ladder/games/rulings.js';
import { openDatabase } from '../src/storage/open.js';
import { Store } from '../src/storage/store.js';
import { storeLadder } from './stored-ladder.js';

const GAMES = Number(process.argv[2] ?? 1_000_000);
const SIZES = [GAMES / 10, GAMES];
const folder = mkdtempSync(join(tmpdir(), 'club-ladder-'));
const database = await openDatabase(`sqlite://${join(folder, 'ladder.sqlite')}`);
const addressFor = (games: number) => ({ server: String(games), ladder: 1 });

/** The median time of several runs, and the longest that any of them kept other work waiting. */
async function measure(runs: number, task: (run: number) => Promise<unknown>): Promise<{ ms: number; pause: number }> {
  const times: number[] = [];
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await task(run);
    times.push(performance.now() - start);
  }
  delay.disable();
  return { ms: times.sort((a, b) => a - b)[runs >> 1]!, pause: delay.max / 1e6 };
}

for (const games of SIZES)
  await storeLadder(database, addressFor(games), { players: 200, games, end: Date.now(), channel: '1' });

const rows = [];
for (const games of SIZES) {
  let store = new Store(database);
  const load = await measure(5, () => {
    store = new Store(database);
    return store.read(addressFor(games));
  });
  const correct = await measure(15, () =>
    store.write(addressFor(games), { now: Date.now() }, (change) => {
      const first = change.ladder.games.get(1);
      correctGame(change, first, { score: first.score === 1 ? 0 : 1 });
    }),
  );
  rows.push({
    games,
    loadMs: load.ms,
    correctFirstGameMs: correct.ms,
    longestPauseMs: Math.max(load.pause, correct.pause),
  });
}
await database.close();
rmSync(folder, { recursive: true });

console.table(
  rows.map((row) => Object.fromEntries(Object.entries(row).map(([name, value]) => [name, Math.round(value)]))),
);
const ratio = (name: 'loadMs' | 'correctFirstGameMs'): string => (rows[1]![name] / rows[0]![name]).toFixed(1);
console.log(
  `Ten times the games: loading costs ${ratio('loadMs')} times as much, correcting ${ratio('correctFirstGameMs')} times.`,
);
