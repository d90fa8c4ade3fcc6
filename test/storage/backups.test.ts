import { existsSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { expect, test } from 'vitest';
import { makeBackup } from '../../src/cli/host/backup.js';
import { restoreBackup } from '../../src/cli/host/restore.js';
import { DAY } from '../../src/engine/game.js';
import { newHost } from './host.js';

async function hostWith(games, options) {
  const host = await newHost(options);
  const club = await host.club();
  await club.playAll(games);
  return { host, club, file: host.path('copy.sqlite') };
}

const LOSE_AN_ENTRY = "DELETE FROM $table WHERE key = '1/1/entry/1'";

test('a backup taken while games come in is whole, private, and one file', async () => {
  const { host, club, file } = await hostWith({ 1: 120, 2: 3 });
  let isDone = false;
  const backingUp = makeBackup(host.settings, file).finally(() => {
    isDone = true;
  });
  while (!isDone) await club.play('1').then(() => new Promise(setImmediate));
  expect(await backingUp).toMatch(/^Saved 1\d\d games on 2 ladders in 2 servers to .*read every journal back/);
  expect(club.errors).toEqual([]);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(readdirSync(host.folder).filter((name) => name.startsWith('copy'))).toEqual(['copy.sqlite']);
  await expect(makeBackup(host.settings, file)).rejects.toThrow('exists already');
});

test('a restore waits for the bot to stop, keeps what it replaces, and leaves other servers alone', async () => {
  const { host, club, file } = await hostWith({ 1: 2 });
  const standings = await club.standings('1');
  await makeBackup(host.settings, file);
  await club.playAll({ 1: 3, 11: 1 });
  await expect(restoreBackup(host.settings, file)).rejects.toThrow('Another club-ladder process');
  await club.stop();

  const bytes = readFileSync(file);
  const told = await restoreBackup(host.settings, file);
  expect(told).toMatch(/^Restored 2 games on 1 ladder in 1 server.*Left as before: 1 other server/s);
  expect(readFileSync(file).equals(bytes)).toBe(true);
  await club.start();
  expect(await club.standings('1')).toBe(standings);
  expect(await club.store.database.get('1/1/entry/3')).toBeUndefined();
  await club.stop();

  await restoreBackup(host.settings, /kept in (\S+)\./.exec(told)[1]);
  await club.start();
  expect(await club.gamesIn('1', '11')).toEqual([5, 1]);
});

test('one damaged server is mended without setting the others back', async () => {
  const { host, club, file } = await hostWith({ 1: 2, 2: 2 });
  await makeBackup(host.settings, file);
  await club.playAll({ 2: 1 });
  await club.stop();
  await host.sql(LOSE_AN_ENTRY);
  await expect(restoreBackup(host.settings, file, { server: '3' })).rejects.toThrow('There is no server 3');
  await restoreBackup(host.settings, file, { server: '1' });
  await club.start();
  expect(await club.gamesIn('1', '2')).toEqual([2, 3]);
});

test('a club moves in from a SQLite file and out again', async () => {
  const small = await hostWith({ 1: 4 }, { sqlite: true });
  const standings = await small.club.standings('1');
  await makeBackup(small.host.settings, small.file);

  const large = await hostWith({ 2: 1 });
  await large.club.stop();
  await restoreBackup(large.host.settings, small.file);
  await large.club.start();
  large.club.now = small.club.now;
  expect(await large.club.standings('1')).toBe(standings);
  expect((await large.club.play('1')).text).toContain('#5');
  await makeBackup(large.host.settings, large.file, '1');

  const last = await newHost({ sqlite: true });
  await restoreBackup(last.settings, large.file);
  expect(await (await last.club()).gamesIn('1', '2')).toEqual([5, 0]);
});

test('a file that is no sound backup changes nothing', async () => {
  const { host, club, file } = await hostWith({ 1: 60 });
  await makeBackup(host.settings, file);
  await club.play('1');
  await club.stop();
  const whole = readFileSync(file);
  const edited = (from, to) => Buffer.from(whole.toString('latin1').replaceAll(from, to), 'latin1');
  const byNewerRelease = edited(/\w{8} (\{"value":\{"format":2,"at".*?(?:\]|"hasDetails":true)\}\})/g, (_, row) => {
    const json = row.replace('"format":2', '"format":3');
    return `${crc32(json).toString(16).padStart(8, '0')} ${json}`;
  });
  const files = [
    [undefined, 'there is no such file'],
    ['', 'holds no ladders'],
    ['date,white,black,result\n'.repeat(50), 'is damaged, or is not a backup'],
    [whole.subarray(0, whole.length - 4096), 'is damaged, or is not a backup'],
    [Buffer.from(whole).fill(7, whole.length - 4096), 'is damaged, or is not a backup'],
    [edited('"score":1', '"score":7'), 'is garbled'],
    [edited('"score":1', '"score":0'), 'is garbled'],
    [byNewerRelease, 'Upgrade club-ladder'],
  ];
  for (const [index, [content, cause]] of files.entries()) {
    if (content !== undefined) writeFileSync(host.path(`${index}.sqlite`), content);
    await expect(restoreBackup(host.settings, host.path(`${index}.sqlite`))).rejects.toThrow(cause);
  }
  expect(existsSync(host.path('0.sqlite'))).toBe(false);
  await club.start();
  expect(await club.gamesIn('1')).toEqual([61]);
});

