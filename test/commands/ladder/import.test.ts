import { describe, expect, test } from 'vitest';
import { attachment, HOUR } from '../../club.js';
import { pgn } from '../../formats/files.js';
import { clubWith, NOTHING, PAST, sheet } from './imported-club.js';

describe('/ladder import', () => {
  test('previews, waits for Confirm across a restart, and counts once', async () => {
    const { club, mod, table, offer } = await clubWith([]);
    const file = attachment(
      'club.csv',
      'Datum;Wit;Zwart;Uitslag;Toernooi\n17-2-2026;Anne;Ben;1-0;Cup\n24-2-2026;Anna;Cy;0-1;\n24-2-2026;Di;bye;1-0;',
    );
    const preview = await offer(file);
    for (const part of [
      'Import 2 new games',
      'from 17 Feb 2026 to 24 Feb 2026',
      '4 new players',
      '"Wit" as `white`',
      'Not rated: 1 bye',
      'Anne and Anna',
    ]) {
      expect(preview.text).toContain(part);
    }
    expect(preview.text).toMatch(/1 Cy +1542\?/);
    expect(await table('games')).toEqual([]);
    await club.restart();
    const answers = await Promise.all([mod.press(preview, 'Confirm'), mod.press(preview, 'Confirm')]);
    expect(answers[0].text).toMatch(/Imported 2 games.*\/weekly set/s);
    expect(await table('games')).toMatchObject([
      {
        game: '1',
        date: '2026-02-17',
        white: 'Anne',
        black: 'Ben',
        result: '1-0',
        neutral: '0',
        time: '',
        event: 'Cup',
      },
      { game: '2', result: '0-1', event: '' },
    ]);
  });

  test('adds a file once, even from two previews', async () => {
    const { mod, table, offer } = await clubWith([]);
    const [one, other] = [await offer(sheet(...PAST)), await offer(sheet(...PAST))];
    await mod.press(one, 'Confirm');
    expect((await mod.press(other, 'Confirm')).text).toContain(NOTHING);
    expect(await table('games')).toHaveLength(3);
  });

  test('takes from a longer sheet only its new rows, a third rematch included', async () => {
    const { offer } = await clubWith();
    const { text } = await offer(sheet(PAST[0], ...PAST, '2026-02-03,Ben,Ann,0-1'));
    expect(text).toContain('Import 2 new games');
    expect(text).toContain('as they are: 3 games');
  });

  test('does not ask where the weekly post goes once that is chosen', async () => {
    const { mod, offer } = await clubWith([]);
    await mod.say('weekly set', { channel: { id: 'news', missing: [] } });
    const { text } = await mod.press(await offer(sheet('2020-01-13,Ann,Ben,1-0')), 'Confirm');
    expect(text).toContain('Imported 1 game');
    expect(text).not.toContain('/weekly set');
  });

  test('warns when everyone would be inactive', async () => {
    const { offer } = await clubWith([]);
    expect((await offer(sheet('2020-01-13,Ann,Ben,1-0'))).text).toContain('Everyone would be inactive');
    expect((await offer(sheet(...PAST))).text).not.toContain('inactive');
  });

  test('stops for bad rows until a moderator skips them', async () => {
    const { mod, table, offer } = await clubWith([]);
    const stopped = await offer(sheet(...PAST, ...Array(9).fill('2026-02-18,Ann,Ben,**@everyone**')));
    expect(stopped.labels).toEqual(['Skip bad rows', 'Cancel']);
    expect(stopped.text).toContain('Row 5: "\\*\\*@\u200beveryone\\*\\*" is not a result');
    expect(String(stopped.files[0].data)).toContain('Row 13');
    const preview = await mod.press(stopped, 'Skip bad rows');
    expect(preview.text).toContain('Skipped: 9 bad rows');
    await mod.press(preview, 'Confirm');
    expect(await table('games')).toHaveLength(3);
  });

  test('takes the option that a refusal asks for', async () => {
    const { offer } = await clubWith([]);
    expect((await offer(sheet('01/02/2026,Ann,Ben,1-0'))).text).toContain('`dates` option');
    expect((await offer(sheet('01/02/2026,Ann,Ben,1-0'), { dates: 'day-first' })).text).toContain('on 1 Feb 2026');
    const undated = attachment('games.csv', 'winner,loser\nAnn,Ben');
    expect((await offer(undated)).text).toContain('`played` option');
    expect((await offer(undated, { played: '2026-01-05' })).text).toContain('on 5 Jan 2026');
  });

  test('refuses a large file without fetching it', async () => {
    const { offer } = await clubWith([]);
    expect((await offer({ name: 'huge.csv', size: 11 * 2 ** 20 })).text).toContain('over 10 MiB');
  });

  test("counts this morning's games at once, and knows them in the afternoon", async () => {
    const { club, table, offer } = await clubWith(['2026-03-04,Ann,Ben,1-0'], { at: '2026-03-04T09:00Z' });
    expect(await table('standings')).toMatchObject([
      { name: 'Ann', rating: '1538' },
      { name: 'Ben', rating: '1462' },
    ]);
    club.now += 6 * HOUR;
    expect((await offer(sheet('2026-03-04,Ann,Ben,1-0'))).text).toContain(NOTHING);
  });

  test('is undone as a whole, leaves other games, and can be done again', async () => {
    const { club, mod, table, offer, done } = await clubWith();
    await club.record(...club.members('Di', 'Ed'), '1-0');
    await mod.press(await mod.press(done, 'Undo import'), 'Confirm');
    expect((await table('standings')).map(({ name }) => name)).toEqual(['Di', 'Ed']);
    expect((await mod.say('ladder unimport')).text).toContain('no import to undo');
    expect((await offer(sheet(...PAST))).text).toContain('Import 3 new games');
  });

  test('reads its own template', async () => {
    const { mod, offer } = await clubWith([]);
    expect((await offer((await mod.say('ladder template')).files[0].data)).text).toContain('Import 3 new games');
  });
});

