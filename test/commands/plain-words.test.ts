import { expect, test } from 'vitest';
import { MINUTE, openClub } from '../club.js';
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
