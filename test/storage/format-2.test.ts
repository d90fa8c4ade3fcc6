// A simulated club in format 2, with every kind of fact and detail. scripts/format-2-club.ts made it.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { makeBackup } from '../../src/cli/host/backup.js';
import { restoreBackup } from '../../src/cli/host/restore.js';
import { readSettings } from '../../src/cli/settings.js';
import { entrySchema } from '../../src/ladder/facts.js';
import { eraseServer } from '../../src/storage/erasure.js';
import { attachment, HOUR, openClub, WEEK } from '../club.js';

async function storedClub() {
  const club = await openClub({
    at: '2026-03-06T12:00Z',
    stored: new URL('../fixtures/format-2.sqlite', import.meta.url),
    outside: { webUrl: 'https://ladder.example.org' },
  });
  // The stored club remembers the ids of its own requests.
  let requests = 0;
  club.nextId = () => `later${requests++}`;
  const [anna, ben, cleo] = club.members('Anna', 'Ben', 'Cleo');
  return { club, mod: club.moderator, anna, ben, cleo };
}

async function firstLadder(club, server) {
  const { ladders } = await club.store.directories.read(server);
  return { server, ladder: ladders[0].id };
}

async function entriesOf(club, server = 'club') {
  const entries = [];
  await club.store.withJournal(await firstLadder(club, server), async (journal) => {
    for await (const page of journal.entries()) entries.push(...page);
  });
  return entries;
}

async function ratingsOf(club, server = 'club') {
  const { history, roster } = await club.store.read(await firstLadder(club, server));
  const players = [...history.at(club.now).players()];
  return Object.fromEntries(players.map(([player, { rating }]) => [roster.nameOf(player), rating.toFixed(3)]));
}

/** What a moderator is shown of the games and the tournaments. */
async function shownTo(moderator) {
  const answers = [await moderator.say('stats champions'), await moderator.say('game pending')];
  for (const name of ['Cup', 'Spring Swiss', 'Fridays', 'Pyramid'])
    answers.push(await moderator.say('tournament show', { name }));
  const [games] = (await moderator.say('ladder export')).files;
  return [...answers.map(({ text }) => text), String(games.data)];
}

/** Those of the texts that stand anywhere in the database's files. */
function onDisk(club, texts) {
  const folder = dirname(club.file);
  const names = readdirSync(folder).filter((name) => name.startsWith('ladder.sqlite'));
  const bytes = names.map((name) => readFileSync(join(folder, name), 'latin1').toLowerCase()).join();
  return texts.filter((text) => bytes.includes(text.toLowerCase()));
}

/** Makes a backup, and gives a function that restores it. */
async function backUp(club) {
  const folder = dirname(club.file);
  const settings = readSettings({ DATABASE_URL: `sqlite://${club.file}` }, join(folder, '.env'));
  await makeBackup(settings, join(folder, 'copy.sqlite'));
  return async () => {
    await club.store.close();
    const told = await restoreBackup(settings, join(folder, 'copy.sqlite'));
    await club.start();
    return told;
  };
}

// When a later format adds a kind, this test moves on to that format's club.
test.each(['facts', 'details'])('the stored club has every kind of its %s', async (part) => {
  const { club } = await storedClub();
  const stored = new Set((await entriesOf(club)).flatMap((entry) => entry[part].map(({ type }) => type)));
  const kinds = entrySchema.shape[part].element.options.map(({ shape }) => shape.type.value);
  expect(kinds.filter((kind) => !stored.has(kind))).toEqual([]);
});

