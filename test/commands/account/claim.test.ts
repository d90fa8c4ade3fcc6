import { expect, test } from 'vitest';
import { likenessTo } from '../../../src/ladder/people/resemblance.js';
import { openClub } from '../../club.js';
import { clubWithHistory, ratingsOf, sheet } from '../player/history.js';

const valueFor = (answer, label) => answer.menu.choices.find((choice) => choice.label === label).value;

test('a member claims their old name, plays on, and gets the rating that one history would have given', async () => {
  const club = await clubWithHistory();
  const [anna, eve] = club.members('anna_s92', 'Eve');
  const offer = await anna.say('account claim');
  expect(offer.text).toContain('**Anna Smith**: 3 games');
  await club.restart();
  expect((await anna.press(offer, 'I am Anna Smith')).text).toContain('once a moderator approves');
  await club.record(anna, eve, '1-0');
  const list = await club.moderator.say('game pending');
  expect(list.text).toContain(anna.mention);
  await club.restart();
  expect((await anna.press(list, 'Approve')).text).toContain('for moderators');
  expect((await club.moderator.press(list, 'Approve')).text).toContain('now has the 3 games of Anna Smith');
  expect((await club.moderator.press(list, 'Approve')).text).toContain('nothing was approved');

  const control = await clubWithHistory();
  await control.moderator.say('game record', {
    white: 'Anna Smith',
    black: control.member('Eve').mention,
    result: '1-0',
  });
  const { 'Anna Smith': expected, ...others } = await ratingsOf(control);
  expect(await ratingsOf(club)).toEqual({ ...others, anna_s92: expected });
});

test('the next moderator to come by hears of claims, once', async () => {
  const club = await clubWithHistory();
  await club.member('Anna').say('account claim', { player: 'Anna Smith' });
  await club.member('Ben').say('account claim', { player: 'Ben de Vries' });
  expect((await club.moderator.say('standings')).text).toContain('`/game pending` approves them');
  expect((await club.moderator.say('standings')).text).not.toContain('/game pending');
});

test('a newcomer is offered a name like theirs, whether they report or are reported, and only once', async () => {
  const club = await clubWithHistory();
  const [anna, ben] = club.members('Anna S', 'Ben');
  const report = await anna.say('report', { opponent: ben, result: 'loss', colour: 'white' });
  const offers = report.reply.followUps.map(({ buttons, private: isPrivate }) => [buttons[0][0].label, isPrivate]);
  expect(offers).toEqual([
    ['I am Anna Smith', true],
    ['I am Ben de Vries', false],
  ]);
  expect((await anna.press(report, 'I am Ben de Vries')).text).toContain('offered to another member');
  expect((await ben.press(report, 'I am Ben de Vries')).text).toContain('You have asked for the games of Ben de Vries');
  const again = await anna.say('report', { opponent: ben, result: 'loss', colour: 'black' });
  expect(again.labels).not.toContain('I am Anna Smith');
});

test('a newcomer whom two report at once is offered the name with their first game', async () => {
  const club = await clubWithHistory();
  const [ben, eve, finn] = club.members('Ben', 'Eve', 'Finn');
  const lose = (member) => member.say('report', { opponent: ben, result: 'loss', colour: 'white' });
  const [first, second] = await Promise.all([lose(eve), lose(finn)]);
  expect(first.labels).toContain('I am Ben de Vries');
  expect(second.labels).not.toContain('I am Ben de Vries');
});

test('of two who claim one name, a moderator picks one, and the other is told', async () => {
  const club = await clubWithHistory();
  const [carla, eve, ben] = club.members('Carla', 'Eve', 'Ben');
  await carla.say('account claim', { player: 'Carla' });
  await eve.say('account claim', { player: 'Carla' });
  await ben.say('account claim', { player: 'ben de vries' });
  const list = await club.moderator.press(await club.moderator.say('game pending'), 'Approve 1');
  expect(list.text).toContain('⚠ Claimed by another too');
  const [own, rival] = [valueFor(list, 'Carla → Carla'), valueFor(list, 'Eve → Carla')];
  expect((await club.moderator.choose(list, own, rival)).text).toContain('Choose one of them');
  expect((await club.moderator.choose(list, own)).text).toContain('**Carla** now has their 3 games from before');
  expect((await eve.say('account claim')).text).toContain('was not approved');
  expect((await eve.say('account claim', { player: 'Carla' })).text).toContain('belong to a member');
});

