import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, openClub } from '../club.js';

async function agreed() {
  const club = await openClub();
  const [anna, ben, cy] = club.members('Anna', 'Ben', 'Cy');
  const asked = await anna.say('challenge', { opponent: ben });
  await club.restart();
  const accepted = await ben.press(asked, 'Accept');
  await club.wait(HOUR);
  await club.restart();
  return { club, anna, ben, cy, asked, accepted };
}

const games = async (club) => (await club.ladder()).games.all.map(({ status }) => status);

test('a challenge is accepted, played and reported with one tap each, across restarts', async () => {
  const { club, anna, ben, asked, accepted } = await agreed();
  expect(asked.text).toContain('Anna 1500? challenges Ben 1500?');
  expect(asked.text).toContain('Ben has White.');
  expect(asked.notify).toEqual([ben.id]);
  expect(accepted.notify).toEqual([anna.id]);
  expect(accepted.labels).toEqual(['I won', 'Draw', 'I lost', 'Call off']);

  const reported = await ben.press(accepted, 'I won');
  expect(reported.text).toContain('#1 Ben 1-0 Anna, waiting');
  expect(reported.notify).toEqual([anna.id]);
  await club.restart();
  expect((await anna.press(accepted, 'I lost')).text).toContain('Ben 1500? → 1538?');
  expect((await anna.press(reported, 'Confirm')).text).toContain('confirmed');
  expect(await games(club)).toEqual(['counted']);
});

test('both tapping at once, and again, gives one game', async () => {
  const { club, anna, ben, accepted } = await agreed();
  const taps = () => [anna.press(accepted, 'I lost'), ben.press(accepted, 'I won')];
  await Promise.all([...taps(), ...taps()]);
  expect((await ben.press(accepted, 'I won')).text).toContain('in already');
  expect(await games(club)).toEqual(['counted']);
});

test('a tap that differs offers a dispute, and after /undo the game can be tapped again', async () => {
  const { club, anna, ben, accepted } = await agreed();
  await ben.press(accepted, 'I won');
  expect((await ben.press(accepted, 'Draw')).text).toContain('/undo');
  await anna.press(await anna.press(accepted, 'Draw'), 'Dispute');
  expect(await games(club)).toEqual(['disputed']);
  await ben.say('undo');
  await ben.press(accepted, 'Draw');
  await anna.press(accepted, 'Draw');
  expect(await games(club)).toEqual(['withdrawn', 'counted']);
});

test.each([
  ['/report', ({ anna, ben }) => anna.say('report', { opponent: ben, result: 'loss', colour: 'black' })],
  [
    '/report with the colours reversed',
    ({ anna, ben }) => anna.say('report', { opponent: ben, result: 'loss', colour: 'white' }),
  ],
  ['/game record', ({ club, anna, ben }) => club.record(ben, anna, '1-0')],
  ['/game record with only the day', ({ club, anna, ben }) => club.record(ben, anna, '1-0', { played: 'today' })],
])('%s fulfils a challenge, so a tap adds nothing', async (_, enter) => {
  const scene = await agreed();
  await enter(scene);
  expect((await scene.ben.press(scene.accepted, 'I won')).text).toContain('in already');
  expect(await games(scene.club)).toEqual(['counted']);
  expect((await scene.club.ladder()).boards.openFor(0, 1, scene.club.now)).toBeUndefined();
});

test('a game from before the challenge does not fulfil it, nor is it confirmed by the tap', async () => {
  const { club, anna, ben, accepted } = await agreed();
  await ben.say('report', { opponent: anna, result: 'win', colour: 'white', played: 'yesterday' });
  await anna.press(accepted, 'I lost');
  expect(await games(club)).toEqual(['waiting', 'counted']);
});

