// Each format from its sign-up to its end, with a dropout, a correction and a restart. Tables are worked out by hand.
import { expect, test } from 'vitest';
import { finish } from '../../../src/engine/work.js';
import { readTournament } from '../../../src/pages/tournament.js';
import { DAY, MINUTE } from '../../club.js';
import { boardsIn, entered, lose, pick, posted, rowsOf } from './hosting.js';

test('a Swiss, with a half-point bye, a late entry and a forfeit', async () => {
  const { club, mod, players, message, panel, publish, set, table } = await entered('swiss', 6, { rounds: 3 });
  const [anna, ben, , , ed, flo] = players;
  await set('Prizes', { classes: 'U1750' });
  const first = await publish();
  expect(boardsIn(first)).toEqual(['Anna-Di', 'Ed-Ben', 'Cy-Flo']);
  expect(first.notify).toHaveLength(6);
  await lose(club, first, 'Di', 'Ben', 'Flo');
  await mod.say('game correct', { game: 2, result: '0-1' });
  expect((await ed.choose(await ed.press(first, 'Skip a round'), '2')).text).toBe('Round 2: away, for half a point');
  await flo.press(first, 'Leave');
  expect((await anna.say('tournament show')).text).toMatch(/\(\d\) Flo .*In brackets: has left/s);
  await club.member('Gus').press(first, 'Join');

  await club.restart();
  const second = await publish();
  expect(boardsIn(second)).toEqual(['Ben-Anna', 'Gus-Cy']);
  expect(second.text).toContain('Bye: Di');
  await lose(club, second, 'Ben');
  await mod.press(await mod.press(await mod.press(second, 'Enter results'), 'Forfeits'), '2. Cy');
  expect((await ben.press(await ben.say('tournament show'), 'Chances')).text).toMatch(/1 Anna +\d\d%/);

  const third = await publish();
  expect(boardsIn(third)).toEqual(['Anna-Cy', 'Di-Ben', 'Gus-Ed']);
  await lose(club, third, 'Cy', 'Di', 'Ed');
  const final = posted(await mod.press(await panel(), 'Finish'));
  expect(final.text).toContain('🏆 1st: **Anna**\n2nd: **Cy**\n3rd: **Ben**\nBest under 1750: **Di**');
  // Anna met Di (1), Ben (2) and Cy (2). Flo's two rounds after leaving count as draws for Cy's Buchholz.
  expect(await table()).toEqual([
    '1 Anna 3 4 5 5',
    '2 Cy 2 4 5 2',
    '3 Ben 2 4 4½ 1½',
    '4 Di 1 5 6 1',
    '5 Gus 1 1½ 2½ ½',
    '6 Ed ½ 3 3½ ¼',
    '7 Flo 0 2 2 0',
  ]);
  expect((await club.ladder()).games.all.map(({ event }) => event)).toEqual(Array(8).fill(0));
  expect((await anna.say('profile')).text).toMatch(/🏆.*Cup/);
  expect((await anna.say('stats champions')).text).toContain('**Cup**, 4 Mar 2026\n🏆 Anna');
  expect((await anna.say('stats crosstable', { event: 'Cup' })).picture.name).toBe('crosstable.png');
  expect((await anna.press(message, 'Leave')).text).toBe('That tournament is over.');

  const [file] = (await mod.press(await panel(), 'TRF file')).files;
  expect(file.data.toString()).toMatch(/001 +5 +Ed +1600 +0.5 +6 +2 w 0 +0000 - H +7 b 0/);
});

