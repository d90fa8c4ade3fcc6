import { expect, test } from 'vitest';
import { Store } from '../../src/storage/store.js';
import { newHost } from './host.js';

const ADDRESS = { server: '1', ladder: 1 };
const write = (store) => store.write(ADDRESS, { now: 0 }, (change) => change.add({ type: 'troubles-told', count: 1 }));

test('of writes that keep coming while the store closes, each is stored or told that it was not', async () => {
  const host = await newHost();
  const store = new Store(await host.open());
  let stored = 0;
  const keepWriting = async () => {
    for (let tries = 0; tries < 50; tries++) await write(store).then(() => stored++);
  };
  const writers = Promise.allSettled([keepWriting(), keepWriting(), keepWriting()]);
  await store.close();
  const refusals = [...(await writers), ...(await Promise.allSettled([write(store)]))];
  expect(refusals.map(({ reason }) => reason?.message)).toEqual(
    Array(4).fill(expect.stringContaining('nothing was recorded')),
  );
  expect(stored).toBeGreaterThan(0);
  expect((await new Store(await host.open()).read(ADDRESS)).length).toBe(stored);
});

test('a queue of writes lets each reply see its own write and no later one, and the event loop turn', async () => {
  const store = new Store(await (await newHost()).open());
  const ladder = await store.read(ADDRESS);
  const seen = async () => {
    await write(store);
    await new Promise(process.nextTick);
    return ladder.length;
  };
  expect(await Promise.all([seen(), seen(), seen()])).toEqual([1, 2, 3]);
});

test('a ladder that the jobs set aside while it was being rebuilt is due afterwards', async () => {
  const store = new Store(await (await newHost()).open());
  await store.withJournal(ADDRESS, async () => store.wakes.snooze(ADDRESS, undefined));
  expect(await store.wakes.due(0)).toEqual([ADDRESS]);
});
