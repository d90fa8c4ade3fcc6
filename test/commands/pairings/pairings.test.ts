import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, openClub, WEEK } from '../../club.js';

/** A sign-up, opened by the first, that all have joined. */
async function signedUp(ratings) {
  const club = await openClub();
  const players = club.members(...Object.keys(ratings));
  for (const player of players) {
    await club.moderator.say('player seed', { player: player.mention, rating: ratings[player.name], games: 50 });
  }
  return { club, players, sheet: await signUp(players) };
}

async function signUp(players) {
  let sheet = await players[0].press(await players[0].say('pairings'), 'Open a night');
  for (const player of players) sheet = await player.press(sheet, 'Join');
  return sheet;
}

/** The last message of an answer: the round that a press has just paired. */
function latest(answer) {
  const { card, buttons = [] } = answer.reply.followUps?.at(-1) ?? answer.reply;
  const boards = [...card.text.matchAll(/^\d+\. (\w+) v (\w+)/gm)].map(([, white, black]) => [white, black]);
  const pairs = boards.map((board) => board.toSorted().join('-'));
  return {
    ...answer,
    text: `${card.title}\n${card.text}`,
    buttons: buttons.flat(),
    boards,
    pairs,
    bye: /Bye: (\w+)/.exec(card.text)?.[1],
  };
}

async function blackLoses(club, round) {
  await club.wait(20 * MINUTE);
  for (const [, black] of round.boards) await club.member(black).press(round, 'I lost');
}

const FOUR = { Anna: 1900, Cy: 1400, Ben: 1850, Di: 1350 };
const events = async (club) => (await club.ladder()).games.all.map(({ event }) => event);

test('a night from sign-up to crosstable, with a restart at each step', async () => {
  const { club, players, sheet } = await signedUp(FOUR);
  const [anna, cy, ben, di] = players;
  expect(sheet.text).toContain('**4 in:** Anna, Cy, Ben, Di');
  await club.restart();
  const first = latest(await anna.press(sheet, 'Pair'));
  expect(first.boards).toEqual([
    ['Ben', 'Anna'],
    ['Di', 'Cy'],
  ]);
  expect(first.notify.toSorted()).toEqual(players.map(({ id }) => id).toSorted());

  await club.restart();
  const reported = await anna.press(first, 'I won');
  expect(reported.text).toContain('1. Ben **0-1** Anna');
  await ben.press(reported, 'Confirm');
  await Promise.all([cy.press(first, 'Draw'), di.press(first, 'Draw')]);

  await club.restart();
  const second = latest(await anna.press(first, 'Pair next round'));
  expect(second.boards).toEqual([
    ['Anna', 'Di'],
    ['Cy', 'Ben'],
  ]);
  await blackLoses(club, second);

  await club.restart();
  const last = await anna.press(second, 'End night');
  expect(last.text).toContain('Club night 4 Mar 2026 · Final scores after 2 rounds');
  expect(last.text).toMatch(/1 Anna +2\/2 +\d+\n2 Cy +1½\/2 +\d+\n3 Di +½\/2 +\d+\n4 Ben +0\/2/);
  await club.record(anna, ben, '0-1');
  expect(await events(club)).toEqual([0, 0, 0, 0, undefined]);
  expect(await di.press(last, 'Crosstable')).toMatchObject({
    private: true,
    text: expect.stringContaining('Club night'),
  });
  expect((await anna.press(last, 'Performance')).text).toMatch(/Anna played like \d+ \(2\/2\)/);
  expect((await cy.press(sheet, 'Join')).text).toContain('That night is over');
  expect((await club.moderator.say('pairings')).text).toContain('Club night 4 Mar 2026 (2) · Sign-up');
});

test('only the host or a moderator pairs, once however often it is pressed', async () => {
  const { club, players, sheet } = await signedUp(FOUR);
  expect((await players[1].press(sheet, 'Pair')).text).toContain('Only whoever opened this night');
  expect((await players[1].press(sheet, 'Call off')).text).toContain('Only whoever opened this night');
  const answers = await Promise.all([players[0], players[0], club.moderator].map((each) => each.press(sheet, 'Pair')));
  expect(answers.filter(({ notify }) => notify.length)).toHaveLength(1);
  expect((await club.ladder()).tournaments.all[0].rounds).toHaveLength(1);
  expect((await players[2].say('pairings')).text).toContain('Round 1');
});

