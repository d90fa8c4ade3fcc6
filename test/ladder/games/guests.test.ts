import { expect, test } from 'vitest';
import { DAY, openClub } from '../../club.js';

async function withGuest() {
  const club = await openClub();
  const [anna, ben] = club.members('Anna', 'Ben');
  await club.moderator.confirm('game record', { white: 'Old Tom', black: ben.mention, result: '1-0' });
  const report = (result, more = {}) => anna.say('report', { guest: 'old tom', result, colour: 'white', ...more });
  const status = async (number) => (await club.ladder()).games.get(number).status;
  return { club, anna, ben, report, status };
}

test('a loss to a guest counts at once, and is asked about if it is repeated', async () => {
  const { anna, report, status } = await withGuest();
  expect((await report('loss')).labels).toEqual(['Why?']);
  expect(await status(2)).toBe('counted');
  expect((await anna.press(await report('loss'), 'Another game')).text).toContain('#3 Anna 0-1 Old Tom');
});

test('a win waits for a moderator, who is told, and never counts by waiting', async () => {
  const { club, anna, report, status } = await withGuest();
  await club.moderator.say('ladder settings', { 'auto-confirm': true });
  const waiting = await report('win');
  expect(waiting.text).toContain('a moderator will confirm it');
  expect((await anna.press(waiting, 'Settle (moderators)')).text).toContain('for moderators');
  await club.wait(2 * DAY);
  await club.wait(2 * DAY);
  expect(await status(2)).toBe('waiting');
  expect((await club.moderator.say('standings')).text).toContain('#2 Anna 1-0 Old Tom is against a guest');
  await club.moderator.press(await club.moderator.press(waiting, 'Settle (moderators)'), 'Accept #2');
  expect(await status(2)).toBe('counted');
});

test('the form offers the guests', async () => {
  const { anna, ben } = await withGuest();
  const form = await anna.say('report');
  const game = { result: 'loss', colour: 'black' };
  expect((await anna.fill(form, game)).text).toContain('Say who you played');
  expect((await anna.fill(form, { ...game, guest: 'Old Tom', opponent: ben })).text).toContain('Name one opponent');
  expect((await anna.fill(form, { ...game, guest: 'Old Tom' })).text).toContain('#2 Old Tom 1-0 Anna');
});

test('a new name, oneself, a suspended guest and a game over the cap are refused', async () => {
  const { club, ben, report } = await withGuest();
  expect((await report('loss', { guest: 'Old Tim' })).text).toContain('Did you mean **Old Tom**?');
  expect((await report('loss', { guest: 'Anna' })).text).toContain("can't play yourself");
  expect((await report('win', { guest: 'Ben' })).notify).toEqual([ben.id]);
  await club.moderator.say('ladder settings', { 'pair-cap': 1 });
  await report('loss');
  expect((await report('draw')).text).toContain('cap of 1');
  await club.moderator.say('player suspend', { player: 'Old Tom' });
  expect((await report('draw')).text).toContain('suspended');
});

test('a guest who became a member while the colour was asked answers for themselves', async () => {
  const { club, anna, report } = await withGuest();
  const tom = club.member('Tom');
  const asked = await report('win', { colour: undefined });
  await club.moderator.say('player link', { player: 'Old Tom', member: tom.mention });
  expect((await anna.press(asked, 'White')).notify).toEqual([tom.id]);
});
