import { describe, expect, test } from 'vitest';
import { parseEventLink } from '../../../src/sites/events/links.js';
import { MINUTE, WEEK } from '../../club.js';
import { openOnlineClub } from '../../sites/stand-in.js';

const ARENA = 'https://lichess.org/tournament/Arena001';

async function openProvedClub(site = 'lichess') {
  const online = await openOnlineClub();
  const { club, sites, anna, ben } = online;
  await sites.prove(anna, site, 'Anna_K');
  await sites.prove(ben, site, 'BigBen');
  const told = async (id = 1) => {
    const { history, roster, events } = await club.ladder(id);
    return history.games.map(
      ({ white, black, score, event }) =>
        `${roster.nameOf(white)} ${score} ${roster.nameOf(black)}, ${events.nameOf(event)}`,
    );
  };
  /** Each game is [white, black, result, fields], and they end a minute apart. Lichess lists the newest first. */
  const arena = (id, games, fields = {}, kind = 'tournament') => {
    const startsAt = club.now - 60 * MINUTE;
    const exported = games.map(([white, black, result, more], index) => {
      const link = sites.lichess(white, black, result, { lastMoveAt: startsAt + (index + 1) * MINUTE, ...more });
      return sites.pages.get(`/game/export/${link.slice(-8)}`);
    });
    const info = { fullName: 'Friday Arena', startsAt: new Date(startsAt).toISOString(), isFinished: true, ...fields };
    sites.pages.set(`/api/${kind}/${id}`, info);
    sites.pages.set(`/api/${kind}/${id}/games`, (response) => {
      const player = new URL(response.req.url, sites.url).searchParams.get('player');
      const listed = exported.filter((game) => !player || JSON.stringify(game.players).includes(`"${player}"`));
      response.end(
        listed
          .reverse()
          .map((game) => `${JSON.stringify(game)}\n`)
          .join(''),
      );
    });
  };
  return { ...online, told, arena };
}

const GAMES = [
  ['Anna_K', 'BigBen', '1-0'],
  ['Stranger', 'BigBen', '1-0'],
  ['BigBen', 'Anna_K', '1-0', { status: 'noStart' }],
  ['BigBen', 'Anna_K', '1/2-1/2'],
];
const BETWEEN_MEMBERS = ['Anna 1 Ben, Friday Arena 2026-03-04', 'Ben 0.5 Anna, Friday Arena 2026-03-04'];

