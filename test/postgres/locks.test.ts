import { once } from 'node:events';
import { createServer, connect as dial } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { makeBackup } from '../../src/cli/host/backup.js';
import { restoreBackup } from '../../src/cli/host/restore.js';
import { openDatabase } from '../../src/storage/open.js';
import { newHost, newPostgres } from '../storage/host.js';

// A server's shard is its id without the low 22 bits, modulo the count.
const [EVEN, ODD] = ['419430400000000000', '419430400004194304'];
const row = (server, value = 1) => [{ key: `${server}/a`, value }];
const shard = (id, count = 2) => ({ count, ids: [id] });

test('shards that start at once on an empty database each write for their own servers only', async () => {
  const host = await newHost();
  const [even, odd] = await Promise.all([host.open(shard(0)), host.open(shard(1))]);
  await even.set(row(EVEN));
  await odd.set(row(ODD));
  await expect(even.set([{ key: `head/${ODD}/1`, value: 1 }])).rejects.toThrow('may not write');
  await expect(odd.delete([`${EVEN}/a`])).rejects.toThrow('may not write');
  expect(await odd.keys('')).toEqual([`${EVEN}/a`, `${ODD}/a`]);
});

test('a shard runs once, and all agree on the count until the last has stopped', async () => {
  const host = await newHost();
  const first = await host.open({ count: 4, ids: [0, 1] });
  await expect(host.open({ count: 4, ids: [2, 1] })).rejects.toThrow('is running shard 1 of 4');
  await expect(host.open(shard(5, 8))).rejects.toThrow('with SHARD_COUNT=4. This one has 8');
  await expect(host.open()).rejects.toThrow('Stop them all first');
  await (await host.open(shard(2, 4))).close();
  await (await (await newHost()).open(shard(5, 8))).close();
  await first.close();
  await host.open(shard(5, 8));
});

test('of rivals that start at once with different counts, one runs', async () => {
  const host = await newHost();
  const outcomes = await Promise.allSettled([2, 3, 4, 5, 6].map((count) => host.open(shard(1, count))));
  expect(outcomes.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
});

test("the command line needs only its server's shard to be stopped, and keeps it from starting", async () => {
  const host = await newHost();
  const club = await host.club();
  await club.playAll({ [EVEN]: 1, [ODD]: 1 });
  await makeBackup(host.settings, host.path('copy.sqlite'));
  await club.stop();

  await host.open(shard(0));
  const restore = (options) => restoreBackup(host.settings, host.path('copy.sqlite'), options);
  await expect(restore({})).rejects.toThrow('Stop them all first');
  await expect(restore({ server: EVEN })).rejects.toThrow('is running shard 0 of 2');
  expect(await restore({ server: ODD })).toMatch(/^Restored 1 game/);
  await host.open({ server: ODD });
  await expect(host.open(shard(1))).rejects.toThrow('is running shard 1 of 2');
});

test('every write goes over the one connection that holds the locks', async () => {
  const host = await newHost();
  const database = await host.open();
  await Promise.all([1, 2, 3].map((value) => database.set(row(EVEN, value))));
  const others = 'FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()';
  expect(await host.sql(`SELECT application_name ${others} AND backend_type = 'client backend'`)).toEqual([
    { application_name: 'club-ladder' },
  ]);
});

test('a shard starts and writes while a backup is reading', async () => {
  const host = await newHost();
  await (await host.open(shard(0))).set(row(EVEN));
  const backup = await host.open('read');
  expect(await backup.get(`${EVEN}/a`)).toBe(1);
  await (await host.open(shard(1))).set(row(ODD));
  expect(await backup.get(`${ODD}/a`)).toBeUndefined();
});

test('a process that has lost its lock learns of it, and cannot write over its successor', async () => {
  const host = await newHost();
  const old = await host.open();
  await host.sql(`SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
    WHERE datname = current_database() AND application_name = 'club-ladder'`);
  const successor = await host.open();
  await successor.set(row(EVEN, 'new'));
  expect((await old.engine.lost).message).toContain('The connection to PostgreSQL is lost');
  await expect(old.set(row(EVEN, 'stale'))).rejects.toThrow();
  expect(await successor.get(`${EVEN}/a`)).toBe('new');
});

test('so does an idle process whose network has gone silent', async () => {
  const url = new URL((await newHost()).url);
  const [port, lines] = [Number(url.port), []];
  const relay = createServer((near) => {
    const far = dial(port, url.hostname);
    lines.push({ near, far });
    near
      .on('error', () => far.destroy())
      .pipe(far)
      .pipe(near);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  url.port = relay.address().port;
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const database = await openDatabase(url.href);
  const [{ near, far }] = lines;
  far.unpipe(near);
  near.unpipe(far);
  far.destroy();

  await vi.advanceTimersByTimeAsync(40_000);
  expect((await database.engine.lost).message).toContain('it stopped answering');
  await expect(database.set(row(EVEN))).rejects.toThrow();
  await database.close();
  near.destroy();
  relay.close();
});

test('a database that cannot be used says why, without the password', async () => {
  const url = await newPostgres("ENCODING 'LATIN1'");
  await expect(openDatabase(url)).rejects.toThrow('it is in LATIN1');
  const refusal = await openDatabase(url.replace(/ladder:.*@/, 'ladder:s3cret@')).catch((error) => error);
  expect(refusal.message).toMatch(/^Cannot open postgres:\/\/127.*password authentication failed/);
  expect(refusal.message).not.toContain('s3cret');
  await expect(openDatabase(url.replace(/ladder:.*@/, 'ladder@'))).rejects.toThrow('asks for a password');
});
