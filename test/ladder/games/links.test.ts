import { describe, expect, test } from 'vitest';
import { canonicalLink } from '../../../src/ladder/games/links.js';
import { attachment, HOUR, openClub } from '../../club.js';

describe('one spelling for each game', () => {
  test.each([
    'https://lichess.org/q7ZvsdUF',
    'http://lichess.org/q7ZvsdUF/black#23',
    'https://lichess.org/q7ZvsdUFa1-_',
    'https://LICHESS.org/q7ZvsdUF/white?x=1',
    'https://nl.lichess.org/q7ZvsdUF/',
    'https://lichess.org/embed/game/q7ZvsdUF',
    'lichess.org/q7ZvsdUF',
    ' <https://lichess.org/q7ZvsdUF> ',
    'Look at my game: https://lichess.org/q7ZvsdUF!',
    '[my game](https://lichess.org/q7ZvsdUF)',
  ])('%s', (text) => expect(canonicalLink(text)).toBe('https://lichess.org/q7ZvsdUF'));

  test.each([
    'https://www.chess.com/game/live/123456',
    'https://chess.com/live/game/123456',
    'https://www.chess.com/de/game/live/123456?username=anna&move=3',
    'https://www.chess.com/analysis/game/live/123456/review?tab=x',
    'www.chess.com/game/live/123456',
  ])('%s', (text) => expect(canonicalLink(text)).toBe('https://www.chess.com/game/live/123456'));

  test.each([
    'https://lichess.org/training',
    'https://lichess.org/study/q7ZvsdUF',
    'https://lichess.org/@/annaanna',
    'https://lichess.org.example.org/q7ZvsdUF',
    'https://lichess.org@example.org/q7ZvsdUF',
    'notlichess.org/q7ZvsdUF',
    'https://www.chess.com/game/computer/123456',
    'https://www.chess.com/member/anna',
    'q7ZvsdUF',
  ])('%s is no game', (text) => expect(canonicalLink(text)).toBeUndefined());
});

describe('/report link', () => {
  async function setUp() {
    const club = await openClub();
    const [anna, ben] = club.members('Anna', 'Ben');
    const loss = (link, more = {}) =>
      anna.say('report', { opponent: ben, result: 'loss', colour: 'white', link, ...more });
    return { club, anna, ben, loss };
  }

  test('counts a game once, also after a restart and before asking for the colour', async () => {
    const { club, loss } = await setUp();
    expect((await loss('lichess.org/q7ZvsdUFabcd')).text).toContain('<https://lichess.org/q7ZvsdUF>');
    await club.restart();
    expect((await loss('https://lichess.org/q7ZvsdUF/black')).text).toContain('already here as #1');
    expect((await loss('https://lichess.org/q7ZvsdUF#4', { colour: undefined })).text).toContain('already here as #1');
    expect((await loss('https://lichess.org/Q7ZvsdUF')).text).toContain('#2');
  });

  test("keeps Chess.com's live and daily numbers apart, and takes a bare one for either", async () => {
    const { loss } = await setUp();
    await loss('https://www.chess.com/game/live/55');
    expect((await loss('https://www.chess.com/game/55')).text).toContain('already here as #1');
    expect((await loss('https://www.chess.com/game/daily/55')).text).toContain('#2 Anna');
    await loss('https://www.chess.com/game/66');
    expect((await loss('https://www.chess.com/daily/game/66')).text).toContain('already here as #3');
  });

  test('lets only one of two ladders have a game, even at the same moment', async () => {
    const { club, loss } = await setUp();
    for (const name of ['Blitz', 'Rapid']) await club.moderator.say('ladder create', { name });
    const answers = await Promise.all(['Blitz', 'Rapid'].map((ladder) => loss('lichess.org/q7ZvsdUF', { ladder })));
    expect(answers[1].text).toContain('already on Blitz as #1');
    expect((await club.ladder(2)).games.all).toEqual([]);
  });

  test('frees the link of a report that was taken back, but not of a voided game', async () => {
    const { club, anna, loss } = await setUp();
    await loss('lichess.org/q7ZvsdUF');
    await anna.say('undo');
    expect((await loss('lichess.org/q7ZvsdUF')).text).toContain('#2 Anna');
    await club.moderator.say('game void', { game: 2 });
    expect((await loss('lichess.org/q7ZvsdUF')).text).toContain('A moderator struck it out');
  });

  test('knows the links that came with an imported PGN', async () => {
    const { club, loss } = await setUp();
    const tags = {
      Site: 'https://lichess.org/q7ZvsdUF/black',
      Date: '2026.03.01',
      White: 'a_k',
      Black: 'bb',
      Result: '0-1',
    };
    const pgn = `${Object.entries(tags)
      .map(([tag, value]) => `[${tag} "${value}"]\n`)
      .join('')}\n1. e4 e5 0-1\n`;
    await club.moderator.confirm('ladder import', { file: attachment('games.pgn', pgn) });
    expect((await loss('lichess.org/q7ZvsdUFabcd')).text).toContain('already here as #1');
  });

  test('does not let a used link confirm another game', async () => {
    const { club, anna, ben, loss } = await setUp();
    await loss('lichess.org/q7ZvsdUF');
    await club.wait(25 * HOUR);
    await ben.say('report', { opponent: anna, result: 'win', colour: 'black' });
    expect((await loss('lichess.org/q7ZvsdUF')).text).toContain('already here as #1');
    expect((await club.ladder()).games.get(2).status).toBe('waiting');
  });

  test('offers only a dispute when the same link comes with another result', async () => {
    const { club, anna, ben } = await setUp();
    const link = 'https://lichess.org/q7ZvsdUF';
    await anna.say('report', { opponent: ben, result: 'win', colour: 'white', link });
    const asked = await ben.say('report', { opponent: anna, result: 'win', colour: 'black', link });
    expect(asked.labels).toEqual(['Dispute #1', 'Cancel']);
    await ben.press(asked, 'Dispute #1');
    expect((await club.ladder()).games.all.map((game) => game.status)).toEqual(['disputed']);
  });

  test('keeps a link to any other site, and refuses what is no link', async () => {
    const { loss } = await setUp();
    expect((await loss('https://example.org/game/9')).text).toContain('<https://example.org/game/9>');
    expect((await loss('game nine')).text).toContain('not a link');
  });
});
