import { describe, expect, test } from 'vitest';
import { answer, questionOn, read, workbook } from '../files.js';

const NAMES = ['Quill Ada', 'Fenn Bram', 'Marsh Cleo', 'Voss Dov', 'Orr Eli'];
const OPTIONS = { played: '2026-01-13' };

/** Such as `Ada>Dov` and `Bram=Cleo`, sorted. With colours, White comes first and the sign may be `<`. */
async function results(data, options = {}) {
  const { games, names, badRows } = await read(data, { ...OPTIONS, ...options });
  expect(badRows).toEqual([]);
  return games
    .map(({ white, black, score, neutral }) => {
      const [one, other] = [white, black].map((player) => names[player].split(' ').at(-1));
      if (!neutral) return one + '<=>'[2 * score] + other;
      if (score === 0.5) return [one, other].sort().join('=');
      return score ? `${one}>${other}` : `${other}>${one}`;
    })
    .sort();
}

describe('a Swiss crosstable', () => {
  // Opponent, colour and points. Eli, Dov and Cleo have a bye in turn.
  const LINES = [
    [
      [3, 'w', 1],
      [2, 'b', 0.5],
      [5, 'w', 1],
    ],
    [
      [4, 'b', 1],
      [1, 'w', 0.5],
      [4, 'w', 0],
    ],
    [[1, 'b', 0], [5, 'b', 1], null],
    [[2, 'w', 0], null, [2, 'b', 1]],
    [null, [3, 'w', 0], [1, 'b', 0]],
  ];
  const COLOURED = ['Ada>Cleo', 'Ada>Eli', 'Bram<Dov', 'Bram=Ada', 'Dov<Bram', 'Eli<Cleo'];
  const NEUTRAL = ['Ada=Bram', 'Ada>Cleo', 'Ada>Eli', 'Bram>Dov', 'Cleo>Eli', 'Dov>Bram'];
  const as = (symbols, points) => symbols.split(' ')[2 * points];
  const side = (letters, colour) => letters[Number(colour === 'b')];
  const cellsOf = (write, bye) => LINES.map((line) => line.flatMap((game) => (game ? write(...game) : bye)));
  const table = (header, write, bye) => [
    header.split(';'),
    ...cellsOf(write, bye).map((cells, at) => [at + 1, NAMES[at], 1900 - 40 * at, ...cells, '2,5']),
  ];
  const csv = (rows) => rows.map((cells) => cells.join(';')).join('\n');
  const usual = (opponent, colour, points) => opponent + colour + as('0 ½ 1', points);
  const USUAL = 'Rk.;Name;Rtg;1.Rd;2.Rd;3.Rd;Pts.';

  test.each([
    ['6w1', USUAL, usual, '-1', COLOURED],
    ['6s1', 'Nr.;Teilnehmer;TWZ;1;2;3;Punkte', (o, c, p) => o + side('ws', c) + as('0 ½ 1', p), '+', COLOURED],
    ['6z=', 'Pos;Naam;Rating;R1;R2;R3;Score', (o, c, p) => o + side('wz', c) + as('- = +', p), 'Bye', COLOURED],
    ['6n1', 'No.;Nombre;Elo;1.Rd;2.Rd;3.Rd;Pts.', (o, c, p) => o + side('bn', c) + as('0 0,5 1', p), '-1', COLOURED],
    ['+ 6B', 'Pl;Nom;Elo;R 1;R 2;R 3;Pts', (o, c, p) => `${as('- = +', p)} ${o}${side('BN', c)}`, 'EXE', COLOURED],
    ['+W6', 'N;Player;Rtg;1;2;3;Pts', (o, c, p) => as('- = +', p) + side('WB', c) + o, '+BYE', COLOURED],
    ['6+/w', 'Pl;Name;Rank;1;2;3;MMS', (o, c, p) => `${o}${as('- = +', p)}/${c}0`, '0+', COLOURED],
    ['W6 (b)', '#;Name;Rtng;Rd 1;Rd 2;Rd 3;Tot', (o, c, p) => `${as('L D W', p)}${o} (${c})`, 'B---', COLOURED],
    [
      '6, w, 1',
      'Rank;Name;Rtg;1.Rd;;;2.Rd;;;3.Rd;;;Pts',
      (o, c, p) => [o, c, as('0 ½ 1', p)],
      ['-', '-', '1'],
      COLOURED,
    ],
    ['6w2', 'Sija;Nimi;Selo;1;2;3;Pisteet', (o, c, p) => o + c + 2 * p, '', COLOURED],
    ['W6', '#;Name;Rtng;Rd 1;Rd 2;Rd 3;Tot', (o, _, p) => as('L D W', p) + o, 'H---', NEUTRAL],
    ['6:W', 'No;Name;Rtg;1;2;3;Total', (o, _, p) => `${o}:${as('L D W', p)}`, '0:W', NEUTRAL],
    ['+6', 'No;Player;Rating;1;2;3;Total', (o, _, p) => as('− = +', p) + o, 'bye', NEUTRAL],
    ['6', 'No;Player;Rating;1;2;3;Total', (o, _, p) => as('- = ', p) + o, '', NEUTRAL],
  ])('written as %s', async (_, header, write, bye, expected) =>
    expect(await results(csv(table(header, write, bye)))).toEqual(expected),
  );

  test('under a preamble, with shared ranks, titles and notes below', async () => {
    const [header, ...lines] = table(USUAL, usual, '-1');
    const data = workbook({
      Sheet1: [
        ['Winter Open'],
        ['Date : 2026/02/07 to 2026/02/08'],
        ['Last update 09.02.2026 10:00:00'],
        header.toSpliced(1, 0, ''),
        ...lines.map((cells, at) => cells.toSpliced(0, 1, at === 2 ? '' : at + 1, at ? '' : 'FM')),
        ['Tie Break1: Buchholz'],
      ],
    });
    expect(await results(data)).toEqual(COLOURED);
    const file = await read(data);
    expect(new Date(file.games[0].at).toISOString()).toContain('2026-02-07');
    expect(file.unrated).toEqual({ bye: 3 });
  });

  test('sorted by rank, with opponents by starting number and a date over each round', async () => {
    const [header, ...lines] = table('SNo;Name;Rtg;13.01.2026;20.01.2026;27.01.2026;Pts', usual, '');
    const data = csv([['Rk', ...header], ...lines.reverse().map((cells, at) => [at + 1, ...cells])]);
    expect(await results(data)).toEqual(COLOURED);
    expect((await read(data)).games.map(({ at }) => new Date(at).getUTCDate())).toEqual([13, 13, 20, 20, 27, 27]);
  });

  test('in columns lined up with spaces', async () => {
    const lineOf = ([rank, name, ...rest]) =>
      `${String(rank).padStart(3)} ${name.padEnd(14)}${rest.map((cell) => String(cell).padStart(6)).join('')}`;
    expect(await results(['Winter Open', '', ...table(USUAL, usual, '-1').map(lineOf)].join('\n'))).toEqual(COLOURED);
  });

  test('with the colours on a second line', async () => {
    const colours = cellsOf((_, colour) => colour.toUpperCase(), '');
    const lines = cellsOf((o, _, p) => `${as('L D W', p)}  ${o}`, 'B').map(
      (cells, at) =>
        `${at + 1} | ${NAMES[at]} |2.5|${cells.join('|')}|\nON | 12345678 / R: 1794 ->1817 |N:2|${colours[at].join('|')}|\n------`,
    );
    const header = 'Pair | Player Name |Total|Round|Round|Round|\nNum | ID / Rtg (Pre->Post) | Pts | 1 | 2 | 3 |';
    expect(await results([header, ...lines].join('\n'))).toEqual(COLOURED);
  });

  test('as a wall chart, with the score so far below each game', async () => {
    const rows = cellsOf((o, c) => `${c.toUpperCase()} ${o}`, 'bye').flatMap((cells, at) => {
      const totals = LINES[at].map((_, round) =>
        LINES[at].slice(0, round + 1).reduce((sum, game) => sum + (game?.[2] ?? 1), 0),
      );
      return [
        [at + 1, NAMES[at], ...cells],
        ['', '1850 12345678', ...totals.map((total) => total.toFixed(1))],
      ];
    });
    expect(await results(csv([['#', 'Name/Rtng/ID', 'Rd 1', 'Rd 2', 'Rd 3'], ...rows]))).toEqual(COLOURED);
  });

  test('whose totals look like a game between the first two', async () => {
    const totals = ['2½', '1½', '2', '2', '1'];
    const [header, ...lines] = table(USUAL, usual, '-1');
    expect(await results(csv([header, ...lines.map((cells, at) => cells.with(-1, totals[at]))]))).toEqual(COLOURED);
  });

  test('in two sections, each with its own numbers', async () => {
    const open = csv(table(USUAL, usual, '-1'));
    expect(await results(`Open\n${open}\n\nJuniors\n${open.replace(/ (?=[A-Z])/g, ' Jr ')}`)).toEqual(
      [...COLOURED, ...COLOURED].sort(),
    );
  });

  test('leaves out forfeits, and names a game on which the lines disagree', async () => {
    const text = csv(table(USUAL, usual, '-1'))
      .replace('3w1', '3w+')
      .replace('1b0', '1b-')
      .replace('4b1', '4b0')
      .replace('2w0', '2w½');
    const file = await read(text, OPTIONS);
    expect(file.games).toHaveLength(4);
    expect(file.unrated.forfeit).toBe(1);
    expect(file.badRows).toEqual([{ where: 'Row 3, round 1', cause: expect.stringContaining('"4b0" and "2w½"') }]);
  });
});

