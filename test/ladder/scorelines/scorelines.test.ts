import { expect, test } from 'vitest';
import {
  fitsResult,
  readScoreline,
  readTypedScoreline,
  writeScoreline,
} from '../../../src/ladder/scorelines/scoreline.js';
import { attachment, openClub } from '../../club.js';

test.each([
  [' 3 – 1 ', '3-1'],
  ['3:1', '3-1'],
  ['11-7, 9-11; 11-5', '11-7 9-11 11-5'],
  ['11-7,5-11', '11-7 5-11'],
  ['2½-1½', '2.5-1.5'],
  ['2,5-1,5', '2.5-1.5'],
  ['½-½', '0.5-0.5'],
])('%s is read as %s', (typed, written) => {
  expect(writeScoreline(readScoreline(typed))).toBe(written);
  expect(writeScoreline(readTypedScoreline(typed))).toBe(written);
});

test.each([
  ['3 1', '3-1'],
  ['3/1', '3-1'],
  ['1/2', '1-2'],
  ['3 to 1', '3-1'],
  ['3x1', '3-1'],
  ['3-1.', '3-1'],
  ['３－１', '3-1'],
  ['11/7 9/11, 11/5', '11-7 9-11 11-5'],
  ['11-7 / 9-11 / 11-5', '11-7 9-11 11-5'],
  ['21-15 and 21-18', '21-15 21-18'],
  ['6-4 6-7(5) 7-6 (3)', '6-4 6-7 7-6'],
  ['6-4, 3-6, [10-8]', '6-4 3-6 10-8'],
  ['2-1 (11-7, 9-11, 11-5)', '11-7 9-11 11-5'],
  ['1/2-1/2', '0.5-0.5'],
  ['2 1/2 - 1 1/2', '2.5-1.5'],
  ['2 ½ - 1 ½', '2.5-1.5'],
])('a member who types %s means %s', (typed, written) => {
  expect(writeScoreline(readTypedScoreline(typed))).toBe(written);
});

test.each(['2-1 (0-1)', '3-0 (11-7 9-11 11-5)', '11 7 9 11', '7, -9, 5', 'W+3.5'])('%s is not guessed at', (typed) => {
  expect(readTypedScoreline(typed)).toBeUndefined();
});

test.each(['', '3', '3-', '3-1-0', '-3-1', 'B+R', '1e3-1', '1-0 '.repeat(16), '1000000000-0'])(
  '%s is no score',
  (typed) => {
    expect(readScoreline(typed)).toBeUndefined();
  },
);

test.each([
  ['1-1', [0.5]],
  ['0-6 7-6 7-6', [1]],
  ['3-0 0-1', [1, 0.5]],
  ['1-1 3-4', [0]],
])('%s fits the results %j', (typed, results) => {
  expect([1, 0.5, 0].filter((result) => fitsResult(readScoreline(typed), result))).toEqual(results);
});

async function football() {
  const club = await openClub();
  await club.moderator.say('ladder settings', { preset: 'football' });
  const [anna, ben] = club.members('Anna', 'Ben');
  return { club, anna, ben, mod: club.moderator };
}

test("a score is the reporter's own first, survives a question, and moves no rating", async () => {
  const { club, anna, ben } = await football();
  const report = (score) => anna.say('report', { opponent: ben, result: 'loss', score });
  expect((await report('3-1')).text).toContain('`3-1` is not a loss for you');
  expect((await report('lots')).text).toContain('Give the score like');
  const asked = await report('1-9');
  await club.restart();
  expect((await anna.press(asked, 'Away')).text).toContain('#1 Ben beat Anna 9-1');

  const without = await football();
  await without.anna.say('report', { opponent: without.ben, result: 'loss', colour: 'black' });
  expect((await anna.say('standings')).text).toBe((await without.anna.say('standings')).text);
});

test("a loser who types the winner's points first is refused, and mends it with a tap", async () => {
  const { anna, ben } = await football();
  const refused = await anna.say('report', { opponent: ben, result: 'loss', score: '3-1' });
  expect(refused.private).toBe(true);
  expect((await anna.say('games')).text).toContain('No games yet');
  const asked = await anna.press(refused, 'I lost 1-3');
  expect((await anna.press(asked, 'Away')).text).toContain('#1 Ben beat Anna 3-1');
});

test('two reports with different scores are not taken for one game', async () => {
  const { anna, ben } = await football();
  await anna.say('report', { opponent: ben, result: 'win', colour: 'white', score: '3-1' });
  const report = (score) => ben.say('report', { opponent: anna, result: 'loss', colour: 'black', score });
  expect((await report('2-3')).text).toContain('differs');
  expect((await report('1-3')).text).toContain('#1 Anna beat Ben 3-1, confirmed');
});

test('a correction changes, turns round or drops it', async () => {
  const { club, anna, ben, mod } = await football();
  expect((await club.record(anna, ben, '1-0', { score: '1-3' })).text).toContain('contradicts');
  await club.record(anna, ben, '1-0', { score: '3-1' });
  const correct = async (options) => (await mod.say('game correct', { game: 1, ...options })).text;
  expect(await correct({ score: '1-4' })).toContain('contradicts');
  expect(await correct({ swap: true })).toContain('Anna beat Ben 3-1');
  expect(await correct({ score: '4-1' })).toContain('Anna beat Ben 4-1');
  expect(await correct({ winner: 'Ben' })).toMatch(/#1 Ben beat Anna, corrected.*score of 1-4 is gone/s);
  expect(await correct({ score: '2-0' })).toContain('Ben beat Anna 2-0');
  expect(await correct({ score: 'none' })).toContain('Ben beat Anna, corrected');
});

test('an export of everything carries scores, rematches and open challenges', async () => {
  const { club, anna, ben, mod } = await football();
  await anna.press(await club.record(anna, ben, '0-1', { score: '1-2' }), 'Rematch');
  await ben.say('challenge');
  const [{ name, data }] = (await mod.say('ladder export', { what: 'everything' })).files;
  const other = club.member('Mod', { moderator: true, server: 'other' });
  await other.confirm('ladder import', { file: attachment(name, data) });
  expect((await other.say('games')).text).toContain('Ben beat Anna 2-1');
  const { challenges } = await club.ladder((await club.store.directories.read('other')).ladders.at(-1).id, 'other');
  expect(challenges.isOneSided(challenges.all[0].board)).toBe(true);
  expect(challenges.open).toHaveLength(1);
});