test('a double round robin, played in any order', async () => {
  const { club, mod, players, panel, publish, set, table, show } = await entered('round-robin', 4);
  const [anna, ben, cy, di] = players;
  await set('Rules', { cycles: 2 });
  const start = await publish();
  expect(start.notify).toHaveLength(4);
  expect(boardsIn(await anna.press(start, 'Rounds'))).toEqual(['Anna-Di', 'Ben-Cy']);
  expect(
    (await club.member('Ed').press(await mod.say('tournament create', { name: 'Other', format: 'swiss' }), 'Join'))
      .text,
  ).toContain('1 in');
  expect((await set('Rules', { cycles: 1 })).text).toContain('The draw rests on these rules');

  // The colours say which of their two boards a game is for.
  await ben.say('report', { opponent: anna, result: 'loss', colour: 'white' });
  const own = await ben.press(start, 'My games');
  expect(own.text).toContain('Ben **0-1** Anna · round 5');
  expect(own.text).toContain('3. Anna v Ben · round 3');
  await ben.press(own, '3. I lost');
  await club.record(di, ben, '1-0');
  await club.restart();
  await club.record(anna, cy, '1-0');
  await club.record(cy, anna, '1-0');
  await mod.say('game correct', { game: 5, result: '1/2-1/2' });

  // Di leaves with one game of six played, so that game drops out of the table.
  expect((await di.press(await di.press(start, 'Leave'), 'Confirm')).text).toContain('Di has left Cup');
  await club.record(ben, cy, '1-0');
  await club.record(cy, ben, '1/2-1/2');
  expect((await show()).text).toContain('Every result is in.');
  expect(posted(await mod.press(await panel(), 'Finish')).text).toContain('1st: **Anna**');
  expect(await table()).toEqual(['1 Anna 3½ 4½', '2 Ben 1½ 1½', '3 Cy 1 2½', '4 Di 0 0']);
});

test('a knockout of two-game ties, with byes, a decider and a walkover', async () => {
  const { club, mod, players, panel, publish, set, show, table } = await entered('knockout', 6);
  const [anna, ben, cy, di, ed, flo] = players;
  await set('Rules', { games: 2 });
  const quarters = await publish();
  expect(quarters.text).toContain('Cup · Quarter-finals');
  expect(boardsIn(quarters)).toEqual(['Di-Ed', 'Ed-Di', 'Cy-Flo', 'Flo-Cy']);
  expect(quarters.text).toContain('Bye: Anna, Ben');
  const asked = await flo.press(quarters, 'I lost');
  expect(asked.text).toContain('Which game was it?');
  await flo.press(await flo.press(asked, '1. I lost'), 'I lost');
  await club.record(di, ed, '1-0');
  await club.record(ed, di, '1-0');
  expect((await mod.press(await panel(), 'Pair round 2')).text).toBe('1 tie is not decided yet.');

  await club.restart();
  await club.wait(MINUTE);
  const [decider] = club.posts;
  expect(decider).toMatchObject({ text: expect.stringContaining('Di v Ed, decider'), notify: [di.id, ed.id] });
  await di.press(await di.press(decider, 'My games'), 'I lost');
  const semis = await publish();
  expect(boardsIn(semis)).toEqual(['Ed-Anna', 'Anna-Ed', 'Cy-Ben', 'Ben-Cy']);

  // The semi-finals are published, so Ed stays in them.
  await mod.say('game correct', { game: 5, result: '1-0' });
  await ben.press(await ben.press(semis, 'Leave'), 'Confirm');
  await club.record(ed, anna, '0-1');
  await club.record(anna, ed, '1/2-1/2');
  expect((await anna.press(await show(), 'Chances')).text).toMatch(/1 Anna +[5-9]\d%\n1 Cy +\d+%\n3 Ben +<1%/);
  expect(boardsIn(await publish())).toEqual(['Anna-Cy', 'Cy-Anna']);
  await club.record(anna, cy, '0-1');
  await club.record(cy, anna, '1-0');
  const final = await mod.press(await panel(), 'Finish');
  // Ben shares third place, but left without playing.
  expect(final.text).toContain('🏆 1st: **Cy**\n2nd: **Anna**\n3rd: **Ed**\n');
  expect(final.picture.name).toBe('bracket.png');
  expect((await table()).map((row) => row.slice(0, -5))).toEqual(['1 Cy', '2 Anna', '3 Ben', '3 Ed', '5 Di', '5 Flo']);
});

