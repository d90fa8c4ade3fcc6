// The web pages of a ladder of 200 players and 20,000 games, from the built bot:
//   npx tsx scripts/bench-web.ts [weight] [rate] [crawler] [files]
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PATHS } from '../src/html/paths.js';
import { openDatabase } from '../src/storage/open.js';
import { run, startBot } from '../test/discord/program.js';
import { StandIn, until } from '../test/discord/stand-in.js';
import { freePort } from '../test/web/ports.js';
import { storeLadder } from './stored-ladder.js';
import { median } from './timed.js';

const PLAYERS = 200;
const GAMES = 20_000;
const CONNECTIONS = 16;
const isWanted = (part: string): boolean => process.argv.length === 2 || process.argv.includes(part);

const folder = mkdtempSync(join(tmpdir(), 'club-ladder-'));
const discord = await StandIn.start();
const club = discord.addServer();
const neighbour = discord.addServer();
const database = await openDatabase(`sqlite://${join(folder, 'data/ladder.sqlite')}`);
const stored = { players: PLAYERS, games: GAMES, end: Date.now(), channel: club.channels.general };
await storeLadder(database, { server: club.id, ladder: 1 }, stored);
await database.close();

const bot = await startBot(discord, folder, { BACKUP_KEEP: '0', WEB_PORT: String(await freePort()) });
const moderator = discord.addMember(club, 'Mod', { moderator: true });
const preview = await discord.slash(moderator, 'ladder publish').answer;
const published = await discord.press(moderator, preview, 'Confirm').answer;
const address = new URL(/http:[\w./:]+/.exec(published.text)![0]);

async function weight(encoding: string): Promise<number> {
  let bytes = 0;
  for (const name of [PATHS.standings, PATHS.style, PATHS.script, PATHS.icon]) {
    const response = await fetch(new URL(name, address), { headers: { 'accept-encoding': encoding } });
    await response.arrayBuffer();
    bytes += Number(response.headers.get('content-length'));
  }
  return bytes;
}

/** Answers a second. The client only counts bytes, so that the server sets the pace. */
async function rateOf({ port, pathname }: URL, seconds: number): Promise<number> {
  const request = `GET ${pathname} HTTP/1.1\r\nHost: 127.0.0.1\r\nAccept-Encoding: gzip\r\n\r\n`;
  let answers = 0;
  const sockets = Array.from({ length: CONNECTIONS }, () => {
    const socket = connect(Number(port), '127.0.0.1');
    let awaited = 0;
    socket.on('data', (data) => {
      if (awaited === 0) {
        const head = data.toString('latin1', 0, data.indexOf('\r\n\r\n') + 4);
        if (!head.startsWith('HTTP/1.1 200')) throw new Error(head);
        awaited = head.length + Number(/content-length: (\d+)/i.exec(head)![1]);
      }
      awaited -= data.length;
      if (awaited > 0) return;
      answers++;
      socket.write(request);
    });
    socket.write(request);
    return socket;
  });
  await sleep(1000 * seconds);
  for (const socket of sockets) socket.destroy();
  return answers / seconds;
}

async function compareRates(): Promise<void> {
  const page = await fetch(address);
  await page.arrayBuffer();
  const bare = new URL(`http://127.0.0.1:${await freePort()}/`);
  const source = `const body = Buffer.alloc(${page.headers.get('content-length')});
    require('node:http').createServer((_, response) => response.end(body)).listen(${bare.port}, '127.0.0.1', () => console.log());`;
  const server = spawn(process.execPath, ['-e', source]);
  await once(server.stdout, 'data');
  const ours: number[] = [];
  const theirs: number[] = [];
  for (let round = 0; round < 5; round++) {
    ours.push(await rateOf(address, 1.5));
    theirs.push(await rateOf(bare, 1.5));
  }
  server.kill();
  const share = Math.round((100 * median(ours)) / median(theirs));
  console.log(
    `Cached standings: ${Math.round(median(ours))} a second, ${share}% of a bare server's ${Math.round(median(theirs))}`,
  );
}

async function reportTimes(seconds: number): Promise<number[]> {
  const times: number[] = [];
  for (const end = Date.now() + 1000 * seconds; Date.now() < end; await sleep(50)) {
    const loser = discord.addMember(neighbour, `Loser ${neighbour.members.size}`);
    const opponent = discord.addMember(neighbour, `Winner ${neighbour.members.size}`);
    const started = performance.now();
    await discord.slash(loser, 'report', { opponent, result: 'loss', colour: 'white' }).answer;
    times.push(performance.now() - started);
  }
  return times;
}

/** It asks for pages that are not cached, of every kind, without a pause. */
async function crawlBesideReports(): Promise<void> {
  await reportTimes(1);
  const quiet = await reportTimes(3);
  const pathOf = (step: number): string =>
    [
      PATHS.player(step % PLAYERS),
      PATHS.games(1 + (step % 400)),
      PATHS.player(step % PLAYERS, 2),
      PATHS.versus(step % PLAYERS, Math.floor(step / 7) % PLAYERS),
      PATHS.analysis('relative'),
      PATHS.analysis('forecasts'),
      PATHS.week,
    ][step % 7]!;
  let isCrawling = true;
  let pages = 0;
  const lanes = Array.from({ length: 2 * CONNECTIONS }, async () => {
    while (isCrawling) {
      const response = await fetch(new URL(pathOf(pages++), address));
      if (!response.ok) throw new Error(`${response.url} answers ${response.status}`);
      await response.arrayBuffer();
    }
  });
  const during = await reportTimes(8);
  isCrawling = false;
  await Promise.all(lanes);
  const figures = (times: number[]): string =>
    `${median(times).toFixed(0)} ms (slowest ${Math.max(...times).toFixed(0)})`;
  console.log(
    `A neighbour's report: ${figures(quiet)} when quiet, ${figures(during)} while ${pages} pages are crawled`,
  );
}

async function exportFiles(): Promise<void> {
  const secondsSince = (started: number): string => ((performance.now() - started) / 1000).toFixed(1);
  const folderStarted = performance.now();
  const program = run(['export', 'site', 'site', '--server', club.id], folder);
  await program.ended;
  console.log(`The folder: ${secondsSince(folderStarted)} s. ${program.output.trim().split('\n').at(-1)}`);

  const zipStarted = performance.now();
  const exchange = discord.slash(moderator, 'ladder export', { what: 'site' });
  const isDone = ({ files, text }): boolean => files?.length > 0 || /too large/.test(text);
  const { files } = await until(() => exchange.messages.find(isDone), 120_000);
  console.log(`The zip: ${secondsSince(zipStarted)} s, ${files[0]?.data.length ?? 'too many'} bytes`);
}

try {
  if (isWanted('weight'))
    console.log(`Standings: ${await weight('identity')} bytes in all, ${await weight('gzip')} as sent`);
  if (isWanted('rate')) await compareRates();
  if (isWanted('crawler')) await crawlBesideReports();
  if (isWanted('files')) await exportFiles();
} finally {
  await bot.stop();
  discord.close();
  rmSync(folder, { recursive: true });
}
