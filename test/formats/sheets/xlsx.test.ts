import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { games, read, workbook } from '../files.js';

const GAMES = ['2026-01-13 Zoë 1-0 René', '2026-01-20 René ½ Ann', '2026-02-03 Ann 0-1 Zoë'];

/** Packing one MiB and repeating it is far quicker than packing them all. A part is counted as it is read. */
function zipOfSpaces(mebibytes) {
  const part = zipSync({ 'xl/worksheets/sheet1.xml': Buffer.alloc(2 ** 20, ' ') });
  return Buffer.concat(Array(mebibytes).fill(part));
}

describe('a workbook', () => {
  const day = (text) => new Date(`2026-${text}`);
  const titles = ['Date', 'White', 'Black', 'Result'];
  const rows = [
    titles,
    [day('01-13'), 'Zoë', 'René', 1],
    [day('01-20'), 'René', 'Ann', 0.5],
    [day('02-03'), 'Ann', 'Zoë', 0],
  ];

  test('gives the sheet that has the games', async () => {
    const Table = [
      ['Player', 'White', 'Black', 'Score'],
      ['Zoë', 1, 1, 2],
      ['Ann', 1, 0, 0.5],
    ];
    expect(await games(workbook({ Table, Games: rows, Blank: [titles] }))).toEqual(GAMES);
  });

  test('with games on several sheets asks which', async () => {
    const data = workbook({ January: rows.slice(0, 3), February: [titles, rows[3]] });
    await expect(read(data)).rejects.toThrow('Several sheets may hold games: "January", "February"');
    expect(await games(data, { sheet: 'february' })).toEqual(GAMES.slice(2));
    expect(await games(data, { sheet: 'all' })).toEqual(GAMES);
  });

  test('that has turned 1-0 and 1/2 into dates can turn them back', async () => {
    const data = workbook({
      Games: [titles, rows[1].with(3, new Date('2000-01-01')), rows[2].with(3, day('02-01')), rows[3].with(3, '0-1')],
    });
    await expect(read(data)).rejects.toThrow('is a date');
    expect(await games(data, { results: 'day-first' })).toEqual(GAMES);
  });

  test('that has swapped day and month wherever it could can swap them back', async () => {
    const dates = ['20/01/2026', day('03-02'), day('10-02'), '17/02/2026', day('03-03')];
    const data = workbook({ Games: [titles, ...dates.map((date) => [date, 'Ann', 'Ben', 1])] });
    await expect(read(data)).rejects.toThrow('swapped day and month');
    expect((await games(data, { dates: 'day-first' })).map((game) => game.slice(5, 10))).toEqual([
      '01-20',
      '02-03',
      '02-10',
      '02-17',
      '03-03',
    ]);
  });

  test('is refused if it unpacks or spreads too far, or is cut short', async () => {
    await expect(read(zipOfSpaces(101))).rejects.toThrow('more than 100 MiB');
    await expect(read(workbook({ Games: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' }))).rejects.toThrow(
      'cells, the limit',
    );
    await expect(read(workbook({ Games: rows }).subarray(0, 700))).rejects.toThrow('damaged');
  });
});
