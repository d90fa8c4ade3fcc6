import { expect, test } from 'vitest';
import { startFromSite } from '../../../src/ladder/rules/site-start.js';
import { keepAccountRating } from '../../../src/ladder/site-ratings/keeping.js';
import { DAY, openClub } from '../../club.js';
import { openOnlineClub } from '../../sites/stand-in.js';

async function siteClub({ isOn = true } = {}) {
  const club = await openClub();
  const write = (decide) => club.store.write({ server: 'club', ladder: 1 }, { now: club.now }, decide);
  const [anna, ben, cleo] = club.members('Anna', 'Ben', 'Cleo');
  await club.moderator.say('ladder create', { name: 'Rapid', preset: 'rapid' });
  await write((change) => change.add({ type: 'settings', changes: { startFromSite: isOn } }));
  /** Each is a member, their rating, and perhaps a site. */
  const arrive = (...arrivals) =>
    write((change) => {
      const starts = arrivals.map(([member, rating, site = 'lichess']) => ({
        player: change.playerFor(member.account),
        site,
        rating,
        at: club.now,
      }));
      startFromSite(change, starts);
    });
  const ratingOf = async (member) => {
    const { history, roster } = await club.ladder();
    return history.at(club.now + 1000).rating(roster.resolve(roster.ownNumber(member.id)));
  };
  return { club, write, arrive, ratingOf, anna, ben, cleo, mod: club.moderator };
}

test('members who prove an account start from its rating, unless that is provisional', async () => {
  const { club, sites, anna, ben, cleo, mod } = await openOnlineClub();
  await mod.say('ladder settings', { 'start-from-site': true });
  const prove = (member, rapid) => sites.prove(member, 'lichess', member.name, { perfs: { rapid } });
  await prove(anna, { rating: 1900, games: 80 });
  await prove(ben, { rating: 2150, games: 300 });
  await prove(cleo, { rating: 2400, games: 2, prov: true });
  expect((await club.record(ben, cleo, '1-0')).text).toMatch(/Ben 1750\? →.*\nCleo 1500\? →/);
  expect((await anna.say('explain', { game: 1 })).text).toContain('Ben started at 1750: a Lichess rating of 2150');
});

test('does nothing unless it is turned on', async () => {
  const { club, arrive, anna, ben } = await siteClub({ isOn: false });
  await arrive([anna, 2100], [ben, 1700]);
  expect((await club.ladder()).seeds.size).toBe(0);
});

test('the first newcomers are centred on the start rating, and only a first game explains it', async () => {
  const { club, arrive, anna, ben, mod } = await siteClub();
  await arrive([anna, 2100], [ben, 1700], [anna, 2108]);
  await club.record(anna, ben, '1-0', { played: '2026-02-20' });
  await club.record(anna, ben, '1-0');
  await club.restart();
  const { text } = await anna.say('explain', { game: 1 });
  expect(text).toContain('Anna started at 1700: a Lichess rating of 2100');
  expect(text).toContain('Ben started at 1300: a Lichess rating of 1700');
  expect((await anna.say('explain', { game: 2 })).text).not.toContain('started at');
  expect((await mod.say('game log')).text).not.toContain('seeded');
});

test("a later newcomer is moved by the members' difference on that site", async () => {
  const { club, write, arrive, ratingOf, anna, ben, cleo } = await siteClub();
  await club.record(anna, ben, '1-0');
  const rapid = (rating) => [{ variant: 'standard', speed: 'rapid', rating, games: 50 }];
  await write((change) => {
    keepAccountRating(change, anna.account, 'lichess', rapid(1900));
    keepAccountRating(change, ben.account, 'lichess', rapid(1700));
  });
  const dirk = club.member('Dirk');
  await arrive([anna, 1900], [cleo, 2000], [dirk, 900, 'chesscom']);
  expect(await Promise.all([anna, cleo, dirk].map(ratingOf))).toEqual([expect.closeTo(1538, 0), 1700, 1500]);
});

test('on a percent ladder the gaps keep their meaning', async () => {
  const { arrive, ratingOf, anna, ben, mod } = await siteClub();
  await mod.confirm('ladder rules', { preset: 'pauli' });
  await arrive([anna, 2200], [ben, 1400]);
  expect(await ratingOf(anna)).toBeCloseTo(1000 / 11);
});

test("a moderator's seed adds to it, replaces it or clears it", async () => {
  const { club, arrive, ratingOf, anna, ben, mod } = await siteClub();
  await arrive([anna, 2100], [ben, 1700]);
  await mod.say('player seed', { player: anna.mention, games: 40 });
  expect(await ratingOf(anna)).toBe(1700);
  await mod.say('player seed', { player: anna.mention, rating: 1800 });
  await mod.say('player seed', { player: ben.mention, clear: true });
  expect([await ratingOf(anna), await ratingOf(ben)]).toEqual([1800, 1500]);
  const log = (await mod.say('game log')).text;
  expect(log).toContain("removed Ben's seed.");
  expect(log).not.toContain('seeded Ben');
  await club.record(anna, ben, '1-0');
  expect((await anna.say('explain', { game: 1 })).text).not.toContain('started at');
});

test('an older history prevails when it turns up', async () => {
  const { club, write, arrive, ratingOf, anna, ben, cleo } = await siteClub();
  const old = await write((change) => {
    const white = change.newPlayer('anna_s');
    const black = change.playerFor(cleo.account);
    const played = { at: club.now, white, black, score: 1, neutral: true };
    change.addGame({ ...played, status: 'counted', kind: 'rated', source: { type: 'record' } });
    return white;
  });
  await club.wait(100 * DAY);
  await arrive([anna, 2100], [ben, 1700]);
  await write((change) => change.add({ type: 'merge', from: old, into: change.playerFor(anna.account) }));
  expect(await ratingOf(anna)).toBe(1540);
  expect((await anna.say('explain', { game: 1 })).text).not.toContain('started at');
});

test('forgetting erases the site rating, and moves nobody', async () => {
  const { club, arrive, ratingOf, anna, ben } = await siteClub();
  await arrive([anna, 2100], [ben, 1700]);
  await club.record(anna, ben, '1-0');
  const before = await ratingOf(ben);
  await anna.confirm('account forget');
  const { text } = await ben.say('explain', { game: 1 });
  expect(text).toContain('started at 1700, from a rating on a game site');
  expect(text).not.toContain('2100');
  expect(await ratingOf(ben)).toBe(before);
});
