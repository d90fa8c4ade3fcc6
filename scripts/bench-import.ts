// Times an import and the exports through the real commands, and how long each keeps other servers waiting.
// Usage: npm run build && npx tsx scripts/bench-import.ts [GAMES] [PLAYERS]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { pino } from 'pino';
import { Bot } from '../src/commands/core/bot.js';
import type { Outside } from '../src/commands/core/outside.js';
import type { Input } from '../src/commands/core/request.js';
import { forDiscord } from '../src/discord/markdown.js';
import { openDatabase } from '../src/storage/open.js';
import { Store } from '../src/storage/store.js';
import type { WordedReply } from '../src/views/worded.js';
import { benchGames } from './bench-games.js';

const [games = 100_000, players = 2000] = process.argv.slice(2).map(Number);
const RESULTS = { 1: '1-0', 0.5: '1/2-1/2', 0: '0-1' };

function simulatedSheet(): Buffer {
  const rows = benchGames(players, games).map(
    ({ at, white, black, score }) =>
      `${new Date(at).toISOString().slice(0, 10)},P${white},P${black},${RESULTS[score]}\n`,
  );
  return Buffer.from(`date,white,black,result\n${rows.join('')}`);
}

const folder = mkdtempSync(join(tmpdir(), 'club-ladder-'));
const store = new Store(await openDatabase(`sqlite://${join(folder, 'ladder.sqlite')}`));
// Nothing here posts or asks a game site.
const bot = new Bot(store, { now: Date.now, log: pino({ level: 'error' }) } as Outside);
let requests = 0;

async function timed(step: string, server: string, input: Input): Promise<WordedReply> {
  const origin = { id: `r${++requests}`, server, channel: 'general', roles: [], managesServer: true };
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  await sleep(5);
  const started = performance.now();
  const member = { id: '1', name: 'Moderator' };
  const reply = await bot.answer({
    ...origin,
    member,
    input,
    uploadLimit: 2 ** 30,
    progress: () => {},
    word: (answer) => forDiscord(server, answer),
  });
  const seconds = ((performance.now() - started) / 1000).toFixed(1);
  await sleep(5);
  delay.disable();
  const pause = `longest pause ${Math.round(delay.max / 1e6)} ms`;
  console.log(`${step.padEnd(18)}${seconds.padStart(6)} s  ${pause.padEnd(22)}${reply.text?.slice(0, 44)}`);
  return reply;
}

const importing = (data: Buffer): Input => ({
  type: 'command',
  name: 'ladder import',
  options: { file: { name: 'file', size: data.length, read: async () => data } },
});
const exporting = (what: string): Input => ({ type: 'command', name: 'ladder export', options: { what } });
const confirming = ({ buttons }: WordedReply): Input => ({ type: 'press', id: buttons![0]![0]!.id });

try {
  const sheet = simulatedSheet();
  console.log(`${games} simulated games of ${players} players, ${(sheet.length / 2 ** 20).toFixed(1)} MiB`);
  await timed('confirm', 'club', confirming(await timed('preview', 'club', importing(sheet))));
  await timed('same file again', 'club', importing(sheet));
  for (const what of ['standings', 'games', 'pgn']) await timed(`export ${what}`, 'club', exporting(what));
  const everything = (await timed('export everything', 'club', exporting('everything'))).files![0]!.data;
  await timed('rebuild', 'other', confirming(await timed('preview rebuild', 'other', importing(everything))));
} finally {
  await store.close();
  rmSync(folder, { recursive: true });
}