test('only the right member can answer, or give the result', async () => {
  const club = await openClub();
  const [anna, ben, cy] = club.members('Anna', 'Ben', 'Cy');
  const asked = await anna.say('challenge', { opponent: ben });
  expect((await anna.press(asked, 'Accept')).text).toContain('Your opponent has to answer');
  expect((await cy.press(asked, 'Decline')).text).toContain('between two others');
  const accepted = await ben.press(asked, 'Accept');
  expect((await ben.press(asked, 'Accept')).notify).toEqual([]);
  expect(await cy.press(accepted, 'I won')).toMatchObject({
    private: true,
    text: expect.stringContaining('Only its two'),
  });
  expect((await anna.say('challenge', { opponent: anna })).text).toContain("can't play yourself");
  expect((await anna.say('challenge', { opponent: club.member('Bot', { bot: true }) })).text).toContain("Bots don't");
});

test('a challenge can be declined, withdrawn or called off', async () => {
  const { club, anna, ben, cy, accepted } = await agreed();
  expect((await ben.press(accepted, 'Call off')).text).toContain('was called off');
  expect((await anna.press(accepted, 'I won')).labels).toEqual([]);
  expect((await cy.press(await anna.say('challenge', { opponent: cy }), 'Decline')).text).toContain('Cy declined');
  const again = await anna.say('challenge', { opponent: cy });
  await anna.press(again, 'Withdraw');
  expect((await cy.press(again, 'Accept')).text).toContain('was withdrawn');
  expect(await games(club)).toEqual([]);
});

test('challenges expire: after two days unanswered, or a week unplayed', async () => {
  const { club, anna, cy, accepted } = await agreed();
  const asked = await anna.say('challenge', { opponent: cy });
  await club.wait(2 * DAY + MINUTE);
  expect(await cy.press(asked, 'Accept')).toMatchObject({ labels: [], text: expect.stringContaining('has expired') });
  await club.wait(5 * DAY);
  expect((await anna.press(accepted, 'I won')).text).toContain('If you played, use `/report`');
  expect(await games(club)).toEqual([]);
});

test('a repeat notifies nobody, challenging back accepts, and five may be unanswered', async () => {
  const club = await openClub();
  const [anna, ben, ...others] = club.members('Anna', 'Ben', 'C', 'D', 'E', 'F', 'G', 'H');
  await anna.say('challenge', { opponent: ben });
  expect((await anna.say('challenge', { opponent: ben })).notify).toEqual([]);
  expect((await ben.say('challenge', { opponent: anna })).labels).toContain('I won');
  const answers = [];
  for (const opponent of others) answers.push(await anna.say('challenge', { opponent }));
  expect(answers.map((answer) => answer.private)).toEqual([false, false, false, false, false, true]);
});

test('White goes to whoever has had it less, and alternates in a series', async () => {
  const club = await openClub();
  const [anna, ben, cy] = club.members('Anna', 'Ben', 'Cy');
  for (const white of [ben, ben, ben]) await club.record(white, cy, '1-0');
  const whites = [];
  for (let game = 0; game < 5; game++) {
    const asked = await anna.say('challenge', { opponent: ben });
    whites.push(/(\w+) has White/.exec(asked.text)[1]);
    await anna.press(await ben.press(asked, 'Accept'), 'I lost');
  }
  expect(whites).toEqual(['Anna', 'Anna', 'Ben', 'Anna', 'Ben']);
});

test('a challenge shows the same odds as /odds', async () => {
  const club = await openClub();
  const [anna, ben] = club.members('Anna', 'Ben');
  for (let game = 0; game < 6; game++) await club.record(anna, ben, '1-0');
  const { text } = await anna.say('challenge', { opponent: ben });
  const [, loss, draw, win] = /Odds: Anna (\d+)%, draw (\d+)%, Ben (\d+)%/.exec(text).map(Number);
  expect(loss).toBeGreaterThan(win);
  expect((await ben.say('odds', { opponent: anna.mention })).text).toMatch(
    RegExp(`White +${win}% +${draw}% +${loss}%`),
  );
});

test('a game without sides or draws has neither', async () => {
  const club = await openClub();
  const [anna, ben] = club.members('Anna', 'Ben');
  await club.moderator.say('ladder settings', { sides: 'none', draws: false });
  const accepted = await ben.press(await anna.say('challenge', { opponent: ben }), 'Accept');
  expect(accepted.text).not.toMatch(/white|draw/i);
  expect(accepted.labels).toEqual(['I won', 'I lost', 'Call off']);
  expect((await anna.press(accepted, 'I lost')).text).toContain('Ben 1500? → 1540?');
});

