import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { attachment, DAY, openClub, WEEK } from '../club.js';

const rowsOf = (answer) => answer.text.split('```')[1].trim().split('\n');

test('equal shown ratings share a rank', async () => {
  const club = await openClub();
  const [anna, ben, cleo, dev] = club.members('Anna', 'Ben', 'Cleo', 'Dev');
  await club.record(anna, ben, '1-0');
  await club.record(cleo, dev, '1-0');
  const table = await ben.say('standings');
  expect(rowsOf(table).map((row) => row[0])).toEqual(['#', '1', '1', '3', '3']);
  expect(table.text).toContain('Ben: 3rd, 76 behind Cleo');
});

test('movement is against the table of a week ago', async () => {
  const club = await openClub();
  const [anna, ben, cleo] = club.members('Anna', 'Ben', 'Cleo');
  await club.record(anna, ben, '1-0');
  await club.wait(WEEK + DAY);
  await club.record(anna, ben, '0-1');
  await club.record(anna, cleo, '1/2-1/2');
  expect((await anna.say('standings')).text).toMatch(/1 Ben .* \+1 +2\n2 Cleo .* new +1\n3 Anna .* −2 +3/);
});

test('after 60 idle days a player leaves the table and keeps their rating', async () => {
  const club = await openClub();
  const [anna, ben, cleo] = club.members('Anna', 'Ben', 'Cleo');
  await club.record(anna, ben, '1-0');
  for (const days of [30, 29]) {
    await club.wait(days * DAY);
    await club.record(ben, cleo, '1-0');
  }
  expect((await ben.say('standings')).text).toContain('Anna');
  await club.wait(2 * DAY);
  expect((await ben.say('standings')).text).not.toContain('Anna');
  expect((await ben.say('standings', { view: 'all' })).text).toMatch(/Anna +1538/);
});

test.each([56, 200])('after the whole club took %i days off, the first game leaves the table whole', async (days) => {
  const club = await openClub();
  const [anna, ben, cleo, dev] = club.members('Anna', 'Ben', 'Cleo', 'Dev');
  await club.record(anna, ben, '1-0');
  await club.wait(10 * DAY);
  await club.record(cleo, dev, '1-0');
  await club.wait(days * DAY);
  const result = await cleo.say('report', { opponent: dev, result: 'loss', colour: 'white' });
  expect(result.text).toMatch(/Dev .*2nd/);
  expect((await dev.say('standings')).text).toMatch(/1 Anna .*2 Dev .*3 Cleo .*4 Ben/s);
  expect((await anna.say('profile')).text).toContain('1st');
  // The break counted for 30 of Anna's 60 days.
  await club.wait(19 * DAY);
  expect((await dev.say('standings')).text).toContain('Anna');
  await club.wait(2 * DAY);
  expect((await dev.say('standings')).text).not.toContain('Anna');
});

