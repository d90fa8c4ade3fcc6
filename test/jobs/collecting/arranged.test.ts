import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../club.js';
import { openCollectingClub } from './collecting-club.js';

describe.each(['lichess', 'chesscom'])("a challenge's game on %s", (site) => {
  test('counts, is announced once where it was arranged, and either player can dispute it', async () => {
    const { club, anna, ben, cleo, play, arrange, collect, entered, whileDown } = await openCollectingClub({ site });
    ben.channel = 'challenges';
    const { white, black } = await arrange();
    play(cleo, anna, '1-0');
    const link = play(white, black, '1-0');
    await collect();
    expect((await white.say('submit', { link })).text).toContain('already here as #1');
    play(black, white, '1-0');
    await whileDown(() => {});
    await collect(HOUR);
    expect(await entered()).toEqual([`${white.name} 1 ${black.name} counted`]);
    expect(club.posts.map(({ channel }) => channel)).toEqual(['challenges']);
    expect((await cleo.press(club.posts[0], 'Dispute')).text).toContain('Only the players');
    expect((await white.press(club.posts[0], 'Dispute')).text).toContain('disputed');
  });

  test('must have begun after the challenge was accepted', async () => {
    const { club, sites, arrange, collect, entered } = await openCollectingClub({ site });
    const before = { createdAt: club.now - MINUTE, start_time: club.now / 1000 - 60 };
    const { white, black } = await arrange();
    sites[site](white.name, black.name, '1-0', before);
    await collect(HOUR);
    expect(await entered()).toEqual([]);
  });

  test('confirms the result that its winner has tapped, and stays one game', async () => {
    const { club, play, arrange, collect, entered } = await openCollectingClub({ site, games: 'all' });
    const { accepted, white, black } = await arrange();
    const link = play(white, black, '1-0');
    await white.press(accepted, 'I won');
    await collect();
    expect(await entered()).toEqual([`${white.name} 1 ${black.name} counted`]);
    expect((await club.ladder()).links.of(1)).toBe(link);
  });
});

describe('a game with the wrong colours', () => {
  async function playWrongWay(options = {}) {
    const online = await openCollectingClub(options);
    const { white, black } = await online.arrange();
    online.play(black, white, '1-0');
    await online.collect();
    return { ...online, white, black, post: online.club.posts[0] };
  }

  test("waits for the loser's Confirm", async () => {
    const { white, black, post, entered } = await playWrongWay();
    expect(post.notify).toEqual([white.id]);
    expect((await black.press(post, 'Confirm')).private).toBe(true);
    await white.press(post, 'Confirm');
    expect(await entered()).toEqual([`${black.name} 1 ${white.name} counted`]);
  });

  test.each([
    ['arranged', 'withdrawn'],
    ['all', 'counted'],
  ])('gives way to the real one, and following %s is %s', async (games, status) => {
    const { club, white, black, play, collect, entered } = await playWrongWay({ games });
    play(white, black, '1/2-1/2');
    await collect();
    expect(await entered()).toEqual([
      `${black.name} 1 ${white.name} ${status}`,
      `${white.name} 0.5 ${black.name} counted`,
    ]);
    const { boards } = await club.ladder();
    expect(boards.gameOf(boards.all[0]).number).toBe(2);
  });

  test('can be called a friendly, and then does not come back', async () => {
    const { white, cleo, post, collect, entered, whileDown } = await playWrongWay();
    expect((await cleo.press(post, 'Just a friendly')).text).toContain('Only the players');
    await white.press(post, 'Just a friendly');
    await whileDown(() => {});
    await collect();
    expect(await entered()).toEqual([expect.stringContaining('withdrawn')]);
  });

  test('can still be called a friendly under its reminder, and both messages name the ladder', async () => {
    const { club, mod, white, collect, entered } = await playWrongWay();
    await mod.say('ladder create', { name: 'Go' });
    await collect(DAY);
    expect(club.posts[1].text).toMatch(/still waiting.*Ladder: Ladder.*may not be the game/s);
    await white.press(club.posts[1], 'Just a friendly');
    await collect();
    expect(await entered()).toEqual([expect.stringContaining('withdrawn')]);
    expect(club.posts[0].text).toMatch(/does not count.*Ladder: Ladder/s);
  });

  test('needs no answer once another has been confirmed', async () => {
    const { club, white, black, play, collect, entered } = await playWrongWay();
    play(black, white, '0-1');
    await collect();
    await black.press(club.posts[1], 'Confirm');
    await collect();
    expect((await entered()).map((line) => line.split(' ').at(-1))).toEqual(['withdrawn', 'counted']);
  });
});

test('a game at another speed than the chosen clock waits', async () => {
  const { mod, play, arrange, collect, entered } = await openCollectingClub();
  await mod.say('ladder follow', { clock: '15+10' });
  const { white, black } = await arrange();
  play(white, black, '1-0', { speed: 'bullet' });
  await collect();
  expect(await entered()).toEqual([expect.stringContaining('waiting')]);
});

