import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../src/ladder/refusal.js';
import { entrant, pgn, read, told, workbook } from './files.js';

const SETTINGS = { seed: 5, numRuns: Number(process.env.FUZZ_RUNS ?? 60) };
const SAMPLES = {
  CSV: 'Club\nDate;White;Black;Result;Event\n13.01.2026 19:30;Zoë;"Smith; Ann";1-0;Cup\n20.01.2026;Ben;Zoë;½-½;\n;Ben;Cy;0-1;\n',
  'CSV without a header': '1/13/26,Ann,3,Ben,1\n1/14/26,Ben,2,Cy,2\n1/15/26,Cy,0,Ann,4\n',
  PGN: pgn({ UTCTime: '10:00:00', Round: '2' }, '1. e4 {x} (1. d4) 1-0') + pgn({ Date: '2026.??.??', Result: '0-1' }),
  TRF: `012 Open\n042 13.01.2026\n${'132'.padEnd(91)}26/01/13\n${entrant(1, 'Ann', '2 w 1', '2 b =')}${entrant(2, 'Ben', '1 b 0', '1 w =')}`,
  xlsx: workbook({
    Games: [
      ['Date', 'Winner', 'Loser'],
      [new Date('2026-01-13'), 'Ann', 'Ben'],
    ],
  }),
};

const scrap = fc.oneof(
  fc
    .constantFrom(
      ...'",;\t\n\r{}[]\\?*-/:.0129 '.split(''),
      '½',
      '[Event "',
      '001 ',
      '99999999999',
      'Jan',
      'NaN',
      '__proto__',
    )
    .map((text) => Buffer.from(text)),
  fc.uint8Array({ maxLength: 4 }),
);
const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), scrap), { minLength: 1, maxLength: 6 });

function edited(sample, changes) {
  return changes.reduce((bytes, [place, cut, added]) => {
    const at = place % (bytes.length + 1);
    return Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + cut)]);
  }, Buffer.from(sample));
}

test.each(Object.entries(SAMPLES))('a damaged %s gives sound games or a refusal', (_, sample) =>
  fc.assert(
    fc.asyncProperty(edits, async (changes) => {
      const file = await read(edited(sample, changes)).catch((error) => void expect(error).toBeInstanceOf(Refusal));
      for (const [index, { at, white, black, score }] of (file?.games ?? []).entries()) {
        expect(at).toBeGreaterThanOrEqual(file.games[index - 1]?.at ?? Date.UTC(1399, 0));
        expect([0, 0.5, 1]).toContain(score);
        expect(new Set([file.names[white], file.names[black], '', undefined]).size).toBe(4);
      }
    }),
    SETTINGS,
  ),
);

test('any list of games reads back, however its sheet is laid out', () => {
  const players = fc.shuffledSubarray(['Ann', 'Ben de Wit', "O'Neil, Cy", 'May', 'Player 7', '李明'], {
    minLength: 2,
    maxLength: 2,
  });
  const game = fc.record({ players, result: fc.nat(2), gap: fc.nat(20) });
  const style = fc.record({
    separator: fc.constantFrom(',', ';', '\t', '|'),
    order: fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }),
    date: fc.constantFrom('$1-$2-$3', '$3.$2.$1', '$2/$3/$1'),
    results: fc.constantFrom(['0-1', '½-½', '1-0'], ['0', '0,5', '1'], ['black', 'draw', 'white']),
    newestFirst: fc.boolean(),
  });
  const property = fc.asyncProperty(fc.array(game, { minLength: 1, maxLength: 12 }), style, async (games, style) => {
    let day = 13;
    // The first date settles day and month, and the second the direction.
    const dated = games.map((each, at) => {
      day += at === 0 ? 0 : each.gap + Number(at === 1);
      return { ...each, date: new Date(Date.UTC(2026, 0, day)).toISOString().slice(0, 10) };
    });
    const rows = dated.map(({ date, players, result }) => [
      date.replace(/(.+)-(.+)-(.+)/, style.date),
      ...players,
      style.results[result],
    ]);
    const text = [['Date', 'White', 'Black', 'Result'], ...(style.newestFirst ? rows.reverse() : rows)]
      .map((cells) =>
        style.order
          .map((at) => (cells[at].includes(style.separator) ? `"${cells[at]}"` : cells[at]))
          .join(style.separator),
      )
      .join('\r\n');
    expect(told(await read(`\ufeff${text}`))).toEqual(
      dated.map(({ date, players, result }) => `${date} ${players.join(` ${['0-1', '½', '1-0'][result]} `)}`),
    );
  });
  return fc.assert(property, SETTINGS);
});
