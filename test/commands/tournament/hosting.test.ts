import { expect, test } from 'vitest';
import { Obstacle } from '../../../src/commands/core/obstacle.js';
import { fromNightFact } from '../../../src/ladder/competitions/tournaments/format-1-nights.js';
import { attachment, DAY, HOUR, MINUTE, openClub } from '../../club.js';
import { boardsIn, entered, lose, pick, posted, rowsOf } from './hosting.js';

test('a draft is private, can be changed by hand, and is published once', async () => {
  const { club, mod, players, message, draft, show } = await entered('swiss', 7);
  const [anna] = players;
  const two = async (from, label, one, other) => pick(mod, await pick(mod, await mod.press(from, label), one), other);
  const first = await draft();
  expect(first.private).toBe(true);
  expect(boardsIn(first)).toEqual(['Anna-Di', 'Ed-Ben', 'Cy-Flo']);
  expect((await anna.press(message, 'Host')).text).toContain('for moderators');
  expect((await anna.press(first, 'Publish')).text).toContain('for moderators');
  expect((await show()).text).not.toContain(' v ');

  const swapped = await two(first, 'Swap', 'Di', 'Gus');
  expect(boardsIn(swapped)).toEqual(['Anna-Gus', 'Ed-Ben', 'Cy-Flo']);
  expect(swapped.text).toContain('Bye: Di');
  const fixed = await two(await mod.press(swapped, 'Undo my changes'), 'Fix a board', 'Ben', 'Anna');
  const withBye = await pick(mod, await mod.press(fixed, 'Choose the bye'), 'Cy');
  expect(boardsIn(withBye).map((board) => board.split('-').sort().join('-'))).toEqual(['Anna-Ben', 'Di-Flo', 'Ed-Gus']);
  const apart = await two(withBye, 'Keep apart', 'Di', 'Flo');
  expect(apart.text).toMatch(/Di v Gus|Gus v Di/);

  await club.restart();
  expect((await mod.press(first, 'Publish')).text).toContain('The draft has changed since you saw it');
  await club.member('Hal').press(message, 'Join');
  const again = await mod.press(apart, 'Publish');
  expect(again.private).toBe(true);
  expect(boardsIn(again)).toHaveLength(4);
  expect(boardsIn(again)).toContain('Ben-Anna');
  const answers = await Promise.all([mod.press(again, 'Publish'), mod.press(again, 'Publish')]);
  expect(answers.filter(({ notify }) => notify.length)).toHaveLength(1);
  expect((await club.ladder()).tournaments.all[0].rounds).toHaveLength(1);
});

test('a round is taken back only without results, and its old buttons then do nothing', async () => {
  const { club, mod, players, panel, publish } = await entered('swiss', 4);
  const first = await publish();
  const before = await panel();
  await lose(club, first, 'Cy');
  expect((await mod.press(before, 'Take back')).text).toContain('has a result, #1');
  await mod.say('game void', { game: 1 });
  expect((await mod.press(await mod.press(before, 'Take back'), 'Confirm')).text).toContain('is taken back');
  await club.record(players[0], players[2], '1-0', { played: 'today' });
  expect((await club.ladder()).games.get(2).event).toBeUndefined();
  expect((await publish()).text).toContain('Round 1');
  expect((await players[0].press(first, 'I lost')).text).toContain('taken back');
  expect((await mod.say('game log')).text).toContain('took back round 1 of Cup');
});

test('a round that cannot be paired says so, and the host can pair it by hand', async () => {
  const { club, mod, draft, publish } = await entered('swiss', 2);
  expect((await draft()).text).toContain('will run out of opponents');
  await lose(club, await publish(), 'Ben');
  const stuck = await draft();
  expect(stuck.text).toContain('No pairing of this round meets the rules');
  expect(stuck.labels).not.toContain('Publish');
  const fixed = await pick(mod, await pick(mod, await mod.press(stuck, 'Fix a board'), 'Ben'), 'Anna');
  expect(fixed.text).toContain('Ben v Anna 📌 ⚠️ met before');
  expect(fixed.labels).toContain('Publish');
});