test('a Keizer pairs whoever is here, and scores the season anew each round', async () => {
  const { club, mod, players, message, panel, draft, publish, set, table } = await entered('keizer', 5, { rounds: 2 });
  const [anna, ben, cy, di, ed] = players;
  await set('Rules', { top: 50, bottom: 10 });
  await set('Shares', { excused: '0,4', bye: '¾', duty: '50%' });
  expect((await draft()).text).toContain('two players who are here');
  for (const player of [anna, ben, di]) await player.press(message, 'I am here');
  await cy.choose(await cy.press(message, 'Skip a round'), '1');
  const absences = await mod.press(await mod.press(await panel(), 'Players'), 'Absences');
  await pick(mod, await mod.fill(absences, { mark: 'duty' }), 'Ed');
  const first = await publish();
  expect(boardsIn(first)).toEqual(['Ben-Anna']);
  await lose(club, first, 'Ben');
  await mod.say('game correct', { game: 1, result: '1-0' });
  // The values are 50, 40, 30, 20 and 10. Di has the bye, Cy is excused and Ed is on duty.
  expect(await table()).toEqual([
    '1 Ben 90.0 40.0 1',
    '2 Anna 50.0 50.0 1',
    '3 Cy 42.0 30.0 0',
    '4 Di 35.0 20.0 0',
    '5 Ed 15.0 10.0 0',
  ]);

  await ed.press(first, 'Leave');
  await club.restart();
  await mod.press(await mod.press(await mod.press(await panel(), 'Players'), 'Who is here'), 'All but the excused');
  const second = await publish();
  expect(boardsIn(second)).toEqual(['Cy-Ben', 'Anna-Di']);
  await lose(club, second, 'Ben', 'Di');
  await mod.press(await panel(), 'Finish');
  // Now Ben is worth 50 and Anna 40, also in the first round's game.
  expect(await table()).toEqual([
    '1 Cy 92.0 30.0 1',
    '2 Ben 90.0 50.0 2',
    '3 Anna 60.0 40.0 2',
    '4 Di 35.0 20.0 1',
    '5 Ed 15.0 10.0 0',
  ]);
});

test('a position ladder, with a win, a refusal and a challenge that nobody answers', async () => {
  const { club, mod, players, panel, publish, set, table } = await entered('ladder', 5);
  const [anna, ben, cy, di, ed] = players;
  const order = async () => (await table()).map((row) => row.split(' ')[1]).join(' ');
  const start = await publish();
  const challenge = async (player, label) => posted(await pick(player, await player.press(start, 'Challenge'), label));
  expect((await anna.press(start, 'Challenge')).text).toContain('at the top');
  expect((await ed.press(start, 'Challenge')).menu.choices.map(({ label }) => label)).toEqual([
    '2. Ben',
    '3. Cy',
    '4. Di',
  ]);

  const first = await challenge(ed, '2. Ben');
  expect(first.notify).toEqual([ben.id]);
  expect((await cy.press(start, 'Challenge')).text).toContain('Ben has a challenge open.');
  expect((await ed.press(first, 'Accept')).text).toContain('Your opponent has to answer');
  expect((await panel()).labels).not.toContain('Take back');
  const accepted = await ben.press(first, 'Accept');
  expect(accepted.text).toContain(`${ed.mention}, Ben accepts. Ben has White.`);
  expect(accepted.notify).toEqual([ed.id]);
  const lost = await ben.press(accepted, 'I lost');
  expect(lost.text).toContain('Ed (2nd) has taken the place of Ben (3rd).');
  expect(await order()).toBe('Anna Ed Ben Cy Di');
  expect((await ben.press(start, 'Challenge')).text).toContain('You have just played Ed');

  await set('Rules', { move: 'swap', answerDays: 4 });
  const second = await challenge(di, '2. Ed');
  await ed.press(await ed.press(second, 'Decline'), 'Confirm');
  expect(await order()).toBe('Anna Di Ben Cy Ed');
  await club.member('Flo').press(start, 'Join');
  await challenge(cy, '1. Anna');
  await club.restart();
  await club.wait(2 * DAY + MINUTE);
  expect(club.posts.at(-1).text).toContain('Without an answer by');
  await club.wait(2 * DAY);
  expect(club.posts.at(-1).text).toContain('Cy (1st) has taken the place of Anna (4th).');
  expect(await order()).toBe('Cy Di Ben Anna Ed Flo');

  // Had Ed drawn, he would have stayed last, and Di would have gained nothing from him.
  await mod.say('game correct', { game: 1, result: '1/2-1/2' });
  await ben.press(await ben.press(start, 'Leave'), 'Confirm');
  expect(await order()).toBe('Cy Anna Di Ed Flo');
  const onBehalf = await pick(mod, await pick(mod, await mod.press(await panel(), 'Enter a challenge'), 'Flo'), 'Ed');
  expect(onBehalf.text).toContain('Flo (5th) challenges Ed (4th).');
  const final = posted(await mod.press(await mod.press(await panel(), 'Finish'), 'Confirm'));
  expect(final.text).toContain('🏆 1st: **Cy**');
  expect(rowsOf(final)).toHaveLength(5);
});

