import { expect, test } from 'vitest';
import { DAY, MINUTE, openClub } from '../club.js';

async function afterAWin() {
  const club = await openClub();
  const [anna, ben, cy] = club.members('Anna', 'Ben', 'Cy');
  const first = await anna.say('report', { opponent: ben, result: 'win', colour: 'white' });
  const statuses = async () => (await club.ladder()).games.all.map(({ status }) => status);
  return { club, anna, ben, cy, first, statuses };
}

/** The game that a tap has posted below the tapped message. */
const posted = ({ reply }) => ({ buttons: reply.followUps[0].buttons.flat() });

test('a 2-1 match takes one Confirm, and the earlier message is brought up to date', async () => {
  const { club, anna, ben, cy, first, statuses } = await afterAWin();
  const rematch = await anna.press(first, 'Rematch');
  expect(rematch.text).toContain('Ben has White.');
  const second = await anna.press(rematch, 'I lost');
  await club.restart();
  const third = await anna.press(await anna.press(posted(second), 'Rematch'), 'I won');
  expect(third.text).toMatch(/#3 Anna 1-0 Ben, waiting.*Also waiting:\n#1 Anna 1-0 Ben/s);

  const unseen = await anna.press(await anna.press(posted(third), 'Rematch'), 'Draw');
  expect(unseen.labels).toContain('Confirm all 3');
  for (const other of [anna, cy]) expect((await other.press(third, 'Confirm all 2')).private).toBe(true);
  expect((await ben.press(third, 'Confirm all 2')).text).toContain('Also confirmed:\n#1');
  await ben.press(third, 'Confirm all 2');
  expect(await statuses()).toEqual(['counted', 'counted', 'counted', 'waiting']);
  await club.wait(MINUTE);
  expect(club.answers.find(({ id }) => id === first.id).labels).not.toContain('Confirm');
  expect(club.posts).toEqual([]);
});

test('a series leaves a game that was disputed meanwhile as it is', async () => {
  const { anna, ben, first, statuses } = await afterAWin();
  const second = await anna.press(await anna.press(first, 'Rematch'), 'I won');
  await ben.press(first, 'Dispute');
  await ben.press(second, 'Confirm all 2');
  expect(await statuses()).toEqual(['disputed', 'counted']);
});

test('it is one-sided until the other asks too, and both asking gives one game', async () => {
  const { club, anna, ben, cy, first, statuses } = await afterAWin();
  const isOneSided = async () => {
    const { challenges } = await club.ladder();
    return challenges.all.map(({ board }) => challenges.isOneSided(board));
  };
  expect((await cy.press(first, 'Rematch')).text).toContain('between two others');
  const hers = await anna.press(first, 'Rematch');
  expect((await anna.press(first, 'Rematch')).private).toBe(true);
  expect((await anna.press(hers, 'Accept')).private).toBe(true);
  expect(await isOneSided()).toEqual([true]);
  const his = await ben.press(first, 'Rematch');
  await club.restart();
  expect(await isOneSided()).toEqual([false]);
  await anna.press(hers, 'I won');
  await ben.press(his, 'I lost');
  expect((await ben.press(first, 'Rematch')).text).toMatch(/played since:\n\*\*#2/);
  expect(await statuses()).toEqual(['waiting', 'counted']);
});

test('one that is called off, or has expired, takes no result', async () => {
  const { club, anna, ben, first, statuses } = await afterAWin();
  const calledOff = await anna.press(first, 'Rematch');
  await ben.press(calledOff, 'Call off');
  expect((await anna.press(calledOff, 'I won')).text).toContain('called off');
  const lapsed = await anna.press(first, 'Rematch');
  club.now += 3 * DAY;
  expect((await anna.press(lapsed, 'I won')).text).toContain('expired');
  expect(await statuses()).toEqual(['waiting']);
});

test("a dispute's reason reaches the moderators alone, and goes when its writer is forgotten", async () => {
  const { club, anna, ben, first } = await afterAWin();
  const disputed = await ben.press(first, 'Dispute');
  expect((await anna.press(disputed, 'Add a reason')).text).toContain('Only whoever disputed');
  const form = await ben.press(disputed, 'Add a reason');
  const added = await ben.fill(form, { reason: 'It was **a draw**' });
  expect(added.text).not.toContain('a draw');
  expect((await ben.fill(form, { reason: 'again' })).text).toContain('already');
  await club.restart();
  const reason = 'Reason: It was \\*\\*a draw';
  for (const command of ['standings', 'game pending', 'game log']) {
    expect((await club.moderator.say(command)).text).toContain(reason);
  }
  expect((await club.moderator.say('game log')).text.match(/Ben disputed/g)).toHaveLength(1);
  await ben.confirm('account forget');
  expect((await club.moderator.say('game pending')).text).not.toContain('Reason');
});
