import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { t } from '../../../src/text/text.js';
import { openClub } from '../../club.js';

const channel = (id, missing = []) => ({ id, missing });

async function setUp() {
  const club = await openClub();
  const [anna, ben] = club.members('Anna', 'Ben');
  const names = async () => (await club.store.directories.read('club')).ladders.map(({ name }) => name);
  const loss = (more = {}) => anna.say('report', { opponent: ben, result: 'loss', colour: 'white', ...more });
  return { club, anna, ben, mod: club.moderator, names, loss };
}

describe('/ladder create', () => {
  test("takes the empty default's place, and keeps what was set on it", async () => {
    const { club, mod, names } = await setUp();
    await mod.say('ladder settings', { timezone: 'Europe/Amsterdam', 'idle-days': 90 });
    for (const name of ['Go club', 'Blitz']) await mod.say('ladder create', { name });
    await club.restart();
    expect(await names()).toEqual(['Go club', 'Blitz']);
    expect((await club.ladder(1)).settings).toMatchObject({ firstMove: 'black', idleDays: 90 });
    expect((await club.ladder(2)).settings).toMatchObject({ firstMove: 'white', timeZone: 'Europe/Amsterdam' });
  });

  test.each([
    ['Blitz', ['Ladder', 'Blitz']],
    ['Rapid', ['Rapid']],
  ])('after the default was set up for rapid, %s leaves a rapid ladder', async (name, expected) => {
    const { club, mod, names } = await setUp();
    await mod.say('ladder settings', { preset: 'rapid' });
    await mod.say('ladder create', { name });
    expect(await names()).toEqual(expected);
    expect((await club.ladder(1)).settings.siteGames.speeds).toEqual(['rapid']);
  });

  test('speaks the language that the club has chosen', async () => {
    const { club, mod, loss } = await setUp();
    await loss();
    await mod.say('ladder settings', { language: 'nl' });
    await mod.say('ladder create', { name: 'Blitz' });
    expect((await club.ladder(2)).settings.language).toBe('nl');
  });

  test('stands beside a default that has games, and serves its own channel', async () => {
    const { club, anna, mod, names, loss } = await setUp();
    await loss();
    expect((await mod.say('ladder create', { name: 'Rapid', channel: channel('rapid') })).text).toContain('<#rapid>');
    await club.restart();
    expect(await names()).toEqual(['Ladder', 'Rapid']);
    anna.channel = 'rapid';
    expect((await loss()).text).toMatch(/#1 Anna 0-1 Ben.*Ladder: Rapid/s);
    expect((await loss({ ladder: 'ladder', colour: 'black' })).text).toMatch(/#2 Ben 1-0 Anna.*Ladder: Ladder/s);
  });

  test('refuses a taken or empty name, a closed channel, a member, and a 26th ladder', async () => {
    const { anna, mod, names } = await setUp();
    const create = async (options) => (await mod.say('ladder create', options)).text;
    const twice = await Promise.all([create({ name: 'Blitz' }), create({ name: ' BLITZ ' })]);
    expect(twice[1]).toContain('already has a ladder of that name');
    expect(await create({ name: '\u200b' })).toContain('Give the ladder a name');
    expect(await create({ name: 'Go', channel: channel('go', [t('Send Messages')]) })).toContain('Send Messages');
    expect((await anna.say('ladder create', { name: 'Mine' })).text).toContain('for moderators');
    for (let more = 2; more <= 25; more++) await create({ name: `${'*'.repeat(27)}${more}`, preset: 'go' });
    expect(await create({ name: 'One more' })).toContain('25 ladders at most');
    expect(await names()).toHaveLength(25);
    expect((await mod.say('ladder settings')).text).toContain('Other ladders');
  });

  // K is 80, and the side with an edge of 20 expects 0.5288, with one of 60 expects 0.5855.
  test.each([
    ['chess', ['White', 'Black'], 1538],
    ['draughts', ['White', 'Black'], 1538],
    ['go', ['Black', 'White'], 1538],
    ['checkers', ['Black', 'White'], 1538],
    ['football', ['Home', 'Away', 'Neutral ground'], 1533],
  ])('%s asks for %j, and gives the first of them the edge', async (preset, sides, rating) => {
    const { club, anna, ben, mod } = await setUp();
    await mod.say('ladder create', { name: 'Ours', preset });
    const asked = await anna.say('report', { opponent: ben, result: 'win' });
    expect(asked.labels).toEqual([...sides, 'Cancel']);
    await club.restart();
    expect((await ben.press(await anna.press(asked, sides[0]), 'Confirm')).text).toContain(`Anna 1500? → ${rating}?`);
  });

  test('gives nobody an edge on neutral ground', async () => {
    const { anna, ben, mod } = await setUp();
    await mod.say('ladder create', { name: 'Football' });
    const asked = await anna.say('report', { opponent: ben, result: 'loss' });
    expect((await anna.press(asked, 'Neutral ground')).text).toContain('Ben 1500? → 1540?');
  });

  test('asks for no side and takes no draw where the game has none', async () => {
    const { anna, ben, mod } = await setUp();
    await mod.say('ladder create', { name: 'Table tennis', preset: 'win-lose' });
    expect((await anna.say('report', { opponent: ben, result: 'draw' })).text).toContain('no draws');
    const { text } = await anna.say('report', { opponent: ben, result: 'loss' });
    expect(text).toContain('Ben 1500? → 1540?');
    expect(text).not.toMatch(/White|Black/);
  });
});

describe('/ladder delete', () => {
  test('previews, then erases one ladder from the file, and leaves its buttons dead', async () => {
    const { club, anna, mod, names, loss } = await setUp();
    for (const name of ['Blitz', 'Rapid']) await mod.say('ladder create', { name });
    await loss({ ladder: 'Rapid' });
    const zebedee = club.member('Zebedee');
    const waiting = await zebedee.say('report', { opponent: anna, result: 'win', colour: 'white' });
    await mod.press(await mod.say('ladder delete'), 'Cancel');
    const preview = await mod.say('ladder delete');
    expect(preview.text).toMatch(/Delete the ladder Blitz\?.*1 game.*2 players.*will use Rapid/s);
    await club.restart();
    expect((await anna.press(preview, 'Confirm')).text).toContain('for moderators');
    expect((await mod.press(preview, 'Confirm')).text).toContain('Blitz is deleted');

    expect(await names()).toEqual(['Rapid']);
    expect(await club.store.database.keys('club/1/')).toEqual([]);
    for (const file of [club.file, `${club.file}-wal`]) expect(readFileSync(file).includes('Zebedee')).toBe(false);
    await mod.say('ladder create', { name: 'Blitz' });
    await club.wait(0);
    expect((await anna.press(waiting, 'Confirm')).text).toContain('no longer exists');
    expect((await club.ladder(2)).games.all).toHaveLength(1);
  });

  test('will not erase games that the preview did not count', async () => {
    const { club, mod, loss } = await setUp();
    const preview = await mod.say('ladder delete');
    await loss();
    expect((await mod.press(preview, 'Confirm')).text).toContain('changed since the preview');
    expect((await club.ladder()).games.all).toHaveLength(1);
  });

  test('removes a damaged ladder, and a server that loses its last starts over', async () => {
    const { club, mod, loss } = await setUp();
    await loss();
    await club.store.database.set([{ key: 'club/1/entry/1', value: 'garbled' }]);
    await club.restart();
    const preview = await mod.say('ladder delete');
    expect(preview.text).toContain('cannot be read');
    await mod.press(preview, 'Confirm');
    expect(await club.store.addresses()).toEqual([]);
    expect((await loss()).text).toContain('#1 Anna 0-1 Ben');
  });
});

test('a server whose list of ladders comes from a newer release stops, and says to upgrade', async () => {
  const { club, loss } = await setUp();
  await club.store.database.set([{ key: 'club/directory', value: { format: 2 } }]);
  expect((await loss()).text).toContain('upgrade club-ladder');
  expect(club.errors.splice(0)).toHaveLength(1);
});
