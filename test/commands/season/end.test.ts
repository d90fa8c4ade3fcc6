import { expect, test } from 'vitest';
import { Obstacle } from '../../../src/commands/core/obstacle.js';
import { DAY, HOUR, MINUTE, openClub } from '../../club.js';

const ROLE = { id: 'gold' };

/** Anna leads with three wins. Ben beat Cy. */
async function spring() {
  const club = await openClub();
  const [anna, ben, cy] = club.members('Anna', 'Ben', 'Cy');
  for (const [white, black] of [
    [anna, ben],
    [anna, cy],
    [ben, cy],
    [anna, ben],
  ])
    await club.record(white, black, '1-0');
  await club.wait(MINUTE);
  return { club, mod: club.moderator, anna, ben, cy };
}

const resets = async (club) => (await club.ladder()).seasons.resets.map(({ at }) => new Date(at).toISOString());

test("a season ends by itself at midnight on the club's clock, with one final post", async () => {
  const { club, mod, ben } = await spring();
  await mod.say('ladder settings', { timezone: 'Europe/Amsterdam' });
  const plan = await mod.say('season end', { date: '2026-03-05', carry: 'soft', name: 'Summer' });
  expect(plan.text).toContain('Then Summer begins. Every rating moves halfway to 1500.');
  expect((await mod.say('ladder settings')).text).toContain('ends 5 Mar 2026');
  await club.restart();
  await club.wait(DAY + 3 * HOUR + 58 * MINUTE);
  expect(await resets(club)).toEqual([]);
  await club.wait(MINUTE);
  await club.restart();
  await club.wait(HOUR);
  expect(await resets(club)).toEqual(['2026-03-05T23:00:00.000Z']);
  expect(club.posts).toHaveLength(1);
  const [post] = club.posts;
  expect(post.text).toMatch(/4 games, 3 players\n🥇 \*\*Anna\*\* \d+, 3 games\n🥈 Ben \d+, 3 games\n🥉 Cy/);
  expect(post.text).toMatch(/Best performance \(3\+ games\):\*\* Anna played like \d+ \(3\/3\)/);
  expect(post.text).toContain('**Summer has begun.**');
  expect(post.notify).toEqual([]);
  expect((await ben.press(post, 'My season')).text).toContain('You scored 1/3');
  expect((await ben.press(post, 'Final table')).text).toContain('Final table, 5 Mar 2026');
  expect((await ben.press(post, 'Champions')).text).toContain('**Season 1**, to 5 Mar 2026\n🥇 Anna');
});