test.each([
  ['suspended', ({ club, ben }) => club.moderator.say('player suspend', { player: ben.mention })],
  ['forgotten', ({ ben }) => ben.confirm('account forget')],
  [
    'merged',
    ({ club }) =>
      club.store.write({ server: 'club', ladder: 1 }, { now: club.now }, (change) =>
        change.add({ type: 'merge', from: 1, into: 0 }),
      ),
  ],
])('a challenge is off once a player is %s', async (_, act) => {
  const scene = await agreed();
  await act(scene);
  expect((await scene.anna.press(scene.accepted, 'I won')).text).toContain('is off');
  expect(await games(scene.club)).toEqual([]);
});

test('with several ladders, a challenge and a sign-up say which they are for', async () => {
  const club = await openClub();
  const [anna, ben] = club.members('Anna', 'Ben');
  for (const name of ['Rapid', 'Blitz']) await club.moderator.say('ladder create', { name });
  expect((await anna.say('challenge', { opponent: ben, ladder: 'Blitz' })).text).toContain('Ladder: Blitz');
  expect((await anna.press(await anna.say('pairings', { ladder: 'Blitz' }), 'Open a night')).text).toContain(
    'Ladder: Blitz',
  );
});

test('an open challenge that is taken from the list stops asking in its own channel', async () => {
  const club = await openClub();
  const [anna, ben] = club.members('Anna', 'Ben');
  anna.channel = 'lobby';
  const open = await anna.say('challenge');
  await club.restart();
  const list = await ben.press(await club.moderator.say('ladder panel'), 'Find a game');
  expect((await ben.press(list, 'Play Anna')).labels).toContain('I won');
  expect(club.answers.find(({ id }) => id === open.id)).toMatchObject({
    text: 'Anna is no longer looking for a game.',
    labels: [],
  });
});

test('an even opponent of last week is suggested before a hopeless new one', async () => {
  const club = await openClub();
  const [anna, ben, cy, di] = club.members('Anna', 'Ben', 'Cy', 'Di');
  for (const [member, rating] of [
    [anna, 1200],
    [ben, 1200],
    [cy, 2200],
    [di, 2200],
  ]) {
    await club.moderator.say('player seed', { player: member.mention, rating, games: 100 });
  }
  await club.record(anna, ben, '1/2-1/2');
  await club.record(cy, di, '1/2-1/2');
  const list = await anna.press(await club.moderator.say('ladder panel'), 'Find a game');
  expect(list.labels[0]).toBe('Challenge Ben');
});

async function tappedAtPool(result) {
  const club = await openClub();
  const [anna, ben] = club.members('Anna', 'Ben');
  await club.moderator.say('ladder settings', { preset: 'win-lose' });
  const accepted = await ben.press(await anna.say('challenge', { opponent: ben }), 'Accept');
  return { club, anna, ben, tapped: await anna.press(accepted, result) };
}

test('whoever tapped a result can add its score until the opponent has answered', async () => {
  const { club, anna, ben, tapped } = await tappedAtPool('I won');
  expect((await ben.press(tapped, 'Add the score')).text).toContain('Only whoever reported');
  const form = await anna.press(tapped, 'Add the score');
  await club.restart();
  expect((await anna.fill(form, { score: '2-2' })).text).toContain('is not a win for you');
  const scored = await anna.fill(form, { score: '5-3' });
  expect(scored.text).toContain('Anna beat Ben 5-3, waiting');
  await ben.press(scored, 'Confirm');
  expect((await anna.fill(form, { score: '5-0' })).text).toContain('too late');
  expect(await games(club)).toEqual(['counted']);
});

test('"I lost" takes its score either way round, and chess is asked for none', async () => {
  const { anna, tapped } = await tappedAtPool('I lost');
  const scored = await anna.fill(await anna.press(tapped, 'Add the score'), { score: '5-3' });
  expect(scored.text).toContain('Ben beat Anna 5-3');
  const { ben, accepted } = await agreed();
  expect((await ben.press(accepted, 'I won')).labels).not.toContain('Add the score');
});
