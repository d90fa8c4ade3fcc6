// The built bot collecting for many servers of ten proved members each, from the stand-in for the game sites:
//   npx tsx scripts/bench-collecting.ts [SERVERS] [SECONDS] [arranged|all] [SERVERS_WITH_A_CHALLENGE] [SECONDS_TO_WAIT]
// Every other server plays on Chess.com. On Lichess, those who have played stay online.
// Memory is read from /proc, so it needs Linux.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DAY, HOUR, MINUTE } from '../src/engine/game.js';
import { randomFrom } from '../src/engine/random.js';
import { Change } from '../src/ladder/change.js';
import { noteChannel } from '../src/ladder/collecting/channels.js';
import { Ladder } from '../src/ladder/ladder.js';
import { storeProof } from '../src/ladder/people/proofs.js';
import { writeCursors } from '../src/storage/cursors.js';
import { Journal } from '../src/storage/journal.js';
import { openDatabase } from '../src/storage/open.js';
import { startBot } from '../test/discord/program.js';
import { StandIn as Discord } from '../test/discord/stand-in.js';
import { StandIn as Sites } from '../test/sites/server.js';

const [serverCount = '2500', seconds = '300', level = 'all', challenges = '500', waitSeconds = '120'] =
  process.argv.slice(2);
const MEMBERS = 10;
/** What the stand-in takes for each answer, in place of the network. */
const LATENCY_MS = 50;
const WARM_UP_MS = MINUTE;

const folder = mkdtempSync(join(tmpdir(), 'club-ladder-'));
const discord = await Discord.start();
const sites = await new Sites(Date.now).listen();
const database = await openDatabase(`sqlite://${join(folder, 'data/ladder.sqlite')}`);

/** It has been following for a week, and the bot was stopped an hour ago. */
async function addClub(index: number) {
  const server = discord.addServer();
  const site = index % 2 ? 'chesscom' : 'lichess';
  const hasChallenge = index < Number(challenges);
  const handles = Array.from({ length: MEMBERS }, (_, member) => `club${index}-${member}`);
  const change = new Change(new Ladder(), { now: Date.now() - 6 * DAY });
  for (const handle of handles) {
    sites.profile(site, handle, '', { player_id: 1 });
    const member = { id: discord.addMember(server, handle).id, name: handle };
    storeProof(change, site, { member, handle, siteId: site === 'chesscom' ? '1' : undefined });
  }
  change.add({ type: 'settings', changes: { follow: { games: level === 'all' ? 'all' : 'arranged', team: null } } });
  noteChannel(change, server.channels.general);
  if (hasChallenge) {
    change.add({ type: 'challenge', challenger: 0, white: 0, black: 1 });
    change.add({ type: 'challenge-answer', challenge: 1, answer: 'accepted' });
  }
  await new Journal(database, { server: server.id, ladder: 1 }).append(0, [change.toEntry()!]);
  const cursor = { from: Date.now() - HOUR, checkedAt: Date.now() - HOUR };
  await writeCursors(database, new Map([[server.id, hasChallenge || level === 'all' ? { [site]: cursor } : {}]]));
  return { site, hasChallenge, handles, channel: server.channels.general };
}

const clubs = [];
for (let index = 0; index < Number(serverCount); index++) clubs.push(await addClub(index));
await database.close();

const requests = { lichess: 0, chesscom: 0 };
sites.intercept = async (request) => {
  requests[request.url.startsWith('/pub/') ? 'chesscom' : 'lichess']++;
  sites.requests.length = 0;
  await sleep(LATENCY_MS);
  return false;
};
/** By channel. A club plays one game at most. */
const games = new Map<string, { kind: string; endedAt: number; delay: number }>();
discord.posts.push = (post) => {
  const game = games.get(post.channel_id);
  if (game) game.delay = Math.min(game.delay, Date.now() - game.endedAt);
  return Array.prototype.push.call(discord.posts, post);
};

const bot = await startBot(discord, folder, { BACKUP_KEEP: '0', LICHESS_URL: sites.url, CHESSCOM_URL: sites.url });
const startedAt = Date.now();
await sleep(WARM_UP_MS);

const random = randomFrom(1);
for (let second = 0; second < Number(seconds); second++) {
  const isArranged = level !== 'all' || second % 2 === 0;
  const free = clubs.filter((club) => club.hasChallenge === isArranged && !games.has(club.channel));
  const club = free[Math.floor(random() * free.length)];
  if (club) {
    const [white, black] = club.handles;
    const isStreamed = [...sites.streams].some(({ names }) => names.has(white) && names.has(black));
    const kind = `${club.site}, ${isArranged ? 'arranged' : 'casual'}, ${isStreamed ? 'streamed' : 'polled'}`;
    games.set(club.channel, { kind, endedAt: Date.now(), delay: Infinity });
    sites[club.site](white, black, '1-0');
    sites.online.add(white).add(black);
  }
  await sleep(1000);
}
await sleep(Number(waitSeconds) * 1000);

const minutes = (Date.now() - startedAt) / MINUTE;
const { pid } = bot.child;
const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13, 15);
console.table({
  servers: clubs.length,
  'Lichess requests a minute': Math.round(requests.lichess / minutes),
  'Chess.com requests a minute': Math.round(requests.chesscom / minutes),
  streams: sites.streams.size,
  "breaches of the sites' limits": sites.violations.length,
  'peak MiB': Math.round(Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) / 1024),
  'processor seconds a minute': Number(((Number(user) + Number(system)) / 100 / minutes).toFixed(1)),
});
const kinds = [...new Set([...games.values()].map(({ kind }) => kind))].sort();
console.table(
  kinds.map((kind) => {
    const all = [...games.values()].filter((game) => game.kind === kind);
    const delays = all.map(({ delay }) => Math.round(delay / 100) / 10).sort((a, b) => a - b);
    const announced = delays.filter(Number.isFinite).length;
    return { kind, games: all.length, announced, 'median s': delays[delays.length >> 1], 'longest s': delays.at(-1) };
  }),
);
await bot.stop();
discord.close();
sites.close();
rmSync(folder, { recursive: true });
