import { expect, test } from 'vitest';
import { DAY, openClub } from '../../club.js';

/** Round 1 of a night that Hal hosts without playing. The boards are Ben v Anna, Di v Cy, and so on. */
async function paired(names = ['Anna', 'Ben', 'Cy', 'Di']) {
  const club = await openClub();
  const [hal, ...players] = club.members('Hal', ...names);
  const signUp = await hal.press(await hal.say('pairings'), 'Open a night');
  for (const [place, player] of players.entries()) {
    await club.moderator.say('player seed', { player: player.mention, rating: 2000 - 50 * place, games: 50 });
    await player.press(signUp, 'Join');
  }
  const round = await hal.press(signUp, 'Pair');
  const games = async () => (await club.ladder()).games.all.map(({ score, status, event }) => [score, status, event]);
  return { club, mod: club.moderator, hal, players, round, games };
}

test("a moderator's tap on a board counts at once and once, and another corrects it", async () => {
  const { club, mod, round, games } = await paired();
  const sheet = await mod.press(round, 'Enter results');
  expect(sheet).toMatchObject({ private: true, labels: ['1. Ben', '1. Draw', '1. Anna', '2. Di', '2. Draw', '2. Cy'] });
  await club.restart();
  const [entered] = await Promise.all([mod.press(sheet, '1. Anna'), mod.press(sheet, '1. Anna')]);
  expect(entered.text).toContain('#1 Ben 0-1 Anna, recorded');
  expect((await mod.press(sheet, '1. Ben')).text).toContain('This game is in as #1 Ben 0-1 Anna');
  expect(await games()).toEqual([[0, 'counted', 0]]);
  expect((await mod.press(entered, '1. Draw')).text).toContain('#1 Ben ½-½ Anna, corrected');
  expect(await games()).toEqual([[0.5, 'counted', 0]]);
});

test("a moderator settles and corrects a board's game that was played with the other colours", async () => {
  const { mod, players, round, games } = await paired();
  await players[0].say('report', { opponent: players[1], result: 'win', colour: 'white' });
  const accepted = await mod.press(await mod.press(round, 'Enter results'), '1. Anna');
  expect(accepted.text).toContain('#1 Anna 1-0 Ben, accepted');
  await mod.press(accepted, '1. Ben');
  expect(await games()).toEqual([[0, 'counted', 0]]);
});

test("a host's tap waits for the loser, and the winner cannot stand in", async () => {
  const { club, hal, players, round, games } = await paired();
  const [anna, ben, cy] = players;
  expect((await anna.press(round, 'Enter results')).text).toContain('Only whoever opened this night');
  const sheet = await hal.press(round, 'Enter results');
  const entered = await hal.press(sheet, '1. Anna');
  expect(entered.notify).toEqual([ben.id]);
  expect((await anna.press(sheet, '1. Anna')).text).toContain('Only whoever opened this night');
  await anna.press(round, 'I won');
  await anna.press(entered, 'Confirm');
  await anna.say('report', { opponent: ben, result: 'win', colour: 'black' });
  await hal.press(entered, '1. Anna');
  await hal.press(entered, '1. Ben');
  expect(await games()).toEqual([[0, 'waiting', 0]]);
  await club.restart();
  await ben.press(round, 'I lost');
  await cy.press(await hal.press(sheet, '2. Draw'), 'Dispute');
  expect(await games()).toEqual([
    [0, 'counted', 0],
    [0.5, 'disputed', 0],
  ]);
});

test('the sheet turns its pages, and a moderator can fill it in the day after', async () => {
  const { club, mod, hal, round, games } = await paired([...'ABCDEFGHIJ']);
  const pairedAt = club.now;
  await club.wait(DAY);
  const last = await mod.press(await mod.press(round, 'Enter results'), 'Next');
  expect((await hal.press(last, '5. Draw')).text).toContain('expired');
  expect((await mod.press(last, '5. Draw')).labels).toContain('5. Draw');
  expect(await games()).toEqual([[0.5, 'counted', 0]]);
  expect((await club.ladder()).games.get(1).at - pairedAt).toBeLessThan(1000);
});

test('a moderator adds a new guest and enters their result', async () => {
  const club = await openClub();
  const [mod, anna] = [club.moderator, club.member('Anna')];
  await anna.press(await mod.say('pairings'), 'Join');
  const signUp = await mod.confirm('pairings', { add: 'Gus' });
  expect(signUp.text).toContain('**2 in:** Anna, Gus');
  const round = await mod.press(signUp, 'Pair');
  expect((await mod.press(await mod.press(round, 'Enter results'), '1. Gus')).text).toMatch(/Gus 1500\? → 15\d\d/);
});

test('names that begin alike give way to the result', async () => {
  const { mod, round } = await paired(['Alexandra Kim', 'Alexandra Moor']);
  expect((await mod.press(round, 'Enter results')).labels).toEqual(['1. 1-0', '1. Draw', '1. 0-1']);
});