describe('a file adds nothing again after', () => {
  const anna = (club) => club.member('Ann');
  test.each(
    Object.entries({
      'a void': (_, mod) => mod.say('game void', { game: 1 }),
      'a correction': (_, mod) => mod.say('game correct', { game: 3, result: '0-1', played: '2026-01-01' }),
      'a rename': (_, mod) => mod.say('player rename', { player: 'Ann', name: 'Annie' }),
      'a merge': async (club, mod) => {
        await club.record(...club.members('Di', 'Ed'), '1-0');
        return mod.say('player merge', { player: 'Ann', into: 'Di' });
      },
      'a member of the same name joins': (club) => club.record(anna(club), club.member('Di'), '1-0'),
      'a rename and a new member of the old name': async (club, mod) => {
        await mod.say('player rename', { player: 'Ann', name: 'Annie' });
        return club.record(anna(club), club.member('Di'), '1-0');
      },
      'a player is forgotten': async (club, mod) => {
        const linked = await mod.say('player link', { player: 'Ann', member: anna(club).mention });
        if (linked.labels.includes('Confirm')) await mod.press(linked, 'Confirm');
        return anna(club).confirm('account forget');
      },
      'a move to New Zealand': (_, mod) =>
        mod.say('weekly set', { timezone: 'Pacific/Auckland', channel: { id: 'general', missing: [] } }),
    }),
  )('%s', async (_, change) => {
    const { club, mod, exported, offer } = await clubWith();
    const before = await exported('everything');
    const answer = await change(club, mod);
    if (answer.labels.includes('Confirm')) await mod.press(answer, 'Confirm');
    expect(await exported('everything')).not.toEqual(before);
    for (const file of [sheet(...PAST), await exported('games'), await exported('pgn')]) {
      expect((await offer(file)).text).toContain(NOTHING);
    }
  });
});

describe('a row is a game that the ladder has', () => {
  test('if members reported it that day, even without colours in the file', async () => {
    const { club, offer } = await clubWith([]);
    await club.record(...club.members('Ann', 'Ben'), '0-1');
    expect((await offer(attachment('games.csv', 'date,winner,loser\n2026-03-04,ben,ann'))).text).toContain(NOTHING);
  });

  test('but not if two files give it different times', async () => {
    const { mod, offer } = await clubWith([]);
    const at = (UTCTime) => attachment('games.pgn', pgn({ UTCTime }));
    await mod.press(await offer(at('10:00:00')), 'Confirm');
    expect((await offer(at('10:00:00'))).text).toContain(NOTHING);
    expect((await offer(at('18:00:00'))).text).toContain('Import 1 new game');
  });

  test('if it has the same link, under whatever names', async () => {
    const { mod, offer } = await clubWith([]);
    const Site = 'https://lichess.org/abcd1234';
    await mod.press(await offer(attachment('games.pgn', pgn({ Site }))), 'Confirm');
    expect((await offer(attachment('games.pgn', pgn({ Site, White: 'rook99' })))).text).toContain(NOTHING);
  });
});