test('five rounds for five: everyone meets everyone, has one bye, and even colours within two', async () => {
  const { club, players, sheet } = await signedUp({ ...FOUR, Ed: 1600 });
  const rounds = [latest(await players[0].press(sheet, 'Pair'))];
  while (rounds.length < 5) {
    await blackLoses(club, rounds.at(-1));
    rounds.push(latest(await players[0].press(rounds.at(-1), 'Pair next round')));
  }
  expect(new Set(rounds.map(({ bye }) => bye)).size).toBe(5);
  expect(new Set(rounds.flatMap(({ pairs }) => pairs)).size).toBe(10);
  for (const { name } of players) {
    const whites = rounds.flatMap(({ boards }) => boards).filter(([white]) => white === name);
    expect(Math.abs(whites.length - 2)).toBeLessThanOrEqual(1);
  }
});

test("the next week avoids last week's opponents and moves the bye on", async () => {
  const { club, players, sheet } = await signedUp({ Anna: 1600, Ben: 1590, Cy: 1500, Di: 1490, Ed: 1000 });
  const first = latest(await players[0].press(sheet, 'Pair'));
  expect(first).toMatchObject({ pairs: ['Anna-Ben', 'Cy-Di'], bye: 'Ed' });
  await blackLoses(club, first);
  await club.wait(WEEK);
  const next = latest(await players[0].press(await signUp(players), 'Pair'));
  expect(next.text).toContain('11 Mar 2026 · Round 1');
  expect(next.bye).not.toBe('Ed');
  expect(next.pairs.filter((pair) => first.pairs.includes(pair))).toEqual([]);
});

test('a late arrival plays in the next round, and whoever leaves does not', async () => {
  const { club, players, sheet } = await signedUp(FOUR);
  const [anna, , , di] = players;
  const [ed, flo] = club.members('Ed', 'Flo');
  const first = latest(await anna.press(sheet, 'Pair'));
  expect((await ed.press(first, 'I won')).text).toContain('no board in round 1');
  await ed.press(first, 'Join');
  await flo.press(sheet, 'Join');
  expect((await flo.press(sheet, 'Join')).text).toContain('in already');
  expect((await di.press(first, 'Leave')).text).toContain('In for the next round: Ed, Flo\nOut after this round: Di');
  await blackLoses(club, first);
  const second = latest(await anna.press(first, 'Pair next round'));
  expect(second.boards.flat()).toEqual(expect.arrayContaining(['Ed', 'Flo']));
  expect(second.text).not.toContain('Di');
});

test('unfinished boards are asked about, can sit a round out, and can be reported after the end', async () => {
  const { club, players, sheet } = await signedUp({ ...FOUR, Ed: 1000, Flo: 990 });
  const [anna, cy, , , ed] = players;
  const first = latest(await anna.press(sheet, 'Pair'));
  await anna.press(first, 'I lost');
  await cy.press(first, 'I lost');
  const asked = await anna.press(first, 'Pair next round');
  expect(asked).toMatchObject({
    private: true,
    text: expect.stringContaining('1 board has no result yet:**\nFlo v Ed'),
  });
  await club.restart();
  const second = latest(await anna.press(asked, 'Pair the rest'));
  expect(second.boards.flat().toSorted()).toEqual(['Anna', 'Ben', 'Cy', 'Di']);

  const last = await anna.press(await anna.press(second, 'End night'), 'Confirm');
  expect(last.text).toContain('3 boards have no result.');
  await club.wait(HOUR);
  await ed.press(first, 'I lost');
  await club.wait(DAY);
  expect((await anna.press(second, 'I lost')).text).toContain('use `/report`, with `played`');
  const [white, black] = club.members(...second.boards[0]);
  await club.record(white, black, '1-0', { played: 'yesterday' });
  expect(await events(club)).toEqual([0, 0, 0, 0]);
  expect((await ed.press(last, 'Latest scores')).text).toContain('1 board has no result.');
});

