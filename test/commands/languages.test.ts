import { expect, test } from 'vitest';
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
