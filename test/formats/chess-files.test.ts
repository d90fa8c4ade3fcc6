import { describe, expect, test } from 'vitest';
import { parseGames } from '../../src/formats/parse.js';
import { readGames } from '../../src/formats/read.js';
import { Refusal } from '../../src/ladder/refusal.js';
import { entrant, pgn, read, told } from './files.js';

describe('PGN', () => {
  test('goes by the tags, whatever the comments hold', async () => {
    const moves = '1. e4 { a quote:\n[White "Nobody"]\n[%clk 0:03:00] 0-1 } e5 ; {\n2. Nf3 (2. f4 { 1/2-1/2 }) 1-0';
    const file = await read(pgn({ White: 'Ann \\"Rook\\" Smith' }, moves) + pgn({ Result: '1/2-1/2' }));
    expect(told(file)).toEqual(['2026-01-13 Ann "Rook" Smith 1-0 Ben', '2026-01-13 Ann ½ Ben']);
    expect(file.games.map((game) => game.event)).toEqual(['Club night', 'Club night']);
  });

  test.each([
    ['without moves', pgn({}, '').repeat(3)],
    ['joined end to end', pgn({}, '1. e4 1-0').trim().repeat(3)],
    ['after a comment that is never closed', pgn({}, '1. e4 { oops').repeat(3)],
    ['with blank lines among the tags', pgn({}, '1-0').replaceAll('\n', '\r\n\r\n').repeat(3)],
    ['with all tags on one line', pgn({}, '1-0').replaceAll(']\n[', '] [').repeat(3)],
  ])('keeps games apart %s', async (_, text) => expect((await read(text)).games).toHaveLength(3));

  test('takes partial dates, times and links', async () => {
    const site = { UTCDate: '2026.01.12', UTCTime: '23:30:05', Site: 'https://lichess.org/abcd1234WXYZ' };
    const text =
      pgn({ Date: '1858.??.??' }) + pgn({ Date: '????.??.??' }) + pgn({ Date: '1858.06.??' }) + pgn(site).repeat(2);
    const { games } = await read(text);
    expect(games.map(({ at }) => new Date(at).toISOString().slice(0, 19))).toEqual([
      '1858-01-01T12:00:00',
      '1858-01-01T12:00:00',
      '1858-06-01T12:00:00',
      '2026-01-12T23:30:05',
    ]);
    expect(games[3].link).toBe('https://lichess.org/abcd1234');
  });

  test('counts what is not rated, and names the line of a bad game', async () => {
    const unrated = [
      pgn({ Result: '*' }),
      pgn({ Black: 'BYE' }),
      pgn({ Black: '?' }),
      pgn({ Termination: 'unplayed' }, '1-0'),
    ];
    const file = await read([pgn({ Termination: 'Time forfeit' }), pgn({ Date: '2026.13.45' }), ...unrated].join(''));
    expect(file.games).toHaveLength(1);
    expect(file.unrated).toEqual({ unfinished: 1, bye: 1, unnamed: 1, forfeit: 1 });
    expect(file.badRows).toEqual([{ where: 'Line 10', cause: expect.stringContaining('2026.13.45') }]);
  });
});

describe('TRF', () => {
  const players = [
    entrant(1, 'Smith, Ann', '2 w 1', '3 b =', '0000 - H'),
    entrant(2, 'Müller, Ben', '1 b 0', '0000 - U', '3 w +'),
    entrant(3, 'Cy', '', '1 w =', '2 b -'),
  ].join('');
  const tournament = `012 Winter Open\n042 2026/01/13\n${players}`;

  test('gives each game once, round by round', async () => {
    const file = await read(tournament);
    expect(told(file)).toEqual(['2026-01-13 Smith, Ann 1-0 Müller, Ben', '2026-01-13 Cy ½ Smith, Ann']);
    expect(file).toMatchObject({ unrated: { bye: 2, forfeit: 1 }, badRows: [], games: [{ event: 'Winter Open' }, {}] });
  });

  test.each(['26/01/13  26/02/03  26/02/10', '13.01.26  03.02.26  10.02.26'])(
    'dates the rounds by %s',
    async (dates) => {
      const file = await read(`${tournament}${'132'.padEnd(91)}${dates}\n`);
      expect(told(file).map((game) => game.slice(0, 10))).toEqual(['2026-01-13', '2026-02-03']);
    },
  );

  test('follows a line that was padded by bytes', async () => {
    expect(told(await read(tournament.replace('Ben ', 'Ben')))).toEqual(told(await read(tournament)));
  });

  test('follows a name that runs past its column, and a shifted line that has only byes', async () => {
    const withPoints = (line, points) => line.slice(0, 81) + points + line.slice(84);
    const long = withPoints(entrant(1, 'Ann', '2 w 1'), '1.0').replace('Ann', 'Ann-Marie');
    const idle = withPoints(entrant(3, 'Zoë', '0000 - U'), '1.0').replace('Zoë ', 'Zoë');
    const file = await read(`042 2026/01/13\n${long}${entrant(2, 'Ben', '1 b 0')}${idle}`);
    expect(file).toMatchObject({ badRows: [], unrated: { bye: 1 } });
    expect(told(file)).toEqual(['2026-01-13 Ann-Marie 1-0 Ben']);
  });

  test('names a game on which the two lines disagree', async () => {
    const { badRows } = await read(tournament.replace('1 b 0', '1 b 1'));
    expect(badRows).toEqual([{ where: 'Line 3, round 1', cause: expect.stringContaining('do not fit') }]);
  });

  test('is undated if its first day could be two days', async () => {
    const text = tournament.replace('2026/01/13', '01/02/2026');
    expect((await read(text)).undated).toBe(true);
    expect(told(await read(text, { dates: 'day-first' }))[0]).toContain('2026-02-01');
  });
});

test('the worker gives what the reader gives, to more callers than it serves at once', async () => {
  const text =
    pgn({ Event: 'Zürich ♞', Site: 'https://lichess.org/abcd1234' }) + pgn({ Event: '?' }) + pgn({ White: 'Anna' });
  const files = await Promise.all([1, 2, 3].map(() => readGames(Buffer.from(text))));
  expect(files).toEqual(Array(3).fill(await parseGames(Buffer.from(text), {})));
  await expect(readGames(Buffer.from(''))).rejects.toBeInstanceOf(Refusal);
});
