import { expect, test, vi } from 'vitest';
import { OPTIONS } from '../../../src/commands/ladder/settings-options.js';
import { t } from '../../../src/text/text.js';
import { MINUTE, openClub } from '../../club.js';

const channel = (id, missing = []) => ({ id, missing });

async function setUp() {
  const club = await openClub();
  const [anna, ben] = club.members('Anna', 'Ben');
  const set = async (options = {}, member = club.moderator) => (await member.say('ladder settings', options)).text;
  return { club, anna, ben, set };
}

test('shows every setting under the option that changes it, and writes nothing', async () => {
  const { club, set } = await setUp();
  const shown = await set();
  const missing = Object.keys(OPTIONS).filter((option) => !shown.includes(`\`${option}\``));
  expect(missing).toEqual(['preset', 'unbind', 'off']);
  expect(await set({ draws: true })).toContain('already set that way');
  expect((await club.ladder()).length).toBe(0);
});

test('changes many at once, keeps them, and switches each off again', async () => {
  const { club, set } = await setUp();
  const untouched = await set();
  const changed = await set({
    ...{ channel: channel('chess'), 'moderator-role': { id: 'arbiter' }, 'auto-confirm': true, 'min-games': 5 },
    ...{ 'pair-cap': 3, speeds: 'Rapid and daily', 'count-all': true, 'champion-role': { id: 'champion' } },
    ...{ 'board-channel': channel('board'), 'log-channel': channel('log') },
  });
  expect(changed).toContain('`speeds` rapid or correspondence');
  expect(changed).not.toContain('`draws`');
  await club.restart();
  expect((await club.ladder()).settings).toMatchObject({
    ...{
      autoConfirm: true,
      minGames: 5,
      pairCap: 3,
      championRole: 'champion',
      boardChannel: 'board',
      logChannel: 'log',
    },
    siteGames: { variant: 'standard', speeds: ['rapid', 'correspondence'], countAll: true },
  });
  await set({ 'auto-confirm': false, 'min-games': 0, 'pair-cap': 0, speeds: 'any', 'count-all': false });
  for (const off of Object.keys(OPTIONS.off.choices)) await set({ off });
  expect(await set()).toBe(untouched.replace(/\n+This ladder is set up for chess.*/, ''));
  expect(await set({ 'site-games': 'off' })).toContain('`site-games` off');
});

test.each([
  [{ timezone: 'Mars' }, 'not a time zone'],
  [{ sides: 'White' }, 'Name the two sides'],
  [{ sides: 'red, Red' }, 'Name the two sides'],
  [{ speeds: 'blitz, fast' }, 'one or more of'],
  [{ 'board-channel': channel('board', [t('Embed Links')]) }, 'Give me Embed Links'],
  [{ 'champion-role': { id: 'top', obstacle: t('That role is not below mine.') } }, 'not below mine'],
  [{ 'moderator-role': { id: 'club' } }, 'everyone a moderator'],
  [{ 'moderator-role': { id: 'same' }, 'champion-role': { id: 'same' } }, 'cannot be the moderator role'],
  [{ 'log-channel': channel('log'), off: 'log-channel' }, 'both set'],
  [{ unbind: channel('other') }, 'not one of'],
  [{ default: false }, 'always the default'],
])('refuses %j, and then changes nothing else either', async (wrong, words) => {
  const { set } = await setUp();
  const untouched = await set();
  expect(await set({ name: 'Renamed', 'idle-days': 30, ...wrong })).toContain(words);
  expect(await set()).toBe(untouched);
});

test('the moderator role serves every ladder, but cannot choose roles', async () => {
  const { club, anna, set } = await setUp();
  anna.roles = ['arbiter'];
  for (const name of ['Blitz', 'Rapid']) await club.moderator.say('ladder create', { name });
  expect(await set({}, anna)).toContain('for moderators');
  expect(await set({ 'moderator-role': { id: 'arbiter' } })).toContain('Server Settings → Integrations');
  expect(await set({ ladder: 'Rapid', 'idle-days': 30 }, anna)).toContain('Changed on Rapid');
  for (const asked of [
    { 'moderator-role': { id: 'x' } },
    { off: 'moderator-role' },
    { 'champion-role': { id: 'admin' } },
  ]) {
    expect(await set(asked, anna)).toContain('Only a member with Manage Server');
  }
  await set({ off: 'moderator-role' });
  expect(await set({}, anna)).toContain('for moderators');
});

test('a channel belongs to one ladder, and the default takes the rest', async () => {
  const { club, set } = await setUp();
  await club.moderator.say('ladder create', { name: 'Blitz', channel: channel('general') });
  await club.moderator.say('ladder create', { name: 'Rapid' });
  expect(await set({ ladder: 'Rapid', name: 'blitz' })).toContain('already has a ladder of that name');
  expect(await set({ ladder: 'Rapid', channel: channel('general') })).toContain('no longer belongs to Blitz');
  expect(await set()).toContain('Settings of Rapid');
  await set({ unbind: channel('general') });
  expect(await set()).toContain('Settings of Blitz');
  await set({ ladder: 'Rapid', default: true, name: 'Slow' });
  expect(await set()).toContain('Settings of Slow');
});

test('the edge follows the side that starts, and earlier games keep their ratings', async () => {
  const { club, anna, ben, set } = await setUp();
  await club.record(anna, ben, '1-0');
  await club.wait(MINUTE);
  expect(await set({ sides: 'red / white' })).toContain('Red starts, then White');
  const [cleo, dan] = club.members('Cleo', 'Dan');
  const asked = await cleo.say('report', { opponent: dan, result: 'loss' });
  expect(asked.labels).toEqual(['Red', 'White', 'Cancel']);
  expect((await cleo.press(asked, 'White')).text).toContain('Dan 1500? → 1538?');
  expect((await anna.say('standings')).text).toMatch(/Anna +1538/);
});

test('naming the same channel again restarts its job', async () => {
  const { club, set } = await setUp();
  await set({ 'log-channel': channel('log') });
  await club.wait(MINUTE);
  expect(await set({ 'log-channel': channel('log') })).toContain('afresh');
  expect((await club.ladder()).configuration.setAt.logChannel).toBeGreaterThanOrEqual(club.now);
});

test('says which part was saved when the second write fails', async () => {
  const { club, set } = await setUp();
  vi.spyOn(club.store.directories, 'edit').mockRejectedValueOnce(new Error('disk is full'));
  const answer = await set({ name: 'Renamed', 'idle-days': 30 });
  expect(answer).toMatch(/30 days.*The rest may not have been saved/s);
  expect(answer).not.toContain('Renamed');
  expect(club.errors.splice(0)).toHaveLength(1);
});

test("a ladder that has stored nothing yet shows its server's language, and tells only of a real change to it", async () => {
  const { club, set } = await setUp();
  const inGermany = (server) =>
    Object.assign(club.member('Mod', { moderator: true, server }), { serverLanguage: 'de', language: 'en' });
  expect(await set({}, inGermany('one'))).toContain('`language` Deutsch');
  expect(await set({ draws: false }, inGermany('one'))).not.toContain('`language`');
  expect(await set({ language: 'en' }, inGermany('two'))).toMatch(/Changed on.*`language` English/s);
});
