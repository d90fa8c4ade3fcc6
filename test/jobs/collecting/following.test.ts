import { describe, expect, test, vi } from 'vitest';
import { checkCollecting } from '../../../src/cli/host/doctor-sites.js';
import { streamsAllowed } from '../../../src/jobs/collecting/streams.js';
import { readCursors } from '../../../src/storage/cursors.js';
import { DAY, HOUR, MINUTE } from '../../club.js';
import { openCollectingClub } from './collecting-club.js';

describe.each(['lichess', 'chesscom'])('following all on %s', (site) => {
  test('catches up in playing order with one message, and a voided game stays void', async () => {
    const { club, anna, ben, cleo, mod, play, collect, entered, whileDown } = await openCollectingClub({ site });
    play(anna, ben, '1-0');
    await collect();
    await mod.say('ladder follow', { games: 'all' });
    await whileDown(() => {
      play(cleo, ben, '1/2-1/2');
      play(anna, { name: 'Stranger' }, '1-0');
      play(anna, ben, '1-0', { variant: 'atomic', rules: 'bughouse' });
      play(anna, ben, '0-1');
      play(cleo, ben, '1-0');
    });
    await collect(3 * DAY);
    await mod.say('game void', { game: 1 });
    await whileDown(() => {});
    await collect();
    expect(await entered()).toEqual(['Cleo 0.5 Ben void', 'Anna 0 Ben counted', 'Cleo 1 Ben counted']);
    const [post, ...others] = club.posts;
    expect([post.text, others]).toEqual([expect.stringContaining('3 new games'), []]);

    expect((await mod.press(post, 'Dispute')).text).toContain('None of those games is yours');
    await ben.press(await ben.choose(await ben.press(post, 'Dispute'), '3'), 'Dispute');
    expect((await entered())[2]).toBe('Cleo 1 Ben disputed');
  });

  test('leaves out a member who has opted out, also after they opt in again', async () => {
    const { anna, ben, play, collect, entered } = await openCollectingClub({ site, games: 'all' });
    const optedOut = await anna.press(await anna.say('account link'), 'Opt out');
    play(anna, ben, '1-0');
    await collect(HOUR);
    await anna.press(optedOut, 'Opt in');
    play(anna, ben, '0-1');
    await collect(HOUR);
    expect(await entered()).toEqual(['Anna 0 Ben counted']);
  });

  test('tells the moderators once of an account that was closed for cheating', async () => {
    const { sites, mod, collect, whileDown } = await openCollectingClub({ site });
    const round = async () => {
      await whileDown(() => {});
      for (const _ of [1, 2, 3]) await collect();
      return (await mod.say('standings')).reply.followUps ?? [];
    };
    sites.profile(site, 'Cleo', '', { disabled: true, status: 'closed' });
    sites.profile(site, 'Ben', '', { tosViolation: true, status: 'closed:fair_play_violations' });
    const [notice] = await round();
    expect(notice).toMatchObject({ private: true, text: expect.stringContaining("Ben's account") });
    expect(notice.text).not.toContain('Cleo');
    expect(await round()).toEqual([]);
  });
});

test("obeys /submit's routing, the daily cap and suspensions", async () => {
  const { club, anna, ben, cleo, mod, play, collect, entered } = await openCollectingClub({ games: 'all' });
  await mod.say('ladder settings', { name: 'Any' });
  await mod.say('ladder create', { name: 'Rapid' });
  await mod.say('ladder follow', { games: 'all', ladder: 'Rapid' });
  await mod.say('ladder settings', { 'pair-cap': 1, ladder: 'Any' });
  await mod.say('player suspend', { player: cleo.mention, ladder: 'Any' });
  for (const speed of ['blitz', 'rapid', 'blitz']) play(anna, ben, '1-0', { speed });
  play(anna, cleo, '1-0');
  await collect();
  expect([await entered(1), await entered(2)]).toEqual([['Anna 1 Ben counted'], ['Anna 1 Ben counted']]);

  await mod.say('game void', { game: 1, ladder: 'Rapid' });
  const link = (await club.ladder(2)).links.of(1);
  expect((await anna.say('submit', { link, ladder: 'Any' })).text).toContain('A moderator struck it out');
});

test('asks before it counts a game beside a different result that was entered by hand', async () => {
  const { anna, ben, play, collect, entered } = await openCollectingClub({ games: 'all' });
  play(anna, ben, '1/2-1/2');
  await anna.say('report', { opponent: ben, result: 'loss', colour: 'white' });
  await collect();
  expect(await entered()).toEqual(['Anna 0 Ben counted', 'Anna 0.5 Ben waiting']);
});

test('confirms a game that its winner was quicker to submit', async () => {
  const { anna, ben, play, collect, entered } = await openCollectingClub({ site: 'chesscom', games: 'all' });
  expect((await anna.say('submit', { link: play(anna, ben, '1-0') })).text).toContain('waiting');
  await collect(HOUR);
  expect(await entered()).toEqual(['Anna 1 Ben counted']);
});

