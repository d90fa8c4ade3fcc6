import { expect, test } from 'vitest';
import { openClub } from '../../club.js';

test('the days that are suggested for a game skip none when the clocks have changed', async () => {
  // Half past midnight on 31 March in Amsterdam, where 29 March had 23 hours.
  const club = await openClub({ at: '2026-03-30T22:30Z' });
  await club.moderator.say('ladder settings', { timezone: 'Amsterdam' });
  const days = await club.member('Anna').type('report', 'played', '');
  expect(days.slice(0, 4).map(({ value }) => value)).toEqual(['yesterday', '2026-03-29', '2026-03-28', '2026-03-27']);
});
