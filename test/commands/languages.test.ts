import { expect, test } from 'vitest';
import { languageOf } from '../../src/text/catalogues.js';
import { nth } from '../../src/text/figures.js';
import { render } from '../../src/text/render.js';
import { DAY, openClub, WEEK } from '../club.js';

test('a public answer follows the ladder, and a private one its reader', async () => {
  const club = await openClub();
  const [anna, ben] = club.members('Anna', 'Ben');
  await club.moderator.say('ladder settings', { language: 'de' });
  anna.language = 'nl';
  expect((await anna.say('report', { opponent: ben, result: 'win', colour: 'white' })).labels).toContain('Bestätigen');
  expect((await anna.say('report', { opponent: anna, result: 'win', colour: 'white' })).text).toContain('jezelf');
  // We do not have Ben's language.
  expect((await ben.say('report', { opponent: ben, result: 'win', colour: 'white' })).text).toContain('selbst');
});

test("a new ladder starts in its server's language, and keeps it for its posts", async () => {
  const club = await openClub();
  const [anna, ben] = club.members('Anna', 'Ben');
  anna.serverLanguage = 'nl';
  expect((await anna.say('standings')).text).toContain('partijen');
  await anna.say('report', { opponent: ben, result: 'loss', colour: 'white' });
  await club.restart();
  await club.wait(WEEK);
  expect(club.posts.at(-1).text).toMatch(/inflatie/i);
});

test('a moderator can choose English first thing in a German server', async () => {
  const club = await openClub();
  club.moderator.serverLanguage = 'de';
  await club.moderator.say('ladder settings', { language: 'en' });
  expect((await club.moderator.say('standings')).text).toContain('No games yet');
});

test('a ladder of the first release stays English', async () => {
  const club = await openClub({ at: '2026-12-01', stored: new URL('../fixtures/format-1.sqlite', import.meta.url) });
  club.moderator.serverLanguage = 'de';
  expect((await club.moderator.say('standings')).text).toContain('Rating');
  expect((await club.ladder()).settings.language).toBe('en');
});

test.each([
  ['gestern', 1],
  ['Vorgestern 19:00', 2],
  ['gisteren 19.00', 1],
  ['eergisteren', 2],
  ['Yesterday 7pm', 1],
])('a game can have been played %s', async (played, daysAgo) => {
  const club = await openClub({ at: '2026-03-04T19:00Z' });
  const [anna, ben] = club.members('Anna', 'Ben');
  await anna.say('report', { opponent: ben, result: 'loss', colour: 'white', played });
  const hoursEarlier = /\d/.test(played) ? 0 : 7;
  expect((await club.ladder()).games.get(1).at).toBe(club.now - daysAgo * DAY - hoursEarlier * 3_600_000);
});

async function clubIn(serverLanguage, settings = undefined) {
  const club = await openClub();
  const [anna, ben] = club.members('Anna', 'Ben');
  for (const member of [club.moderator, anna, ben]) member.serverLanguage = serverLanguage;
  if (settings) await club.moderator.say('ladder settings', settings);
  return { club, anna, ben };
}

test.each([
  ['de', { preset: 'chess' }, 'Remis'],
  ['de', { preset: 'football' }, 'Unentschieden'],
  ['nl', { preset: 'draughts' }, 'Remise'],
  ['nl', { sides: 'Wit, Zwart' }, 'Remise'],
  ['nl', { sides: 'none' }, 'Remise'],
  ['nl', { preset: 'no-sides' }, 'Gelijkspel'],
  ['nl', { sides: 'Rood, Geel' }, 'Gelijkspel'],
])('in %s, a draw with %j is %s', async (language, settings, word) => {
  const { anna, ben } = await clubIn(language, settings);
  const challenge = await anna.say('challenge', { opponent: ben });
  expect((await ben.press(challenge, challenge.labels[0])).labels).toContain(word);
});

test("a private reply has the reader's language, and the words of the ladder's game", async () => {
  const { anna, ben } = await clubIn('en', { preset: 'win-lose' });
  anna.language = 'nl';
  expect((await anna.say('report', { opponent: ben, result: 'draw' })).text).toContain('geen gelijkspel');
});

test.each([
  [undefined, 'heeft wit.'],
  [{ sides: 'Oranje, Blauw' }, 'heeft Oranje.'],
])("in mid-sentence, Dutch drops the capital of a side's name unless the club typed it", async (settings, words) => {
  const { anna, ben } = await clubIn('nl', settings);
  expect((await anna.say('challenge', { opponent: ben })).text).toContain(words);
});

test('German words a rank apart from a count', async () => {
  const { anna, ben } = await clubIn('de');
  await anna.say('report', { opponent: ben, result: 'loss', colour: 'white' });
  expect((await anna.say('profile')).text).toContain('Platz 2');
  expect(render(nth(50), languageOf('de'))).toBe('50.');
});

test("a German server's first ladder has a German name, and still gives way to a real one", async () => {
  const { club } = await clubIn('de');
  expect((await club.moderator.say('ladder panel')).text).toContain('**Rangliste**');
  await club.moderator.say('ladder create', { name: 'Blitz' });
  expect((await club.store.directories.read('club')).ladders.map(({ name }) => name)).toEqual(['Blitz']);
});

test('a moderator can name it Ladder all the same', async () => {
  const { club } = await clubIn('de', { name: 'Ladder' });
  expect((await club.moderator.say('ladder panel')).text).toContain('**Ladder**');
});
