import { expect, test } from 'vitest';
import { DAY, HOUR, openClub } from '../club.js';
import { importRows } from './imported.js';

async function clubWith(rows = []) {
  const club = await openClub();
  if (rows.length)
    await importRows(
      club,
      rows.map((row) => ['2026-03-01', ...row]),
    );
  const play = async (white, black, result = '1-0') => {
    club.now += DAY + HOUR;
    return club.moderator.say('game record', { white, black, result });
  };
  return { club, play };
}

const times = (count, ...rows) => Array.from({ length: count }, () => rows).flat();
const remarkIn = ({ text }) => text.split('\n').find((line) => /^\p{Extended_Pictographic}/u.test(line));
/** Far ahead of the rest, so that first place is out of the question. */
const LEADER = times(30, ['Top', 'Bottom', 1]);

test('taking first place is remarked on once, and notifies nobody', async () => {
  const { club } = await clubWith();
  const [anna, ben] = club.members('Anna', 'Ben');
  expect(remarkIn(await club.record(anna, ben, '1-0'))).toBeUndefined();
  const answer = await anna.say('report', { opponent: ben, result: 'loss', colour: 'black' });
  expect(remarkIn(answer)).toBe('👑 Ben takes first place from Anna.');
  expect(answer.notify).toEqual([]);
  expect(remarkIn(await club.record(anna, ben, '0-1'))).toBeUndefined();
});

test('a third player takes first place when the leader loses', async () => {
  const { play } = await clubWith([
    ['Anna', 'Ben', 0],
    ['Cleo', 'Dirk', 1],
    ['Eve', 'Anna', 0.5],
  ]);
  expect(remarkIn(await play('Ben', 'Anna', '0-1'))).toBe('👑 Cleo takes first place from Ben.');
});

test('a streak is told at three and five wins, and when it ends; a voided game does not count', async () => {
  const { club, play } = await clubWith([
    ...LEADER,
    ...['B', 'C', 'D', 'E', 'F'].map((name) => [name, 'G', 0.5]),
    ['Anna', 'B', 1],
    ['Anna', 'C', 1],
  ]);
  expect(remarkIn(await play('Anna', 'D'))).toBe('🔥 Anna has won 3 in a row.');
  expect(remarkIn(await play('Anna', 'E'))).toBeUndefined();
  await club.moderator.say('game void', { game: (await club.ladder()).games.all.length });
  expect(remarkIn(await play('Anna', 'F'))).toBeUndefined();
  expect(remarkIn(await play('Anna', 'G'))).toBe('🔥 Anna has won 5 in a row.');
  expect(remarkIn(await play('Anna', 'B', '0-1'))).toBe("✋ B ends Anna's run of 5 wins.");
});

test('the tenth game ends the question mark, and only then is there a personal best', async () => {
  const { play } = await clubWith([
    ...LEADER,
    ['Anna', 'Ben', 1],
    ...times(8, ['Anna', 'Cleo', 0.5]),
    ['Dirk', 'Eve', 0.5],
  ]);
  expect(remarkIn(await play('Anna', 'Dirk'))).toBe('🎓 Anna has played enough to lose the `?`.');
  expect(remarkIn(await play('Anna', 'Eve'))).toBe('📈 A personal best for Anna.');
});

test('a first win against a rival, and a hundredth game', async () => {
  const { play } = await clubWith([...LEADER, ...times(3, ['Anna', 'Ben', 0]), ...times(95, ['Anna', 'Cleo', 0.5])]);
  expect(remarkIn(await play('Anna', 'Ben'))).toBe('🎯 Anna beats Ben for the first time, in their 4th game.');
  expect(remarkIn(await play('Ben', 'Anna'))).toBe("🎉 That was Anna's 100th game.");
});