test('calling a challenge off in the middle of its game does not escape the loss', async () => {
  const { club, sites, arrange, collect, entered } = await openCollectingClub();
  const { accepted, white, black } = await arrange();
  const createdAt = club.now;
  await collect(MINUTE);
  await black.press(accepted, 'Call off');
  await collect(MINUTE);
  sites.lichess(white.name, black.name, '1-0', { createdAt });
  await collect();
  expect(await entered()).toEqual([`${white.name} 1 ${black.name} counted`]);
});

test('a rematch that only one side asked for collects nothing', async () => {
  const { club, play, arrange, collect, entered } = await openCollectingClub();
  const { white, black } = await arrange();
  play(white, black, '1-0');
  await collect();
  await black.press(club.posts[0], 'Rematch');
  await collect();
  play(black, white, '1-0');
  await collect(HOUR);
  expect(await entered()).toHaveLength(1);
});

test('a false result that is taken back makes way for the true one', async () => {
  const { play, arrange, collect, entered } = await openCollectingClub();
  const { accepted, white, black } = await arrange();
  play(white, black, '1-0');
  await black.press(accepted, 'I won');
  await collect();
  await black.say('undo');
  await collect();
  expect(await entered()).toEqual([expect.stringContaining('withdrawn'), `${white.name} 1 ${black.name} counted`]);
});

test("a club night's board has Play, and its game joins the night", async () => {
  const { club, anna, ben, play, collect } = await openCollectingClub();
  let sheet = await anna.press(await anna.say('pairings'), 'Open a night');
  for (const player of [anna, ben]) sheet = await player.press(sheet, 'Join');
  const { links } = await ben.press(await anna.press(sheet, 'Pair'), 'Play');
  await collect();
  play(anna, ben, '1-0', { id: links[0].url.slice(-8) });
  await collect();
  const { games, events } = await club.ladder();
  expect([games.get(1).status, events.nameOf(games.get(1).event)]).toEqual(['counted', 'Club night 4 Mar 2026']);
});

test.each([
  ['online', 1],
  ['board', 0],
])('a tournament whose place is %s collects %i games', async (where, count) => {
  const { anna, ben, mod, play, collect, entered } = await openCollectingClub({ site: 'chesscom' });
  const created = await mod.say('tournament create', { name: 'Cup', format: 'swiss', rounds: 1 });
  for (const player of [anna, ben]) await player.press(created, 'Join');
  await mod.fill(await mod.press(await mod.press(created, 'Host'), 'Settings'), { where });
  await mod.press(await mod.press(await mod.press(created, 'Host'), 'Pair round 1'), 'Publish');
  play(anna, ben, '1-0');
  await collect();
  expect(await entered()).toHaveLength(count);
});

test('off asks the sites for no games, and neither does a challenge that has long expired', async () => {
  const { sites, mod, arrange, collect, whileDown } = await openCollectingClub();
  await arrange();
  await collect(9 * DAY);
  await whileDown(() => {});
  await mod.say('ladder follow', { games: 'off' });
  await arrange();
  sites.requests.length = 0;
  await collect(HOUR);
  expect(sites.asked('games')).toEqual([]);
});

describe('Play', () => {
  test('opens one game for the two, which settles the board whatever came before', async () => {
    const { club, sites, cleo, mod, play, arrange, collect, entered } = await openCollectingClub();
    await mod.say('ladder settings', { speeds: 'blitz' });
    const { accepted, white, black } = await arrange();
    expect((await cleo.press(accepted, 'Play')).text).toContain('no game left');
    const [first, second] = await Promise.all([black.press(accepted, 'Play'), white.press(accepted, 'Play')]);
    expect([first.notify, second.private]).toEqual([[white.id], true]);
    expect(second.links).toEqual(first.links);
    const opened = sites.asked('/challenge/open').map(({ body }) => Object.fromEntries(new URLSearchParams(body)));
    expect(opened).toMatchObject([
      { users: `${white.name},${black.name}`, 'clock.limit': '300', 'clock.increment': '3' },
    ]);

    play(white, black, '0-1');
    await collect();
    await mod.say('game void', { game: 1 });
    play(white, black, '1-0', { id: first.links[0].url.slice(-8) });
    await collect();
    expect((await entered())[1]).toBe(`${white.name} 1 ${black.name} counted`);
    await white.confirm('account forget');
    expect((await club.ladder()).collected.playLinks(1)).toEqual([]);
  });

  test('opens another after an aborted one', async () => {
    const { play, arrange } = await openCollectingClub();
    const { accepted, white, black } = await arrange();
    const { links } = await white.press(accepted, 'Play');
    play(white, black, undefined, { id: links[0].url.slice(-8), status: 'aborted' });
    expect((await white.press(accepted, 'Play')).links).not.toEqual(links);
  });

  test('is not offered without two Lichess accounts', async () => {
    const { arrange } = await openCollectingClub({ site: 'chesscom' });
    expect((await arrange()).accepted.labels).not.toContain('Play');
  });
});