describe('a Lichess event', () => {
  test('is previewed, waits for Confirm, adds nothing twice, and is undone as an import', async () => {
    const { club, mod, anna, arena, told } = await openProvedClub();
    arena('Arena001', GAMES);
    expect((await anna.say('submit', { link: ARENA })).text).toContain('Only a moderator');
    const preview = await mod.say('submit', { link: `<${ARENA}>` });
    expect(preview.text).toMatch(/2 games between members, 1 left out.*Not rated: 1 no-show/s);
    expect(await told()).toEqual([]);
    await club.restart();
    const done = await mod.press(preview, 'Confirm');
    expect(await told()).toEqual(BETWEEN_MEMBERS);
    const again = await mod.say('submit', { link: ARENA });
    expect(again.labels).toEqual(['Take everyone', 'Cancel']);
    await mod.press(await mod.press(done, 'Undo import'), 'Confirm');
    expect(await told()).toEqual([]);
    await mod.confirm('submit', { link: ARENA });
    expect(await told()).toEqual(BETWEEN_MEMBERS);
  });

  test('can take everyone, and mistakes no stranger for a member of that name', async () => {
    const { club, sites, mod, cleo, ben, arena, told } = await openProvedClub();
    await club.record(cleo, ben, '0-1', { played: '2026-03-01' });
    arena('Arena001', [['Cleo', 'Anna_K', '1-0']]);
    const preview = await mod.press(await mod.say('submit', { link: ARENA }), 'Take everyone');
    expect(preview.text).toContain('0 games between members, and 1 with others');
    await mod.press(preview, 'Confirm');
    expect((await told())[1]).toContain('Cleo (2) 1 Anna');
    club.now += WEEK;
    arena('Arena002', [['Cleo', 'BigBen', '1-0']]);
    const next = await mod.say('submit', { link: 'lichess.org/tournament/Arena002' });
    await mod.press(await mod.press(next, 'Take everyone'), 'Confirm');
    await sites.prove(cleo, 'lichess', 'Cleo');
    expect((await told()).slice(1)).toEqual([
      'Cleo 1 Anna, Friday Arena 2026-03-04',
      'Cleo 1 Ben, Friday Arena 2026-03-11',
    ]);
  });

  test("goes to the ladder for its speed, under the members' names and with their ratings", async () => {
    const { club, mod, arena, told } = await openProvedClub();
    for (const name of ['Chess', 'Blitz']) await mod.say('ladder create', { name });
    await mod.say('ladder settings', { ladder: 'Blitz', speeds: 'blitz' });
    arena('Arena001', GAMES);
    await mod.confirm('submit', { link: ARENA });
    expect([await told(), await told(2)]).toEqual([[], BETWEEN_MEMBERS]);
    const { roster, games, siteRatings } = await club.ladder(2);
    expect(roster.accountOf(games.get(1).white)).toBeDefined();
    expect(siteRatings.ofGame(games.get(1))).toMatchObject({ site: 'lichess', speed: 'blitz', white: 1500 });
  });

  test('starts newcomers from their site ratings if the ladder is set to, until it is undone', async () => {
    const { club, mod, arena } = await openProvedClub();
    await mod.say('ladder settings', { 'start-from-site': true });
    const side = (name, rating) => ({ user: { name }, rating });
    arena('Arena001', [['Hi', 'Lo', '1/2-1/2', { players: { white: side('Hi', 2200), black: side('Lo', 2000) } }]]);
    await mod.press(await mod.press(await mod.say('submit', { link: ARENA }), 'Take everyone'), 'Confirm');
    expect((await club.ladder()).seeds.all.map(({ rating }) => rating)).toEqual([1600, 1400]);
    await mod.confirm('ladder unimport');
    expect((await club.ladder()).seeds.all).toEqual([]);
  });

  test('leaves out a game that was voided, and those of a suspended member', async () => {
    const { mod, ben, anna, arena } = await openProvedClub();
    arena('Arena001', GAMES, { isFinished: false });
    await anna.say('submit', { link: 'https://lichess.org/Game0001' });
    await mod.say('game void', { game: 1 });
    await mod.say('player suspend', { player: ben.mention });
    const { text } = await mod.say('submit', { link: ARENA });
    expect(text).toMatch(/no new game.*1 game \(1 void\).*1 game with someone who is suspended.*not over yet/s);
  });

  test('is read member by member if it is large', async () => {
    const { sites, mod, arena, told } = await openProvedClub();
    arena('Arena001', [...GAMES, ['Stranger', 'Other', '1-0']], { stats: { games: 5000 } });
    const preview = await mod.say('submit', { link: ARENA });
    expect(preview.labels).toEqual(['Confirm', 'Cancel']);
    expect(sites.requests.filter(({ url }) => /games\?/.test(url) && !/player=/.test(url))).toEqual([]);
    await mod.press(preview, 'Confirm');
    expect(await told()).toEqual(BETWEEN_MEMBERS);
  });

  test('may be a Swiss', async () => {
    const { mod, arena, told } = await openProvedClub();
    const swiss = { fullName: undefined, isFinished: undefined, name: 'Sunday Swiss', status: 'finished' };
    arena('Swiss001', GAMES, swiss, 'swiss');
    const preview = await mod.say('submit', { link: 'https://lichess.org/swiss/Swiss001' });
    expect(preview.text).not.toContain('not over');
    await mod.press(preview, 'Confirm');
    expect(await told()).toEqual(['Anna 1 Ben, Sunday Swiss 2026-03-04', 'Ben 0.5 Anna, Sunday Swiss 2026-03-04']);
  });

  test('gives its name to the games that are here already, until it is undone', async () => {
    const { club, mod, ben, arena, told } = await openProvedClub();
    arena('Arena001', GAMES.slice(0, 1));
    await ben.say('submit', { link: 'https://lichess.org/Game0001' });
    expect((await mod.confirm('submit', { link: ARENA })).text).toContain('added to the event: 1 game');
    await club.restart();
    expect(await told()).toEqual(BETWEEN_MEMBERS.slice(0, 1));
    expect((await mod.say('submit', { link: ARENA })).text).toContain('no new game');
    await mod.confirm('ladder unimport');
    expect(await told()).toEqual(['Anna 1 Ben, undefined']);
  });

  test('adds nothing twice after a member was forgotten and has come back', async () => {
    const { sites, mod, anna, arena } = await openProvedClub();
    arena('Arena001', GAMES);
    await mod.confirm('submit', { link: ARENA });
    await anna.confirm('account forget');
    await sites.prove(anna, 'lichess', 'Anna_K');
    expect((await mod.say('submit', { link: ARENA })).text).toContain('no new game');
  });

  test("gives way to a member's request, and is then read player by player", async () => {
    const { club, sites, mod, arena } = await openProvedClub();
    arena('Arena001', [...GAMES, ['Stranger', 'Other', '1-0']]);
    const results = ['Anna_K', 'BigBen', 'Stranger', 'Other'].map((username) => JSON.stringify({ username }));
    sites.pages.set('/api/tournament/Arena001/results', (response) => response.end(results.join('\n')));
    const asked = [];
    // A download that never ends, at a game a second.
    sites.intercept = ({ url }, response) => {
      if (!url.endsWith('/games?moves=false')) return false;
      asked.push(club.outside.sites.profile('lichess', 'BigBen'));
      const sending = setInterval(() => {
        club.now += 1000;
        response.write(`${JSON.stringify(sites.pages.get('/game/export/Game0001'))}\n`);
      }, 5);
      return response.on('close', () => clearInterval(sending));
    };
    const preview = await mod.say('submit', { link: ARENA });
    expect((await asked[0]).handle).toBe('BigBen');
    expect(preview.text).toContain('2 games between members, 2 left out');
    expect(preview.labels).toContain('Take everyone');
  });

  test('that does not exist is refused', async () => {
    const { mod } = await openProvedClub();
    expect((await mod.say('submit', { link: 'https://lichess.org/swiss/Nothing1' })).text).toContain(
      'no tournament at that link',
    );
  });
});

