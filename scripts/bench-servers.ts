// The built bot with many servers whose weekly posts are all due, beside the same bot with nothing stored:
//   npx tsx scripts/bench-servers.ts [SERVERS] [GAMES] [IDLE_SECONDS]
// Memory is read from /proc, so it needs Linux.
import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { WEEK } from '../src/engine/game.js';
import { openDatabase } from '../src/storage/open.js';
import { startBot } from '../test/discord/program.js';
import { StandIn, until } from '../test/discord/stand-in.js';
import { storeLadder } from './stored-ladder.js';

const [servers = 2500, games = 1000, idleSeconds = 120] = process.argv.slice(2).map(Number);
// The daily backup is another process, which would compete for the processor.
const SETTINGS = { BACKUP_KEEP: '0' };
const folder = mkdtempSync(join(tmpdir(), 'club-ladder-'));
const file = join(folder, 'data/ladder.sqlite');
const discord = await StandIn.start();
for (let server = 0; server < servers; server++) discord.addServer();

const peakMb = (pid: number): number =>
  Math.round(Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) / 1024);
const cpuSeconds = (pid: number): number => {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13, 15);
  return (Number(user) + Number(system)) / 100;
};

const empty = await startBot(discord, folder, SETTINGS);
await sleep(2000);
const emptyMb = peakMb(empty.child.pid);
await empty.stop();

const database = await openDatabase(`sqlite://${file}`);
for (const { id, channels } of discord.servers) {
  await storeLadder(
    database,
    { server: id, ladder: 1 },
    { players: 40, games, end: Date.now() - WEEK, channel: channels.general },
  );
}
await database.close();

const postedAt: number[] = [];
discord.posts.push = (post) => {
  postedAt.push(performance.now());
  return Array.prototype.push.call(discord.posts, post);
};
const bot = await startBot(discord, folder, SETTINGS);
const { pid } = bot.child;
await until(() => discord.posts.length >= servers, 1_800_000);
const posting = { peakMb: peakMb(pid), cpuSeconds: cpuSeconds(pid) };

// One request in every server, so that every ladder has been in use.
for (const server of discord.servers) {
  const member = discord.addMember(server, 'Reader');
  await discord.slash(member, 'standings').answer;
}
const afterUseMb = peakMb(pid);
await sleep(5000);
const beforeIdle = cpuSeconds(pid);
await sleep(1000 * idleSeconds);

console.table({
  servers,
  games,
  'database, MiB': Math.round(statSync(file).size / 2 ** 20),
  'channels posted in': new Set(discord.posts.map((post) => post.channel_id)).size,
  posts: discord.posts.length,
  'seconds for all posts': Math.round((postedAt.at(-1)! - postedAt[0]!) / 1000),
  'most posts in any second': Math.max(
    ...postedAt.map((at) => postedAt.filter((other) => other >= at && other < at + 1000).length),
  ),
  'processor seconds until then': posting.cpuSeconds,
  'peak MiB with nothing stored': emptyMb,
  'peak MiB while posting': posting.peakMb,
  'peak MiB after /standings in every server': afterUseMb,
  [`processor seconds in ${idleSeconds} idle ones`]: Number((cpuSeconds(pid) - beforeIdle).toFixed(2)),
});
await bot.stop();
discord.close();
rmSync(folder, { recursive: true });
