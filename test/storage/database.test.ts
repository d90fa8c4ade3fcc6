import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { connect, newHost } from './host.js';

const rows = (...keys) => keys.map((key) => ({ key, value: key }));

test('what is stored comes back exactly, after a restart too', async () => {
  const host = await newHost();
  const value = { text: 'Zoë \u0000 \ud800 ♞ 🏆 \\ "; DROP TABLE keyv; --', rating: 0.1 + 0.2, none: null };
  const first = await host.open();
  await first.set([{ key: '1/a', value }]);
  await first.close();
  expect(await (await host.open()).getMany(['1/b', '1/a'])).toEqual([undefined, value]);
});

test("a prefix finds its own keys and no neighbour's", async () => {
  const database = await (await newHost()).open();
  await database.set(rows('1/1/entry/1', '1/11/entry/1', '11/1/entry/1', '1/draft/A_z', '1/draft/a%', 'head/2/1'));
  expect(await database.keys('1/1/')).toEqual(['1/1/entry/1']);
  expect(await database.keys('1/draft/')).toEqual(['1/draft/A_z', '1/draft/a%']);
  expect(await database.keys('_/')).toEqual([]);
  expect(await database.servers()).toEqual(['1', '11', '2']);
});

test('keys come whole however many pages they fill', async () => {
  const database = await (await newHost()).open();
  const keys = Array.from({ length: 10_000 }, (_, index) => `1/${index}`);
  for (let from = 0; from < keys.length; from += 200) await database.set(rows(...keys.slice(from, from + 200)));
  expect(await database.keys('1/')).toEqual(keys.toSorted());
});

test('a write of up to 249 rows is stored whole or not at all', async () => {
  const host = await newHost();
  const database = await host.open();
  await host.sql('CREATE UNIQUE INDEX no_twins ON $table (value)');
  const many = rows(...Array.from({ length: 248 }, (_, index) => `1/${index}`));
  await expect(database.set([...many, { key: '1/last', value: '1/0' }])).rejects.toThrow(/unique/i);
  await expect(database.set([...many, ...rows('1/a', '1/b')])).rejects.toThrow('cannot be written atomically');
  expect(await database.keys('1/')).toEqual([]);
  expect(database.failedWrites).toBe(1);
});

test('a task that fails half-way leaves nothing behind', async () => {
  const database = await (await newHost()).open();
  await database.set(rows('1/old'));
  const task = database.engine.atomically(async () => {
    await database.engine.rows.clear('1/');
    await database.set(rows('1/new'));
    throw new Error('interrupted');
  });
  await expect(task).rejects.toThrow('interrupted');
  expect(await database.keys('1/')).toEqual(['1/old']);
});

test('a failed read is an error, and never an absent row', async () => {
  const host = await newHost();
  const database = await host.open();
  await host.sql('ALTER TABLE $table RENAME TO elsewhere');
  await expect(database.get('1/a')).rejects.toThrow(host.table);
  await expect(database.getMany(['1/a'])).rejects.toThrow(host.table);
});

test('a second writer is turned away until the first has left', async () => {
  const host = await newHost();
  const first = await host.open();
  await expect(host.open()).rejects.toThrow('Another club-ladder process is using');
  await expect(host.open({ server: '1' })).rejects.toThrow('Another club-ladder process is using');
  await first.close();
  await (await host.open()).set(rows('1/a'));
});

test('a reader works beside the writer, sees one moment, and cannot write', async () => {
  const host = await newHost();
  await expect(host.open('read')).rejects.toThrow(/no such file|holds no ladders/);
  const writer = await host.open();
  await writer.set([...rows('1/a'), { key: '1/draft', value: 1, ttl: 1 }]);
  await sleep(5);
  const reader = await host.open('read');
  await writer.set([{ key: '1/a', value: 'changed' }, ...rows('1/b')]);
  expect(await reader.getMany(['1/draft', '1/a', '1/b'])).toEqual([undefined, '1/a', undefined]);
  await expect(reader.set(rows('1/c'))).rejects.toThrow('may not write');
  await expect(reader.delete(['1/a'])).rejects.toThrow('may not write');

  await writer.close();
  await (await host.open()).set(rows('1/c'));
});

// libsql, left to itself, acknowledges the writes after a SQLITE_BUSY and never commits them.
test('a locked database records nothing and says so; once it is free, writes really commit', async () => {
  const host = await newHost();
  const club = await host.club();
  await club.play('1');
  const other = await connect(host.url);
  await other.run(host.file ? 'BEGIN IMMEDIATE' : 'BEGIN; LOCK club_ladder IN EXCLUSIVE MODE');
  expect((await club.play('1')).text).toMatch(/^Nothing was recorded: another program has locked the database/);
  expect(await club.standings('1')).toMatch(/Ben +1538/);
  await other.run('ROLLBACK');
  await other.close();

  expect((await club.play('1')).text).toContain('#2');
  const seenFromOutside = await host.open('read');
  expect(await seenFromOutside.get('head/1/1')).toMatchObject({ length: 2 });
});