test("collects the team's arenas and Swisses as named events, and no others", async () => {
  const { club, sites, anna, ben, cleo, mod, play, collect } = await openCollectingClub();
  expect((await mod.say('ladder follow', { games: 'events' })).text).toContain('Whose events?');
  expect((await mod.say('ladder follow', { team: 'nobody' })).text).toContain('no team');
  const arena = sites.teamEvent('my-club', 'arena', 'Friday Arena');
  const swiss = sites.teamEvent('my-club', 'swiss', 'Sunday Swiss');
  expect((await mod.say('ladder follow', { team: 'https://lichess.org/team/my-club/tournaments' })).text).toContain(
    'Swisses',
  );
  play(anna, ben, '1-0', arena);
  play(cleo, ben, '1-0', arena);
  play(anna, ben, '1-0', { arenaTour: { id: 'Somebody' } });
  play(anna, ben, '1-0');
  play(anna, cleo, '0-1', swiss);
  await collect();
  const { games, events } = await club.ladder();
  const names = games.all.map(({ event }) => events.nameOf(event));
  expect(names).toEqual(['Friday Arena 2026-03-04', 'Friday Arena 2026-03-04', 'Sunday Swiss 2026-03-04']);
});

test('starts newcomers from the ratings that come with a game', async () => {
  const { club, anna, ben, mod, play, collect } = await openCollectingClub({ games: 'all' });
  await mod.say('ladder settings', { 'start-from-site': true });
  const players = { white: { user: { name: 'Anna' }, rating: 2100 }, black: { user: { name: 'Ben' }, rating: 1700 } };
  play(anna, ben, '1-0', { players });
  await collect();
  expect((await club.ladder()).seeds.all.map(({ rating }) => rating)).toEqual([1700, 1300]);
});

test('finds a correspondence game that began long before a restart', async () => {
  const { club, sites, anna, ben, play, collect, entered, whileDown } = await openCollectingClub({ games: 'all' });
  const game = { id: 'SlowGame', createdAt: club.now + 1000, speed: 'correspondence' };
  play(anna, ben, undefined, { ...game, status: 'started' });
  for (const _ of [1, 2, 3]) await collect(10 * DAY);
  await whileDown(() => sites.lichess('Anna', 'Ben', '0-1', game));
  await collect();
  expect(await entered()).toEqual(['Anna 0 Ben counted']);
});

test('reads more games than fit one answer', async () => {
  const { anna, ben, play, collect, entered, whileDown } = await openCollectingClub({ games: 'all' });
  await whileDown(() => {
    for (const member of [anna, ben]) for (let game = 0; game < 70; game++) play(member, { name: 'Stranger' }, '1-0');
    play(anna, ben, '1-0');
  });
  await collect();
  expect(await entered()).toEqual(['Anna 1 Ben counted']);
});

test('stops naming a member to the sites once they are forgotten, and keeps a row only while there are proofs', async () => {
  const { club, sites, anna, ben, cleo, collect } = await openCollectingClub({ games: 'all' });
  await anna.confirm('account forget');
  sites.requests.length = 0;
  await collect(DAY);
  expect(sites.asked('/user/ben')).toHaveLength(1);
  expect(JSON.stringify(sites.requests.map(({ url, body }) => [url, body]))).not.toContain('anna');
  for (const member of [ben, cleo]) await member.press(await member.say('account link'), 'Unlink Lichess');
  await collect();
  expect((await readCursors(club.store.database, ['club'])).size).toBe(0);
});

