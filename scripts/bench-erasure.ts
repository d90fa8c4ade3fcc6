// What cleaning an SQLite file after an erasure costs other servers: npx tsx scripts/bench-erasure.ts [GAMES]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { forgetAccount } from '../src/storage/erasure.js';
import { openDatabase } from '../src/storage/open.js';
import { Store } from '../src/storage/store.js';
import { storeLadder } from './stored-ladder.js';
import { median } from './timed.js';

const GAMES = Number(process.argv[2] ?? 1_000_000);
const GAMES_A_SERVER = 10_000;
const folder = mkdtempSync(join(tmpdir(), 'club-ladder-'));
const database = await openDatabase(`sqlite://${join(folder, 'ladder.sqlite')}`);
const store = new Store(database);

/** Another server writes every 10 ms while the task runs. Each write is timed from when it was due. */
async function beside(name: string, task: () => Promise<unknown>): Promise<void> {
  const start = performance.now();
  const waits: number[] = [];
  let isDone = false;
  const running = task().finally(() => {
    isDone = true;
  });
  while (!isDone) {
    const due = performance.now() + 10;
    await sleep(10);
    await database.set([{ key: 'neighbour/row', value: due }]);
    waits.push(performance.now() - due);
  }
  await running;
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  const longest = Math.max(...waits).toFixed(0);
  const memory = Math.round(process.resourceUsage().maxRSS / 1024);
  console.log(
    `${name}: ${seconds} s. Writes: median ${median(waits).toFixed(1)} ms, longest ${longest} ms. Peak ${memory} MiB.`,
  );
}

for (let server = 0; server < GAMES / GAMES_A_SERVER; server++) {
  const size = { players: 50, games: GAMES_A_SERVER, end: Date.now(), channel: '1' };
  await storeLadder(database, { server: String(server), ladder: 1 }, size);
}
console.log(`${GAMES} games in ${Math.round((await database.engine.bytes()) / 1e6)} MB`);
await beside('Quiet', () => sleep(2000));
for (const account of ['1', '2', '3']) {
  await beside(`Erasure ${account}`, () => forgetAccount(store, '0', account, { now: Date.now() }));
}
await store.close();
rmSync(folder, { recursive: true });
