import { describe, expect, test, vi } from 'vitest';
import { isSuggested, optionsOf, withoutNote } from '../../../src/commands/core/options.js';
import { SLASH_COMMANDS } from '../../../src/commands/index.js';
import { presetNamed } from '../../../src/ladder/settings/set-up.js';
import { Journal } from '../../../src/storage/journal.js';
import { attachment, DAY, openClub } from '../../club.js';

async function open() {
  const club = await openClub();
  const [anna, ben, cleo] = club.members('Anna', 'Ben', 'Cleo');
  return { club, mod: club.moderator, anna, ben, cleo };
}

describe('what is played', () => {
  test.each([
    ['Blitz', 'blitz'],
    ['Office chess', 'chess'],
    ['Rapid chess league', 'rapid'],
    ['Go ladder', 'go'],
    ['Table football', undefined],
    ['Rapid table tennis', undefined],
    ['Monday', undefined],
  ])('%s tells %s', (name, preset) => expect(presetNamed(name)).toBe(preset));

  test('is asked where the name does not tell', async () => {
    const { mod, anna, ben } = await open();
    const asked = await mod.say('ladder create', { name: 'Table tennis' });
    expect((await mod.choose(asked, 'win-lose')).text).toContain('Table tennis is ready');
    expect((await anna.say('report', { opponent: ben, result: 'win' })).labels).toEqual([
      'Confirm',
      'Dispute',
      'Rematch',
    ]);
  });

  test('can be changed on the default ladder, which says how', async () => {
    const { club, mod, anna, ben } = await open();
    expect((await anna.say('report', { opponent: ben, result: 'win' })).text).toContain('/ladder settings preset:');
    await mod.say('ladder settings', { preset: 'win-lose' });
    expect(await club.ladder()).toMatchObject({ settings: { sides: null, draws: false }, rule: { edge: 0 } });
  });

  test.each([
    ['Schwarz, Weiß', { white: 'Weiß', black: 'Schwarz' }],
    ['zwart/wit', { white: 'Wit', black: 'Zwart' }],
    ['Noirs, Blancs', { white: 'Blancs', black: 'Noirs' }],
    ['Gast, Heim', { white: 'Heim', black: 'Gast' }],
  ])('the sides %s keep their colours', async (given, sides) => {
    const { club, mod } = await open();
    await mod.say('ladder settings', { sides: given });
    expect((await club.ladder()).settings).toMatchObject({ sides, firstMove: 'black' });
  });
});

test('an event has one spelling, is suggested, and can be corrected', async () => {
  const { club, mod, anna, ben, cleo } = await open();
  await club.record(anna, ben, '1-0', { event: 'Groep A' });
  await club.record(anna, cleo, '1-0', { event: 'groep  a' });
  await club.record(ben, cleo, '1-0');
  expect(await mod.type('game record', 'event', 'gro')).toEqual([{ label: 'Groep A', value: 'Groep A' }]);
  expect((await mod.say('game correct', { game: 3, event: 'GROEP A' })).text).toContain('now belongs to Groep A');
  await mod.say('game correct', { game: 1, event: 'none' });
  expect((await club.ladder()).games.all.map(({ event }) => event)).toEqual([undefined, 0, 0]);
});

describe('a seed', () => {
  const ratingOf = async (club, name) => {
    const { roster, history } = await club.ladder();
    return history.at(club.now + DAY).rating(roster.named(name)[0]);
  };

  test('from a season that was undone can be replaced and cleared', async () => {
    const { club, mod, anna, ben, cleo } = await open();
    await club.record(anna, ben, '1-0');
    await mod.confirm('season reset', { carry: 'keep' });
    await mod.say('player seed', { player: cleo.mention, rating: 2200 });
    await mod.confirm('season undo');
    await mod.say('player seed', { player: 'Cleo', rating: 1700 });
    expect(await ratingOf(club, 'Cleo')).toBe(1700);
    await mod.say('player seed', { player: 'Cleo', clear: true });
    expect(await ratingOf(club, 'Cleo')).toBe(1500);
  });

  test('that came with a linked name can be cleared', async () => {
    const { club, mod, anna } = await open();
    await mod.confirm('player seed', { player: 'A. Smith', rating: 2200, junior: 0 });
    await mod.say('player link', { player: 'A. Smith', member: anna.mention });
    expect((await anna.say('account export')).files[0].data.toString()).not.toContain('271821');
    await mod.say('player seed', { player: 'Anna', clear: true });
    expect(await ratingOf(club, 'Anna')).toBe(1500);
  });
});

describe('typing', () => {
  test("a suggestion's label works as its value does", async () => {
    const { club, mod, anna, ben } = await open();
    const { label, value } = (await anna.type('report', 'played', '')).at(2);
    await anna.say('report', { opponent: ben, result: 'loss', colour: 'white', played: label });
    expect((await club.ladder()).games.get(1).at).toBe(Date.parse(`${value}T12:00Z`));
    await mod.confirm('game record', { white: 'Old Ben', black: 'Anna', result: '1-0' });
    await mod.say('player link', { player: 'Old Ben', member: 'Ben' });
    const [merged] = await mod.type('player unlink', 'player', '');
    expect((await mod.say('player unlink', { player: merged.label })).text).toContain('two players again');
  });

  test('a member whom the ladder does not know is picked from a menu, by moderators only where that matters', async () => {
    const { mod, anna, ben } = await open();
    const first = await mod.say('game record', { white: 'anna_92', black: 'benny', result: '1-0' });
    const second = await mod.choose(first, anna);
    expect((await mod.choose(second, ben)).text).toContain('#1 Anna 1-0 Ben');

    const asked = await mod.say('player suspend', { player: 'somebody' });
    mod.moderator = false;
    expect((await mod.choose(asked, ben)).text).toContain('That is for moderators');
  });

  test('a link too long for a message is refused', async () => {
    const { anna, ben } = await open();
    const link = `https://example.org/${'😀'.repeat(175)}`;
    expect((await anna.say('report', { opponent: ben, result: 'loss', link })).text).toContain('too long');
  });
});

test("a report with a link replays none of the server's other ladders, and still knows their links", async () => {
  const { mod, club, anna, ben, cleo } = await open();
  await club.record(anna, ben, '1-0');
  for (const name of ['Blitz', 'Rapid']) await mod.say('ladder create', { name });
  const report = (member, link, ladder) =>
    member.say('report', { opponent: cleo, result: 'loss', colour: 'white', link: `lichess.org/${link}`, ladder });
  await club.restart();
  const reading = vi.spyOn(Journal.prototype, 'entries');
  await report(anna, 'Game0001');
  expect(reading).toHaveBeenCalledTimes(1);
  reading.mockRestore();
  await report(ben, 'Game0002', 'Rapid');
  expect((await report(ben, 'Game0002')).text).toContain('already on Rapid');
  await club.restart();
  expect((await report(ben, 'Game0002')).text).toContain('already on Rapid');
});

test('every option has room for the labels that it suggests', async () => {
  const { mod } = await open();
  await mod.confirm('ladder import', { file: attachment('a.csv', 'date,white,black,result\n2026-01-01,Uta,Vic,1-0') });
  for (const command of SLASH_COMMANDS.flatMap(({ commands }) => commands)) {
    for (const [name, option] of optionsOf(command).filter(([, option]) => isSuggested(option))) {
      for (const { label, value } of await mod.type(command.name, name, '')) {
        expect(label.length, `${command.name} ${name}`).toBeLessThanOrEqual(option.max ?? 100);
        expect(withoutNote(label)).toBe(value);
      }
    }
  }
});
