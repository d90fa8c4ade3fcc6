import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../club.js';
import { codeIn, openOnlineClub } from '../../sites/stand-in.js';

const accounts = async (member) => (await member.say('account link')).text;

test.each([
  ['lichess', 'https://lichess.org/@/Anna/all', 'Lichess: **Anna**'],
  ['chesscom', 'https://www.chess.com/member/Anna', 'Chess.com: **anna**'],
])('proves a %s account by a code in its profile, across a restart', async (site, username, shown) => {
  const { club, sites, anna, ben } = await openOnlineClub();
  sites.profile(site, 'Anna', 'Leiden');
  const asked = await anna.say('account link', { username });
  expect(asked).toMatchObject({ private: true, labels: ['Verify', 'Cancel'] });
  expect((await anna.press(asked, 'Verify')).text).toContain("I don't see");
  sites.profile(site, 'Anna', `Leiden ${codeIn(asked).toUpperCase()}`);
  await club.restart();
  expect((await ben.press(asked, 'Verify')).text).toContain('Only the member who was asked');
  expect((await anna.press(asked, 'Verify')).text).toContain('You are');
  await club.restart();
  expect(await accounts(anna)).toContain(shown);
  expect(await accounts(club.member('Anna', { server: 'other' }))).not.toContain(shown);
});

test('a code serves one member, for one day', async () => {
  const { club, sites, anna, ben } = await openOnlineClub();
  sites.profile('lichess', 'Anna', '');
  const [hers, his] = await Promise.all(
    [anna, ben].map((each) => each.say('account link', { site: 'lichess', username: 'anna' })),
  );
  sites.profile('lichess', 'Anna', codeIn(hers));
  expect((await ben.press(his, 'Verify')).text).toContain("I don't see");
  await club.wait(DAY + MINUTE);
  expect((await anna.press(hers, 'Verify')).text).toContain('over a day old');
});

test('a handle has one member, even when two verify it at once on different ladders', async () => {
  const { sites, anna, ben, mod } = await openOnlineClub();
  for (const name of ['Blitz', 'Rapid']) await mod.say('ladder create', { name });
  sites.profile('lichess', 'Shared', '');
  const hers = await anna.say('account link', { site: 'lichess', username: 'shared', ladder: 'Blitz' });
  const his = await ben.say('account link', { site: 'lichess', username: 'SHARED', ladder: 'Rapid' });
  sites.profile('lichess', 'Shared', `${codeIn(hers)} ${codeIn(his)}`);
  const answers = await Promise.all([anna.press(hers, 'Verify'), ben.press(his, 'Verify')]);
  expect(answers.map(({ text }) => text.includes('Another member has proved')).sort()).toEqual([false, true]);
});

test('a Chess.com account is the same under a new name', async () => {
  const { sites, anna, ben } = await openOnlineClub();
  await sites.prove(anna, 'chesscom', 'before', { player_id: 7 });
  sites.profile('chesscom', 'after', '', { player_id: 7 });
  expect((await ben.say('account link', { site: 'chesscom', username: 'after' })).text).toContain('Another member');
  await sites.prove(anna, 'chesscom', 'after', { player_id: 7 });
  expect(await accounts(anna)).toContain('**after**');
});

test('unlinking, replacing or leaving the server frees a handle on every ladder', async () => {
  const { club, sites, anna, ben, cleo, mod } = await openOnlineClub();
  await mod.say('ladder create', { name: 'Blitz' });
  await mod.say('ladder create', { name: 'Rapid', channel: { id: 'rapid', missing: [] } });
  await sites.prove(anna, 'lichess', 'one');
  anna.channel = 'rapid';
  await sites.prove(anna, 'lichess', 'two');
  expect((await sites.prove(ben, 'lichess', 'one')).text).toContain('You are one');
  anna.channel = 'general';
  expect((await anna.press(await anna.say('account link'), 'Unlink Lichess')).text).toContain('Lichess: not linked');
  expect((await sites.prove(cleo, 'lichess', 'two')).text).toContain('You are two');

  club.outside.servers.member = async () => undefined;
  expect((await sites.prove(anna, 'lichess', 'one')).text).toContain('You are one');
  expect(await accounts(ben)).toContain('Lichess: not linked');
});

test('a proof outlives the ladder that stored it, but not /account forget', async () => {
  const { sites, anna, mod } = await openOnlineClub();
  for (const name of ['Blitz', 'Rapid']) await mod.say('ladder create', { name });
  await sites.prove(anna, 'lichess', 'Anna');
  await mod.confirm('ladder delete', { ladder: 'Blitz' });
  expect(await accounts(anna)).toContain('**Anna**');
  await anna.confirm('account forget');
  expect(await accounts(anna)).toContain('Lichess: not linked');
});

test('says what is wrong with a username', async () => {
  const { sites, anna } = await openOnlineClub();
  const link = async (options) => (await anna.say('account link', options)).text;
  sites.profile('lichess', 'gone', '', { disabled: true });
  sites.profile('chesscom', 'gone', '', { status: 'closed:fair_play_violations' });
  expect(await link({ username: 'anna' })).toContain('On which site?');
  expect(await link({ site: 'lichess', username: 'anna k/..' })).toContain('not a username');
  expect(sites.requests).toEqual([]);
  expect(await link({ site: 'lichess', username: 'nobody' })).toContain('no player called **nobody**');
  expect(await link({ site: 'lichess', username: 'gone' })).toContain('is closed');
  expect(await link({ site: 'chesscom', username: 'gone' })).toContain('is closed');
});

test('the code stays the same, so the one in the profile works when the command is given again', async () => {
  const { sites, anna, ben } = await openOnlineClub();
  const given = { site: 'lichess', username: 'anna_k' };
  const codeOf = async (member) => /ladder-\w+/.exec((await member.say('account link', given)).text)?.[0];
  sites.profile('lichess', 'anna_k', '');
  const code = await codeOf(anna);
  expect([await codeOf(anna), await codeOf(ben)]).toEqual([code, expect.not.stringMatching(code)]);
  sites.profile('lichess', 'anna_k', code);
  expect((await ben.say('account link', given)).text).toContain('Copy this code');
  expect((await anna.press(await anna.say('account link', given), 'Verify')).text).toContain('You are anna');
});
