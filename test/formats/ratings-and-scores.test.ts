import { describe, expect, test } from 'vitest';
import { writeScoreline } from '../../src/ladder/scorelines/scoreline.js';
import { pgn, read } from './files.js';

/** Such as `Ann 1650 - Ben 1500?`, with White first. */
async function ratings(data, options = {}) {
  const { names, games } = await read(data, options);
  const side = (game, colour) =>
    `${names[game[colour]]} ${game.ratings?.[colour] ?? 'none'}${game.ratings?.[`${colour}Provisional`] ? '?' : ''}`;
  return games.map((game) => `${side(game, 'white')} - ${side(game, 'black')}`);
}

/** Such as `Ann 3-1`, with the first player's name. */
async function scores(data, options = {}) {
  const { names, games, badRows } = await read(data, options);
  expect(badRows).toEqual([]);
  return games.map(({ white, scoreline }) => `${names[white]} ${scoreline ? writeScoreline(scoreline) : 'none'}`);
}

describe('ratings that come with a game', () => {
  test.each([
    ['white,black,result,white rating,black rating\nAnn,Ben,1-0,1650,1500'],
    ['White,Black,Result,BlackElo,WhiteElo\nAnn,Ben,1-0,1500,1650'],
    ['White,Elo,Black,Elo,Result\nAnn,1650,Ben,1500,1-0'],
    ['Black,Elo,White,Elo,Result\nBen,1500,Ann,1650,1-0'],
    ['Weiß;DWZ Weiß;Schwarz;DWZ Schwarz;Ergebnis\nAnn;1650-45;Ben;1.500;1-0'],
    ['Winner,Loser,Winner rating,Loser rating\nAnn,Ben,1650,1500'],
    ['Player,Opponent,Colour,Result,Rating,Opponent rating\nBen,Ann,black,loss,1500,1650'],
    ['Player,Opponent,Colour,Result,White rating,Black rating\nBen,Ann,black,loss,1650,1500'],
    [
      'White,Black,Result,White Elo before,White Elo after,Black Elo before,Black Elo after\nAnn,Ben,1-0,1650,1658,1500,1492',
    ],
  ])('%j', async (data) => {
    expect(await ratings(data)).toEqual(['Ann 1650 - Ben 1500']);
  });

  test.each([
    ['White,Black,Result,White Elo after,Black Elo after\nAnn,Ben,1-0,1658,1492'],
    ['White,Black,Result,White new rating,Black new rating\nAnn,Ben,1-0,1658,1492'],
    ['White,Black,Result,White Elo,Black Elo\nAnn,Ben,1-0,+8,-8'],
    ['White,Black,Winner,Winner Elo,Loser Elo\nAnn,Ben,Ben,1500,1650'],
  ])('are not read from %j', async (data) => {
    expect(await ratings(data)).toEqual(['Ann none - Ben none']);
  });

  test('may be missing or provisional, and the option names any column', async () => {
    const rows = 'Ann,Ben,1-0,1650?,\nBen,Cy,1-0,0,1400';
    const expected = ['Ann 1650? - Ben none', 'Ben none - Cy 1400'];
    expect(await ratings(`white,black,result,white rating,black rating\n${rows}`)).toEqual(expected);
    expect(await ratings(`white,black,result,x,y\n${rows}`, { columns: 'rating1=D,rating2=E' })).toEqual(expected);
  });

  test("carry their site and the site's own name for the speed", async () => {
    const elo = { WhiteElo: '1650', BlackElo: '?', TimeControl: '1800' };
    const file = await read(
      pgn({ ...elo, Site: 'https://lichess.org/abcdEFGH' }) +
        pgn({ ...elo, Site: 'Chess.com' }) +
        pgn({ ...elo, Site: 'Leiden' }),
    );
    expect(file.games.map(({ ratings }) => [ratings.site, ratings.speed, ratings.white, ratings.black])).toEqual([
      ['lichess', 'classical', 1650, undefined],
      ['chesscom', 'rapid', 1650, undefined],
      [undefined, undefined, 1650, undefined],
    ]);
    const sheet = await read(
      'white,black,result,white elo,black elo,link\nAnn,Ben,1-0,1650,1500,chess.com/game/live/7',
    );
    expect(sheet.games[0]).toMatchObject({ site: undefined, ratings: { site: 'chesscom' } });
  });

  test("stand in a TRF file's columns 49 to 52", async () => {
    const line = (number, name, rating, round) =>
      `${`001    ${number}      ${name}`.padEnd(48)}${rating}`.padEnd(89) + round.padStart(10);
    expect(await ratings(`${line(1, 'Ben', 1500, '2 b 0')}\n${line(2, 'Ann', 1650, '1 w 1')}\n`)).toEqual([
      'Ann 1650 - Ben 1500',
    ]);
  });
});

describe('scores', () => {
  test.each([
    ['Home,Away,Result\nAnn,Ben,3:1\nBen,Cy,0-1\nCy,Ann,0-0', ['Ann 3-1', 'Ben 0-1', 'Cy 0-0']],
    ['Player 1,Player 2,Score 1,Score 2\nAnn,Ben,10,7', ['Ann 10-7']],
    ['Player 1,Player 2,Result\nAnn,Ben,"11-7, 9-11, 11-5"', ['Ann 11-7 9-11 11-5']],
    ['Player 1,Player 2,Result,Set 1,Set 2,Set 3\nAnn,Ben,2-0,6-3,7-6(4),', ['Ann 6-3 7-6']],
    ['Player,Opponent,Colour,Result\nBen,Ann,black,3-1', ['Ann 1-3']],
    ['Player 1,Player 2,Winner,Score\nAnn,Ben,Ben,6-3 6-4\nAnn,Cy,Cy,3-6 4-6', ['Ann 3-6 4-6', 'Ann 3-6 4-6']],
    ['Player,Opponent,Result,Score\nAnn,Ben,win,1-0\nAnn,Cy,draw,2-1', ['Ann 1-0', 'Ann none']],
    ['White,Black,Result\nAnn,Ben,1-0\nBen,Cy,½-½', ['Ann none', 'Ben none']],
    ['White,Black,Result\nAnn,Ben,2-0\nBen,Cy,1-1', ['Ann none', 'Ben none']],
    ['Player 1,Player 2,Winner,Score 1,Score 2\nAnn,Ben,Ben,5,3', ['Ann none']],
  ])('%j', async (data, expected) => {
    expect(await scores(data)).toEqual(expected);
  });

  test('are turned back from dates', async () => {
    expect(await scores('Home,Away,Result\nAnn,Ben,03-Jan', { results: 'day-first' })).toEqual(['Ann 3-1']);
  });

  test("are kept from a crosstable's cells", async () => {
    const table = 'Name,Ann,Ben,Cy\nAnn,x,3:1,2:3\nBen,1:3,x,3:0\nCy,3:2,0:3,x';
    expect((await scores(table)).sort()).toEqual(['Ann 2-3', 'Ann 3-1', 'Ben 3-0']);
  });
});

test('sets may be parted by a comma without a space', async () => {
  const file = await read('date;player 1;player 2;result\n2026-01-13;Ann;Ben;7-11,11-9,5-11\n');
  expect(file.games).toMatchObject([
    {
      score: 0,
      scoreline: [
        [7, 11],
        [11, 9],
        [5, 11],
      ],
    },
  ]);
});
