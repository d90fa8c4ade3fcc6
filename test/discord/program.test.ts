// The built program, as a host runs it.
import { closeSync, existsSync, mkdtempSync, openSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { launchBot, startBot } from './program.js';
import { StandIn, until } from './stand-in.js';

let [discord, folder, bot, anna, ben] = [];

beforeEach(async () => {
  discord = await StandIn.start();
  folder = mkdtempSync(join(tmpdir(), 'bot-'));
  const server = discord.addServer();
  [anna, ben] = ['Anna', 'Ben'].map((name) => discord.addMember(server, name));
});
afterEach(async () => {
  await bot.stop('SIGKILL');
  discord.close();
  rmSync(folder, { recursive: true });
  expect(discord.broken).toEqual([]);
  expect(bot.output).not.toContain(discord.token);
});

test('a club night through a dropped gateway, failing requests, a stop and a revoked token', async () => {
  bot = await startBot(discord, folder, { LOG_LEVEL: 'trace' });
  // View Channel, Send Messages, Embed Links, Read Message History and Send Messages in Threads; the Guilds intent.
  expect(bot.output).toContain(`&permissions=${2 ** 10 + 2 ** 11 + 2 ** 14 + 2 ** 16 + 2 ** 38}\n`);
  expect(discord.gateway.identifies).toMatchObject([{ intents: 1 }]);

  discord.gateway.drop();
  discord.failNext(/callback/, 429);
  discord.failNext(/callback/, 502, { afterwards: true });
  const report = await discord.slash(anna, 'report', { opponent: ben, result: 'win', colour: 'white' }).answer;
  expect(report).toMatchObject({ pings: [ben.id], buttons: ['Confirm', 'Dispute', 'Rematch'], private: false });
  expect(discord.gateway.resumes).toBe(1);
  for (const news of [/No connection to the gateway.*Connected again/s, /429.*slow down/, /502.*failed a request/]) {
    await until(() => news.test(bot.output));
  }

  const late = discord.slash(anna, 'report', { opponent: anna, result: 'win', colour: 'white' }, { ageMs: 1600 });
  await until(() => late.messages.length === 1 && late.messages[0].private);
  expect(late.acknowledgement).toBe(5);

  // The signal arrives while Discord keeps the answer waiting.
  discord.failNext(/callback/, 429, { times: 5 });
  const before = discord.requests.length;
  const press = discord.press(ben, report, 'Confirm');
  await until(() => discord.requests.length > before);
  expect(await bot.stop()).toBe(0);
  expect(bot.output.match(/No connection/g)).toHaveLength(1);
  expect(report.text).toMatch(/1538.*1462/s);
  for (const { payload } of [late, press]) expect(bot.output).not.toContain(payload.token);

  bot = await startBot(discord, folder);
  expect((await discord.slash(ben, 'standings').answer).text).toMatch(/Anna +1538\?/);
  discord.gateway.drop(4004);
  expect(await bot.ended).toBe(1);
  expect(bot.output).toContain('Reset Token');
});

test('a new server is greeted once and set up by form, and its members use menus and tap commands', async () => {
  const inUse = anna.server;
  const whileAway = discord.addServer({ systemChannel: 'general' });
  bot = await startBot(discord, folder);
  discord.addServer({ systemChannel: 'closed' });
  const server = discord.addServer({ systemChannel: 'general' });
  await until(() => discord.posts.length === 2);
  expect(discord.posts.map((post) => post.channel_id).sort()).toEqual(
    [whileAway, server].map(({ channels }) => channels.general).sort(),
  );

  const [cy, di] = ['Cy', 'Di'].map((name) => discord.addMember(server, name, { moderator: name === 'Cy' }));
  const greeting = discord.posts.find((post) => post.channel_id === server.channels.general);
  const setUp = discord.press(cy, greeting, 'Set up');
  await setUp.answer;
  const ready = await discord.fill(cy, setUp, { game: 'go', day: 'off' }).answer;
  const { id } = discord.commands.find(({ name }) => name === 'ladder');
  expect(ready.text).toContain(`</ladder settings:${id}>`);

  const form = discord.useMenu(di, 'Report a game', cy);
  expect((await form.answer).components[0].component.default_values).toEqual([{ id: cy.id, type: 'user' }]);
  expect((await discord.fill(di, form, { opponent: cy, result: 'loss', colour: 'white' }).answer).text).toContain(
    'Cy beat Di',
  );
  expect((await discord.useMenu(di, 'Odds', cy).answer).text).toMatch(/Di.*Cy/);
  expect((await discord.useMenu(di, 'Profile', cy).answer).buttons).toContain('Challenge');
  expect((await discord.useMenu(di, 'Submit this game', 'see https://example.org').answer).text).toContain(
    'no link to a game',
  );

  await discord.slash(anna, 'report', { opponent: ben, result: 'loss', colour: 'white' }).answer;
  inUse.payload.system_channel_id = inUse.channels.general;
  await bot.stop();
  bot = await startBot(discord, folder);
  await discord.slash(anna, 'standings').answer;
  await bot.stop();
  expect(discord.posts).toHaveLength(2);
});

test.runIf(existsSync('/dev/full'))('a log on a full disk stops nothing', async () => {
  const full = openSync('/dev/full', 'w');
  bot = await startBot(discord, folder, {}, full);
  closeSync(full);
  discord.failNext(/callback/, 502);
  const report = await discord.slash(anna, 'report', { opponent: ben, result: 'loss', colour: 'black' }).answer;
  expect(report.text).toContain('1538');
  expect(await bot.stop()).toBe(0);
});

test('a wrong token ends it with a plain message, before it connects', async () => {
  bot = launchBot(discord, folder, { DISCORD_TOKEN: `${discord.token}x` });
  expect(await bot.ended).toBe(1);
  expect(bot.output).toContain('does not accept DISCORD_TOKEN');
  expect(bot.output).not.toContain('    at ');
  expect(discord.requests).toEqual(['GET /applications/@me']);
});

test('so does an Interactions Endpoint URL, which would leave it deaf', async () => {
  discord.application.interactions_endpoint_url = `${discord.apiUrl}/elsewhere`;
  bot = launchBot(discord, folder);
  expect(await bot.ended).toBe(1);
  expect(bot.output).toContain('Empty the Interactions Endpoint URL');
  expect(discord.requests).toEqual(['GET /applications/@me']);
});

test('so does a gateway that turns it away for good', async () => {
  discord.gateway.refusal = 4014;
  bot = launchBot(discord, folder);
  expect(await bot.ended).toBe(1);
  expect(bot.output).toContain('code 4014');
});
