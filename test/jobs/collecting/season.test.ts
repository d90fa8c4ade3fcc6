// Collecting where it meets a break, the other site, tournaments and the ladder's rules.
import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../club.js';
import { openCollectingClub } from './collecting-club.js';

async function openOnBothSites() {
  const online = await openCollectingClub({ games: 'all' });
  const { club, sites, anna, ben, collect, whileDown } = online;
  for (const member of [anna, ben]) await sites.prove(member, 'chesscom', member.name);
  await collect();
  const playWhileDown = () =>
    whileDown(() => {
      for (const [site, result] of [
        ['chesscom', '1-0'],
        ['lichess', '0-1'],
        ['chesscom', '1/2-1/2'],
      ]) {
        club.now += HOUR;
        sites[site]('Anna', 'Ben', result);
      }
    });
  return { ...online, playWhileDown };
}

test("after a break, both sites' games are entered in playing order, with one message", async () => {
  const { club, collect, entered, playWhileDown } = await openOnBothSites();
  await playWhileDown();
  await collect(HOUR);
  expect(await entered()).toEqual(['Anna 1 Ben counted', 'Anna 0 Ben counted', 'Anna 0.5 Ben counted']);
  expect(club.posts).toHaveLength(1);
});

test.each([429, 500])('a site that answers %i holds up no game from the other', async (status) => {
  const { sites, collect, entered, playWhileDown } = await openOnBothSites();
  await playWhileDown();
  sites.intercept = ({ url }, response) => url.startsWith('/pub/') && response.writeHead(status).end();
  await collect();
  expect(await entered()).toEqual(['Anna 0 Ben counted']);
  sites.intercept = () => false;
  await collect(HOUR);
  expect(await entered()).toHaveLength(3);
});

test('naming a team loses no game that was still to be fetched', async () => {
  const { club, sites, anna, ben, mod, play, collect, entered } = await openCollectingClub({
    site: 'chesscom',
    games: 'all',
  });
  play(anna, ben, '1-0');
  club.now += MINUTE;
  sites.teamEvent('my-club', 'arena', 'Friday Arena');
  await mod.say('ladder follow', { team: 'my-club' });
  await collect(HOUR);
  expect(await entered()).toEqual(['Anna 1 Ben counted']);
});

test('an arranged game that the rules refuse is remarked on, once', async () => {
  const { club, mod, play, arrange, collect, entered, whileDown } = await openCollectingClub();
  await mod.say('ladder settings', { draws: false });
  const { white, black } = await arrange();
  play(white, black, '1/2-1/2');
  await collect();
  await whileDown(() => {});
  await collect();
  expect(club.posts.map(({ text }) => text)).toEqual([expect.stringMatching(/not entered.*½-½.*no draws/s)]);
  play(white, black, '1-0');
  await collect();
  expect(await entered()).toEqual([`${white.name} 1 ${black.name} counted`]);
});

test('games that arrive after their season has ended are listed for a moderator', async () => {
  const { club, anna, ben, cleo, mod, play, collect } = await openCollectingClub({ site: 'chesscom', games: 'all' });
  await club.record(anna, cleo, '1-0');
  play(anna, ben, '1-0');
  play(cleo, anna, '0-1');
  club.now += MINUTE;
  await mod.confirm('season reset', { carry: 'keep' });
  await collect(HOUR);
  expect(club.posts.at(-1).text).toMatch(/2 games were not entered.*Anna 1-0 Ben.*Cleo 0-1 Anna.*season had ended/s);
});

test('a game is not entered again for a member who was forgotten and has come back', async () => {
  const { sites, anna, ben, play, collect, entered, whileDown } = await openCollectingClub({ games: 'all' });
  const link = play(anna, ben, '1-0');
  await collect();
  await anna.confirm('account forget');
  await sites.prove(anna, 'lichess', 'Anna');
  await whileDown(() => {});
  await collect(HOUR);
  expect((await ben.say('submit', { link })).text).toContain('already here as #1');
  expect(await entered()).toHaveLength(1);
});

test('two who have reached the daily cap are told once that their arranged game is left out', async () => {
  const { club, anna, ben, mod, play, arrange, collect } = await openCollectingClub();
  await mod.say('ladder settings', { 'pair-cap': 1 });
  await club.record(anna, ben, '1-0');
  const { white, black } = await arrange();
  for (const result of ['1-0', '0-1']) play(white, black, result);
  await collect();
  expect(club.posts.map(({ text }) => text)).toEqual([expect.stringMatching(/1 game was not entered.*daily cap/s)]);
});

async function pairCup({ anna, ben, mod }, settings) {
  const created = await mod.say('tournament create', { name: 'Cup', format: 'swiss', rounds: 1 });
  for (const player of [anna, ben]) await player.press(created, 'Join');
  await mod.fill(await mod.press(await mod.press(created, 'Host'), 'Settings'), settings);
  await mod.press(await mod.press(await mod.press(created, 'Host'), 'Pair round 1'), 'Publish');
}

test('a game over the board is not taken for an online one with the same result', async () => {
  const online = await openCollectingClub({ site: 'chesscom', games: 'all' });
  const { club, anna, ben, play, collect, entered } = online;
  await pairCup(online, { where: 'board' });
  play(anna, ben, '1-0');
  await club.record(anna, ben, '1-0');
  await collect(HOUR);
  expect(await entered()).toEqual(['Anna 1 Ben counted', 'Anna 1 Ben counted']);
});

test("the daily cap does not keep out a tournament's game", async () => {
  const online = await openCollectingClub();
  const { club, anna, ben, mod, play, collect } = online;
  await mod.say('ladder settings', { 'pair-cap': 1 });
  await club.record(anna, ben, '0-1');
  await pairCup(online, { where: 'online' });
  play(anna, ben, '1-0');
  await collect();
  expect((await club.ladder()).games.all.map(({ kind }) => kind)).toEqual(['rated', 'rated']);
});