describe('a Chess.com event', () => {
  function game({ club, sites }, white, black, result, minutesAgo) {
    const end = (club.now - minutesAgo * MINUTE) / 1000;
    sites.chesscom(white, black, result, { end_time: end, start_time: end - 300 });
    return sites.pages.get(`/pub/player/${white.toLowerCase()}/games/2026/03`).games.at(-1);
  }

  test('is read round by round and group by group, each game once', async () => {
    const online = await openProvedClub('chesscom');
    const { sites, mod, told } = online;
    const first = game(online, 'Anna_K', 'BigBen', '1-0', 30);
    const second = game(online, 'BigBen', 'Anna_K', '1-0', 20);
    const going = { url: 'https://www.chess.com/game/live/9', white: 'https://api.chess.com/pub/player/bigben' };
    const path = '/pub/tournament/spring-open-77';
    sites.pages.set(path, { name: 'Spring Open', status: 'in_progress', rounds: [`https://api.chess.com${path}/2`] });
    sites.pages.set(`${path}/1`, { games: [first] });
    sites.pages.set(`${path}/2`, { groups: ['1', '2'] });
    sites.pages.set(`${path}/2/1`, { games: [second, first, going] });
    sites.pages.set(`${path}/2/2`, {
      games: [game(online, 'Cheat', 'BigBen', '1-0', 10)],
      fair_play_removals: ['cheat'],
    });
    const preview = await mod.say('submit', { link: 'https://www.chess.com/tournament/live/spring-open-77' });
    expect(preview.text).toMatch(
      /2 games between members\..*1 unfinished game, 1 game that the site ended for cheating/s,
    );
    await mod.press(preview, 'Confirm');
    expect(await told()).toEqual(['Anna 1 Ben, Spring Open 2026-03-04', 'Ben 1 Anna, Spring Open 2026-03-04']);
  });

  test('is read board by board if it is a team match, unless it has too many', async () => {
    const online = await openProvedClub('chesscom');
    const { sites, mod, told } = online;
    sites.pages.set('/pub/match/live/58', { name: 'A v B', status: 'finished', boards: 2 });
    sites.pages.set('/pub/match/live/58/2', { games: [game(online, 'Anna_K', 'BigBen', '0-1', 5)] });
    await mod.confirm('submit', { link: 'https://www.chess.com/club/matches/live/team-a/58/games' });
    expect(await told()).toEqual(['Anna 0 Ben, A v B 2026-03-04']);
    sites.pages.set('/pub/match/59', { name: 'World', status: 'finished', boards: 301 });
    expect((await mod.say('submit', { link: 'https://www.chess.com/club/matches/59' })).text).toContain('too large');
  });
});

test.each([
  ['https://lichess.org/swiss/AbCd1234#standing', 'swiss AbCd1234'],
  ['https://www.chess.com/de/tournament/live/arena/club-arena-12?tab=games', 'tournament club-arena-12'],
  ['https://www.chess.com/tournament/-33rd-knockouts/pairings/2', 'tournament -33rd-knockouts'],
  ['https://www.chess.com/club/matches/12803/games', 'daily-match 12803'],
  ['https://www.chess.com/club/matches/live/5833', 'live-match 5833'],
  ['https://lichess.org/AbCd1234', undefined],
  ['https://example.org/tournament/AbCd1234', undefined],
])('%s is %s', (address, expected) => {
  const link = parseEventLink(new URL(address));
  expect(link && `${link.kind} ${link.id}`).toBe(expected);
});
