// Kills the built bot again and again while reports stream in: npx tsx scripts/kills.ts [KILLS] [SEED]
// This tests atomic writes, not power loss: the system's cache survives a kill.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { randomFrom } from '../src/engine/random.js';
import { openDatabase } from '../src/storage/open.js';
import { Store } from '../src/storage/store.js';
import { startBot } from '../test/discord/program.js';
import { StandIn } from '../test/discord/stand-in.js';
import type { Exchange } from '../test/discord/stand-in-messages.js';

const IN_FLIGHT = 8;
const [kills = 500, seed = 1] = process.argv.slice(2).map(Number);
const random = randomFrom(seed);
const folder = mkdtempSync(join(tmpdir(), 'club-ladder-'));
const discord = await StandIn.start();
const server = discord.addServer();
const members = Array.from({ length: 400 }, (_, index) => discord.addMember(server, `Member ${index}`));

/** Each report's exchange, by pairing. No pairing comes twice, so every report is a game of its own. */
const reports = new Map<string, Exchange>();
let latest: Exchange[] = [];
let deliveredAgain = 0;

async function reportLoss(): Promise<void> {
  const white = reports.size % members.length;
  const black = (white + 1 + Math.floor(reports.size / members.length)) % members.length;
  const pairing = `Member ${white} v Member ${black}`;
  const exchange = discord.slash(members[white], 'report', {
    opponent: members[black],
    result: 'loss',
    colour: 'white',
  });
  reports.set(pairing, exchange);
  latest.push(exchange);
  await exchange.answer;
}

for (let kill = 0; kill < kills; kill++) {
  const bot = await startBot(discord, folder);
  // What was cut off may or may not have been stored. Discord delivering it again must make it count once.
  const cutOff = latest.filter((exchange) => !exchange.acknowledgement);
  latest = [];
  for (const exchange of cutOff) discord.deliver(exchange);
  deliveredAgain += cutOff.length;
  await Promise.all(cutOff.map((exchange) => exchange.answer));

  let isAlive = true;
  const stream = async (): Promise<void> => {
    while (isAlive) await reportLoss();
  };
  for (let lane = 0; lane < IN_FLIGHT; lane++) void stream();
  await sleep(random() * 150);
  isAlive = false;
  await bot.stop('SIGKILL');
}
discord.close();

const store = new Store(await openDatabase(`sqlite://${join(folder, 'data/ladder.sqlite')}`));
const { history, roster } = await store.read({ server: server.id, ladder: 1 });
const stored = history.games.map((game) => `${roster.nameOf(game.white)} v ${roster.nameOf(game.black)}`);
await store.close();
rmSync(folder, { recursive: true });

const distinct = new Set(stored);
const toldRecorded = ({ shown }: Exchange): boolean => shown.some(({ text }) => /#\d+ .* 0-1 |already done/.test(text));
const answered = [...reports].filter(([, exchange]) => toldRecorded(exchange)).map(([pairing]) => pairing);
const faults = {
  lost: answered.filter((pairing) => !distinct.has(pairing)).length,
  doubled: stored.length - distinct.size,
  invented: stored.filter((pairing) => !reports.has(pairing)).length,
};
console.table({ kills, sent: reports.size, answered: answered.length, deliveredAgain, ...faults });
process.exit(Object.values(faults).some(Boolean) ? 1 : 0);
