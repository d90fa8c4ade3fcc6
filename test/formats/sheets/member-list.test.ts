import { describe, expect, test } from 'vitest';
import { answer, games, questionOn, read, workbook } from '../files.js';

async function members(data, options = {}) {
  const { names, seeds, badRows } = await read(data, options);
  expect(badRows).toEqual([]);
  return seeds.map(({ player, rating, games }) => [names[player], rating, games].filter(Boolean).join(' '));
}

describe('a member list', () => {
  test.each([
    ['name,rating\nAnn Lee,1650\nBen Roy,1500'],
    ['Ann Lee,1650\nBen Roy,1500'],
    ['Ann Lee\t1650\nBen Roy\t1500'],
    [
      'Members, spring 2026\n\nNo.,Player,Club,FIDE ID,Elo\n1,Ann Lee,Leiden,1001234,1650\n2,Ben Roy,Leiden,1005678,1500\n,Average,,,1575',
    ],
    ['Vorname;Nachname;E-Mail;DWZ\nAnn;Lee;a@example.org;1650-45\nBen;Roy;b@example.org;1.500\nCy;Orr;c@example.org;'],
    ['Classement;Nom;Elo\n1;Ann Lee;1650\n2;Ben Roy;1500'],
    ['Name,Rating,Won,Lost\nAnn Lee,1650?,3,1\nBen Roy,1500,1,3\nCy Orr,unrated,0,0'],
  ])('%j', async (data) => {
    expect(await members(data)).toEqual(['Ann Lee 1650', 'Ben Roy 1500']);
  });

  test('may tell the games played', async () => {
    expect(await members('Naam;Rating;Partijen\nAnn;1650,5;40\nBen;1500;')).toEqual(['Ann 1650.5 40', 'Ben 1500']);
    expect(await members('Nom;Elo;Parties\nAnn;1650;1\u202f200\nBen;1500;')).toEqual(['Ann 1650 1200', 'Ben 1500']);
  });

  test.each(['1,412.5', '1.412,5', '1 412,5'])('may write a rating as %s', async (rating) => {
    expect(await members(`name;rating\nAnn;${rating}\nBen;1500`)).toEqual(['Ann 1412.5', 'Ben 1500']);
  });

  test('asks which of two ratings is meant, and about figures under an unknown title', async () => {
    const two = 'Name,FIDE,Club rating,Games\nAnn,1900,1650,40\nBen,1800,1500,9';
    expect(await members(two, answer(await questionOn(two), 'Club rating'))).toEqual(['Ann 1650 40', 'Ben 1500 9']);
    const unknown = 'Name,Born\nAnn,1987\nBen,1990';
    expect((await questionOn(unknown)).choices).toEqual([
      { label: 'Names in A "Name", ratings in B "Born"', value: 'name=A,rating=B' },
    ]);
  });

  test('names its bad rows', async () => {
    const file = await read(
      'name,rating,games\nAnn,1650,4\nBen,strong,4\nCy,1400,many\nann,1700,4\n,1300,4\nDi,1200,4\nEd,1100,4',
    );
    expect(file.badRows.map(({ where, cause }) => `${where}: ${cause}`)).toEqual([
      'Row 3: "strong" is not a rating.',
      'Row 4: "many" is not a number of games.',
      'Row 5: "ann" stands twice, with different ratings.',
      "Row 6: A player's name is missing.",
    ]);
  });

  test.each(['name,rating,games\nAnn,,4\nBen,,5', 'Naam;Rating\nAnn;\nBen;', 'Naam\nAnn\nBen'])(
    'without any rating says so: %j',
    (data) => expect(read(data)).rejects.toThrow('nobody in it has a rating'),
  );

  test.each([
    'name,rating,games\n',
    'Naam;Rating\n',
    'Naam;Rating\n;1500\n;1600',
    'name,rating,games\n,1500,4',
    'rating,games\n1500,4',
  ])('without any name says so: %j', (data) => expect(read(data)).rejects.toThrow('it has no names'));

  test("is offered beside a workbook's games", async () => {
    const book = workbook({
      Members: [
        ['Name', 'Rating'],
        ['Ann', 1650],
        ['Ben', 1500],
      ],
      Games: [
        ['Date', 'White', 'Black', 'Result'],
        ['2026-01-13', 'Ann', 'Ben', '1-0'],
      ],
    });
    const file = await read(book);
    expect(file.gameCount).toBe(1);
    expect(await members(book, answer(file.offers[0], 'Members'))).toEqual(['Ann 1650', 'Ben 1500']);
  });

  test('is never a list of games that has ratings', async () => {
    expect(await games('Date,Name,Rating,Opponent,Result\n2026-01-13,Ann,1650,Ben,win')).toEqual([
      '2026-01-13 Ann 1-0 Ben~',
    ]);
    const untitled = await read('Ann,1650,Ben,1500,1-0\nCy,1400,Di,1300,0-1');
    expect([untitled.gameCount, untitled.seeds]).toEqual([2, []]);
  });
});
