// What was played while the bot was down, and the jobs that must not run ahead of it.
import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../club.js';
import { openCollectingClub } from './collecting-club.js';

describe.each(['lichess', 'chesscom'])('on %s', (site) => {
  test('a casual game counts, however long the bot was down', async () => {
    const { anna, ben, play, collect, entered, whileDown } = await openCollectingClub({ site, games: 'all' });
    await whileDown(() => play(anna, ben, '1-0'));
    await collect(40 * DAY);
    expect(await entered()).toEqual(['Anna 1 Ben counted']);
  });

  test('so does an arranged game', async () => {
    const { play, arrange, collect, entered, whileDown } = await openCollectingClub({ site });
    const { white, black } = await arrange();
    await whileDown(() => play(white, black, '1-0'));
    await collect(40 * DAY);
    expect(await entered()).toEqual([`${white.name} 1 ${black.name} counted`]);
  });

  test.each([4, 8])('after %i days, nobody is chased for a board that was played', async (days) => {
    const { club, anna, ben, mod, play, collect, whileDown } = await openCollectingClub({ site });
    const created = await mod.say('tournament create', { name: 'Cup', format: 'swiss', rounds: 1 });
    for (const player of [anna, ben]) await player.press(created, 'Join');
    await mod.fill(await mod.press(await mod.press(created, 'Host'), 'Settings'), { days: 7 });
    await mod.press(await mod.press(await mod.press(created, 'Host'), 'Pair round 1'), 'Publish');
    await collect();
    await whileDown(() => play(anna, ben, '1-0'));
    await club.wait(days * DAY);
    await collect();
    expect(club.posts[0].text).toContain('#1 Anna 1-0 Ben');
    expect(club.posts.flatMap(({ notify }) => notify)).toEqual([]);
  });

  test("a season's end waits for the games from before it", async () => {
    const online = await openCollectingClub({ site, games: 'all' });
    const { club, anna, ben, mod, play, collect, entered, whileDown } = online;
    await mod.say('season end', { date: '2026-03-05', carry: 'keep' });
    await whileDown(() => play(anna, ben, '1-0'));
    await club.wait(3 * DAY);
    await collect();
    expect(await entered()).toEqual(['Anna 1 Ben counted']);
    const { seasons, games } = await club.ladder();
    expect(seasons.isClosed(games.get(1).at)).toBe(true);
  });
});

test('a list of earlier games says when they were played', async () => {
  const { club, anna, ben, play, collect, whileDown } = await openCollectingClub({ games: 'all' });
  await whileDown(() => {
    play(anna, ben, '1-0');
    club.now += 2 * DAY;
    play(anna, ben, '1-0');
  });
  await collect();
  expect(club.posts[0].text).toContain('Played from 4 Mar 2026 to 6 Mar 2026.');
});

test('the weekly post waits for the games of its week', async () => {
  const { club, anna, ben, cleo, play, collect, whileDown } = await openCollectingClub({ games: 'all' });
  await anna.say('report', { opponent: cleo, result: 'loss', colour: 'white' });
  await whileDown(() => play(anna, ben, '1-0'));
  await club.wait(7 * DAY);
  expect(club.posts).toEqual([]);
  await collect();
  expect(club.posts.at(-1).text).toContain('2 games');
});

test('a job that keeps failing does not end the next wait for games', async () => {
  const { club, anna, ben, cleo, mod, play, collect, entered, whileDown } = await openCollectingClub({
    site: 'chesscom',
    games: 'all',
  });
  await mod.say('ladder settings', { 'board-channel': { id: 'board', missing: [] } });
  club.obstacles.set('board', new Error('Discord is down'));
  await mod.say('season end', { date: '2026-03-10', carry: 'keep' });
  await anna.say('report', { opponent: cleo, result: 'loss', colour: 'white' });
  await whileDown(() => {});
  await club.wait(5 * DAY);
  await collect(HOUR);
  play(anna, ben, '1-0');
  await club.wait(2 * DAY);
  await collect(HOUR);
  expect(await entered()).toEqual(['Anna 0 Cleo counted', 'Anna 1 Ben counted']);
  club.errors.length = 0;
});

test("a season's last game counts, though its players were not due for a look", async () => {
  const { club, anna, ben, mod, play, collect, entered } = await openCollectingClub({ site: 'chesscom', games: 'all' });
  await mod.say('season end', { date: '2026-03-05', carry: 'keep' });
  const { at } = (await club.ladder()).settings.seasonEnd;
  await collect(at - 10 * MINUTE - club.now);
  play(anna, ben, '1-0');
  await collect(at - club.now);
  await collect(MINUTE);
  expect(await entered()).toEqual(['Anna 1 Ben counted']);
  expect((await club.ladder()).seasons.current.start).toBe(at);
});

test("a site that is down holds up a season's end for half an hour at most", async () => {
  const { club, sites, mod, collect, whileDown } = await openCollectingClub({ games: 'all' });
  await mod.say('season end', { date: '2026-03-05', carry: 'keep' });
  sites.intercept = (_, response) => response.writeHead(500).end();
  await whileDown(() => {});
  const seasonsAfter = async (ms) => {
    await collect(ms);
    return (await club.ladder()).seasons.all.length;
  };
  expect([await seasonsAfter(3 * DAY), await seasonsAfter(29 * MINUTE), await seasonsAfter(MINUTE)]).toEqual([1, 1, 2]);
});

test('every game that came too late for its season is listed, however many there are', async () => {
  const { club, anna, ben, cleo, mod, play, collect } = await openCollectingClub({ site: 'chesscom', games: 'all' });
  await club.record(anna, cleo, '1-0');
  for (let game = 0; game < 70; game++) play(anna, ben, '1-0');
  club.now += MINUTE;
  await mod.confirm('season reset', { carry: 'keep' });
  await collect(HOUR);
  expect(club.posts.flatMap(({ text }) => text.match(/Anna 1-0 Ben/g) ?? [])).toHaveLength(70);
});
