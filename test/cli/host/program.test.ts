import { chmodSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { pino } from 'pino';
import { expect, test } from 'vitest';
import { DailyBackups } from '#dist/cli/host/daily-backups.js';
import { until } from '../../discord/stand-in.js';
import { freePort } from '../../web/ports.js';
import { newDeployment } from './running.js';

test('beside a running bot: the monitor, a backup, the doctor, and a restore that has to wait', async () => {
  const { discord, start, cli, addClub } = await newDeployment();
  const clubs = [addClub(), addClub()];
  discord.gateway.recommendedShards = 2;
  const port = await freePort();
  const bot = await start({ MONITOR_PORT: String(port), SHARD_COUNT: '' });
  expect(discord.gateway.identifies.map(({ shard }) => shard.join('/')).sort()).toEqual(['0/2', '1/2']);
  for (const club of clubs) expect((await club.lose('black')).text).toContain('1538');

  const get = (path) => fetch(`http://127.0.0.1:${port}${path}`);
  expect(await (await get('/health')).json()).toEqual({ discord: true, database: true });
  const metrics = await (await get('/metrics')).text();
  const lag = 'collecting_lag_seconds{site="lichess",games="arranged"} 0';
  for (const line of ['answer_seconds_count{command="report"} 2', 'servers 2', 'failed_writes_total 0', lag]) {
    expect(metrics).toContain(`\nclub_ladder_${line}\n`);
  }
  expect(metrics).not.toContain(clubs[0].id);
  expect((await get('/')).status).toBe(404);

  const [backup, doctor] = await Promise.all([cli(['backup', 'copy.sqlite']), cli(['doctor'])]);
  expect(backup).toEqual({ status: 0, output: expect.stringContaining('Saved 2 games on 2 ladders in 2 servers') });
  expect(doctor.output).toMatch(/reads back: 2 games.*accepts the token.*has the permissions.*No problems found/s);
  expect(doctor.status).toBe(0);
  expect(discord.gateway.identifies).toHaveLength(2);
  expect(await cli(['restore', 'copy.sqlite'])).toEqual({
    status: 1,
    output: expect.stringContaining('Stop that one'),
  });

  discord.gateway.drop();
  await until(async () => (await get('/health')).status === 503);
  await until(async () => (await get('/health')).status === 200);
  expect(await bot.stop()).toBe(0);
});

test('the doctor says how to mend what it finds, and the daily backup is the cure', async () => {
  const { discord, host, cli, addClub } = await newDeployment();
  const [sound, damaged] = [addClub({ managesRoles: false }), addClub()];
  const club = await host.club();
  await club.playAll({ [sound.id]: 1, [damaged.id]: 2, 7: 1 });
  await club.store.write({ server: sound.id, ladder: 1 }, { now: club.now }, (change) => {
    const weekly = { ...change.ladder.settings.weekly, channel: sound.channels.closed };
    change.add({ type: 'settings', changes: { weekly, logChannel: '404', championRole: sound.roles.champion } });
  });
  const logged = [];
  const daily = new DailyBackups(host.settings, pino({}, { write: (line) => logged.push(JSON.parse(line).msg) }));
  await daily.runIfDue();
  await daily.runIfDue();
  expect(logged).toEqual([expect.stringMatching(/^Saved 4 games/)]);
  await club.stop();
  await host.sql(`DELETE FROM $table WHERE key = '${damaged.id}/1/entry/2'`);
  writeFileSync(host.path('.env'), '');
  chmodSync(host.path('.env'), 0o644);

  const { status, output } = await cli(['doctor']);
  expect(status).toBe(1);
  expect(output).toContain('chmod go= .env');
  expect(output).toMatch(/the weekly post of ladder "Ladder" cannot work.\s+Give the bot Send Messages in #closed/);
  expect(output).toMatch(/the log of .*\s+Its channel was deleted/);
  expect(output).toMatch(/the champion's role .*\s+I lack the Manage Roles permission/);
  expect(output).toContain('The bot is not in server 7');
  expect(output).toMatch(/entry 2 is missing.*4 problems to mend/s);
  expect(output).not.toContain(discord.token);

  const cure = await cli(/club-ladder (restore .*)/.exec(output)[1].split(' '));
  expect(cure).toEqual({ status: 0, output: expect.stringContaining('Restored 2 games') });

  for (const name of readdirSync(host.folder)) if (name.startsWith('ladder')) rmSync(host.path(name));
  const lost = await cli(['doctor'], { DISCORD_TOKEN: `${discord.token}x` });
  expect(lost.output).toMatch(/If it was lost, run: club-ladder restore.*does not accept DISCORD_TOKEN/s);
});

test('a server that has the commands but not the bot is promised no post, and the doctor does not advise erasing it', async () => {
  const { discord, start, cli, addClub } = await newDeployment();
  const club = addClub({ withBot: false });
  await start();
  expect((await club.lose('black')).text).toContain('1538');
  const first = discord.slash(club.moderator, 'standings');
  await until(() => first.messages.length === 2);
  expect(first.messages[1]).toMatchObject({ private: true, text: expect.stringContaining('scope=bot') });
  for (const [line, values] of [
    ['weekly set', { day: 'friday' }],
    ['weekly preview', {}],
    ['season end', { date: '2099-01-01', carry: 'keep' }],
    ['ladder settings', { 'board-channel': club.channels.general }],
    ['ladder settings', { 'champion-role': club.roles.champion }],
  ]) {
    expect((await club.say(club.moderator, line, values)).text, line).toContain('my commands, but not me');
  }
  const { output } = await cli(['doctor']);
  expect(output).toMatch(/has the commands but not the bot.*\s+Add it with this link/);
  expect(output).not.toContain('club-ladder erase');
});

test("with few of the day's log-ins left, the bot waits its turn, and still stops when told to", async () => {
  const { discord, launch } = await newDeployment();
  Object.assign(discord.gateway.logIns, { remaining: 10, reset_after: 36_000_000 });
  const bot = launch();
  await until(() => bot.output.includes('"ms":3600000'));
  expect(await bot.stop()).toBe(0);
  expect(discord.gateway.identifies).toEqual([]);
});