test('a club stored in format 2 opens whole, and goes on', async () => {
  const { club, mod, anna, ben, cleo } = await storedClub();
  // Worked out apart from the product: Elo with K 32, a soft reset, and seeds of 1800 for Dev and 1270 for Ben.
  expect(await ratingsOf(club)).toEqual({
    'Old Tom': '1507.265',
    Zoë: '1501.069',
    'Dev P': '1491.666',
    Cleo: '1511.391',
    Dev: '1766.071',
    Anna: '1498.125',
    Ben: '1271.965',
    Elif: '1522.538',
    'Former player 11': '1499.909',
  });
  const [champions, pending, , swiss, keizer, places, games] = await shownTo(mod);
  expect(champions).toMatch(/🥇 Old Tom 1515.*Cup.*🏆 Elif/s);
  expect(pending).toMatch(/#10 Ben ½-½ Cleo.*1 member claims/s);
  expect(swiss).toMatch(/1 Dev +1 .*- Former player 11 .*90\+30/s);
  // Her own value of 100, and a third of Anna's 70 for their adjourned game.
  expect(keizer).toMatch(/1 Elif +123\.3/);
  expect(places).toContain('Anna v Elif');
  for (const kept of ['https://lichess.org/Game0001', ',Open,', '1-3', '+01:00']) expect(games).toContain(kept);
  expect((await anna.say('standings', { ladder: 'Blitz', view: 'all' })).text).toMatch(/Anna +1737/);
  expect((await anna.say('account link')).text).toMatch(/quiet\\_rook.*opted out/s);
  expect((await mod.say('ladder publish')).text).toMatch(/ladder\.example\.org\/\w{32}\//);

  expect((await cleo.send({ type: 'press', id: 'confirm:1:10' })).text).toContain('#10 Ben ½-½ Cleo, confirmed');
  expect((await club.record(anna, cleo, '1-0')).text).toContain('Part of Spring Swiss');
  const panel = await mod.press(await mod.say('tournament show', { name: 'Spring Swiss' }), 'Host');
  expect((await mod.press(await mod.press(panel, 'Pair round 2'), 'Publish')).text).toContain('Round 2');
  await club.wait(WEEK);
  await club.restart();
  expect((await ben.say('games')).text).toContain('Anna 1-0 Cleo');
});

describe('a club with every kind of fact', () => {
  test('moves to another server whole, without the first one’s channels and address', async () => {
    const { club, mod } = await storedClub();
    const [file] = (await mod.say('ladder export', { what: 'everything' })).files;
    const other = club.member('Mod', { moderator: true, server: 'other' });
    other.channel = 'lobby';
    await other.confirm('ladder import', { file: attachment(file.name, file.data) });
    await club.restart();
    expect(await ratingsOf(club, 'other')).toEqual(await ratingsOf(club));
    // The first answer also tells of the log channel.
    await mod.say('standings');
    const unnamed = (texts) =>
      texts.map((text) => text.replace(/\n-# Ladder: .*/, '').replace('Simulated club', 'Ladder'));
    expect(unnamed(await shownTo(other))).toEqual(unnamed(await shownTo(mod)));
    const moved = await entriesOf(club, 'other');
    const detailsIn = (entries) => entries.flatMap(({ details }) => details);
    expect(detailsIn(moved)).toEqual(detailsIn(await entriesOf(club)));
    expect(JSON.stringify(moved)).not.toMatch(/"general"|"tournaments"|"logChannel":"/);
    expect((await other.say('ladder publish')).labels).toContain('Confirm');
    const before = club.posts.length;
    await club.wait(HOUR);
    expect(club.posts.slice(before)).toEqual([]);
  });

  test('is the same after a backup and a restore', async () => {
    const { club, anna, ben } = await storedClub();
    const entries = await entriesOf(club);
    const restore = await backUp(club);
    await club.record(anna, ben, '1-0');
    await restore();
    expect(await entriesOf(club)).toEqual(entries);
  });

  test('gets back neither an ended address nor a name on the web by a restore', async () => {
    const { club, mod, anna } = await storedClub();
    const restore = await backUp(club);
    const directory = () => club.store.directories.read('club');
    await mod.say('ladder publish', { off: true });
    await mod.confirm('ladder publish');
    await anna.say('account initials');
    const renewed = await directory();
    await restore();
    expect(await directory()).toEqual(renewed);
    expect(renewed.initials).toContain(anna.id);
    await mod.say('ladder publish', { off: true });
    await restore();
    expect((await directory()).ladders[0].webKey).toBeUndefined();
  });

  test('is the same after a merge of two entrants is undone', async () => {
    const { club, mod, anna } = await storedClub();
    const ratings = await ratingsOf(club);
    const panel = await mod.press(await mod.say('tournament show', { name: 'Fridays' }), 'Host');
    await mod.fill(await mod.press(await mod.press(panel, 'Players'), 'By name'), { names: 'Old Tom' });
    const shown = await shownTo(mod);
    expect((await mod.say('player link', { player: 'Old Tom', member: anna.mention })).labels).toEqual(['Undo']);
    await shownTo(mod);
    await mod.say('player unlink', { player: 'Old Tom' });
    expect((await shownTo(mod)).slice(2)).toEqual(shown.slice(2));
    expect(await ratingsOf(club)).toEqual(ratings);
  });

  test('keeps no byte of a forgotten member, also after a restore', async () => {
    const { club, mod, anna, ben } = await storedClub();
    const ratings = Object.values(await ratingsOf(club));
    await ben.press(await ben.say('account link'), 'Unlink Lichess');
    await mod.say('player suspend', { player: 'Zoë', reason: 'Shared pawn_storm with Anna' });
    await mod.say('player forget', { player: anna.mention });
    await mod.say('game record', { white: 'Newcomer', black: anna.mention, result: '1-0' });
    await anna.say('account initials');
    const restore = await backUp(club);
    const traces = [
      'Anna',
      anna.id,
      'quiet_rook',
      '"Ben"',
      ben.id,
      'pawn_storm',
      'en_passant',
      'Game000',
      '[1950',
      ':1950',
    ];
    expect(onDisk(club, traces)).toEqual(traces);
    for (const member of [anna, ben]) await member.confirm('account forget');
    expect(onDisk(club, traces)).toEqual([]);
    await restore();
    expect(onDisk(club, traces)).toEqual([]);
    expect(Object.values(await ratingsOf(club))).toEqual(ratings);
  });

  test('leaves no row when its server is erased', async () => {
    const { club, mod } = await storedClub();
    await mod.say('ladder delete');
    const [{ webKey }] = (await club.store.directories.read('club')).ladders;
    const traces = ['club/', webKey, 'Anna', 'cursors'];
    expect(onDisk(club, traces)).toEqual(traces);
    await eraseServer(club.store, 'club');
    expect(onDisk(club, traces)).toEqual([]);
  });
});