test('a name that two members share must be spelled out', async () => {
  const { club, offer } = await clubWith([]);
  await club.record(club.member('Ann', { id: '1' }), club.member('Ann', { id: '2' }), '1-0');
  expect((await offer(sheet('2026-02-03,Ann,Ben,1-0'))).text).toContain('Write "Ann (1)" or "Ann (2)"');
  expect((await offer(sheet('2026-02-03,Ann (2),Ben,1-0'))).text).toContain('1 new player: Ben');
});

describe('/ladder export', () => {
  const NAMES = [
    '=1+1',
    "'=x",
    "'99",
    '@here',
    '-dash',
    'Zoë "Z", Jr; \\',
    '李明',
    'bye',
    '?',
    'a"],[b\\',
    'x][White "',
    '#N/A',
    '李明/bye',
    'Doubles',
    'Total',
  ];

  test.each(['games', 'pgn'])('%s carries awkward names and times to another ladder unchanged', async (what) => {
    const { club, exported, offer } = await clubWith([]);
    const members = club.members(...NAMES);
    for (const [at, member] of members.entries()) {
      club.now += 5 * HOUR + 1234;
      await club.record(member, members.at(at - 1), '1-0', { neutral: at === 0 });
    }
    const file = await exported(what);
    expect((await offer(file)).text).toContain(NOTHING);
    const elsewhere = club.member('Mod', { moderator: true, server: 'other' });
    await elsewhere.confirm('ladder import', { file: attachment('file', file) });
    expect(String(await exported(what, elsewhere))).toBe(String(file));
    expect(await exported('standings', elsewhere)).toEqual(await exported('standings'));
  });

  test('lists a forgotten member and someone without games, unranked', async () => {
    const { mod, table } = await clubWith();
    await mod.confirm('player seed', { player: 'Di', rating: 1900 });
    await mod.confirm('player forget', { player: 'Ann' });
    const ranks = (await table('standings')).map(({ rank, name }) => `${rank} ${name}`);
    expect(ranks).toEqual(['1 Cy', '2 Ben', ' Di', expect.stringMatching(/^ Former player/)]);
  });

  test('lets no cell run as a formula', async () => {
    const { table } = await clubWith(['2026-02-03,=1+1,@SUM(A1),1-0']);
    expect(await table('games')).toMatchObject([{ white: "'=1+1", black: "'@SUM(A1)" }]);
    expect((await table('standings'))[0].name).toBe("'=1+1");
  });

  test("points to the command line when Discord's limit is too small", async () => {
    const { mod } = await clubWith();
    mod.uploadLimit = 100;
    expect((await mod.say('ladder export')).text).toContain('club-ladder export games');
  });
});

test('a game from a site counts on one ladder only', async () => {
  const { mod, offer } = await clubWith([]);
  const linked = pgn({ Site: 'https://lichess.org/abcd1234' });
  await mod.press(await offer(Buffer.from(linked)), 'Confirm');
  await mod.say('ladder create', { name: 'Blitz' });
  const file = Buffer.from(linked + pgn({ White: 'Cy' }));
  const preview = await offer(file, { ladder: 'Blitz' });
  expect(preview.text).toContain('Left out: 1 game that another ladder has');
  expect((await mod.press(preview, 'Confirm')).text).toContain('Imported 1 game');
});

test('a name that a spreadsheet would take for a number or a date is guarded, and comes back', async () => {
  const { exported, table, offer } = await clubWith(['2026-02-03,007,1-2,1-0', '2026-02-03,Ann,12,1-0']);
  expect((await table('games')).flatMap(({ white, black }) => [white, black])).toEqual(["'007", "'1-2", 'Ann', '12']);
  expect((await offer(await exported('games'))).text).toContain(NOTHING);
});