describe('manners', () => {
  test('Chess.com is asked with ETags, and less often for idle members', async () => {
    const { sites, anna, play, collect } = await openCollectingClub({ site: 'chesscom', games: 'all' });
    await collect(2 * DAY);
    play(anna, { name: 'Stranger' }, '1-0');
    await collect(HOUR);
    sites.requests.length = 0;
    for (let step = 0; step < 5; step++) await collect(10 * MINUTE);
    expect(sites.asked('/anna/games').map(({ isUnchanged }) => isUnchanged)).toEqual([true, true, true, true, true]);
    expect(sites.asked('/ben/games')).toEqual([]);
  });

  test('a Chess.com username that has passed to a stranger brings no games', async () => {
    const { sites, anna, ben, play, collect, entered } = await openCollectingClub({ site: 'chesscom', games: 'all' });
    sites.profile('chesscom', 'Ben', '', { player_id: 1 });
    play(anna, ben, '1-0');
    await collect(HOUR);
    expect(await entered()).toEqual([]);
  });

  test('after a 429 nothing is asked for a minute, the lag shows, and nothing is lost', async () => {
    const online = await openCollectingClub({ games: 'all' });
    const { sites, anna, ben, play, collect, entered } = online;
    sites.intercept = (_, response) => response.writeHead(429).end();
    await online.whileDown(() => play(anna, ben, '1-0'));
    sites.requests.length = 0;
    for (const _ of [1, 2, 3]) await collect(20_000);
    expect(sites.requests).toHaveLength(1);
    expect(online.collector.lag('lichess', 'members')).toBeGreaterThan(2 * MINUTE);
    sites.intercept = () => false;
    await collect(MINUTE);
    expect([await entered(), online.collector.lag('lichess', 'members')]).toEqual([['Anna 1 Ben counted'], 0]);
  });

  test("a member's request goes before those that wait in the background", async () => {
    const { club, sites } = await openCollectingClub();
    const client = club.outside.sites.client('lichess');
    sites.requests.length = 0;
    await Promise.all([client.background.get('/1'), client.background.get('/2'), client.get('/member')]);
    expect(sites.requests.map(({ url }) => url)).toEqual(['/1', '/member', '/2']);
  });

  test('a process asks nothing for a server that is not on its shards', async () => {
    const { club, sites, collect, whileDown } = await openCollectingClub({ games: 'all' });
    club.outside.servers.serves = () => false;
    await whileDown(() => {});
    sites.requests.length = 0;
    await collect(DAY);
    expect(sites.requests).toEqual([]);
  });

  test('the shards share four streams, and a process without one polls', async () => {
    expect([1, 2, 3, 6].map((count) => streamsAllowed({ count, ids: [0] }))).toEqual([4, 2, 2, 1]);
    const shards = { count: 6, ids: [5] };
    const { sites, anna, ben, play, collect, entered } = await openCollectingClub({ games: 'all', shards });
    play(anna, ben, '1-0');
    await collect(MINUTE);
    expect([await entered(), sites.streams.size]).toEqual([['Anna 1 Ben counted'], 0]);
  });
});

test('beyond the streams, an idle member is looked at as soon as Lichess has them online', async () => {
  const shards = { count: 6, ids: [5] };
  const { sites, anna, ben, play, collect, entered } = await openCollectingClub({ games: 'all', shards });
  await collect(DAY);
  sites.requests.length = 0;
  sites.online.add('anna');
  play(anna, ben, '1-0');
  await collect(MINUTE);
  await collect();
  expect(await entered()).toEqual(['Anna 1 Ben counted']);
  expect(sites.asked('/user/cleo')).toEqual([]);
});

test('an announcement whose answer was lost is not posted again', async () => {
  const { club, anna, ben, play, collect } = await openCollectingClub({ games: 'all' });
  const { post } = club.outside.servers;
  club.outside.servers.post = (...how) => post(...how).then(() => Promise.reject(new Error('connection lost')));
  play(anna, ben, '1-0');
  await collect();
  club.errors.length = 0;
  club.outside.servers.post = post;
  play(anna, ben, '0-1');
  await collect(HOUR);
  expect(club.posts.map(({ text }) => text.match(/#\d/g))).toEqual([['#1'], ['#2']]);
});

test('reads the clock as people write it', async () => {
  const { mod } = await openCollectingClub();
  const typed = { '10 | 3': '10+3', '1,5': '1.5+0', '3 days': '3 days a move', default: '10+5' };
  for (const [clock, shown] of Object.entries({ ...typed, '4 days': 'Give the clock', '0+0': 'Give the clock' })) {
    expect((await mod.say('ladder follow', { clock })).text).toContain(shown);
  }
  await mod.say('ladder settings', { speeds: 'blitz' });
  expect((await mod.say('ladder follow', { clock: '30+0' })).text).toContain('does not take games of 30+0');
});

test('doctor tells from the stored cursors how far collecting is behind', async () => {
  const online = await openCollectingClub({ games: 'all' });
  const { club } = online;
  await online.collector.stop();
  const cursors = await readCursors(club.store.database, ['club']);
  const findings = { ok: vi.fn(), warn: vi.fn() };
  for (const later of [MINUTE, 3 * HOUR]) checkCollecting({}, cursors, club.now + later, findings);
  expect(findings.ok.mock.calls).toEqual([['Lichess games are collected for 1 server, at most 2 minutes behind.']]);
  expect(findings.warn.mock.calls[0][0]).toContain('Lichess is behind in 1 of 1 server');
});

test("a member's own file has what is kept for collecting", async () => {
  const { anna, arrange } = await openCollectingClub({ games: 'all' });
  const { links } = await anna.press((await arrange()).accepted, 'Play');
  await anna.press(await anna.say('account link'), 'Opt out');
  const [data] = JSON.parse((await anna.say('account export')).files[0].data.toString());
  expect(data).toMatchObject({ siteAccounts: [{ handle: 'Anna', optedOut: true }], playLinks: [links[0].url] });
});