test('a claim can be withdrawn or rejected, and one made after the list was shown is not approved with it', async () => {
  const club = await clubWithHistory();
  const [anna, eve] = club.members('Anna', 'Eve');
  const asked = await anna.say('account claim', { player: 'Anna Smith' });
  const list = await club.moderator.say('game pending');
  await eve.say('account claim', { player: 'Carla' });
  const changed = await club.moderator.press(list, 'Approve');
  expect(changed.text).toContain('nothing was approved');
  expect((await anna.press(asked, 'Withdraw')).text).toContain('withdrawn');
  const rejecting = await club.moderator.press(changed, 'Reject…');
  expect((await club.moderator.choose(rejecting, valueFor(rejecting, 'Eve → Carla'))).text).toContain(
    '1 claim rejected',
  );
  const { merges, claims } = await club.ladder();
  expect([merges.all.size, claims.open.size]).toEqual([0, 0]);
});

test('nobody gets the games of someone they have played, even if they claimed first', async () => {
  const club = await clubWithHistory();
  const eve = club.member('Eve');
  await eve.say('account claim', { player: 'Carla' });
  await club.moderator.say('game record', { white: eve.mention, black: 'Carla', result: '1-0' });
  expect((await eve.say('account claim', { player: 'Carla' })).text).toContain('You played them in #7');
  const list = await club.moderator.say('game pending');
  expect(list.labels).toEqual(['Reject…']);
  expect((await club.moderator.choose(list, valueFor(list, 'Eve → Carla'))).text).toContain('Nothing was approved');
});

test('thirty claims with the longest names take three presses', async () => {
  const club = await openClub();
  const names = Array.from({ length: 30 }, (_, index) => `${index}${'_*'.repeat(19)}`);
  await club.moderator.confirm('ladder import', { file: sheet(names.map((name) => [name, 'Sparring', '1-0'])) });
  for (const [index, player] of names.entries()) {
    await club.member(`${index}${'~'.repeat(30)}`).say('account claim', { player });
  }
  let list = await club.moderator.say('game pending');
  for (const label of ['Approve 12', 'Approve 12', 'Approve all']) list = await club.moderator.press(list, label);
  expect((await club.ladder()).merges.all.size).toBe(30);
  expect(list.text).toContain('No game needs a moderator');
});

test('a moderator reaches every open game, and stays on the page after settling one', async () => {
  const club = await openClub();
  const anna = club.member('Anna');
  for (let index = 1; index <= 10; index++) {
    await anna.say('report', { opponent: club.member(`Opponent ${index}`), result: 'win', colour: 'white' });
  }
  const second = await club.moderator.press(await club.moderator.say('game pending'), 'Next');
  const third = await club.moderator.press(second, 'Next');
  await club.restart();
  const after = await club.moderator.press(third, 'Accept #10');
  expect(after.text).toContain('accepted by a moderator');
  expect(after.labels).toEqual(['Accept #9', 'Reject #9', 'Previous', 'Next']);
  expect((await club.moderator.press(third, 'Reject #10')).text).toContain('settled already');
  expect((await club.ladder()).games.get(10).status).toBe('counted');
});

test.each(['anna smith', 'AnnaSmith', 'Anna S.', 'asmith', '[GM] Änna Smith ♟', 'anna_92', 'Ana Smith', 'A. M. Smith'])(
  '%s may be "Smith, Anna Maria" or "Smith, Anna"',
  (name) => expect(Math.max(...['Smith, Anna Maria', 'Smith, Anna'].map(likenessTo(name)))).toBeGreaterThan(0),
);

test.each(['Hannah', 'Anna Jones', 'A', '1234', 'John Smith'])('%s is not "Smith, Anna"', (name) =>
  expect(likenessTo(name)('Smith, Anna')).toBe(0),
);