test('deadlines bring reminders and a list for the host, and the bot goes on by itself', async () => {
  const { club, mod, players, publish, set, panel } = await entered('swiss', 4, { rounds: 2 });
  const [, ben, , di] = players;
  await set('Settings', { days: 7, automatic: true });
  const first = await publish();
  expect(first.text).toContain('Play by');
  await lose(club, first, 'Cy');
  const news = async (time) => {
    const before = club.posts.length;
    await club.wait(time);
    return club.posts.slice(before).filter(({ text }) => text.includes('Cup'));
  };
  expect(await news(3 * DAY)).toEqual([]);
  expect(await news(DAY)).toMatchObject([{ notify: [di.id, ben.id], text: expect.stringContaining('Di v Ben') }]);
  await club.restart();
  // The second reminder is overtaken by the deadline.
  const [overdue, ...others] = await news(4 * DAY);
  expect(others).toEqual([]);
  expect(overdue).toMatchObject({ notify: [mod.id], text: expect.stringContaining('The deadline has passed') });
  expect(await news(DAY)).toEqual([]);
  await mod.press(await mod.press(await mod.press(overdue, 'Enter results'), 'Forfeits'), '2. Neither');

  const [second] = await news(MINUTE);
  expect(second.text).toContain('Round 2');
  await mod.press(await mod.press(await panel(), 'Take back'), 'Confirm');
  expect(await news(HOUR)).toEqual([]);
  const byHand = await publish();
  expect((await set('Deadline', { time: '2020-01-01' })).text).toContain('That time has passed');
  await lose(club, byHand, ...boardsIn(byHand).map((board) => board.split('-')[1]));
  expect(await news(MINUTE)).toMatchObject([{ text: expect.stringContaining('🏆 1st') }]);
  expect(await news(30 * DAY)).toEqual([]);
});

test('the bot tells the host once if it cannot pair', async () => {
  const { club, mod, publish, set } = await entered('swiss', 2);
  await set('Settings', { automatic: true });
  await lose(club, await publish(), 'Ben');
  await club.wait(MINUTE);
  await club.wait(MINUTE);
  expect(club.posts).toMatchObject([{ notify: [mod.id], text: expect.stringContaining('could not pair') }]);
});

test('the games of an unrated tournament move no rating, however they come in', async () => {
  const { club, players, publish, set, table } = await entered('swiss', 6);
  const [, ben, cy, , ed, flo] = players;
  expect((await set('Settings', { rated: false, clock: '90+30' })).text).toContain('in person · 90+30 · unrated');
  await lose(club, await publish(), 'Di');
  await ben.say('report', { opponent: ed, result: 'win', colour: 'black' });
  await ed.say('report', { opponent: ben, result: 'loss', colour: 'white' });
  await club.record(cy, flo, '1-0');
  await club.record(cy, flo, '0-1');
  await club.restart();
  expect((await club.ladder()).history.games.map(({ number }) => number)).toEqual([4]);
  expect((await table()).slice(0, 3).map((row) => row.split(' ')[2])).toEqual(['1', '1', '1']);
});

test('the host adds members, guests and last time’s players, and a guest’s line passes to the member', async () => {
  const { club, mod, players, panel, publish, table } = await entered('swiss', 2);
  const [cy, zoe] = club.members('Cy', 'Zoe');
  const roster = await mod.press(await panel(), 'Players');
  expect((await mod.choose(roster, cy, players[0])).text).toContain('1 player was added');
  const asked = await mod.fill(await mod.press(roster, 'By name'), { names: 'Old Tom\n\nold tom\nanna' });
  expect(asked.text).toContain('Nobody here is called **old tom**');
  expect((await mod.press(asked, 'Confirm')).text).toContain('**4 in:**');
  const first = await publish();
  expect(boardsIn(first)[0]).toBe('Anna-Cy');
  await lose(club, first, 'Ben', 'Cy');
  await mod.say('player link', { player: 'old tom', member: zoe.mention });
  expect(boardsIn(await publish()).join()).toMatch(/Zoe-Anna|Anna-Zoe/);
  expect(await table()).toHaveLength(4);

  await pick(mod, await mod.press(roster, 'Remove'), 'Ben');
  const next = await mod.say('tournament create', { name: 'Shield', format: 'knockout' });
  const last = await mod.press(await mod.press(next, 'Players'), 'Same as last time');
  expect(last.text).toContain('3 players were added');
  expect((await pick(mod, await mod.press(last, 'From the ladder'), 'Ben')).text).toContain('**4 in:**');
  const several = await cy.say('tournament show');
  expect(several.menu.choices.map(({ label }) => label)).toEqual([
    'Shield · Knockout · Sign-up',
    'Cup · Swiss · Round 2 of 5',
  ]);
  expect((await cy.choose(several, '1')).text).toContain('Cup · Round 2 of 5');
  expect((await mod.say('tournament create', { name: 'cup', format: 'keizer' })).text).toContain('already');
});

