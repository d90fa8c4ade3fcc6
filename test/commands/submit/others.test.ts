import { expect, test } from 'vitest';
import { openOnlineClub } from '../../sites/stand-in.js';

test("a moderator's link between two proved accounts counts at once, and once", async () => {
  const { sites, anna, ben, cleo, mod } = await openOnlineClub();
  await sites.prove(anna, 'lichess', 'Anna_K');
  await sites.prove(ben, 'lichess', 'BigBen');
  const link = sites.lichess('BigBen', 'Anna_K', '1-0');
  expect((await cleo.say('submit', { link })).text).toContain('neither account is yours');
  expect((await mod.say('submit', { link })).text).toContain('#1 Ben 1-0 Anna, recorded');
  for (const member of [mod, anna]) expect((await member.say('submit', { link })).text).toContain('already here as #1');
});

test('a moderator is asked who is behind the accounts that nobody has proved', async () => {
  const { sites, anna, ben, mod } = await openOnlineClub();
  const link = sites.chesscom('Anna_K', 'BigBen', '0-1');
  const askedWhite = await mod.press(await mod.say('submit', { link, username: 'Anna_K' }), 'I did not play');
  expect(askedWhite.text).toContain('Which member is **Anna\\_K**?');
  const askedBlack = await mod.choose(askedWhite, anna);
  expect((await mod.choose(askedBlack, anna)).text).toContain('same player');
  expect((await mod.choose(askedBlack, ben)).text).toContain('#1 Anna 0-1 Ben, recorded');
});

test('a game that its winner has reported by hand is confirmed, not doubled', async () => {
  const { club, sites, anna, ben, mod } = await openOnlineClub();
  await sites.prove(anna, 'lichess', 'Anna_K');
  await sites.prove(ben, 'lichess', 'BigBen');
  const link = sites.lichess('Anna_K', 'BigBen', '1-0');
  await anna.say('report', { opponent: ben, result: 'win', colour: 'white' });
  await mod.say('submit', { link });
  expect((await club.ladder()).games.all.map(({ status }) => status)).toEqual(['counted']);
});
