import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../club.js';
import { openOnlineClub, StandIn } from './stand-in.js';

async function setUp(options = {}) {
  const online = await openOnlineClub(options);
  const submit = (link) => online.anna.say('submit', { link, username: 'anna', opponent: online.ben.mention });
  const answering = (answer) => {
    online.sites.pages.set('/game/export/abcdefgh', answer);
    return submit('https://lichess.org/abcdefgh');
  };
  return { ...online, submit, answering };
}

function expectRefused(answer, words) {
  expect(answer.private).toBe(true);
  expect(answer.text).toContain(words);
  expect(answer.text).toContain('`/report`');
}

describe('games without a result to take', () => {
  const anna = { user: { name: 'anna' } };
  test.each([
    [{ status: 'started', winner: undefined }, 'still going'],
    [{ status: 'aborted', winner: undefined }, 'aborted'],
    [{ status: 'noStart' }, 'aborted'],
    [{ status: 'cheat' }, 'unusual way'],
    [{ status: 'somethingNew', winner: undefined }, 'unusual way'],
    [{ source: 'import' }, 'not played there'],
    [{ players: { white: anna, black: { aiLevel: 3 } } }, 'against the computer'],
    [{ players: { white: anna, black: {} } }, 'not signed in'],
    [{ variant: 'fromPosition' }, 'no ladder here takes'],
  ])('Lichess: %j', async (fields, words) => {
    const { club, sites, submit } = await setUp();
    expectRefused(await submit(sites.lichess('anna', 'ben', '1-0', fields)), words);
    expect((await club.ladder()).length).toBe(0);
  });

  test.each([
    [{ black: { username: 'ben', result: 'somethingNew' } }, 'unusual way'],
    [{ rules: 'bughouse' }, 'no ladder here takes'],
    [{ initial_setup: 'rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1' }, 'set position'],
  ])('Chess.com: %j', async (fields, words) => {
    const { sites, submit } = await setUp();
    expectRefused(await submit(sites.chesscom('anna', 'ben', '1-0', fields)), words);
  });

  test('games and players that a site does not have', async () => {
    const { sites, submit } = await setUp();
    expectRefused(await submit('https://lichess.org/abcdefgh'), 'no game at that link');
    expectRefused(await submit('https://www.chess.com/game/live/1'), 'no player `anna`');
    const live = sites.chesscom('anna', 'ben', '1-0');
    expectRefused(await submit(live.replace('live', 'daily')), 'unfinished, aborted or');
  });

  test('a game of over two weeks ago is for a moderator', async () => {
    const { club, sites, submit } = await setUp();
    const link = sites.lichess('anna', 'ben', '1-0', { lastMoveAt: club.now - 20 * DAY });
    expect((await submit(link)).text).toContain('/game record');
  });
});

describe('results', () => {
  test('a fallen flag without a winner is a draw', async () => {
    const { sites, submit } = await setUp();
    expect((await submit(sites.lichess('anna', 'ben', '1/2-1/2', { status: 'outoftime' }))).text).toContain('½-½');
  });

  test('finds a Chess.com game by the link in its PGN, when the archive gives a UUID', async () => {
    const { sites, submit } = await setUp();
    const link = 'https://www.chess.com/game/live/42';
    const url = 'https://www.chess.com/game/4242a0c2-7c1e-11ef-9d3b-6cfe544c0428';
    sites.chesscom('Anna', 'Ben', '1-0', { url, pgn: `[Site "Chess.com"]\n[Link "${link}0"]\n\n1. e4 1-0` });
    sites.chesscom('Ben', 'Anna', '1/2-1/2', { url, pgn: `[Site "Chess.com"]\n[Link "${link}"]\n\n1. e4 1/2-1/2` });
    expect((await submit(link)).text).toMatch(/½-½.*<https:\/\/www.chess.com\/game\/live\/42>/s);
  });

  test("finds last month's Chess.com game by a bare link, and stores the site's own", async () => {
    const { club, sites, submit } = await setUp();
    const url = 'https://www.chess.com/game/daily/42';
    sites.chesscom('Ben', 'Anna', '1/2-1/2', { url, end_time: (club.now - 6 * DAY) / 1000, time_class: 'daily' });
    expect((await submit('https://www.chess.com/game/42')).text).toContain(`<${url}>`);
    expect(sites.requests.map((request) => request.url)).toEqual([
      '/pub/player/anna/games/2026/03',
      '/pub/player/anna/games/2026/02',
    ]);
  });
});

