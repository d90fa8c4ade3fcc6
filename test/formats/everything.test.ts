import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { dropUnlisted } from '../../src/storage/erasure.js';
import { attachment, DAY } from '../club.js';
import { clubWith, PAST, sheet } from '../commands/ladder/imported-club.js';

describe('everything', () => {
  async function livedIn() {
    const { club, mod, ...rest } = await clubWith();
    const [di, ed] = club.members('Di', 'Ed');
    await di.say('report', { opponent: ed, result: 'loss', colour: 'white' });
    await di.say('report', { opponent: ed, result: 'draw', colour: 'black' });
    await mod.say('game void', { game: 2 });
    club.now += DAY;
    await mod.confirm('season reset', { carry: 'soft', name: 'Spring' });
    return { club, mod, ...rest, file: await rest.exported('everything') };
  }

  test('rebuilds numbers, accounts, voided games and undoable resets', async () => {
    const { club, mod, exported, file } = await livedIn();
    const other = club.member('Mod', { moderator: true, server: 'other' });
    expect((await other.confirm('ladder import', { file: attachment('file', file) })).text).toContain('is rebuilt');
    await club.restart();
    for (const each of [mod, other]) {
      await each.say('game restore', { game: 2 });
      await each.confirm('season undo');
    }
    for (const what of ['games', 'standings'])
      expect(String(await exported(what, other))).toBe(String(await exported(what)));
    const copy = await club.ladder(2, 'other');
    expect(copy.games.all).toEqual((await club.ladder()).games.all);
    expect(copy.roster.withAccount(club.member('Di').id)).toBe(copy.games.get(4).white);
  });

  test('adds nothing to its own ladder, and becomes a new one beside any other', async () => {
    const { club, offer, file } = await livedIn();
    await club.record(...club.members('Di', 'Ed'), '1-0');
    expect((await offer(file)).text).toContain('already has everything');
    const other = club.member('Mod', { moderator: true, server: 'other' });
    await other.confirm('ladder import', { file: sheet(PAST[0]) });
    expect((await other.confirm('ladder import', { file: attachment('file', file) })).text).toContain(
      'Ladder 2 is rebuilt',
    );
    expect((await club.ladder(1, 'other')).games.all).toHaveLength(1);
  });

  test('does not replace a ladder that got a game after the preview', async () => {
    const { club, file } = await livedIn();
    const other = club.member('Mod', { moderator: true, server: 'other' });
    const preview = await other.say('ladder import', { file: attachment('file', file) });
    await other.confirm('ladder import', { file: sheet(PAST[0]) });
    expect((await other.press(preview, 'Confirm')).text).toContain('has changed since the preview');
    expect(await club.store.addresses()).toHaveLength(2);
  });

  test("never posts in the old server's channels", async () => {
    const { club, mod, exported } = await livedIn();
    await mod.say('weekly set', { channel: { id: 'news', missing: [] } });
    const other = Object.assign(club.member('Mod', { moderator: true, server: 'other' }), { channel: 'lobby' });
    await other.confirm('ladder import', { file: attachment('file', await exported('everything')) });
    expect(String(gunzipSync(await exported('everything', other)))).not.toMatch(/general|news/);
  });

  test.each([
    ['is cut short', (file) => file.subarray(0, -20), /cut short/],
    ['is some other archive', () => gzipSync('date,white\n'), /Unpack it first/],
    ['comes from a newer release', edit('"format":2', '"format":99'), /newer club-ladder/],
    ['has an unknown fact', edit('"type":"reset"', '"type":"coup"'), /line \d+ is not understood/],
    ['names a player who is not there', edit('"white":[0', '"white":[4000000000'), /entry 1 does not fit/],
    ['voids a game that is not there', edit('"games":[2]', '"games":[99]'), /damaged/],
    [
      'unpacks past the limit',
      (file) => Buffer.concat([file, ...Array(201).fill(gzipSync(Buffer.alloc(2 ** 20)))]),
      /more than 200 MiB/,
    ],
  ])('is refused if it %s', async (_, spoil, cause) => {
    const { club, file } = await livedIn();
    const other = club.member('Mod', { moderator: true, server: 'other' });
    expect((await other.say('ladder import', { file: attachment('file', spoil(file)) })).text).toMatch(cause);
  });
});

function edit(from, to) {
  return (file) => gzipSync(String(gunzipSync(file)).replace(from, to));
}

test('what a crash leaves of a rebuild is removed, and no listed ladder with it', async () => {
  const { club, table } = await clubWith();
  const { store } = club;
  const [listed, left] = [1, 2].map((ladder) => ({ server: 'club', ladder }));
  const entries = await store.withJournal(listed, async (journal) => (await journal.entries().next()).value);
  await store.directories.edit('club', (directory) => ({ ...directory, nextId: 3 }));
  await store.withJournal(left, (journal) => journal.append(0, entries));
  for (const address of [listed, left]) await dropUnlisted(store, address);
  expect(await store.addresses()).toEqual([listed]);
  expect(await store.database.keys('club/2/')).toEqual([]);
  expect(await table('games')).toHaveLength(3);
});
