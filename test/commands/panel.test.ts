import { expect, test } from 'vitest';
import { DAY, openClub, WEEK } from '../club.js';

async function withPanel() {
  const club = await openClub();
  const [anna, ben, cy, di] = club.members('Anna', 'Ben', 'Cy', 'Di');
  return { club, anna, ben, cy, di, panel: await club.moderator.say('ladder panel') };
}

test('the panel stays with its ladder in any channel, and what it shows is private', async () => {
  const { club, anna, ben } = await withPanel();
  await club.record(anna, ben, '1-0');
  await club.moderator.say('ladder create', { name: 'Pool', preset: 'win-lose' });
  const panel = await club.moderator.say('ladder panel', { ladder: 'Pool' });
  expect(panel.labels).toEqual(['Report', 'Find a game', 'Standings', 'My profile']);
  expect((await anna.press(panel, 'My profile')).text).toContain('no games here');
  const form = await anna.press(panel, 'Report');
  expect(form.form.fields.map(({ name }) => name)).toEqual(['opponent', 'result', 'score']);
  await club.restart();
  expect((await anna.fill(form, { opponent: ben, result: 'draw' })).text).toContain('no longer offered');
  const report = await anna.fill(form, { opponent: ben, result: 'loss', score: '2-5' });
  expect(report).toMatchObject({ private: false, text: expect.stringContaining('#1 Ben beat Anna 5-2') });
  for (const label of ['Standings', 'My profile']) {
    expect(await anna.press(panel, label)).toMatchObject({ private: true, text: expect.stringContaining('Pool') });
  }
});

test('the first Accept takes an open challenge', async () => {
  const { club, anna, ben, cy } = await withPanel();
  const open = await anna.say('challenge');
  await anna.say('challenge');
  expect((await anna.press(open, 'Accept')).text).toContain('your own');
  expect((await ben.press(open, 'Withdraw')).private).toBe(true);
  await club.restart();
  const [first, second] = await Promise.all([ben.press(open, 'Accept'), cy.press(open, 'Accept')]);
  expect(first.notify).toEqual([anna.id]);
  expect(second.text).toContain('Someone else was quicker');
  expect((await ben.press(first, 'I lost')).text).toContain('#1 Ben 0-1 Anna');
  const { challenges } = await club.ladder();
  expect([challenges.open.length, challenges.all.length]).toEqual([1, 1]);
});

test.each([
  ['is withdrawn', ({ anna }, open) => anna.press(open, 'Withdraw')],
  ['expires', ({ club }) => club.wait(3 * DAY)],
  ['is by someone since suspended', ({ club, anna }) => club.moderator.say('player suspend', { player: anna.mention })],
  ['is by someone since forgotten', ({ anna }) => anna.confirm('account forget')],
])('an open challenge that %s is not listed, and cannot be taken', async (_, end) => {
  const all = await withPanel();
  const { anna, ben, panel } = all;
  const open = await anna.say('challenge');
  expect((await ben.press(panel, 'Find a game')).labels).toEqual(['Play Anna', 'Ask anyone']);
  await end(all, open);
  expect((await ben.press(panel, 'Find a game')).labels).toEqual(['Ask anyone']);
  expect(await ben.press(open, 'Accept')).toMatchObject({
    labels: [],
    text: expect.stringContaining('no longer looking'),
  });
});

test('Find a game suggests active members: the most even first, and those just met last', async () => {
  const { club, anna, ben, cy, di, panel } = await withPanel();
  const [idle, eve] = club.members('Idle', 'Eve');
  await club.record(idle, anna, '1/2-1/2');
  for (let game = 0; game < 6; game++) {
    club.now += 2 * WEEK;
    await club.record(cy, eve, '1-0');
  }
  await club.record(di, ben, '1/2-1/2');
  await club.record(anna, ben, '1/2-1/2');
  await eve.say('challenge');
  const found = await anna.press(panel, 'Find a game');
  expect(found.labels).toEqual(['Play Eve', 'Challenge Di', 'Challenge Cy', 'Challenge Ben', 'Ask anyone']);
  expect(await anna.press(found, 'Play Eve')).toMatchObject({ private: false, notify: [eve.id] });
  expect(await anna.press(found, 'Challenge Di')).toMatchObject({ private: false, notify: [di.id] });
});

test('a profile leads on to the games, the odds and a challenge', async () => {
  const { club, anna, ben } = await withPanel();
  await club.record(anna, ben, '1-0', { event: 'Spring Open' });
  await anna.say('report', { opponent: ben, result: 'loss', colour: 'black', link: 'https://example.org/g/1' });
  const profile = await anna.say('profile');
  const games = await ben.press(profile, 'Games');
  expect(games.text).toContain('#1 Anna 1-0 Ben\n-# +38 · Spring Open');
  expect(games.text).toContain(' · [example.org](<https://example.org/g/1>)');
  expect((await ben.say('games')).text).toContain('+38 / −38');
  expect(await ben.press(profile, 'Odds')).toMatchObject({
    private: true,
    text: expect.stringMatching(/Ben.* v .*Anna/),
  });
  expect((await anna.choose(await anna.press(profile, 'Odds'), ben)).text).toMatch(/Anna.* v .*Ben/);
  expect((await anna.press(profile, 'Challenge')).labels).toContain('Ask anyone');
  expect((await ben.press(profile, 'Challenge')).notify).toEqual([anna.id]);
});
