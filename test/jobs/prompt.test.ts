import { expect, onTestFinished, test } from 'vitest';
import { openClub } from '../club.js';

test('a ruling reaches the players without waiting for the minute, and the live board does wait', async () => {
  const club = await openClub();
  const [anna, ben] = club.members('Anna', 'Ben');
  await ben.press(await anna.say('report', { opponent: ben, result: 'win', colour: 'white' }), 'Dispute');
  club.scheduler.start();
  onTestFinished(() => club.scheduler.stop());
  await club.scheduler.tick();
  club.posts.length = 0;
  await club.moderator.say('ladder settings', { 'board-channel': { id: 'board', missing: [] } });
  await club.moderator.say('game void', { game: 1 });
  await expect.poll(() => club.posts.length, { timeout: 30_000 }).toBe(1);
  await club.scheduler.stop();
  expect(club.posts).toMatchObject([{ channel: 'general', notify: [anna.id, ben.id] }]);
});
