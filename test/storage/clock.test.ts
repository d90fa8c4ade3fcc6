// Ladders that were written under a wrong clock, as the first release did, and are then opened under a right one.
import { SnowflakeUtil } from 'discord.js';
import { expect, test } from 'vitest';
import { Bot } from '../../src/commands/core/bot.js';
import { Scheduler } from '../../src/jobs/scheduler.js';
import { Journal } from '../../src/storage/journal.js';
import { Store } from '../../src/storage/store.js';
import { attachment, DAY, HOUR, MINUTE } from '../club.js';
import { newHost } from './host.js';

const YEAR = 365 * DAY;
const iso = (time) => new Date(time).toISOString().slice(0, 16);
const dates = async (club) => (await club.ladder()).games.all.map(({ at }) => iso(at));

/** It starts on Wednesday 4 March 2026 at 19:00, and mends nothing until `reopen`. */
async function newClub({ withIds = true } = {}) {
  const host = await newHost();
  const club = await host.club();
  if (withIds) club.nextId = () => String(SnowflakeUtil.generate({ timestamp: club.now }));
  const [anna, ben] = club.members('Anna', 'Ben');
  const lose = (winner, options) =>
    anna.say('report', { opponent: club.member(winner), result: 'loss', colour: 'black', ...options });
  async function tickAhead(ms) {
    await club.wait(ms);
    club.now -= ms;
    club.posts.length = 0;
  }
  async function reopen(clock = { isSure: true }, claim = undefined) {
    await club.stop();
    club.store = new Store(await host.open(claim), { now: () => club.now, ...clock });
    club.bot = new Bot(club.store, club.outside);
    club.scheduler = new Scheduler(club.store, club.outside);
  }
  return { host, club, anna, ben, lose, tickAhead, reopen };
}

test('after one tick a year ahead, games get their true dates, posts go out, and the export is accepted', async () => {
  const { club, anna, ben, lose, tickAhead, reopen } = await newClub();
  await lose('Ben');
  await ben.say('report', { opponent: anna, result: 'draw', colour: 'white' });
  await tickAhead(YEAR);
  club.now += DAY;
  await lose('Cleo');
  club.now += HOUR;
  await club.record(anna, club.member('Dev'), '1-0', { played: '2026-03-05 08:00' });
  await anna.say('report', { opponent: club.member('Eva'), result: 'win', colour: 'white' });
  expect((await dates(club))[2]).toMatch(/^2027/);

  club.now += HOUR;
  await reopen();
  await lose('Finn');
  const expected = ['04T19:00', '04T19:00', '05T19:00', '05T08:00', '05T20:00', '05T21:00'];
  expect(await dates(club)).toEqual(expected.map((time) => `2026-03-${time}`));
  await club.wait(DAY);
  expect(club.posts.map(({ text }) => text)).toEqual([expect.stringContaining('#5')]);
  await club.wait(3 * DAY);
  expect(club.posts.at(-1).labels).toContain('My week');

  await club.restart();
  expect((await dates(club))[2]).toBe('2026-03-05T19:00');
  const [file] = (await club.moderator.say('ladder export', { what: 'everything' })).files;
  const other = club.member('Mod', { moderator: true, server: 'other' });
  expect((await other.confirm('ladder import', { file: attachment(file.name, file.data) })).text).toContain('rebuilt');
});

test.each([
  ['a year ahead, when nobody seemed active any more', YEAR],
  ['a month ahead, which marked that week as posted', 30 * DAY],
])('the weekly post goes out with no new game after a tick %s', async (_, ahead) => {
  const { club, lose, tickAhead, reopen } = await newClub();
  await lose('Ben');
  await tickAhead(ahead);
  await reopen();
  await club.wait(MINUTE);
  await club.wait(5 * DAY);
  expect(club.posts.map(({ labels }) => labels)).toEqual([expect.arrayContaining(['My week'])]);
});

test('a wake that an earlier release stored is not believed', async () => {
  const { club, lose, reopen } = await newClub();
  await lose('Ben');
  await club.store.database.set([{ key: 'head/club/1', value: { length: (await club.ladder()).length, wake: null } }]);
  await reopen();
  await club.wait(5 * DAY);
  expect(club.posts).toHaveLength(1);
});

test.each([false, true])('a season that the wrong clock ended goes on until its day (undone: %s)', async (undone) => {
  const { club, lose, tickAhead, reopen } = await newClub();
  await lose('Ben');
  await club.moderator.say('season end', { date: '2026-06-30', carry: 'fresh', name: 'Autumn' });
  await tickAhead(YEAR);
  club.now += DAY;
  await club.moderator.say('player seed', { player: 'Ben', rating: 2000 });
  if (undone) await club.moderator.confirm('season undo');
  await lose('Cleo');
  await reopen();
  const ladder = await club.ladder();
  expect(ladder.seasons.all).toHaveLength(1);
  expect(ladder.turns().map(({ at }) => at)).toEqual([ladder.seasons.current.start]);
  await club.wait(120 * DAY);
  const { name, start } = (await club.ladder()).seasons.current;
  expect([name, iso(start)]).toEqual(['Autumn', '2026-07-01T00:00']);
});

test('a reset by hand keeps its name, and its place among the games', async () => {
  const { club, anna, ben, lose, tickAhead, reopen } = await newClub();
  await ben.say('report', { opponent: anna, result: 'draw', colour: 'white' });
  await tickAhead(YEAR);
  for (const step of [
    () => lose('Cleo'),
    () => club.moderator.confirm('season reset', { carry: 'fresh', name: 'Spring' }),
    () => lose('Dev'),
  ]) {
    club.now += DAY;
    await step();
  }
  await reopen();
  const { seasons, games } = await club.ladder();
  expect(iso(seasons.current.start)).toBe('2026-03-06T19:00');
  expect(games.all.map(({ at }) => seasons.at(at).name)).toEqual(['Season 1', 'Season 1', 'Spring']);
});

test("without Discord, a game from a day on which the clock was ahead is mended, also in a reader's eyes", async () => {
  const { club, lose, reopen } = await newClub({ withIds: false });
  await lose('Ben');
  club.now += YEAR;
  await lose('Cleo');
  club.now += DAY - YEAR;
  for (const claim of ['read', undefined]) {
    await reopen({ isSure: false }, claim);
    expect(await dates(club)).toEqual(['2026-03-04T19:00', '2026-03-05T19:00']);
  }
});

test.each([
  ["Discord's ids", true, { isSure: true }],
  ['the time that the games span', false, { isSure: false }],
])('a clock that is behind moves nothing, as %s can tell', async (_, withIds, clock) => {
  const { club, lose, reopen } = await newClub({ withIds });
  for (const winner of ['Ben', 'Cleo', 'Dev']) {
    await lose(winner);
    club.now += 30 * DAY;
  }
  const before = await dates(club);
  club.now -= 80 * DAY;
  await reopen(clock);
  expect(await dates(club)).toEqual(before);
});

test('redating moves no stored entry', async () => {
  const { host, club, lose, reopen } = await newClub({ withIds: false });
  await lose('Ben');
  const stored = await club.store.database.get('club/1/entry/1');
  club.now -= YEAR;
  await reopen();
  await club.ladder();
  const database = await host.open('read');
  const { value: entries } = await new Journal(database, { server: 'club', ladder: 1 }).entries().next();
  expect([entries[0].at, await database.get('club/1/entry/1')]).toEqual([club.now, stored]);
});
