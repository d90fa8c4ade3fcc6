import { describe, expect, test } from 'vitest';
import { attachment } from '../../club.js';
import { clubWith } from './imported-club.js';

const file = (...rows) => attachment('file.csv', rows.join('\n'));
const LIST = file('name,rating,games', 'Ann,1800,40', 'Di,1400,', 'Ed,9000,3');
const RATED = file(
  'date,white,black,result,white rating,black rating',
  '2026-02-03,Ann,Ben,1-0,1800,1600',
  '2026-02-10,Ben,Cy,1-0,1590,',
);

async function seeds(club, id = 1) {
  const { seeds, roster } = await club.ladder(id);
  return seeds.all
    .map(({ player, rating, games }) => [roster.nameOf(player), rating, games].filter(Boolean).join(' '))
    .sort();
}

describe('a member list', () => {
  test('seeds known and new players at once, and adds nothing the second time', async () => {
    const { club, mod, offer, table } = await clubWith();
    const preview = await offer(LIST);
    expect(preview.text).toMatch(
      /Seed 2 players.*1 rating outside.*Ann +1800 +40.*1 of them has played.*1 new player: Di/s,
    );
    await club.restart();
    const done = await mod.press(preview, 'Confirm');
    expect(done.text).toContain('Seeded 2 players');
    expect(await seeds(club)).toEqual(['Ann 1800 40', 'Di 1400']);
    expect(await table('standings')).toContainEqual(
      expect.objectContaining({ name: 'Di', rating: '1400', games: '0' }),
    );
    expect((await offer(LIST)).text).toMatch(/nobody a new seed.*already: 2 players/s);
  });

  test('is taken back whole, except for a seed that was changed since', async () => {
    const { club, mod, offer, table } = await clubWith();
    await mod.say('player seed', { player: 'Ann', rating: 1700 });
    const before = await table('standings');
    await mod.press(await offer(file('name,rating', 'Ann,1800', 'Ben,1600', 'Di,1400')), 'Confirm');
    await mod.say('player seed', { player: 'Ben', rating: 1650 });
    await club.restart();
    const asked = await mod.say('ladder unimport');
    expect(asked.text).toContain('3 seeds');
    await mod.press(asked, 'Confirm');
    expect(await seeds(club)).toEqual(['Ann 1700', 'Ben 1650']);
    await mod.say('player seed', { player: 'Ben', clear: true });
    expect(await table('standings')).toEqual(before);
  });

  test("may be another ladder's standings, and survives an export of everything", async () => {
    const old = await clubWith();
    const { mod, offer, exported } = await clubWith([]);
    await mod.press(await offer(await old.exported('standings')), 'Confirm');
    const copy = await clubWith([]);
    await copy.mod.press(await copy.offer(await exported('everything')), 'Confirm');
    const expected = (await old.table('standings')).map(({ name, rating, games }) => `${name} ${rating} ${games}`);
    expect(await seeds(copy.club, 2)).toEqual(expected.sort());
    await copy.mod.confirm('ladder unimport');
    expect(await seeds(copy.club, 2)).toEqual([]);
  });
});

describe("a games sheet's ratings", () => {
  test('are kept for the odds, and seed nobody unasked', async () => {
    const { club, mod, offer } = await clubWith([]);
    await mod.press(await offer(RATED), 'Confirm');
    const { siteRatings, games } = await club.ladder();
    expect(siteRatings.ofGame(games.get(1))).toMatchObject({ white: 1800, black: 1600 });
    expect(await seeds(club)).toEqual([]);
    const again = await offer(RATED);
    await mod.press(await mod.choose(again, '0'), 'Confirm');
    expect(await seeds(club)).toEqual(['Ann 1800', 'Ben 1600']);
  });

  test('are offered as seeds, with the standings that they lead to', async () => {
    const { club, mod, offer, table } = await clubWith([]);
    const offered = await offer(RATED);
    expect(offered.menu.choices[0].label).toBe('Start 2 players from the rating in their first game');
    const preview = await mod.choose(offered, '0');
    await mod.press(preview, 'Confirm');
    expect(await seeds(club)).toEqual(['Ann 1800', 'Ben 1600']);
    for (const { name, rating } of await table('standings'))
      expect(preview.text).toMatch(new RegExp(`${name} +${rating}`));
  });

  test('leave alone whoever has older games here', async () => {
    const { club, mod, offer } = await clubWith(['2026-01-06,Ann,Cy,1-0']);
    await mod.press(await offer(RATED, { ratings: 'seeds' }), 'Confirm');
    expect(await seeds(club)).toEqual(['Ben 1600']);
  });
});

test.each(['games', 'pgn'])('scores are imported, and the %s export reads back with them', async (what) => {
  const { mod, offer, table, exported } = await clubWith([]);
  const rows = [
    '2026-02-03,Ann,Ben,11-7 9-11 11-5',
    '2026-02-04,Ben,Cy,0-1',
    '2026-02-05,Cy,Ann,draw',
    '2026-02-06,Cy,Ben,2½-1½',
  ];
  await mod.press(await offer(file('date,home,away,result', ...rows)), 'Confirm');
  expect((await table('games')).map(({ score }) => score)).toEqual(['11-7 9-11 11-5', '0-1', '', '2.5-1.5']);
  const copy = await clubWith([]);
  await copy.mod.press(await copy.offer(await exported(what)), 'Confirm');
  expect(await copy.table('games')).toEqual(await table('games'));
});

test('a sheet that has gained or mended its scores gives them to the known games, until that is undone', async () => {
  const { mod, offer, table } = await clubWith([]);
  const sheet = (...rows) => file('date,player 1,player 2,result,score', ...rows);
  const scores = async () => (await table('games')).map(({ score }) => score);
  await mod.press(await offer(sheet('2026-02-03,Ann,Ben,win,', '2026-02-04,Ann,Cy,win,3-0')), 'Confirm');
  const gained = await offer(sheet('2026-02-03,Ben,Ann,loss,1-3', '2026-02-04,Ann,Cy,win,3-0'));
  expect(gained.text).toContain('Add the scores of 1 game');
  await mod.press(gained, 'Confirm');
  await mod.press(await offer(sheet('2026-02-03,Ann,Ben,win,3-1', '2026-02-04,Ann,Cy,loss,2-3')), 'Confirm');
  expect(await scores()).toEqual(['3-1', '2-3']);
  await mod.confirm('ladder unimport');
  expect(await scores()).toEqual(['3-1', '3-0']);
  await mod.confirm('ladder unimport');
  expect(await scores()).toEqual(['', '3-0']);
});

test('a score that a mended result made void comes back when that import is undone', async () => {
  const { mod, offer, table } = await clubWith([]);
  const sheet = (row) => file('date,white,black,result,score', '2026-02-03,Ann,Ben,1-0,3-1', row);
  await mod.press(await offer(sheet('2026-02-04,Ann,Cy,1-0,3-0')), 'Confirm');
  await mod.press(await offer(sheet('2026-02-04,Ann,Cy,0-1,')), 'Confirm');
  expect((await table('games'))[1]).toMatchObject({ result: '0-1', score: '' });
  await mod.confirm('ladder unimport');
  expect((await table('games'))[1]).toMatchObject({ result: '1-0', score: '3-0' });
});
