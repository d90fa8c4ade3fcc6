import { describe, expect, test } from 'vitest';
import { pgn } from '../../formats/files.js';
import { clubWith, NOTHING, PAST, sheet } from './imported-club.js';

/** Chooses by label, in whichever menu has it. */
function pick(person, { menus, text }, label) {
  const has = (choice) => choice.label.includes(label);
  const menu = menus.find(({ choices }) => choices.some(has));
  expect(menu, `a choice "${label}" under: ${text}`).toBeDefined();
  return person.choose(menu, menu.choices.find(has).value);
}

describe('a question about a file', () => {
  test('is answered from menus, one after another and across a restart', async () => {
    const { club, mod, table, offer } = await clubWith([]);
    const text = 'Datum;Przegrany;Zwyci\xeazca;Wynik\n01/02/2026;Ola;\xa3ukasz;11-5\n03/02/2026;Ola;Jos\xe9;11-7';
    const whoWon = await offer(Buffer.from(text, 'latin1'));
    expect(whoWon.labels).toEqual(['Cancel']);
    await club.restart();
    const whichDay = await pick(mod, whoWon, '£ukasz beat Ola');
    const garbled = await pick(mod, whichDay, '1 February 2026');
    expect(garbled.text).toContain('the names "£ukasz", "José"');
    const preview = await pick(mod, garbled, '(windows-1250): Łukasz');
    expect(preview.text).toContain('1 Feb 2026: Łukasz beat Ola');
    expect((await mod.press(garbled, 'Confirm')).text).toContain('already answered');
    await mod.press(preview, 'Confirm');
    expect(await table('games')).toMatchObject([{ white: 'Łukasz', black: 'Ola', result: '1-0' }, { white: 'José' }]);
  });

  test("about a club's own codes stands beside its bad rows", async () => {
    const { mod, offer } = await clubWith([]);
    const stopped = await offer(sheet('2026-02-03,Ann,Ben,1-0', '2026-02-17,Ben,Cy,P'));
    expect(stopped.labels).toContain('Skip bad rows');
    expect((await pick(mod, stopped, 'Ben drew with Cy')).text).toContain('Import 2 new games');
  });
});

describe("a site's PGN", () => {
  const game = (id, White, Black, TimeControl) =>
    pgn({ Site: `https://lichess.org/game000${id}`, White, Black, TimeControl });
  const FILE = Buffer.from(
    game(1, 'Ann', 'Ben', '180+2') + game(2, 'Ann', 'rook99', '180+2') + game(3, 'Ben', 'Cy', '600+0'),
  );

  test("gives the ladder's speeds, until a moderator takes the others", async () => {
    const { mod, offer } = await clubWith([]);
    await mod.say('ladder settings', { speeds: 'blitz' });
    const preview = await offer(FILE);
    expect(preview.text).toMatch(/Import 2 new games.*1 game at another speed/s);
    expect((await pick(mod, preview, 'All speeds')).text).toContain('Import 3 new games');
  });

  test('can be narrowed to games between members', async () => {
    const { mod, table, offer } = await clubWith();
    const narrowed = await pick(mod, await offer(FILE), 'Only games between members');
    expect(narrowed.text).toContain('1 game with someone who is not a member');
    await mod.press(narrowed, 'Confirm');
    expect((await table('standings')).map(({ name }) => name).sort()).toEqual(['Ann', 'Ben', 'Cy']);
  });
});

