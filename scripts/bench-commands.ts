// The built bot's answers through discord.js: on a small and a large ladder, in a burst, and beside another server's flood.
//   npx tsx scripts/bench-commands.ts
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openDatabase } from '../src/storage/open.js';
import { startBot } from '../test/discord/program.js';
import { StandIn } from '../test/discord/stand-in.js';
import { storeLadder } from './stored-ladder.js';
import { median } from './timed.js';

const MEMBERS = 100;
const REPEATS = 100;
const BURST = { reports: 3000, inFlight: 50 };
const FLOOD = { members: 8, inHand: 8 };

const folder = mkdtempSync(join(tmpdir(), 'club-ladder-'));
const discord = await StandIn.start();
const database = await openDatabase(`sqlite://${join(folder, 'data/ladder.sqlite')}`);

async function storeClub(games: number) {
  const server = discord.addServer();
  const size = { players: 200, games, end: Date.now() - 60_000, channel: server.channels.general };
  await storeLadder(database, { server: server.id, ladder: 1 }, size);
  const members = Array.from({ length: MEMBERS }, (_, index) =>
    discord.addMember(server, `Member ${index}`, { moderator: true }),
  );
  let reports = 0;
  const ask = (command: string, values = {}, member = 0) => discord.slash(members[member], command, values).answer;
  return {
    ask,
    /** Always between another pair, so that none is asked about as a repeat. */
    async report(): Promise<void> {
      const reporter = reports % MEMBERS;
      const opponent = members[(reporter + 1 + Math.floor(reports++ / MEMBERS)) % MEMBERS];
      const answer = await ask('report', { opponent, result: 'loss', colour: 'white' }, reporter);
      if (answer.private) throw new Error(`A report was not stored: ${answer.text}`);
    },
  };
}

async function medianMs(ask: () => Promise<unknown>, pauseMs = 0): Promise<string> {
  const times: number[] = [];
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    const started = performance.now();
    await ask();
    times.push(performance.now() - started);
    await sleep(pauseMs);
  }
  return median(times).toFixed(1);
}

const small = await storeClub(1000);
const large = await storeClub(100_000);
const flooded = await storeClub(20_000);
await database.close();
const bot = await startBot(discord, folder, { BACKUP_KEEP: '0' });

// Until the code has been compiled, the first figures would be several times too high.
for (let repeat = 0; repeat < 3 * REPEATS; repeat++) {
  await flooded.report();
  await flooded.ask('standings');
  await flooded.ask('odds', { opponent: 'Player 1' });
}

for (const [games, club] of Object.entries({ '1,000': small, '100,000': large })) {
  const odds = () => club.ask('odds', { opponent: 'Player 1' });
  // The first answer opens the ladder and learns its odds.
  await club.report();
  await odds();
  const times = [await medianMs(club.report), await medianMs(() => club.ask('standings')), await medianMs(odds)];
  console.log(`On ${games} games, /report, /standings and /odds take ${times.join(', ')} ms`);
}

const burstStarted = performance.now();
const lanes = Array.from({ length: BURST.inFlight }, async () => {
  for (let report = 0; report < BURST.reports / BURST.inFlight; report++) await small.report();
});
await Promise.all(lanes);
console.log(`${Math.round((1000 * BURST.reports) / (performance.now() - burstStarted))} reports are stored a second`);

console.log(`A neighbour's report takes ${await medianMs(small.report, 50)} ms when all is quiet`);
for (const command of ['stats crosstable', 'stats relative', 'ladder tune']) {
  let isFlooding = true;
  const flood = Array.from({ length: FLOOD.members * FLOOD.inHand }, async (_, lane) => {
    while (isFlooding) await flooded.ask(command, {}, lane % FLOOD.members);
  });
  const during = await medianMs(small.report, 50);
  isFlooding = false;
  await Promise.all(flood);
  console.log(`It takes ${during} ms during a flood of /${command}`);
}

await bot.stop();
discord.close();
rmSync(folder, { recursive: true });