test('with a challenge and two boards open between two players, each tap reports its own game', async () => {
  const { club, players, sheet } = await signedUp({ Anna: 1500, Ben: 1500 });
  const [anna, ben] = players;
  const challenge = await ben.press(await anna.say('challenge', { opponent: ben }), 'Accept');
  const first = latest(await anna.press(sheet, 'Pair'));
  const second = latest(await anna.press(await anna.press(first, 'Pair next round'), 'Pair everyone'));
  expect(second.boards[0]).toEqual(first.boards[0].toReversed());
  for (const message of [challenge, first, second, challenge, first, second]) await anna.press(message, 'I lost');
  await club.restart();
  expect(await events(club)).toEqual([undefined, 0, 0]);
});

test("a board's game carries the event however it is entered, and a rematch does not", async () => {
  const { club, players, sheet } = await signedUp({ ...FOUR, Ed: 1000, Flo: 990 });
  const [anna, cy, ben, di, ed, flo] = players;
  await anna.press(sheet, 'Pair');
  await anna.say('report', { opponent: ben, result: 'loss', colour: 'black' });
  await anna.say('report', { opponent: ben, result: 'loss', colour: 'white' });
  await club.record(di, cy, '1-0', { kind: 'forfeit' });
  await club.record(flo, cy, '1-0');
  await club.moderator.say('game correct', { game: 4, black: ed.mention });
  expect(await events(club)).toEqual([0, undefined, 0, 0]);
  expect((await cy.press(await cy.say('pairings'), 'Scores')).text).toMatch(/1 Di +1\/1\n/);
});

test('the suspended and the forgotten drop out, and a night outlives its host', async () => {
  const { club, players, sheet } = await signedUp({ ...FOUR, Ed: 1000, Flo: 990 });
  const [anna, cy, ben, di] = players;
  const first = latest(await anna.press(sheet, 'Pair'));
  await anna.confirm('account forget');
  await club.moderator.say('player suspend', { player: cy.mention });
  expect((await cy.press(first, 'Join')).text).toContain('suspended');
  expect((await di.press(first, 'I won')).text).toContain('suspended');
  expect((await ben.press(first, 'I won')).text).toContain('has left this ladder');
  const shown = await ben.say('pairings');
  expect(shown.text).toMatch(/Ben v Former player \d+, off/);
  const second = latest(await ben.press(await ben.press(shown, 'Pair next round'), 'Pair everyone'));
  expect(second.boards.flat().toSorted()).toEqual(['Ben', 'Di', 'Ed', 'Flo']);
});

test('a moderator adds a guest, whose board passes to the member that they turn out to be', async () => {
  const { club, players, sheet } = await signedUp({ Anna: 1500, Cy: 1500 });
  const [anna, ben] = [players[0], club.member('Ben')];
  await club.moderator.confirm('player seed', { player: 'Guest', rating: 1500 });
  expect((await anna.say('pairings', { add: 'Guest' })).text).toContain('Only a moderator');
  await club.moderator.say('pairings', { add: 'Guest' });
  expect((await anna.say('pairings', { remove: 'Cy' })).text).toContain('**2 in:** Anna, Guest');
  const first = latest(await anna.press(sheet, 'Pair'));
  await club.moderator.say('player link', { player: 'Guest', member: ben.mention });
  await club.restart();
  expect((await ben.press(first, 'I lost')).text).toMatch(/#1 (Anna 1-0 Ben|Ben 0-1 Anna)/);
  expect(await events(club)).toEqual([0]);
});

test('a sign-up needs two players, and can be called off', async () => {
  const { club, players, sheet } = await signedUp({ Anna: 1500 });
  expect((await players[0].press(sheet, 'Pair')).text).toContain('needs two players');
  await club.member('Ben').press(sheet, 'Join');
  const asked = await players[0].press(sheet, 'Call off');
  expect(asked.text).toContain('2 players have joined');
  expect((await players[0].press(asked, 'Confirm')).text).toContain('is called off');
  expect((await players[0].say('pairings', { name: 'Blitz *cup*' })).text).toContain('Blitz \\*cup\\* · Sign-up');
});

test('a full night with the longest names fits its messages', async () => {
  const club = await openClub();
  const players = club.members(...Array.from({ length: 80 }, (_, index) => `${'*'.repeat(30)}${index}`));
  const sheet = await signUp(players);
  expect((await club.member('Late').press(sheet, 'Join')).text).toContain('full, at 80');
  expect((await players[0].press(sheet, 'Pair')).notify).toHaveLength(80);
});