test('a restore that fails half-way changes nothing', async () => {
  const { host, club, file } = await hostWith({ 1: 1, 2: 1 });
  await makeBackup(host.settings, file);
  await club.playAll({ 1: 1, 3: 1 });
  await club.stop();
  await host.sql(`DELETE FROM $table WHERE key LIKE '%2/1%';
    CREATE UNIQUE INDEX one_of_two ON $table (length(key)) WHERE key IN ('head/2/1', 'head/3/1')`);
  await expect(restoreBackup(host.settings, file)).rejects.toThrow('Nothing was restored');
  await club.start();
  expect(await club.gamesIn('1', '2', '3')).toEqual([2, 0, 1]);
});

test('a damaged ladder is backed up with a warning, and restored only on request', async () => {
  const { host, club, file } = await hostWith({ 1: 2, 2: 2 });
  await club.stop();
  await host.sql(LOSE_AN_ENTRY);
  await expect(makeBackup(host.settings, file)).rejects.toThrow(/not all is well.*Server 1.*entry 1 is missing/s);
  const other = await newHost();
  await expect(restoreBackup(other.settings, file)).rejects.toThrow('--allow-damaged');
  await restoreBackup(other.settings, file, { allowDamaged: true });
  expect(await (await other.club()).gamesIn('2')).toEqual([2]);
});

test('a backup that a wrong clock dated in the future is the first to be rotated out', async () => {
  const { host } = await hostWith({ 1: 1 });
  const settings = { ...host.settings, BACKUP_KEEP: 2 };
  for (const day of ['2026-03-01', '2027-03-01', '2026-03-02'])
    await makeBackup(settings, undefined, undefined, Date.parse(day));
  expect(readdirSync(host.path('backups')).map((name) => /20\d\d-\d\d-\d\d/.exec(name)[0])).toEqual([
    '2026-03-01',
    '2026-03-02',
  ]);
});

test('seven daily backups are kept, and damage does not push out the sound ones', async () => {
  const { host, club } = await hostWith({});
  const onDay = (day) => makeBackup(host.settings, undefined, undefined, Date.UTC(2026, 2, 0) + day * DAY);
  const kept = () => readdirSync(host.path('backups')).map((name) => name.replace(/^.*2026-03-|\.sqlite$/g, ''));
  expect(await onDay(1)).toBe('There is nothing to back up yet.');

  await club.play('1');
  await onDay(1);
  const [first] = readdirSync(host.path('backups'));
  const killed = host.path(`backups/${first}.unfinished`);
  for (const file of [killed, host.path('backups/mine')]) writeFileSync(file, '');
  utimesSync(killed, 0, 0);
  for (let day = 2; day <= 9; day++) await onDay(day);
  expect(kept()).toEqual(['03', '04', '05', '06', '07', '08', '09', 'mine']);
  expect(statSync(host.path('backups')).mode & 0o777).toBe(0o700);

  await club.stop();
  await host.sql(LOSE_AN_ENTRY);
  for (let day = 10; day <= 18; day++) await expect(onDay(day)).rejects.toThrow('entry 1 is missing');
  const damaged = ['12', '13', '14', '15', '16', '17', '18'].map((day) => `${day}.damaged`);
  expect(kept()).toEqual(['03', '04', '05', '06', '07', '08', '09', ...damaged, 'mine']);

  await restoreBackup(host.settings, host.path(`backups/${first.replace('03-01', '03-09')}`));
  for (let day = 19; day <= 25; day++) await onDay(day);
  expect(kept().filter((name) => /^\d\d/.test(name))).toEqual(['19', '20', '21', '22', '23', '24', '25']);
});