test('each member gets a picture of their own season, and can show it to everyone', async () => {
  const { club, mod, anna } = await spring();
  const post = await mod.confirm('season reset', { carry: 'soft' });
  await club.record(anna, club.member('Di'), '0-1');
  const own = await anna.press(post, 'My season');
  expect(own.private).toBe(true);
  expect(own.picture.data.subarray(1, 4).toString()).toBe('PNG');
  expect(own.picture.alt).toMatch(/1st of 3.*3\/3 points.*Best win: Ben 1500\? \(#4\).*Longest streak: 3 wins/);
  expect(await anna.press(own, 'Show everyone')).toMatchObject({
    private: false,
    notify: [],
    picture: { alt: own.picture.alt },
  });
  expect((await club.member('Di').press(post, 'My season')).text).toBe('You had no rated games in Season 1.');
});

test('the best of each class is named, by the rating that each came in with', async () => {
  const club = await openClub();
  const players = club.members('Anna', 'Ben', 'Cy', 'Di', 'Eve', 'Flo');
  const [anna, ben, cy, di, eve, flo] = players;
  for (const [index, rating] of [1790, 1780, 1590, 1580].entries()) {
    await club.moderator.say('player seed', { player: players[index].mention, rating });
  }
  await club.wait(MINUTE);
  for (const [winner, loser] of [
    [ben, anna],
    [di, cy],
    [flo, eve],
  ])
    await club.record(winner, loser, '1-0');
  await club.wait(MINUTE);
  const post = await club.moderator.confirm('season reset', { carry: 'keep' });
  expect(post.text).toContain('1600–1799: Ben, 1st\n1400–1599: Di, 3rd\nNewcomers: Flo, 5th');
  expect((await di.press(post, 'My season')).picture.alt).toContain('Best in class: 1400–1599');
});

test('after downtime the reset is dated as planned, and undoing it does not bring it back', async () => {
  const { club, mod, ben, cy } = await spring();
  await mod.say('season end', { date: '2026-03-05 21:00', carry: 'fresh' });
  club.now += 3 * DAY;
  await club.restart();
  await club.record(cy, ben, '1-0');
  await club.wait(MINUTE);
  expect(await resets(club)).toEqual(['2026-03-05T21:00:00.000Z']);
  expect((await ben.say('standings')).text).toMatch(/1 Cy +1538\?/);
  await mod.confirm('season undo');
  await club.restart();
  await club.wait(HOUR);
  expect(await resets(club)).toEqual([]);
  expect(club.posts).toHaveLength(1);
});

test('a final post whose answer was lost is not posted again', async () => {
  const { club, mod } = await spring();
  await mod.say('season end', { date: 'today', carry: 'keep' });
  const { post } = club.outside.servers;
  club.outside.servers.post = (...args) => post(...args).then(() => Promise.reject(new Error('connection lost')));
  await club.wait(DAY);
  expect(club.errors.splice(0)).toHaveLength(1);
  await club.restart();
  await club.wait(HOUR);
  expect(club.posts).toHaveLength(1);
  expect(await resets(club)).toHaveLength(1);
});

test('a reset by hand takes the place of the planned one, until it is undone', async () => {
  const { club, mod } = await spring();
  await mod.say('season end', { date: '2026-03-20', carry: 'fresh' });
  const preview = await mod.say('season reset', { carry: 'keep' });
  expect(preview.text).toContain('takes the place of the reset planned');
  expect((await mod.press(preview, 'Confirm')).text).toContain('🥇 **Anna**');
  expect((await mod.say('season end')).text).toContain('Season 2 has no end date');
  expect((await mod.confirm('season undo')).text).toContain('Season 1 ends <t:');
  await club.wait(20 * DAY);
  expect(await resets(club)).toEqual(['2026-03-21T00:00:00.000Z']);
});

test('an end date can be moved or called off, and bad ones are refused', async () => {
  const { club, mod, anna } = await spring();
  expect((await anna.say('season end', { date: '2026-04-01', carry: 'keep' })).text).toContain('for moderators');
  expect((await mod.say('season end', { date: '2026-03-03', carry: 'keep' })).text).toContain('That has passed');
  expect((await mod.say('season end', { date: '31/3', carry: 'keep' })).text).toContain('Give a real date');
  expect((await mod.say('season end', { date: '2026-04-01' })).text).toContain('Say with `carry`');
  await mod.say('season end', { date: '2026-04-01', carry: 'soft', name: 'Summer' });
  expect((await mod.say('season end', { date: '2026-04-08' })).text).toContain(
    'Summer begins. Every rating moves halfway',
  );
  await mod.say('season end', { date: 'none' });
  await club.wait(50 * DAY);
  expect(await resets(club)).toEqual([]);
});

test('a champion needs the minimum of games that held when the season closed', async () => {
  const { club, mod, anna } = await spring();
  const di = club.member('Di');
  await mod.say('player seed', { player: di.mention, rating: 2200 });
  await club.record(di, anna, '1/2-1/2');
  await mod.say('ladder settings', { 'min-games': 3 });
  expect((await mod.confirm('season reset', { carry: 'keep' })).text).toContain('🥇 **Anna**');
  await mod.say('ladder settings', { 'min-games': 0 });
  expect((await di.say('stats champions')).text).toContain('🥇 Anna');
});

test("the champion's role follows a reset, a correction and an undo", async () => {
  const { club, mod, anna, ben, cy } = await spring();
  const holders = async () => {
    await club.restart();
    await club.wait(MINUTE);
    return [...club.roles];
  };
  await mod.say('ladder settings', { 'champion-role': ROLE });
  expect(await holders()).toEqual([]);
  await mod.confirm('season reset', { carry: 'fresh' });
  expect(await holders()).toEqual([`${anna.id} gold`]);
  for (const game of [1, 4]) await mod.say('game correct', { game, result: '0-1' });
  expect(await holders()).toEqual([`${ben.id} gold`]);
  await club.record(cy, ben, '1-0');
  await mod.confirm('season reset', { carry: 'fresh' });
  expect(await holders()).toEqual([`${cy.id} gold`]);
  await mod.confirm('season undo');
  expect(await holders()).toEqual([`${ben.id} gold`]);
  await mod.say('ladder settings', { 'champion-role': { id: 'crown' } });
  expect(await holders()).toEqual([`${ben.id} crown`]);
  await mod.say('ladder settings', { off: 'champion-role' });
  expect(await holders()).toEqual([]);
});

test('equals share the title, and an empty season leaves it with them', async () => {
  const club = await openClub();
  const [anna, ben] = club.members('Anna', 'Ben');
  await club.moderator.say('ladder settings', { 'champion-role': ROLE });
  await club.record(anna, ben, '1/2-1/2', { neutral: true });
  await club.moderator.confirm('season reset', { carry: 'keep' });
  expect((await club.moderator.confirm('season reset', { carry: 'keep' })).text).toContain('No games were played');
  await club.wait(MINUTE);
  expect([...club.roles]).toEqual([`${anna.id} gold`, `${ben.id} gold`]);
});

test("a role above the bot's is told once, and tried again only when it is set again", async () => {
  const { club, mod, anna } = await spring();
  await mod.say('ladder settings', { 'champion-role': ROLE });
  await mod.confirm('season reset', { carry: 'keep' });
  club.obstacles.set('gold', new Obstacle({ type: 'role-too-high' }));
  await club.wait(MINUTE);
  expect((await mod.say('standings')).text).toMatch(/role did not move.*Drag the bot's role above it/);
  club.obstacles.clear();
  await club.restart();
  await club.wait(DAY);
  expect((await mod.say('standings')).text).not.toContain('role');
  expect([...club.roles]).toEqual([]);
  await mod.say('ladder settings', { 'champion-role': ROLE });
  await club.wait(MINUTE);
  expect([...club.roles]).toEqual([`${anna.id} gold`]);
});

async function crowned() {
  const season = await spring();
  await season.mod.say('ladder settings', { 'champion-role': ROLE });
  await season.mod.confirm('season reset', { carry: 'keep' });
  await season.club.wait(MINUTE);
  return season;
}

test("a forgotten champion loses the role, and no account is in the journal's facts", async () => {
  const { club, mod, anna } = await crowned();
  expect([...(await club.ladder()).notes.marks.values()].join()).not.toContain(anna.id);
  await anna.confirm('account forget');
  await club.wait(MINUTE);
  expect([...club.roles]).toEqual([]);
  expect((await mod.say('stats champions')).text).toMatch(/🥇 Former player \d+ \d+$/);
});

test('a role that Discord will not take off stops neither an erasure nor a deletion, and is told', async () => {
  const [forgetting, deleting] = [await crowned(), await crowned()];
  for (const { club } of [forgetting, deleting]) club.obstacles.set('gold', new Obstacle({ type: 'no-manage-roles' }));
  await forgetting.anna.confirm('account forget');
  await forgetting.club.wait(MINUTE);
  expect((await forgetting.mod.say('stats champions')).text).toMatch(/🥇 Former[\s\S]*Take that role off them by hand/);
  expect((await deleting.mod.confirm('ladder delete')).text).toMatch(/is deleted.*\nI could not take back <@&gold>/);
});

test('a role that two ladders share stays until it is lost on both', async () => {
  const { club, mod, anna, ben, cy } = await crowned();
  const win = async (ladder, champion) => {
    await mod.confirm('season reset', { ladder, carry: 'fresh' });
    await club.wait(MINUTE);
    await club.record(champion, cy, '1-0', { ladder });
    await mod.confirm('season reset', { ladder, carry: 'fresh' });
    await club.wait(MINUTE);
    return [...club.roles];
  };
  await mod.say('ladder create', { name: 'Blitz' });
  await mod.say('ladder settings', { ladder: 'Blitz', 'champion-role': ROLE });
  expect(await win('Blitz', anna)).toEqual([`${anna.id} gold`]);
  expect(await win('Blitz', ben)).toEqual([`${anna.id} gold`, `${ben.id} gold`]);
  expect(await win('Ladder', ben)).toEqual([`${ben.id} gold`]);
  await mod.confirm('ladder delete', { ladder: 'Blitz' });
  expect([...club.roles]).toEqual([`${ben.id} gold`]);
  await mod.confirm('ladder delete');
  expect([...club.roles]).toEqual([]);
});

test('the name of a plan that was called off does not come back with its date', async () => {
  const { club, mod } = await spring();
  await mod.say('season end', { date: '2026-03-31', carry: 'keep', name: 'Summer' });
  await mod.confirm('season reset', { carry: 'keep', name: 'Summer' });
  expect((await mod.say('season end', { date: '2026-03-31', carry: 'keep' })).text).toContain('Season 3 begins');
  await club.wait(30 * DAY);
  expect((await club.ladder()).seasons.all.map(({ name }) => name)).toEqual(['Season 1', 'Summer', 'Season 3']);
});
