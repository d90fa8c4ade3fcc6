// What can happen to a file, and not to a database server.
import { closeSync, openSync, readFileSync, statSync, symlinkSync, writeFileSync, writeSync } from 'node:fs';
import { expect, test } from 'vitest';
import { makeBackup } from '../../src/cli/host/backup.js';
import { restoreBackup } from '../../src/cli/host/restore.js';
import { openDatabase } from '../../src/storage/open.js';
import { until } from '../discord/stand-in.js';
import { newHost } from './host.js';

const PAGE = 4096;

test('a full disk records nothing and says so; with room again, nothing is missing or doubled', async () => {
  const host = await newHost();
  const club = await host.club();
  await club.playAll({ 1: 1, 2: 1 });
  const limit = (pages) => club.store.database.engine.adapter.query(`PRAGMA max_page_count = ${pages}`);
  await limit(1);
  let [acknowledged, answer] = [1, await club.play('1')];
  for (; !answer.private; answer = await club.play('1')) acknowledged++;
  expect(answer.text).toMatch(/^Nothing was recorded: the bot's disk is full/);
  expect(await club.standings('2')).toMatch(/Ben +1538/);

  await limit(1000);
  expect((await club.play('1')).text).toContain(`#${acknowledged + 1}`);
  expect(await (await host.open('read')).get('head/1/1')).toMatchObject({ length: acknowledged + 1 });
  await club.restart();
  expect(await club.gamesIn('1', '2')).toEqual([acknowledged + 1, 1]);
});

test('a ruined page stops one ladder, and three commands mend it with the least loss', async () => {
  const host = await newHost();
  const club = await host.club();
  const [old, salvage] = [host.path('old.sqlite'), host.path('salvage.sqlite')];
  await club.playAll({ 2: 30, 1: 60 });
  await makeBackup(host.settings, old);
  await club.playAll({ 1: 30, 2: 1, 3: 1 });
  await club.stop();
  const page = Math.floor(readFileSync(host.file, 'latin1').search(/1\/1\/entry\/40\w{8} /) / PAGE);
  const descriptor = openSync(host.file, 'r+');
  writeSync(descriptor, Buffer.alloc(PAGE, 0xee), 0, PAGE, page * PAGE);
  closeSync(descriptor);

  await club.start();
  expect((await club.play('1')).text).toContain('This ladder is stopped');
  await expect(club.store.read({ server: '1', ladder: 1 })).rejects.toThrow('the database file is corrupt');
  expect((await club.play('2')).text).toContain('#32');
  await expect(makeBackup(host.settings, salvage)).rejects.toThrow(/Saved 33 games.*Server 1.*left out/s);
  await club.stop();

  await expect(restoreBackup(host.settings, old, { server: '1' })).rejects.toThrow('without --server');
  const told = await restoreBackup(host.settings, old);
  expect(told).toContain('Carried over from it: 1 other server');
  expect(await (await host.open('read')).servers()).toEqual(['1', '2', '3']);
  const aside = /damaged database is kept as (\S+)\./.exec(told)[1];
  expect(readFileSync(aside, 'latin1')).toMatch(/1\/1\/entry\/90\w{8} /);
  await restoreBackup(host.settings, salvage);
  await club.start();
  expect(await club.gamesIn('1', '2', '3')).toEqual([60, 32, 1]);
});

test('a file that is no database is left as it is, and a restore sets it aside', async () => {
  const [good, bad] = [await newHost(), await newHost()];
  await (await good.club()).play('1');
  await makeBackup(good.settings, good.path('copy.sqlite'));
  const rubbish = 'Not a database. '.repeat(1000);
  writeFileSync(bad.file, rubbish);
  await expect(bad.open()).rejects.toThrow(/it is damaged.*left as it is.*doctor/);
  const told = await restoreBackup(bad.settings, good.path('copy.sqlite'));
  expect(readFileSync(/kept as (\S+)\./.exec(told)[1], 'utf8')).toBe(rubbish);
  expect(await (await bad.club()).gamesIn('1')).toEqual([1]);
  await expect(restoreBackup(bad.settings, bad.file)).rejects.toThrow('is the database itself');
});

test('the files are private, and a link to them is no way around the lock', async () => {
  const host = await newHost();
  await (await host.club()).play('1');
  for (const end of ['', '-wal', '-shm', '.lock']) expect(statSync(host.file + end).mode & 0o777).toBe(0o600);
  symlinkSync(host.file, host.path('link.sqlite'));
  await expect(openDatabase(`sqlite://${host.path('link.sqlite')}`)).rejects.toThrow('Another club-ladder process');
});

test('a scrub that a backup holds up is finished when the backup is', async () => {
  const host = await newHost();
  const database = await host.open();
  await database.set([{ key: '1/name', value: 'Forgettable' }]);
  const reader = await host.open('read');
  await database.delete(['1/name']);
  expect(await database.engine.scrub()).toBe(false);
  expect(await reader.get('1/name')).toBe('Forgettable');
  await reader.close();
  await until(() => statSync(`${host.file}-wal`).size === 0);
  await database.close();
  expect(readFileSync(host.file).includes('Forgettable')).toBe(false);
});