describe('a sheet that was mended since its import', () => {
  const ROWS = [...PAST, '2026-02-24,Cy,Ann,0-1'];
  const rowsOf = async (table) =>
    (await table('games')).map(({ date, white, black, result }) => [date, white, black, result].join());

  test.each([
    ['a result', '2026-02-17,Ben,Cy,0-1', '#3, 17 Feb 2026: Cy beat Ben. Before, Ben drew with Cy.'],
    ['the colours', '2026-02-17,Cy,Ben,1/2-1/2', 'The sides are swapped.'],
    ['a name', '2026-02-17,Ben,Di,1/2-1/2', 'Ben drew with Di. Before, Ben drew with Cy.'],
    ['a date', '2026-02-10,Ben,Cy,1/2-1/2', 'It was dated 17 Feb 2026.'],
  ])('corrects %s, once, and can take that back', async (_, row, said) => {
    const { mod, table, offer } = await clubWith(ROWS);
    const mended = [...ROWS.with(2, row), '2026-03-03,Ann,Ed,1-0'];
    const preview = await offer(sheet(...mended));
    expect(preview.text).toMatch(/Import 1 new game.* and correct 1 game/);
    expect(preview.text).toContain(said);
    const done = await mod.press(preview, 'Confirm');
    expect(await rowsOf(table)).toEqual(mended);
    for (const { name, rating } of await table('standings'))
      expect(preview.text).toMatch(new RegExp(`${name} +${rating}`));
    expect((await offer(sheet(...mended))).text).toContain(NOTHING);
    await mod.press(await mod.press(done, 'Undo import'), 'Confirm');
    expect(await rowsOf(table)).toEqual(ROWS);
    expect((await offer(sheet(...ROWS))).text).toContain(NOTHING);
  });

  test('can be mended again and back, also in a row that came later, and travels in an export', async () => {
    const { club, mod, table, offer, exported } = await clubWith(ROWS);
    for (const result of ['1-0', '0-1', '1/2-1/2', '1-0']) {
      const rows = [...ROWS, `2026-03-03,Ann,Cy,${result}`];
      await mod.press(await offer(sheet(...rows)), 'Confirm');
      expect(await rowsOf(table)).toEqual(rows);
    }
    const elsewhere = club.member('Mod', { moderator: true, server: 'other' });
    const data = await exported('everything');
    await elsewhere.confirm('ladder import', { file: { name: 'all', size: data.length, read: async () => data } });
    expect(await exported('games', elsewhere)).toEqual(await exported('games'));
  });

  test('has its corrections named with its own import, and with no other', async () => {
    const { mod, offer } = await clubWith(ROWS);
    await mod.press(await offer(sheet(...ROWS.with(2, '2026-02-17,Ben,Cy,0-1'))), 'Confirm');
    expect((await mod.say('ladder unimport', { import: '1' })).text).toContain('Take back 4 games, imported');
    expect((await mod.say('ladder unimport', { import: '2' })).text).toContain('0 games and 1 correction');
  });

  test("leaves a moderator's later correction alone", async () => {
    const { mod, table, offer } = await clubWith(ROWS);
    const mended = sheet(...ROWS.with(2, '2026-02-17,Ben,Cy,0-1'));
    await mod.press(await offer(mended), 'Confirm');
    await mod.say('game correct', { game: 3, result: '1-0' });
    expect((await offer(mended)).text).toContain(NOTHING);
    await mod.confirm('ladder unimport');
    expect((await table('games'))[2].result).toBe('1-0');
  });

  test("does not bring back a forgotten player's name", async () => {
    const { mod, table, offer } = await clubWith(ROWS);
    await mod.confirm('player forget', { player: 'Cy' });
    await mod.press(await offer(sheet(...ROWS.with(2, '2026-02-17,Ben,Cy,0-1'))), 'Confirm');
    expect((await table('games'))[2]).toMatchObject({ black: expect.stringContaining('Former'), result: '0-1' });
  });

  test.each([
    ['the old row is still there', [...ROWS, '2026-02-17,Ben,Cy,0-1']],
    ['the file is another one', ['2026-02-17,Ben,Cy,0-1']],
    ['it has only dropped its oldest rows', [...ROWS.slice(2), '2026-03-03,Ann,Ben,1-0']],
    ['it begins and ends earlier', ['2026-01-06,Cy,Ann,0-1', ...ROWS.slice(0, 3)]],
  ])('adds a game if %s', async (_, rows) => {
    const { offer } = await clubWith(ROWS);
    const { text } = await offer(sheet(...rows));
    expect(text).toContain('Import 1 new game into Ladder?');
    expect(text).not.toContain('No longer in the file');
  });

  test('adds a game if the moderator says so, and points out rows that are gone', async () => {
    const { mod, offer } = await clubWith(ROWS);
    const preview = await offer(sheet(...ROWS.with(2, '2026-02-17,Ben,Cy,0-1').slice(1)));
    expect(preview.text).toMatch(/No longer in the file.*#2/);
    expect((await pick(mod, preview, 'add them')).text).toContain('Import 1 new game into Ladder?');
  });
});
