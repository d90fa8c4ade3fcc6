// Who gets the processor when. These count slices, and never time them.
import { expect, onTestFinished, test, vi } from 'vitest';
import { SharedWork } from '../src/commands/core/shared-work.js';
import { inServersTurn, Pacer } from '../src/paced.js';

/** Work whose every step seems to take `ms`, and leaves the server's name in `slices`. */
function workers() {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const slices = [];
  function* work(name, steps, ms) {
    for (let step = 0; step < steps; step++) {
      now += ms;
      slices.push(name);
      yield;
    }
  }
  const start = (server, steps, ms = 1) => new Pacer(server).run(work(server, steps, ms));
  return { slices, start, work };
}

test('a server with eight calculations gets no more slices than a server with one', async () => {
  const { slices, start } = workers();
  const all = [...Array.from({ length: 8 }, () => start('a', 4)), start('b', 4)];
  slices.length = 0;
  await Promise.all(all);
  expect(slices.slice(0, 6).join('')).toBe('ababab');
});

test('a turn of the event loop runs one slice, however many wait', async () => {
  const { slices, start } = workers();
  const all = ['a', 'a', 'b', 'c'].map((server) => start(server, 10));
  slices.length = 0;
  for (let turn = 0; turn < 5; turn++) await new Promise(setImmediate);
  expect(slices).toHaveLength(5);
  await Promise.all(all);
});

test('a quick command passes the heavy work, even that of its own server', async () => {
  const { slices, start } = workers();
  const heavy = Array.from({ length: 8 }, () => start('a', 4));
  slices.length = 0;
  await start('a', 3, 0.1);
  expect(slices).toHaveLength(3);
  await Promise.all(heavy);
});

test('many short calculations of one request add up to a heavy one', async () => {
  const { slices, work } = workers();
  const ask = async (pacer) => {
    for (let each = 0; each < 20; each++) await pacer.run(work('a', 1, 0.5));
  };
  const request = ask(new Pacer('a'));
  await new Promise(setImmediate);
  expect(slices).toHaveLength(2);
  await request;
});

test("one server's many pictures leave room in the thread for another's", async () => {
  const started = [];
  const ask = (server) => inServersTurn(server, 'pool', async () => started.push(server));
  await Promise.all(['a', 'a', 'a', 'b'].map(ask));
  expect(started.join('')).toBe('abaa');
});

test('the same question shares a calculation and its progress, but not across a write or a ladder', async () => {
  const shared = new SharedWork();
  const ladder = { length: 1 };
  const told = [];
  let runs = 0;
  const ask = (name, query, on = ladder) =>
    shared.run({ ladder: on, request: { progress: () => told.push(name) } }, [query], async (progress) => {
      const run = ++runs;
      await null;
      progress('50%');
      return run;
    });
  const answers = [ask('Anna', 'all'), ask('Ben', 'all'), ask('Cleo', 'week'), ask('Dev', 'all', { length: 1 })];
  ladder.length++;
  answers.push(ask('Eva', 'all'));
  expect(await Promise.all(answers)).toEqual([1, 1, 2, 3, 4]);
  expect(told).toContain('Ben');
  expect(await ask('Eva', 'all')).toBe(5);
});
