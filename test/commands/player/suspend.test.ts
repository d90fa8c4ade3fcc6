import { expect, test } from 'vitest';
import { openClub } from '../../club.js';
import { clubWithHistory, ratingsOf, sheet } from './history.js';

const statuses = async (club) => (await club.ladder()).games.all.map((game) => game.status);

test('a suspended member cannot play, and their games count until they are voided', async () => {
  const club = await openClub();
  const [anna, ben, cheat] = club.members('Anna', 'Ben', 'Cheat');
  await club.record(cheat, anna, '1-0');
  await club.record(anna, ben, '1-0');
  const before = await ratingsOf(club);
  const suspended = await club.moderator.say('player suspend', { player: 'Cheat', reason: 'engine use' });
  expect(suspended.private).toBe(true);
  expect((await cheat.say('report', { opponent: ben, result: 'loss', colour: 'white' })).text).toContain('suspended');
  expect((await ben.say('report', { opponent: cheat, result: 'loss', colour: 'white' })).text).toContain('suspended');
  expect((await ben.say('standings')).text).not.toContain('Cheat');
  expect(await ratingsOf(club)).toEqual(before);

  await club.restart();
  await club.moderator.press(suspended, 'Void their 1 game');
  expect((await club.moderator.press(suspended, 'Void their 1 game')).text).toContain('no games left');
  // Two newcomers, and White wins.
  expect(Object.values(await ratingsOf(club)).map(Math.round)).toEqual([1538, 1462]);

  const asked = await club.moderator.say('player reinstate', { player: 'Cheat' });
  await club.restart();
  await club.moderator.press(asked, 'Restore the games');
  expect(await ratingsOf(club)).toEqual(before);
  expect((await club.moderator.press(suspended, 'Void their 1 game')).text).toContain('no longer suspended');
  expect((await cheat.say('report', { opponent: ben, result: 'loss', colour: 'white' })).private).toBe(false);
});

test('restoring puts each game back as it was, except one that a moderator has ruled on', async () => {
  const club = await openClub();
  const [cheat, anna, ben, carla] = club.members('Cheat', 'Anna', 'Ben', 'Carla');
  for (let game = 1; game <= 3; game++) await club.record(cheat, anna, '1-0');
  await club.moderator.say('game void', { game: 1 });
  const waiting = await cheat.say('report', { opponent: ben, result: 'win', colour: 'white' });
  await carla.press(await cheat.say('report', { opponent: carla, result: 'win', colour: 'white' }), 'Dispute');
  await club.moderator.say('player suspend', { player: 'Cheat', games: 'void' });
  expect(await statuses(club)).toEqual(['void', 'void', 'void', 'rejected', 'disputed']);
  await club.moderator.say('game restore', { game: 2 });
  await club.moderator.say('game void', { game: 2 });
  await club.moderator.say('player reinstate', { player: 'Cheat', games: 'restore' });
  expect(await statuses(club)).toEqual(['void', 'void', 'counted', 'waiting', 'disputed']);
  expect((await ben.press(waiting, 'Confirm')).text).toContain('confirmed');
});

test.each([
  ['restore', 'counted'],
  ['void', 'void'],
])('a game between two suspended players waits for both: %s', async (games, status) => {
  const club = await clubWithHistory();
  for (const player of ['Anna Smith', 'Carla']) await club.moderator.say('player suspend', { player, games: 'void' });
  await club.moderator.say('player reinstate', { player: 'Anna Smith', games });
  expect((await statuses(club))[1]).toBe('void');
  await club.moderator.say('player reinstate', { player: 'Carla', games: 'restore' });
  expect((await statuses(club)).slice(0, 3)).toEqual([status, status, 'counted']);
});

test('a suspension follows a name into the account that it is linked to', async () => {
  const club = await clubWithHistory();
  const [anna, eve] = club.members('Anna', 'Eve');
  await club.moderator.say('player suspend', { player: 'Anna Smith', games: 'void' });
  const linked = await club.moderator.say('player link', { player: 'Anna Smith', member: anna.mention });
  expect(linked.text).toContain('The suspension applies');
  expect((await anna.say('report', { opponent: eve, result: 'loss', colour: 'white' })).text).toContain('suspended');
  expect((await club.moderator.say('player reinstate', { player: 'Anna', games: 'restore' })).text).toContain(
    '3 games',
  );
  expect((await club.moderator.say('player reinstate', { player: 'Anna' })).text).toContain('not suspended');
});

test('the audit shows who farms one opponent and who always has White, and nobody else', async () => {
  const club = await openClub();
  const times = (length, row) => Array.from({ length }, (_, index) => row(index));
  const rows = [
    ...times(8, (index) => (index % 2 ? ['Farmer', 'Feeder', '1-0'] : ['Feeder', 'Farmer', '0-1'])),
    ...times(9, (index) => ['Snow', `Guest ${index}`, '1/2-1/2']),
    ...times(10, (index) => (index % 2 ? ['Anna', 'Ben', '1-0'] : ['Ben', 'Anna', '1-0'])),
  ];
  await club.moderator.confirm('ladder import', { file: sheet(rows) });
  const { text } = await club.moderator.say('game audit');
  expect(text).toContain('Farmer 8–0 Feeder');
  expect(text).toContain("100% of Feeder's");
  expect(text).toMatch(/Snow +9 +0/);
  expect(text).not.toMatch(/Anna|Guest/);
  expect((await club.moderator.say('game audit', { days: 2 })).text).toContain('No rated games');
  expect((await club.member('Eve').say('game audit')).text).toContain('for moderators');
});
