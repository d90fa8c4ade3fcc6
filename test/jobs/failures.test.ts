// What goes wrong for one message, channel or server stops nothing else.
import { expect, test } from 'vitest';
import { Unsendable } from '../../src/commands/core/obstacle.js';
import { RateLimited } from '../../src/commands/core/outside.js';
import { inEnglish } from '../../src/text/render.js';
import { DAY, MINUTE, openClub } from '../club.js';

async function report(club, winner, { server = 'club', channel = 'general' } = {}) {
  const reporter = Object.assign(club.member(winner, { server }), { channel });
  await reporter.say('report', { opponent: club.member('Zoe', { server }), result: 'win', colour: 'white' });
}

const reminded = (club) => club.posts.map(({ text }) => /#\d+ \w+/.exec(text)?.[0]);

/** Puts `act` in the place of sending any message that names `name`. */
function intercept(club, name, act) {
  const { servers } = club.outside;
  const { post } = servers;
  servers.post = (channel, message, once) =>
    inEnglish(message.text ?? '').includes(name) ? act() : post(channel, message, once);
  return () => Object.assign(servers, { post });
}

test('a reminder that can never be sent is given up, and the later ones in its channel go out', async () => {
  const club = await openClub();
  for (const winner of ['Anna', 'Ben']) await report(club, winner);
  intercept(club, 'Anna', () => Promise.reject(new Unsendable('general')));
  await club.wait(DAY + MINUTE);
  expect(reminded(club)).toEqual(['#2 Ben']);
  await club.wait(DAY);
  expect(club.errors.splice(0)).toHaveLength(1);
  expect((await club.moderator.say('standings')).text).toContain('Discord refused one of my messages in <#general>');
});

test('a reminder that fails for another reason blocks no later one, and is tried again', async () => {
  const club = await openClub();
  for (const winner of ['Anna', 'Ben']) await report(club, winner);
  const mend = intercept(club, 'Anna', () => Promise.reject(new Error('Discord answered 500')));
  await club.wait(DAY + MINUTE);
  expect(reminded(club)).toEqual(['#2 Ben']);
  expect(club.errors.splice(0)).toHaveLength(1);
  mend();
  await club.wait(MINUTE);
  expect(reminded(club)).toEqual(['#2 Ben', '#1 Anna']);
});

test('every error of a visit is logged, with its job', async () => {
  const club = await openClub();
  await club.record(...club.members('Cleo', 'Dev'), '1-0');
  for (const winner of ['Anna', 'Ben']) await report(club, winner);
  club.obstacles.set('general', new Error('Discord is down'));
  await club.wait(6 * DAY);
  expect(club.errors.splice(0).map(({ job }) => job)).toEqual(['reminders', 'reminders', 'weekly post']);
});

test('a rate-limited channel waits for its limit, and no other channel waits with it', async () => {
  const club = await openClub();
  await report(club, 'Anna', { channel: 'limited' });
  await report(club, 'Ben');
  club.obstacles.set('limited', new RateLimited(10 * MINUTE));
  await club.wait(DAY + MINUTE);
  club.obstacles.clear();
  await club.wait(9 * MINUTE);
  expect(reminded(club)).toEqual(['#2 Ben']);
  await club.wait(MINUTE);
  expect(reminded(club)).toEqual(['#2 Ben', '#1 Anna']);
});

test("a post that hangs holds up no other server's jobs, now or in later minutes", async () => {
  const club = await openClub();
  await report(club, 'Anna');
  club.now += 5 * MINUTE;
  await report(club, 'Ben', { server: 'other' });
  const answers = [];
  intercept(club, 'Anna', () => new Promise((resolve) => answers.push(resolve)));
  const first = club.wait(DAY - MINUTE);
  await expect.poll(() => answers.length).toBe(1);
  const second = club.wait(2 * MINUTE);
  await expect.poll(() => reminded(club)).toEqual(['#1 Ben']);
  answers[0]('id');
  await Promise.all([first, second]);
  expect(answers).toHaveLength(1);
});