async function addGuest({ mod, panel }, names) {
  const form = await mod.press(await mod.press(await panel(), 'Players'), 'By name');
  await mod.press(await mod.fill(form, { names }), 'Confirm');
}

test('a member keeps their place on a position ladder when a name that has left it turns out to be theirs', async () => {
  const ladder = await entered('ladder', 3);
  const { club, mod, players, panel, publish, table } = ladder;
  await publish();
  await club.wait(DAY);
  await addGuest(ladder, 'A. Smit');
  await pick(mod, await mod.press(await mod.press(await panel(), 'Players'), 'Remove'), 'A. Smit');
  await club.record({ mention: 'A. Smit' }, players[2], '1-0', { kind: 'unrated' });
  await mod.say('player link', { player: 'A. Smit', member: players[0].mention });
  expect(await table()).toEqual(['1 Anna 2000', '2 Ben 1900', '3 Cy 1800']);
});

test("a position ladder shows today's ratings, and at its end the last", async () => {
  const { club, mod, players, panel, publish, table } = await entered('ladder', 2);
  await publish();
  // With White, Anna is expected to score 0.666, and K is 24.
  await club.record(players[0], players[1], '1-0');
  expect(await table()).toEqual(['1 Anna 2008', '2 Ben 1892']);
  await club.wait(DAY);
  await mod.press(await mod.press(await panel(), 'Finish'), 'Confirm');
  await club.wait(DAY);
  await club.record(players[0], players[1], '0-1');
  expect(await table()).toEqual(['1 Anna 2008', '2 Ben 1892']);
});

test.each(['link', 'claim'])('a guest in the draw becomes a member before their first game, by a %s', async (way) => {
  const cup = await entered('knockout', 1);
  const { club, mod, publish } = cup;
  await addGuest(cup, 'Ina');
  const round = await publish();
  const ina = club.member('Ina Smit');
  if (way === 'link') {
    await mod.say('player link', { player: 'Ina', member: ina.mention });
  } else {
    await ina.say('account claim', { player: 'Ina' });
    const pending = await mod.say('game pending');
    await mod.choose(pending, pending.menu.choices[0].value);
  }
  expect((await ina.press(round, 'I lost')).text).toContain('#1 Anna 1-0 Ina Smit');
});