describe('requests', () => {
  test('are built from the id, and say who asks', async () => {
    const { sites, submit } = await setUp();
    expectRefused(await submit(`${sites.url}/abcdefgh`), 'not a link to a game');
    await submit('https://nl.lichess.org/abcdefgh1234?moves=true#9');
    expect(sites.requests.map((request) => request.url)).toEqual([
      '/game/export/abcdefgh?moves=false&clocks=false&evals=false',
    ]);
    expect(sites.requests[0].headers).toMatchObject({
      accept: 'application/json',
      'user-agent': expect.stringMatching(/^club-ladder .*host@example\.org/),
    });
  });

  test('go out one at a time', async () => {
    const { sites, answering } = await setUp();
    let [open, most] = [0, 0];
    const slowly = (response) => {
      most = Math.max(most, ++open);
      setTimeout(() => {
        open--;
        response.writeHead(404).end();
      }, 20);
    };
    await Promise.all([1, 2, 3].map(() => answering(slowly)));
    expect([sites.requests.length, most]).toEqual([3, 1]);
  });

  test('pause after a 429 for as long as asked, at that site alone', async () => {
    const { club, sites, submit, answering } = await setUp();
    expectRefused(await answering((response) => response.writeHead(429, { 'retry-after': '120' }).end()), '2 minutes');
    await club.wait(MINUTE);
    const link = sites.lichess('anna', 'ben', '1-0');
    expectRefused(await submit(link), 'slow down. Try again in a minute');
    expect(sites.requests).toHaveLength(1);
    expect((await submit(sites.chesscom('anna', 'ben', '1-0'))).text).toContain('#1');
    await club.wait(MINUTE);
    expect((await submit(link)).text).toContain('#2');
  });

  test('follow a redirect only within the site', async () => {
    const { sites, answering } = await setUp();
    const elsewhere = await new StandIn(Date.now).listen();
    const to = (location) => (response) => response.writeHead(301, { location }).end();
    expectRefused(await answering(to(`${elsewhere.url}/x`)), 'not answering properly');
    elsewhere.close();
    expect(elsewhere.requests).toEqual([]);
    expectRefused(await answering(to('/game/export/abcdefgh')), 'not answering properly');
    sites.lichess('anna', 'ben', '1-0');
    expect((await answering(to('/game/export/Game0001'))).text).toContain('#1');
  });

  test.each([
    ['an error', (response) => response.writeHead(503).end(), 'not answering properly'],
    ['a dropped connection', (response) => response.destroy(), 'not answering properly'],
    ['a web page', (response) => response.end('<html>'), 'not answering properly'],
    ['other JSON', (response) => response.end('{"id":1}'), 'do not understand'],
    ['a ban', (response) => response.writeHead(403).end(), 'SITE_CONTACT'],
    ['too much', (response) => response.end(Buffer.alloc(11 * 2 ** 20, ' ')), 'more than I can read'],
  ])('survive %s', async (_, answer, words) => {
    const { sites, submit, answering } = await setUp();
    expectRefused(await answering(answer), words);
    expect((await submit(sites.lichess('anna', 'ben', '1-0'))).text).toContain('#1');
  });

  test('give up on an answer that never starts, or never ends', async () => {
    const { answering } = await setUp({ timeoutMs: 50 });
    expectRefused(await answering(() => {}), 'not answering properly');
    expectRefused(await answering((response) => response.write('{')), 'not answering properly');
  });
});