test('the suspended and the forgotten forfeit, two entrants can be merged, and an export carries it all', async () => {
  const { club, mod, players, panel, publish, table } = await entered('swiss', 6);
  const [anna, ben, , di] = players;
  const roster = await mod.press(await panel(), 'Players');
  await mod.press(await mod.fill(await mod.press(roster, 'By name'), { names: 'Ann\nTom' }), 'Confirm');
  const first = await publish();
  expect(boardsIn(first)).toEqual(['Anna-Ed', 'Flo-Ben', 'Cy-Ann', 'Tom-Di']);
  await lose(club, first, 'Ed', 'Cy');
  await mod.say('player suspend', { player: ben.mention });
  await di.confirm('account forget');
  await mod.say('player merge', { player: 'Ann', into: anna.mention });
  const rows = await table();
  expect(rows.slice(-2).join()).toMatch(/^- Ben 0.*,- Former player/);
  expect(rows.filter((row) => / Anna 1 /.test(row))).toHaveLength(2);
  const second = await publish();
  expect(second.text.match(/Anna/g)).toHaveLength(1);
  expect(second.text).not.toMatch(/Ben|Former/);

  const [file] = (await mod.say('ladder export', { what: 'everything' })).files;
  const other = club.member('Mia', { moderator: true, server: 'other' });
  await other.confirm('ladder import', { file: attachment(file.name, file.data) });
  expect((await other.say('tournament show')).text).toBe((await mod.say('tournament show')).text);
});

test('a round robin splits into groups by rating, and each has a winner', async () => {
  const { club, mod, players, draft, set, panel } = await entered('round-robin', 5);
  const [anna, ben, cy, di, ed] = players;
  await set('Rules', { groupSize: 3 });
  const order = await pick(mod, await pick(mod, await mod.press(await draft(), 'Swap'), 'Cy'), 'Di');
  expect(order.text).toContain(
    '**Group 1**\n1. Anna 2000\n2. Ben 1900\n3. Di 1700\n**Group 2**\n1. Cy 1800\n2. Ed 1600',
  );
  await mod.press(order, 'Publish');
  expect((await mod.choose(await mod.press(await panel(), 'Players'), club.member('Flo'))).text).toContain(
    'draw is made',
  );
  for (const [winner, loser] of [
    [di, anna],
    [di, ben],
    [anna, ben],
    [ed, cy],
  ])
    await club.record(winner, loser, '1-0');
  expect((await mod.press(await panel(), 'Finish')).text).toContain('Group 1: **Di**\nGroup 2: **Ed**');
});

test("forfeits and byes count in a club night's table and crosstable", async () => {
  const club = await openClub();
  const [anna, ben, cy] = club.members('Anna', 'Ben', 'Cy');
  const signUp = await club.moderator.say('pairings', { name: 'Blitz' });
  await club.moderator.choose(await club.moderator.press(signUp, 'Players'), anna, ben, cy);
  const round = posted(await club.moderator.press(signUp, 'Pair'));
  const [white, black] = boardsIn(round)[0].split('-');
  const bye = /Bye: (\w+)/.exec(round.text)[1];
  await club.record(club.member(white), club.member(black), '0-1', { kind: 'forfeit' });
  for (const { text } of [await anna.press(round, 'Scores'), await anna.say('stats crosstable', { event: 'Blitz' })]) {
    for (const name of [black, bye]) expect(text).toMatch(new RegExp(`${name} .*1/1`));
    expect(text).toMatch(new RegExp(`3 ${white} .*0/1`));
  }
});

test("a member is asked before a night opens, and it never blocks a moderator's", async () => {
  const club = await openClub();
  const [anna, ben] = club.members('Anna', 'Ben');
  const asked = await anna.say('pairings');
  expect(asked.private).toBe(true);
  expect((await club.ladder()).tournaments.all).toEqual([]);
  const signUp = await anna.press(asked, 'Open a night');
  for (const player of [anna, ben]) await player.press(signUp, 'Join');
  const shown = await club.moderator.say('pairings');
  expect(shown.text).toContain('**2 in:** Anna, Ben');
  expect((await club.moderator.press(shown, 'Open a night')).text).toContain('(2) · Sign-up');
  expect((await ben.say('pairings')).text).toContain('(2) · Sign-up');
  expect((await anna.press(signUp, 'Pair')).notify).toHaveLength(2);
});