test('someone who left a round robin without a game in its table wins no prize', async () => {
  const { club, mod, players, panel, publish } = await entered('round-robin', 4);
  const [anna, ben, cy, di] = players;
  const start = await publish();
  await club.record(anna, di, '1-0');
  await di.press(await di.press(start, 'Leave'), 'Confirm');
  await club.record(anna, ben, '1-0');
  await club.record(anna, cy, '1-0');
  await club.record(ben, cy, '1-0');
  const final = posted(await mod.press(await panel(), 'Finish'));
  expect(final.text).toContain('2nd: **Ben**\n3rd: **Cy**\n');
});

test('a draw that was agreed without a game is one in the table and in the TRF file', async () => {
  const { club, mod, players, panel, publish, show } = await entered('swiss', 2, { rounds: 1 });
  await publish();
  await club.record(players[0], players[1], '1/2-1/2', { kind: 'forfeit' });
  expect((await mod.press(await show(), 'Rounds')).text).toContain('Anna **=/=** Ben');
  const [file] = (await mod.press(await panel(), 'TRF file')).files;
  expect(file.data.toString()).toMatch(/Anna +2000 +0.5 +1 +2 w D/);
});

test('latecomers get a board in a published round, and an adjourned game scores a share meanwhile', async () => {
  const { club, mod, players, message, panel, publish, set, table } = await entered('keizer', 5);
  await set('Rules', { top: 60, bottom: 12 });
  for (const player of players.slice(0, 3)) await player.press(message, 'I am here');
  const first = await publish();
  expect(first.text).toContain('Bye: Cy');
  const addBoard = async (white, black) =>
    pick(mod, await pick(mod, await mod.press(await panel(), 'Add a board'), white), black);
  const added = posted(await addBoard('Di', 'Cy'));
  expect(boardsIn(added)).toEqual(['Ben-Anna', 'Di-Cy']);
  expect(added.text).not.toContain('Bye');
  expect((await addBoard('Cy', 'Di')).text).toContain('a board in this round already');
  await addBoard('Anna', 'Ed');
  expect((await players[0].press(first, 'I lost')).text).toContain('Which game was it?');
  await lose(club, first, 'Ben', 'Di');
  expect((await pick(mod, await mod.press(await panel(), 'Adjourn'), 'Ed')).text).toContain('Anna v Ed, adjourned');

  // The values are 60, 48, 36, 24 and 12. Anna has Ben's 48 and a third of Ed's 12, and Ed a third of her 60.
  await club.restart();
  const scores = async () => (await table()).map((row) => row.split(' ').slice(1, 3).join(' '));
  expect(await scores()).toEqual(['Anna 112.0', 'Cy 60.0', 'Ben 48.0', 'Ed 32.0', 'Di 24.0']);
  await lose(club, first, 'Ed');
  expect(await scores()).toEqual(['Anna 120.0', 'Cy 60.0', 'Ben 48.0', 'Di 24.0', 'Ed 12.0']);
  // Anna's cell has both of her games: against Ben in the third row, and Ed in the fifth.
  const { groups } = finish(readTournament(await club.ladder(), 1, club.now));
  expect(groups[0].rows[0].results).toMatchObject([{ text: '3b1 5w1', score: 1 }]);
});

test("a Keizer's final table leaves out someone who joined after its last round", async () => {
  const { club, mod, players, message, panel, publish, table } = await entered('keizer', 2);
  for (const player of players) await player.press(message, 'I am here');
  await lose(club, await publish(), 'Anna');
  await club.member('Zed').press(message, 'Join');
  await mod.press(await mod.press(await panel(), 'Finish'), 'Confirm');
  expect(await table()).toEqual(['1 Ben 140.0 40.0 1', '2 Anna 100.0 100.0 1']);
});

test('a Keizer without a last round says why it has no chances, and has them once it gets one', async () => {
  const { players, message, publish, set, show } = await entered('keizer', 2);
  for (const player of players) await player.press(message, 'I am here');
  await publish();
  const chances = async () => (await players[0].press(await show(), 'Chances')).text;
  expect(await chances()).toContain('no last round');
  await set('Rules', { rounds: 3 });
  expect(await chances()).toMatch(/1 Anna +\d\d%/);
});
