import { expect, test } from 'vitest';
import { checkJournals } from '../../src/storage/checkup.js';
import { newHost } from './host.js';

const set = (value, key = '1/1/entry/2') => `UPDATE $table SET value = ${value} WHERE key = '${key}'`;

/** As a faulty or a newer release would store it, with a sound checksum. */
const rewritten =
  (change, key = '1/1/entry/2') =>
  async (database) =>
    database.set([{ key, value: change(await database.get(key)) }]);

async function harm(host, club, damage) {
  if (typeof damage === 'function') await damage(club.store.database);
  await club.stop();
  if (typeof damage === 'string') await host.sql(damage);
}

test.each([
  ['a lost entry', "DELETE FROM $table WHERE key = '1/1/entry/2'", 'entry 2 is missing'],
  ['a lost head', "DELETE FROM $table WHERE key = 'head/1/1'", 'the count of its entries is missing'],
  ['half an entry', set('substr(value, 1, 40)'), 'a stored row is garbled'],
  ['an entry that holds something else', set("'{}'"), 'a stored row is garbled'],
  ['a changed digit', set(`replace(value, '"score":1', '"score":0')`), 'a stored row is garbled'],
  ['an unknown fact', rewritten((entry) => ({ ...entry, facts: [{ type: 'handicap' }] })), 'entry 2 is not understood'],
  ['a newer format', rewritten((entry) => ({ ...entry, format: 3 })), 'written by a newer club-ladder'],
])('%s stops its ladder untouched, and spares the others', async (_, damage, cause) => {
  const host = await newHost();
  const club = await host.club();
  await club.playAll({ 1: 3, 2: 1 });
  await harm(host, club, damage);
  await club.start();
  const { database } = club.store;
  const stored = async () => [await database.keys('1/'), await database.get('head/1/1')];
  const before = await stored();

  const answer = await club.play('1');
  expect(answer).toMatchObject({ private: true, text: expect.stringContaining('This ladder is stopped') });
  await expect(club.store.read({ server: '1', ladder: 1 })).rejects.toThrow(cause);
  expect(answer.text).toContain(cause.includes('newer') ? 'upgrade club-ladder' : 'club-ladder doctor');
  await club.wait(60_000);
  expect(await stored()).toEqual(before);
  expect((await club.play('2')).text).toContain('#2');

  const checkup = await checkJournals(database, await database.servers());
  expect(checkup).toMatchObject({ servers: 2, ladders: 1, games: 2, faults: [{ server: '1', ladder: 'Ladder' }] });
  expect(checkup.faults[0].error.message).toContain(cause);
});

test.each([
  ['entries that the head does not count', rewritten((head) => ({ ...head, length: 1 }), 'head/1/1'), 'there are more'],
  ['a ladder that the server does not list', "UPDATE $table SET key = 'head/1/2' WHERE key = 'head/1/1'", 'number 2'],
])('a check-up finds %s', async (_, damage, cause) => {
  const host = await newHost();
  const club = await host.club();
  await club.playAll({ 1: 3 });
  await harm(host, club, damage);
  const { faults } = await checkJournals(await host.open('read'), ['1']);
  expect(faults.map(({ error }) => error.message)).toEqual([expect.stringContaining(cause)]);
});
