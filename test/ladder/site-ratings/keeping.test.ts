import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { strengthsOf } from '../../../src/commands/forecasts.js';
import { finish } from '../../../src/engine/work.js';
import {
  dropAccountRating,
  keepAccountRating,
  keepGameRatings,
  keepImportedRatings,
} from '../../../src/ladder/site-ratings/keeping.js';
import { Pacer } from '../../../src/paced.js';
import { attachment, openClub } from '../../club.js';
import { evenly, simulate } from '../../engine/forecast/simulated.js';
import { openOnlineClub } from '../../sites/stand-in.js';

const sheet = (...rows) =>
  attachment('games.csv', ['date,white,black,result,white rating,black rating', ...rows].join('\n'));
const leaning = (answer) => /^The odds lean on .*$/m.exec(answer.text)?.[0];
const blitz = (rating, more = {}) => ({ variant: 'standard', speed: 'blitz', rating, games: 200, ...more });

async function importedClub() {
  const club = await openClub();
  const mod = club.moderator;
  await mod.confirm('ladder import', { file: sheet('2026-02-03,Ann,Ben,1/2-1/2,2187,1643') });
  const everything = async () => (await mod.say('ladder export', { what: 'everything' })).files[0].data;
  return { club, mod, everything, ask: (player = 'Ann') => mod.say('odds', { player, opponent: 'Ben' }) };
}

const write = (club, rule) => club.store.write({ server: 'club', ladder: 1 }, { now: club.now }, rule);

test("the odds lean on a file's ratings and say so, also after a restart", async () => {
  const { club, ask } = await importedClub();
  const answer = await ask();
  expect(leaning(answer)).toBe('The odds lean on site ratings: Ann 2187, Ben 1643 (from a file).');
  expect(answer.text).toContain('Ann is rated lower, yet favoured: the odds count site ratings too.');
  await club.restart();
  expect((await ask()).text).toBe(answer.text);
});

test('a rating follows its player through a merge, and goes with an undone import', async () => {
  const { club, mod, ask } = await importedClub();
  const anna = club.member('Anna');
  await club.record(anna, club.member('Cleo'), '1-0');
  await mod.say('player merge', { player: 'Ann', into: anna.mention });
  expect(leaning(await ask('Anna'))).toContain('Anna 2187');
  expect(String((await anna.say('account export')).files[0].data)).toContain('"siteRating":2187');
  await mod.confirm('ladder unimport');
  expect(leaning(await anna.say('odds', { opponent: 'Cleo' }))).toBeUndefined();
});

test('a whole export carries them to another server', async () => {
  const { club, everything, ask } = await importedClub();
  const elsewhere = club.member('Mod', { moderator: true, server: 'other' });
  await elsewhere.confirm('ladder import', { file: attachment('all', await everything()) });
  expect((await elsewhere.say('odds', { player: 'Ann', opponent: 'Ben' })).text).toBe((await ask()).text);
});

test('ratings that reach a game after it was learnt count at once', async () => {
  const club = await openClub();
  const [anna, ben] = club.members('Anna', 'Ben');
  await club.record(anna, ben, '0-1');
  const ask = () => anna.say('odds', { opponent: 'Ben' });
  expect(leaning(await ask())).toBeUndefined();
  const ratings = { site: 'lichess', speed: 'rapid', white: 2187, black: 1643 };
  await write(club, (change) => keepGameRatings(change, 1, { ...change.ladder.games.get(1), ratings }));
  const answer = await ask();
  expect(leaning(answer)).toBe('The odds lean on site ratings: Anna 2187, Ben 1643 (Lichess rapid).');
  expect(answer.text).toContain('Anna is rated lower, yet favoured');
  await club.restart();
  expect((await ask()).text).toBe(answer.text);
});

test("forgetting a player erases their ratings, and leaves the opponent's", async () => {
  const { mod, everything } = await importedClub();
  const stored = async () => String(gunzipSync(await everything()));
  expect(await stored()).toContain('[2187]');
  await mod.confirm('player forget', { player: 'Ann' });
  expect(await stored()).not.toContain('[2187]');
  expect(await stored()).toContain('[1643]');
});

test("an account's rating gives a newcomer odds and a pairing strength, until it is unlinked", async () => {
  const club = await openClub();
  const [anna, ben, cleo] = club.members('Anna', 'Ben', 'Cleo');
  await club.record(ben, cleo, '1/2-1/2');
  const profile = [
    blitz(2250),
    blitz(1700, { speed: 'bullet', games: 20 }),
    blitz(1100, { speed: 'rapid', games: 900, provisional: true }),
    blitz(1200, { variant: 'atomic', games: 900 }),
  ];
  await write(club, (change) => keepAccountRating(change, anna.account, 'lichess', profile));
  const answer = await anna.say('odds', { opponent: 'Ben' });
  expect(leaning(answer)).toBe('The odds lean on a site rating: Anna 2250 (Lichess blitz).');
  expect(String((await anna.say('account export')).files[0].data)).toContain('"rating": 2250');

  const ladder = await club.ladder();
  const players = [anna, ben].map(({ account }) => ladder.roster.withAccount(account.id));
  const [hers, his] = await strengthsOf({ ladder, store: club.store, pacer: new Pacer('club') }, players, club.now);
  expect(hers - his).toBeGreaterThan(200);

  await write(club, (change) => dropAccountRating(change, anna.account.id, 'lichess'));
  expect(leaning(await anna.say('odds', { opponent: 'Ben' }))).toBeUndefined();
});

test('the scorecard has a row for the ratings that came with the games', async () => {
  const club = await openClub();
  const rows = simulate({ strengths: evenly(8, 90), games: 60 }).map(({ at, white, black, score }) =>
    [
      new Date(at).toISOString(),
      `P${white}`,
      `P${black}`,
      score ? '1-0' : '0-1',
      1401 + 90 * white,
      1401 + 90 * black,
    ].join(),
  );
  await club.moderator.confirm('ladder import', { file: sheet(...rows) });
  const details = await club.moderator.press(await club.moderator.say('stats forecast'), 'Details');
  expect(details.text).toMatch(/^Site rating +0\.\d+/m);
});

test('a large import keeps the ratings of its latest 20,000 games, in few details', () => {
  const games = Array(50_000).fill({ white: 0, black: 1, ratings: { white: 1800, black: 0 } });
  const details = [];
  finish(keepImportedRatings({ addDetail: (detail) => details.push(detail) }, 1, games));
  expect(details).toHaveLength(1000);
  expect([details[0].games[0], details.at(-1).games.at(-1)]).toEqual([30_001, 50_000]);
});

test('proving an account is enough for odds between two who have never played', async () => {
  const { sites, anna, ben } = await openOnlineClub();
  const profile = (rating) => ({ perfs: { blitz: { games: 200, rating, rd: 50 } } });
  await sites.prove(anna, 'lichess', 'anna', profile(2100));
  await sites.prove(ben, 'lichess', 'ben', profile(1700));
  const answer = await anna.say('odds', { opponent: ben.mention });
  expect(leaning(answer)).toBe('The odds lean on site ratings: Anna 2100, Ben 1700 (Lichess blitz).');
  expect(Number(/As Black +(\d+)%/.exec(answer.text)[1])).toBeGreaterThan(70);
});