describe('an all-play-all crosstable', () => {
  const GAMES = ['Ada=Cleo', 'Ada>Bram', 'Ada>Dov', 'Bram>Cleo', 'Cleo>Dov', 'Dov>Bram'];
  const grid = (header, ...lines) => [header, ...lines.map((line, at) => line.replace('@', NAMES[at]))].join('\n');
  const NUMBERS = 'Rk.;Name;Rtg;1;2;3;4;Pts.';
  const NAMED = `;${NAMES.slice(0, 4).join(';')}`;

  test.each(
    Object.entries({
      'with numbers': grid(
        NUMBERS,
        '1;@;1900;*;1;½;1;2,5',
        '2;@;1800;0;*;1;0;1',
        '3;@;1700;½;0;*;1;1,5',
        '4;@;0;0;1;0;*;1',
      ),
      'with names': grid(NAMED, '@;;1;0.5;1', '@;0;;1;0', '@;0.5;0;;1', '@;0;1;0;'),
      'with letters for results': grid(
        `${NAMED};Total`,
        '@;X;W;D;W;2.5',
        '@;L;X;W;L;1',
        '@;D;L;X;W;1.5',
        '@;L;W;L;X;1',
      ),
      'with signs': grid('Player;A;B;C;D', '@;x;+;=;+', '@;-;x;+;-', '@;=;-;x;+', '@;-;+;-;x'),
      'with only its upper half': grid(NAMED, '@;—;1;½;1', '@;;—;1;0', '@;;;—;1', '@;;;;—'),
      'with only its lower half': grid(NAMED, '@;;;;', '@;0;;;', '@;½;0;;', '@;0;1;0;'),
      'with its columns in another order': grid(
        'No;Name;1;2;3;4',
        '2;@;1;x;1;½',
        '1;@;x;0;0;1',
        '4;@;0;½;1;x',
        '3;@;1;0;x;0',
      ),
      'with scores': grid(NAMED, '@;;3:1;2:2;3:0', '@;1:3;;3:2;0:3', '@;2:2;2:3;;3:1', '@;0:3;3:0;1:3;'),
      'with scores over three columns': grid(
        'Nr;Name;1;;;2;;;3;;;4;;;Platz',
        '1;@;;;;3;:;1;2;:;2;3;:;0;1',
        '2;@;1;:;3;;;;3;:;2;0;:;3;4',
        '3;@;2;:;2;2;:;3;;;;3;:;1;2',
        '4;@;0;:;3;3;:;0;1;:;3;;;;3',
      ),
      'with three points for a win': grid(NAMED, '@;;3;1;3', '@;0;;3;0', '@;1;0;;3', '@;0;3;0;'),
    }),
  )('%s', async (_, data) => expect(await results(data)).toEqual(GAMES));

  test.each([
    ['in one cell', 'Player;1;2;3;Points', '@;* *;1 ½;0 1;2½', '@;0 ½;* *;1 1;2½', '@;1 0;0 0;* *;1'],
    ['without spaces or leading zeros', 'Player;1;2;3', '@;**;1½;1', '@;0½;**;11', '@;10;0;**'],
    ['in two columns', 'Player;1;;2;;3;;Points', '@;;;1;½;0;1;2½', '@;0;½;;;1;1;2½', '@;1;0;0;0;;;1'],
  ])('of a double round, %s', async (_, ...rows) =>
    expect(await results(grid(...rows))).toEqual([
      'Ada=Bram',
      'Ada>Bram',
      'Ada>Cleo',
      'Bram>Cleo',
      'Bram>Cleo',
      'Cleo>Ada',
    ]),
  );

  const HOME_AND_AWAY = ['Ada<Cleo', 'Ada>Bram', 'Bram=Cleo', 'Bram>Ada', 'Cleo<Ada', 'Cleo>Bram'];

  test('of home and away games', async () => {
    const data = grid('Home \\ Away;QUI;FEN;MAR', '@;—;2–1;0–3', '@;1–0;—;0–0', '@;1–2;4–1;—');
    expect(await results(data)).toEqual(HOME_AND_AWAY);
  });

  test('whose halves often disagree is asked about', async () => {
    const data = grid('Player;1;2;3', '@;x;1;0', '@;1;x;½', '@;0;1;x');
    expect(await results(data, answer(await questionOn(data), 'Each cell'))).toEqual(HOME_AND_AWAY);
  });

  test('leaves out forfeits and games still to be played', async () => {
    const file = await read(grid(NAMED, '@;;1;+;', '@;0;;1;0', '@;-;0;;', '@;;1;;'), OPTIONS);
    expect([file.games.length, file.unrated]).toEqual([3, { forfeit: 1 }]);
  });

  test('is not seen in one round of games with a tick for the winner', async () => {
    const data = 'White;Black;White won;Draw;Black won\nAda;Bram;;;1\nCleo;Dov;1;;\nEli;Fen;;1;';
    expect(await results(data)).toEqual(['Ada<Bram', 'Cleo>Dov', 'Eli=Fen']);
  });

  test('gives way to the list of games that it was made from', async () => {
    const Table = [
      ['', 'Ada', 'Bram', 'Cleo'],
      ['Ada', '', 1, 0],
      ['Bram', 0, '', 1],
      ['Cleo', 1, 0, ''],
    ];
    const Games = [
      ['White', 'Black', 'Result'],
      ['Ada', 'Bram', '1-0'],
    ];
    expect(await results(workbook({ Table, Games }))).toEqual(['Ada>Bram']);
  });
});