test('wide, accented and hostile names keep the columns straight and notify nobody', async () => {
  const club = await openClub();
  const names = [
    '李雷李雷李雷李雷李雷李雷',
    'Zoe\u0308 Müller',
    '👩‍👩‍👧‍👦 family',
    'a```b',
    '@everyone',
    '<@1> [x](https://x.y)',
  ];
  const [anna, ...others] = club.members('Anna', ...names);
  for (const other of others) await club.record(other, anna, '1-0');
  const table = await anna.say('standings');
  expect(new Set(rowsOf(table).map((row) => stringWidth(row)))).toEqual(new Set([32]));
  expect(table.text.match(/```/g)).toHaveLength(2);
  const list = await anna.say('games');
  expect(list.text).toContain('\\<@1\\> \\[x\\](https\\://x.y)');
  expect(list.text).not.toContain('@everyone');
  expect([...table.notify, ...list.notify]).toEqual([]);
});

test("a player's games name draws only if there are some", async () => {
  const club = await openClub();
  const [anna, ben] = club.members('Anna', 'Ben');
  await club.record(anna, ben, '1-0');
  expect((await ben.say('games', { player: 'Anna' })).text).toContain('1 win, 0 losses');
  await club.record(anna, ben, '1/2-1/2');
  expect((await ben.say('games', { player: 'Anna' })).text).toContain('1 win, 1 draw, 0 losses');
});

test('a member is shown by their latest name', async () => {
  const club = await openClub();
  const [anna, ben] = club.members('Anna', 'Ben');
  await club.record(anna, ben, '1-0');
  anna.name = 'Annabel';
  await anna.say('help');
  await club.restart();
  expect((await ben.say('games')).text).toContain('#1 Annabel 1-0 Ben');
});

test('20,000 players with the longest names fit in every reply, and can find themselves', async () => {
  const club = await openClub();
  const anna = club.member('Anna');
  await club.store.write({ server: 'club', ladder: 1 }, { now: club.now }, (change) => {
    const players = Array.from({ length: 19_999 }, (_, index) => change.newPlayer(`${index}`.padEnd(100, '*_')));
    const [white, black] = [players.slice(0, 10_000), [...players.slice(10_000), change.playerFor(anna.account)]];
    const each = (value) => white.map(() => value);
    change.add({ type: 'import' });
    change.add({
      type: 'batch',
      at: each(club.now - DAY),
      white,
      black,
      score: each(1),
      neutral: each(0),
      event: each(null),
    });
  });
  const first = await anna.say('standings');
  expect(first.text).toContain('page 1/1334');
  expect((await anna.press(first, 'Me')).text).toMatch(/10001 Anna/);
  expect((await anna.say('games')).text).toContain('page 1/1000');
  expect((await club.moderator.say('weekly preview')).text).toContain('20,000 players');
  expect((await club.moderator.confirm('season reset', { carry: 'soft' })).text).toContain('has begun');
  expect((await club.moderator.confirm('season undo')).text).toContain('20,000 ratings moved');
  expect(
    (await anna.say('report', { opponent: club.member('One more'), result: 'loss', colour: 'white' })).text,
  ).toContain('20,000 players at most');
});

test('someone else who turns the page gets a private copy', async () => {
  const club = await openClub();
  const members = Array.from({ length: 20 }, (_, index) => club.member(`Member ${index}`));
  for (const member of members.slice(1)) await club.record(member, members[0], '1-0');
  const first = await members[0].say('standings');
  expect((await members[0].press(first, 'Next')).reply).toMatchObject({ replace: true });
  const copy = await members[1].press(first, 'Next');
  expect(copy.private).toBe(true);
  expect(copy.reply.replace).toBeUndefined();
  expect(copy.text).toContain('page 2/2');
});

test('a closed season does not ask for more games', async () => {
  const club = await openClub();
  const [anna, ben] = club.members('Anna', 'Ben');
  await club.moderator.say('ladder settings', { 'min-games': 3 });
  await club.record(anna, ben, '1-0');
  expect((await ben.say('standings')).text).toContain('2 more games');
  await club.moderator.confirm('season reset', { carry: 'keep' });
  expect((await ben.say('standings', { season: '1' })).text).not.toContain('more games');
});

test("an import's preview counts a break inside the file as the standings will", async () => {
  const club = await openClub();
  const on = (daysAgo) => new Date(club.now - daysAgo * DAY).toISOString().slice(0, 10);
  const file = attachment('games.csv', `date,white,black,result\n${on(100)},Anna,Ben,1-0\n${on(2)},Cleo,Dev,1-0\n`);
  await club.record(...club.members('Eve', 'Finn'), '1-0');
  const preview = await club.moderator.say('ladder import', { file });
  await club.moderator.press(preview, 'Confirm');
  for (const { text } of [preview, await club.moderator.say('standings')]) expect(text).toMatch(/1 Anna +15/);
});
