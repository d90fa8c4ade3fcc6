import { expect, test } from 'vitest';
import { Obstacle } from '../../src/commands/core/obstacle.js';
import { t } from '../../src/text/text.js';
import { DAY, HOUR, MINUTE, openClub, WEEK } from '../club.js';

async function activeClub(at, schedule) {
  const club = await openClub({ at });
  const [anna, ben] = club.members('Anna', 'Ben');
  await ben.say('report', { opponent: anna, result: 'loss', colour: 'black' });
  if (schedule) await club.moderator.say('weekly set', schedule);
  return { club, anna, ben };
}

const times = (club) => club.posts.map((post) => new Date(post.at).toISOString().slice(0, 16));
const until = (club, time) => club.wait(Date.parse(time) - club.now);

async function tickEveryHalfHour(club, end) {
  while (club.now < Date.parse(end)) await club.wait(30 * MINUTE);
}

test("by default it goes out on Monday at 09:00 UTC, in the first game's channel", async () => {
  const { club, anna } = await activeClub('2026-03-04T19:00Z');
  await tickEveryHalfHour(club, '2026-03-10T00:00Z');
  expect(times(club)).toEqual(['2026-03-09T09:00']);
  const [post] = club.posts;
  expect(post).toMatchObject({ channel: 'general', notify: [] });
  for (const part of [/1 Anna +1538\? new/, /performance/i, /Biggest gain:\*\* Anna \+38/, /Inflation/])
    expect(post.text).toMatch(part);
  expect((await anna.press(post, 'My week')).text).toContain('You scored 1/1');
  expect((await anna.press(post, 'Full table')).private).toBe(true);
});

test.each([
  ['keeps its local time in spring', '2026-03-20T12:00Z', 'monday', '18:30', ['2026-03-23T17:30', '2026-03-30T16:30']],
  [
    'still goes out in an hour that is skipped',
    '2026-03-20T12:00Z',
    'sunday',
    '02:30',
    ['2026-03-22T01:30', '2026-03-29T01:30'],
  ],
  [
    'goes out once in an hour that comes twice',
    '2026-10-16T12:00Z',
    'sunday',
    '02:30',
    ['2026-10-18T00:30', '2026-10-25T00:30'],
  ],
])('it %s', async (_, at, day, time, expected) => {
  const { club } = await activeClub(at, { day, time, timezone: 'Europe/Amsterdam' });
  await tickEveryHalfHour(club, new Date(Date.parse(at) + 12 * DAY).toISOString());
  expect(times(club)).toEqual(expected);
});

test('however many were missed, one goes out', async () => {
  const { club } = await activeClub('2026-03-04T19:00Z');
  await club.wait(MINUTE);
  for (const pause of [3 * WEEK, HOUR]) {
    await club.restart();
    await club.wait(pause);
  }
  expect(club.posts).toHaveLength(1);
});

test('a post whose answer was lost is found in the channel, and not made again', async () => {
  const { club } = await activeClub('2026-03-04T19:00Z');
  const { servers } = club.outside;
  const { post } = servers;
  servers.post = (...args) => post(...args).then(() => Promise.reject(new Error('connection reset')));
  await until(club, '2026-03-09T09:00Z');
  expect(club.errors.splice(0)).toHaveLength(1);
  servers.post = post;
  await club.restart();
  await club.wait(5 * HOUR);
  expect(club.posts).toHaveLength(1);
});

test('a post that never arrived is made again', async () => {
  const { club } = await activeClub('2026-03-04T19:00Z');
  club.obstacles.set('general', new Error('Discord is down'));
  await until(club, '2026-03-09T09:00Z');
  expect(club.errors.splice(0)).toHaveLength(1);
  club.obstacles.clear();
  await club.wait(MINUTE);
  expect(times(club)).toEqual(['2026-03-09T09:01']);
});

test('a deleted channel is told to a moderator once', async () => {
  const { club, anna } = await activeClub('2026-03-04T19:00Z');
  club.obstacles.set('general', new Obstacle({ type: 'channel-deleted' }));
  await until(club, '2026-03-09T09:00Z');
  club.obstacles.clear();
  await club.wait(HOUR);
  expect(club.posts).toEqual([]);
  expect((await anna.say('standings')).text).not.toContain('deleted');
  expect((await club.moderator.say('standings')).text).toMatch(/weekly post did not go out.*channel was deleted/s);
  expect((await club.moderator.say('standings')).text).not.toContain('deleted');
});

test('it pauses while nobody is active, and resumes on the Monday after the next game', async () => {
  const { club, anna, ben } = await activeClub('2026-03-04T19:00Z');
  for (let week = 0; week < 20; week++) await club.wait(WEEK);
  expect(club.posts).toHaveLength(8);
  expect(await club.store.wakes.due(club.now + 1000 * DAY)).toEqual([]);
  await club.record(anna, ben, '1-0');
  await club.wait(HOUR);
  expect(club.posts).toHaveLength(8);
  await club.wait(5 * DAY);
  expect(club.posts).toHaveLength(9);
});

test('a game that is entered late brings no post in the middle of the week', async () => {
  const { club, anna, ben } = await activeClub('2026-03-04T19:00Z');
  for (let week = 0; week < 20; week++) await club.wait(WEEK);
  club.posts.length = 0;
  await club.record(anna, ben, '1-0', { played: '2026-07-18' });
  await club.wait(HOUR);
  await until(club, '2026-07-27T09:00Z');
  expect(times(club)).toEqual(['2026-07-27T09:00']);
});

test('/weekly off stops it, and turning it on again does not bring the missed one', async () => {
  const { club } = await activeClub('2026-03-04T19:00Z');
  await club.moderator.say('weekly off');
  await club.wait(WEEK);
  await club.moderator.say('weekly set', { channel: { id: 'news', missing: [] } });
  await club.wait(HOUR);
  expect(club.posts).toEqual([]);
  await club.wait(WEEK);
  expect(club.posts).toMatchObject([{ channel: 'news' }]);
});

test.each([
  [{ timezone: 'CEST' }, 'not a time zone'],
  [{ time: 'teatime' }, '18:30'],
  [{ channel: { id: 'rules', missing: [t('Send Messages')] } }, 'Give me Send Messages'],
])('/weekly set refuses %o', async (options, cause) => {
  const { club } = await activeClub('2026-03-04T19:00Z');
  expect((await club.moderator.say('weekly set', options)).text).toContain(cause);
});

test('the only player with three games is not the best for that, and a dispute awaits no confirmation', async () => {
  const { club, anna, ben } = await activeClub('2026-03-04T19:00Z');
  for (const winner of club.members('Cleo', 'Dev')) await club.record(winner, ben, '1-0');
  await ben.press(await anna.say('report', { opponent: ben, result: 'draw', colour: 'white' }), 'Dispute');
  const { text } = await club.moderator.say('weekly preview');
  expect(text).toMatch(/Best performances\*\*\nAnna/);
  expect(text).not.toContain('confirmation');
});
