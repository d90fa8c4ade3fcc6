import { expect, test } from 'vitest';
import { greet } from '../../../src/jobs/greeting.js';
import { attachment, DAY, openClub } from '../../club.js';

const channel = (id, missing = []) => ({ id, missing });

async function greeted() {
  const club = await openClub();
  await greet(club.store, club.outside, { server: 'club', channel: 'welcome', joinedAt: club.now });
  return { club, greeting: club.posts[0] };
}

test('a server that added the bot long ago is not greeted', async () => {
  const { club } = await greeted();
  await greet(club.store, club.outside, { server: 'old', channel: 'old', joinedAt: club.now - DAY });
  expect(club.posts.map((post) => post.channel)).toEqual(['welcome']);
});

test('Set up is for moderators, stores all or nothing, and leads to the import and the panel', async () => {
  const { club, greeting } = await greeted();
  const mod = club.moderator;
  expect((await club.member('Anna').press(greeting, 'Set up')).text).toContain('for moderators');
  const form = await mod.press(greeting, 'Set up');
  expect((await mod.fill(form, { game: 'go', timezone: 'Atlantis' })).text).toContain('not a time zone');
  expect((await club.ladder()).length).toBe(0);

  const ready = await mod.fill(form, { game: 'win-lose', timezone: 'são paulo', day: 'off' });
  expect((await club.ladder()).settings).toMatchObject({
    sides: null,
    timeZone: 'America/Sao_Paulo',
    weekly: { on: false },
  });
  const file = attachment('games.csv', 'date,white,black,result\n2026-01-05,Ada,Bo,1-0\n');
  await mod.press(await mod.fill(await mod.press(ready, 'Import results'), { file }), 'Confirm');
  expect((await mod.say('games')).text).toContain('Ada beat Bo');
  expect((await mod.press(ready, 'Post the panel')).labels).toContain('Find a game');
});

test('every topic opens filled in, and changes nothing unless something is changed', async () => {
  const club = await openClub();
  const mod = club.moderator;
  await mod.say('ladder settings', {
    sides: 'Black, White',
    speeds: 'blitz, rapid',
    'log-channel': channel('log'),
    'champion-role': { id: 'champion' },
  });
  const overview = await mod.say('ladder settings');
  const { length } = await club.ladder();
  for (const topic of ['Place', 'Games', 'Standings', 'Lichess and Chess.com', 'Posts']) {
    expect((await mod.fill(await mod.press(overview, topic))).text).toContain('already set that way');
  }
  expect((await club.ladder()).length).toBe(length);

  const fill = async (topic, given) => mod.fill(await mod.press(overview, topic), given);
  await fill('Games', { draws: false, 'pair-cap': 3 });
  await fill('Posts', { 'log-channel': undefined, 'board-channel': channel('board') });
  await fill('Weekly post', { day: 'friday', time: '6pm' });
  expect((await fill('Place', { name: 'Lunch' })).text).toContain('Changed on Lunch');
  expect((await club.ladder()).settings).toMatchObject({
    draws: false,
    pairCap: 3,
    logChannel: null,
    boardChannel: 'board',
    weekly: { day: 'friday', time: '18:00' },
  });
});

test('a moderator by role is not offered the roles, and so cannot clear them', async () => {
  const club = await openClub();
  await club.moderator.say('ladder settings', {
    'moderator-role': { id: 'arbiter' },
    'champion-role': { id: 'champion' },
  });
  const anna = Object.assign(club.member('Anna'), { roles: ['arbiter'] });
  const form = await anna.press(await anna.say('ladder settings'), 'Standings');
  expect(form.form.fields.map(({ name }) => name)).toEqual(['min-games', 'idle-days']);
  await anna.fill(form, { 'min-games': 4 });
  expect((await club.ladder()).settings).toMatchObject({ minGames: 4, championRole: 'champion' });
});
