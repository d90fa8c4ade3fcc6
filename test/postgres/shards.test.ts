// Two processes of the built program, each with real discord.js, on one database.
import { expect, test } from 'vitest';
import { WEEK } from '../../src/engine/game.js';
import { newDeployment } from '../cli/host/running.js';
import { until } from '../discord/stand-in.js';
import { freePort } from '../web/ports.js';

const shard = (id, count = 2) => ({ SHARD_COUNT: String(count), SHARD_IDS: String(id), PGAPPNAME: `shard ${id}` });

test('two shards serve their own clubs, and one carries on while the other is cut off and replaced', async () => {
  const { discord, host, launch, start, cli, addClub } = await newDeployment();
  const [even, odd] = [addClub(), addClub()];

  // A game of last week's in each club, so that each is owed a weekly post.
  const past = await host.club();
  past.now = Date.now() - WEEK - 3_600_000;
  for (const { id, channels } of [even, odd]) {
    const [cleo, dan] = ['Cleo', 'Dan'].map((name) => past.member(name, { server: id }));
    cleo.channel = channels.general;
    await cleo.say('report', { opponent: dan, result: 'loss', colour: 'black' });
  }
  await past.stop();

  const first = await start(shard(0));
  await until(() => discord.posts.length);
  expect(discord.posts.map((post) => post.channel_id)).toEqual([even.channels.general]);
  const second = await start(shard(1));
  await until(() => discord.posts.length === 2);
  expect(discord.requests.filter((line) => line.startsWith('PUT /applications'))).toHaveLength(1);

  const rivals = [launch(shard(1)), launch(shard(2, 3))];
  expect(await Promise.all(rivals.map(({ ended }) => ended))).toEqual([1, 1]);
  expect(rivals[0].output).toContain('is running shard 1 of 2');
  expect(rivals[1].output).toContain('with SHARD_COUNT=2. This one has 3');
  expect(discord.gateway.identifies.map(({ shard }) => shard.join('/'))).toEqual(['0/2', '1/2']);
  expect((await cli(['chat', '--server', odd.id])).output).toContain('is running shard 1 of 2');

  const report = await odd.say(odd.anna, 'report', { opponent: odd.ben, result: 'win', colour: 'white' });
  await host.sql(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND application_name = 'shard 1'`);
  expect(await second.ended).toBe(1);
  expect(second.output).toContain('The connection to PostgreSQL is lost');
  expect((await even.lose('black')).text).toMatch(/#2.*1538/s);
  expect((await cli(['chat', '--server', odd.id])).status).toBe(0);

  const successor = await start(shard(1));
  discord.press(odd.ben, report, 'Confirm');
  await until(() => /1538.*1462/s.test(report.text));
  expect((await odd.say(odd.ben, 'standings')).text).toMatch(/Anna +1538\?/);
  expect((await even.say(even.ben, 'standings')).text).toMatch(/Anna +1462\?/);

  expect((await cli(['backup', 'copy.sqlite'])).output).toContain('Saved 4 games on 2 ladders in 2 servers');
  expect(await cli(['doctor'])).toMatchObject({ status: 0 });
  expect(await Promise.all([first.stop(), successor.stop()])).toEqual([0, 0]);
  expect(discord.posts.map((post) => post.channel_id)).toEqual([even.channels.general, odd.channels.general]);
  for (const { output } of [first, second, successor]) expect(output).not.toContain(new URL(host.url).password);
});

test('processes that start at once take turns logging in', async () => {
  const { discord, start } = await newDeployment();
  discord.gateway.logIns.max_concurrency = 1;
  await Promise.all([start({ ...shard(0, 3), SHARD_IDS: '0-1' }), start(shard(2, 3))]);
  expect(discord.gateway.identifies).toHaveLength(3);
  expect(discord.gateway.tooSoon).toBe(0);
});

test("a web address is served by its own shard's process alone, also after a restart, until it is ended", async () => {
  const { discord, start, addClub } = await newDeployment();
  const clubs = [addClub(), addClub()];
  const ports = [await freePort(), await freePort()];
  const serving = (id) => start({ ...shard(id), WEB_PORT: String(ports[id]), WEB_URL: 'https://ladder.example' });
  const processes = await Promise.all([serving(0), serving(1)]);

  async function publish(club) {
    await club.lose('black');
    const question = await club.say(club.moderator, 'ladder publish');
    discord.press(club.moderator, question, 'Confirm');
    await until(() => question.text.includes('is published'));
    return /https:\/\/ladder\.example(\/[\w-]+\/)/.exec(question.text)[1];
  }
  const get = (port, path) => fetch(`http://127.0.0.1:${port}${path}`);
  const statuses = (path) => Promise.all(ports.map(async (port) => (await get(port, path)).status));
  const page = async (port, path) => (await get(port, path)).text();

  // The proxy tries the next process after a 404.
  const [even, odd] = [await publish(clubs[0]), await publish(clubs[1])];
  expect(await statuses(even)).toEqual([200, 404]);
  expect(await statuses(odd)).toEqual([404, 200]);

  // A process that starts finds both addresses in the database, and takes only its own.
  expect(await processes[1].stop()).toBe(0);
  await serving(1);
  expect(await statuses(even)).toEqual([200, 404]);
  expect(await statuses(odd)).toEqual([404, 200]);

  expect(await page(ports[1], odd)).toContain('Anna');
  await clubs[1].say(clubs[1].anna, 'account initials');
  expect(await page(ports[1], odd)).not.toContain('Anna');
  expect(await page(ports[0], even)).toContain('Anna');

  await clubs[1].say(clubs[1].moderator, 'ladder publish', { off: true });
  expect(await statuses(odd)).toEqual([404, 404]);
  expect(await statuses(even)).toEqual([200, 404]);
});