test('a friendly stays out of a tournament, and a moderator can move a game into one or out of it', async () => {
  const { club, mod, players, publish, table } = await entered('round-robin', 3);
  const [anna, ben] = players;
  await publish();
  const leader = async () => (await table())[0];
  await club.record(ben, anna, '1-0', { kind: 'unrated' });
  expect(await leader()).toBe('1 Anna 0 0');
  await mod.say('game correct', { game: 1, event: 'Cup' });
  expect(await leader()).toBe('1 Ben 1 0');
  await mod.say('game correct', { game: 1, event: 'Blitz' });
  expect(await leader()).toBe('1 Anna 0 0');
});

test('the public sign-up follows what the host does in private', async () => {
  const { club, mod, message, panel } = await entered('swiss', 1);
  await mod.choose(await mod.press(await panel(), 'Players'), club.member('Ben'));
  expect(club.answers.find(({ id }) => id === message.id).text).toContain('**2 in:** Anna, Ben');
});

test('a night that format 1 stored is a tournament, and its posted buttons work', async () => {
  const club = await openClub({
    at: '2026-03-10T22:00Z',
    stored: new URL('../../fixtures/format-1.sqlite', import.meta.url),
  });
  const [night] = (await club.ladder()).tournaments.all;
  expect(night.rules.format).toBe('night');
  const scores = await club.moderator.send({ type: 'press', id: 'night:1:1:scores' }, 'later1');
  expect(scores.text).toMatch(/Friday · Final scores after 1 round\n.*\n.*\n1 Dev +1\/1/);
  const sheet = await club.moderator.send({ type: 'press', id: 'boards:1:1:1' }, 'later2');
  expect(sheet.text).toContain('1. Ben **0-1** Dev');
});

test('a bye scores nothing in a night that format 1 stored, as it did then', async () => {
  const club = await openClub();
  const [anna, ben, cy, di] = club.members('Anna', 'Ben', 'Cy', 'Di');
  await club.record(anna, ben, '1-0');
  await club.store.write({ server: 'club', ladder: 1 }, { now: club.now }, (change) => {
    const [one, two, three] = [anna, ben, cy].map(({ account }) => change.playerFor(account));
    const stored = [
      { type: 'night', event: change.eventNamed('Friday'), host: one },
      ...[one, two, three].map((player) => ({ type: 'attendance', night: 1, player, present: true })),
      { type: 'round', night: 1, boards: [[one, two]], bye: three },
    ];
    for (const fact of stored) change.add(fromNightFact(fact));
  });
  await club.wait(MINUTE);
  await club.record(anna, ben, '1/2-1/2');
  // Di never joined, and had a line all the same.
  await club.record(di, ben, '1-0', { event: 'Friday' });
  const scores = await anna.say('tournament show', { name: 'Friday' });
  expect(rowsOf(scores).map((row) => row.split(' ', 3).join(' '))).toEqual(['1 Di 1/1', '2 Anna ½/1', '2 Ben ½/2']);
  expect((await anna.say('stats crosstable', { event: 'Friday' })).text).toMatch(/^(?!.*Cy).*Di/s);
});

test("the daily cap stops a pair's other games, but not those on a tournament's boards", async () => {
  const { club, mod, players, publish, set, table } = await entered('round-robin', 2);
  const [anna, ben] = players;
  await mod.say('ladder settings', { 'pair-cap': 1 });
  await set('Rules', { cycles: 2 });
  const start = await publish();
  await ben.press(await ben.press(start, 'My games'), '1. I lost');
  await club.wait(HOUR);
  await ben.press(await ben.press(start, 'My games'), 'I lost');
  expect((await table())[0]).toMatch(/^1 Anna 2 /);
  expect((await anna.say('report', { opponent: ben, result: 'draw', colour: 'white' })).text).toContain('cap of 1');
});

test('a post that does not go out is told, and the host moves the posts to another channel', async () => {
  const { club, mod, publish, set, show } = await entered('swiss', 4);
  await set('Settings', { days: 2 });
  await publish();
  club.obstacles.set('general', new Obstacle({ type: 'channel-deleted' }));
  await club.wait(DAY + HOUR);
  mod.channel = 'chess';
  const shown = await show();
  expect(shown.text).toContain("A tournament's post did not go out");
  await mod.press(await mod.press(shown, 'Host'), 'Post here');
  await club.wait(DAY);
  expect(club.posts.at(-1)).toMatchObject({ channel: 'chess', text: expect.stringContaining('deadline has passed') });
});
