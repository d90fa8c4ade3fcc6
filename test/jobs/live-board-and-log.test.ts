import { expect, test, vi } from 'vitest';
import { Obstacle } from '../../src/commands/core/obstacle.js';
import { DAY, HOUR, MINUTE, openClub } from '../club.js';

const channel = (id) => ({ id, missing: [] });

async function clubWith(settings) {
  const club = await openClub();
  const [anna, ben] = club.members('Anna', 'Ben');
  await club.moderator.say('ladder settings', settings);
  await club.wait(MINUTE);
  const calls = { post: vi.spyOn(club.outside.servers, 'post'), edit: vi.spyOn(club.outside.servers, 'edit') };
  return { club, mod: club.moderator, anna, ben, ...calls };
}

test('the live board is one message, edited once for a busy minute and never for a quiet one', async () => {
  const { club, anna, ben, edit } = await clubWith({ 'board-channel': channel('board') });
  expect(club.posts[0].text).toContain('Nobody is in the table yet');
  for (let game = 0; game < 5; game++) await club.record(anna, ben, '1-0');
  await club.restart();
  await club.wait(MINUTE);
  await anna.say('challenge', { opponent: ben });
  await club.wait(HOUR);
  expect(edit).toHaveBeenCalledTimes(1);
  expect(club.posts).toHaveLength(1);
  expect(club.posts[0].text).toMatch(/1 Anna[\s\S]*#5 Anna 1-0 Ben/);
  expect((await ben.press(club.posts[0], 'Full table')).private).toBe(true);
});

test('the board drops a forgotten name and the idle, and then lets the ladder sleep', async () => {
  const { club, anna, ben } = await clubWith({ 'board-channel': channel('board') });
  await club.record(anna, ben, '1-0');
  await club.wait(MINUTE);
  await anna.confirm('account forget');
  await club.wait(MINUTE);
  expect(club.posts[0].text).not.toContain('Anna');
  await club.wait(61 * DAY);
  expect(club.posts[0].text).toContain('As of 4 Mar 2026');
  expect(await club.store.wakes.due(club.now + 365 * DAY)).toEqual([]);
});

test('a board that moves or is switched off says so', async () => {
  const { club, mod } = await clubWith({ 'board-channel': channel('board') });
  await mod.say('ladder settings', { 'board-channel': channel('hall') });
  await club.wait(MINUTE);
  await mod.say('ladder settings', { off: 'board-channel' });
  await club.wait(MINUTE);
  expect(club.posts.map(({ text }) => text)).toEqual([
    'The live board has moved to <#hall>.',
    'The live board is off. `/standings` has the table.',
  ]);
});

test('a deleted board is told once, and comes back when its channel is set again', async () => {
  const { club, mod, anna, ben, edit } = await clubWith({ 'board-channel': channel('board') });
  edit.mockRejectedValue(new Obstacle({ type: 'message-deleted' }));
  const answers = [];
  for (let game = 0; game < 3; game++) {
    answers.push((await club.record(anna, ben, '1-0')).text);
    await club.restart();
    await club.wait(HOUR);
  }
  expect(answers.map((text) => /live board has stopped.*message was deleted/.test(text))).toEqual([false, true, false]);
  expect(edit).toHaveBeenCalledTimes(1);
  await mod.say('ladder settings', { 'board-channel': channel('board') });
  await club.wait(MINUTE);
  expect(club.posts).toHaveLength(2);
  expect(club.posts[1].text).toContain('#3 Anna 1-0 Ben');
});

test('the log channel gets rulings and disputes once, gathered, and no routine reports', async () => {
  const { club, mod, anna, ben } = await clubWith({ 'log-channel': channel('log') });
  await anna.say('report', { opponent: ben, result: 'loss', colour: 'white' });
  await ben.press(await anna.say('report', { opponent: ben, result: 'win', colour: 'black' }), 'Dispute');
  await mod.say('game void', { game: 1, reason: '@everyone wrong club' });
  await club.restart();
  await club.wait(MINUTE);
  await club.restart();
  await club.wait(HOUR);
  expect(club.posts.map(({ reply }) => reply.card.text)).toEqual([
    'Mod changed the log channel.',
    'Ben disputed #2 Ben 0-1 Anna.\nMod voided #1 Anna 0-1 Ben. Reason: @\u200beveryone wrong club',
  ]);
  expect((await anna.press(club.posts[1], 'Full log')).text).toContain('for moderators');
  expect((await mod.press(club.posts[1], 'Full log')).text).toContain('Mod voided #1');
});

test('a log message whose answer was lost is not posted again, and later lines follow', async () => {
  const { club, anna, ben, post } = await clubWith({ 'log-channel': channel('log') });
  post.mockRestore();
  const send = club.outside.servers.post;
  vi.spyOn(club.outside.servers, 'post').mockImplementationOnce((...args) =>
    send(...args).then(() => Promise.reject(new Error('connection lost'))),
  );
  await club.record(anna, ben, '1-0');
  await club.wait(MINUTE);
  expect(club.errors.splice(0)).toHaveLength(1);
  await club.record(anna, ben, '0-1');
  await club.restart();
  await club.wait(HOUR);
  expect(club.posts.slice(1).map(({ reply }) => reply.card.text)).toEqual([
    'Mod recorded #1 Anna 1-0 Ben.',
    'Mod recorded #2 Anna 0-1 Ben.',
  ]);
});

test('a deleted log channel is told once and left alone until another is set', async () => {
  const { club, mod, anna, ben, post } = await clubWith({ 'log-channel': channel('log') });
  club.obstacles.set('log', new Obstacle({ type: 'channel-deleted' }));
  await club.record(anna, ben, '1-0');
  await club.wait(MINUTE);
  expect((await club.record(anna, ben, '0-1')).text).toMatch(/log channel has stopped.*Choose another/);
  await club.restart();
  await club.wait(DAY);
  expect(post).toHaveBeenCalledTimes(1);
  expect((await mod.say('ladder settings', { 'log-channel': channel('audit') })).text).not.toContain('stopped');
  await club.wait(MINUTE);
  expect(club.posts.at(-1).channel).toBe('audit');
});

test('a board whose answer was lost is found again, and brought up to date', async () => {
  const club = await openClub();
  const { post } = club.outside.servers;
  club.outside.servers.post = (...args) => post(...args).then(() => Promise.reject(new Error('connection lost')));
  await club.moderator.say('ladder settings', { 'board-channel': channel('board') });
  await club.wait(MINUTE);
  expect(club.errors.splice(0)).toHaveLength(1);
  await club.record(...club.members('Anna', 'Ben'), '1-0');
  await club.restart();
  await club.wait(HOUR);
  expect(club.posts.map(({ text }) => text)).toEqual([expect.stringContaining('#1 Anna 1-0 Ben')]);
});

test("the board follows its ladder's name, and ends with it", async () => {
  const { club, mod } = await clubWith({ 'board-channel': channel('board') });
  await mod.say('ladder settings', { name: 'Rapid' });
  await club.wait(MINUTE);
  expect(club.posts[0].text).toMatch(/^Rapid\n/);
  await mod.confirm('ladder delete');
  await club.wait(MINUTE);
  expect(club.posts).toMatchObject([{ text: 'This board has ended, and its ladder is gone.', buttons: [] }]);
});

test('a change of name, channels or moderator role is logged on each ladder that it touches', async () => {
  const { club, mod } = await clubWith({ name: 'Rapid', channel: channel('hall'), 'log-channel': channel('log') });
  await mod.say('ladder create', { name: 'Blitz', channel: channel('hall') });
  await mod.say('ladder settings', { ladder: 'Blitz', name: 'Speed', 'moderator-role': { id: 'staff' } });
  await club.wait(MINUTE);
  expect(club.posts.map(({ reply }) => reply.card.text)).toEqual([
    "Mod changed the log channel.\nMod changed the ladder's name and the ladder's channels.",
    "Mod changed the ladder's channels.\nMod changed the moderator role.",
  ]);
});

test("a ladder's log channel says who deleted it", async () => {
  const { club, mod } = await clubWith({ 'log-channel': channel('log') });
  await mod.confirm('ladder delete');
  expect(club.posts.at(-1)).toMatchObject({ channel: 'log', text: 'Ladder\nMod deleted this ladder.' });
});
