import { expect, test } from 'vitest';
import { DAY, MINUTE, openClub } from '../club.js';
import { importRows } from './imported.js';

test('the log says what became of each claim, and what a reset did', async () => {
  const club = await openClub();
  await importRows(club, [['2026-03-01', 'Anna B', 'Zoe', 1]]);
  const [anna, ben] = club.members('Anna', 'Ben');
  const mod = club.moderator;
  await ben.press(await ben.say('account claim', { player: 'Zoe' }), 'Withdraw');
  await club.wait(MINUTE);
  await anna.say('account claim', { player: 'Anna B' });
  await mod.press(await mod.say('game pending'), 'Approve');
  await club.wait(MINUTE);
  await mod.confirm('season reset', { carry: 'soft' });
  const { text } = await mod.say('game log');
  expect(text).toContain('Ben withdrew their claim.');
  expect(text).toContain("Mod approved Anna's claim.");
  expect(text).toContain('Mod started a new season. Ratings moved halfway back.');
});

test('an event without rated games advises no other period', async () => {
  const club = await openClub();
  const [anna, ben] = club.members('Anna', 'Ben');
  await club.record(anna, ben, '1-0');
  await club.record(ben, anna, '1-0', { event: 'Friendlies', kind: 'unrated' });
  const answer = await anna.say('stats performance', { event: 'Friendlies', period: 'all' });
  expect(answer.text).toBe('That event has no rated games yet.');
});

test('the weekly post has plain words under its headings, and in a week without games the top three and one line', async () => {
  const club = await openClub();
  const [anna, ben, cy, di] = club.members('Anna', 'Ben', 'Cy', 'Di');
  await club.record(anna, ben, '1-0', { neutral: true });
  await club.record(cy, di, '0-1');
  club.now += DAY;
  const { text } = await club.moderator.say('weekly preview');
  expect(text).toMatch(/Best performances\*\*\nDi played like \d+ \(1\/1\)\nAnna played like 1691 \(1\/1\)/);
  expect(text).toContain("**Inflation**\nRatings held level on average. The active players' average is 1500.");
  club.now += 8 * DAY;
  const quiet = await club.moderator.say('weekly preview');
  expect(quiet.text).toMatch(/Games\n1 Di .*\n2 Anna .*\n3 Ben .*\n```\nNo games this week\.$/);
});
