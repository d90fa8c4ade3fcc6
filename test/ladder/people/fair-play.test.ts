import { describe, expect, test } from 'vitest';
import { DAY, HOUR, openClub, WEEK } from '../../club.js';

const LINK = 'https://lichess.org/abcdEFGH';

async function open() {
  const club = await openClub();
  const [anna, ben, cleo, dora] = club.members('Anna', 'Ben', 'Cleo', 'Dora');
  const statuses = async (id) => (await club.ladder(id)).games.all.map(({ status }) => status);
  return { club, mod: club.moderator, anna, ben, cleo, dora, statuses };
}

const report = (member, result, opponent, more) => member.say('report', { opponent, result, colour: 'white', ...more });

describe('a dispute', () => {
  test('calls the moderator role once, and the ruling reaches both players and the report', async () => {
    const { club, mod, anna, ben } = await open();
    await mod.say('ladder settings', { 'moderator-role': { id: 'arbiters' } });
    const reported = await report(anna, 'win', ben);
    const disputed = await ben.press(reported, 'Dispute');
    expect([disputed.roles, (await ben.press(reported, 'Dispute')).roles]).toEqual([['arbiters'], []]);
    expect((await mod.say('weekly preview')).text).toMatch(/1 disputed game awaits a moderator\.$/);

    expect((await anna.press(disputed, 'Settle (moderators)')).text).toContain('That is for moderators');
    await mod.press(await mod.press(disputed, 'Settle (moderators)'), 'Reject #1');
    await club.restart();
    await club.wait(0);
    await club.wait(HOUR);
    expect(club.posts).toMatchObject([{ channel: 'general', notify: [anna.id, ben.id] }]);
    expect(club.posts[0].text).toContain('ruled that this game does not count');
    expect(club.answers.find(({ id }) => id === reported.id)).toMatchObject({ labels: [] });
  });

  test('waits for the next moderator where the role cannot be mentioned', async () => {
    const { club, mod, anna, ben } = await open();
    await mod.say('ladder settings', { 'moderator-role': { id: 'arbiters' } });
    club.obstacles.set('arbiters', new Error('not mentionable'));
    expect((await ben.press(await report(anna, 'win', ben), 'Dispute')).roles).toEqual([]);
    expect((await anna.say('help')).text).not.toContain('is disputed');
    expect((await mod.say('help')).text).toContain('#1 Anna 1-0 Ben is disputed');
    expect((await mod.say('help')).text).not.toContain('is disputed');
  });
});

test('a dispute reaches the next moderator once, whichever ladder their command is for', async () => {
  const { club, mod, anna, ben } = await open();
  await club.record(anna, ben, '1-0');
  await mod.say('ladder create', { name: 'Blitz' });
  await ben.press(await report(anna, 'win', ben, { ladder: 'Blitz' }), 'Dispute');
  await club.restart();
  expect((await mod.say('standings')).text).toContain('On the ladder Blitz:\n#1 Anna 1-0 Ben is disputed');
  for (const ladder of ['Ladder', 'Blitz']) expect((await mod.say('help', { ladder })).text).not.toContain('disputed');
});

describe('a loser', () => {
  test('cannot take back a loss unnoticed, nor at all once the winner has tapped it too', async () => {
    const { anna, ben, statuses } = await open();
    const accepted = await ben.press(await anna.say('challenge', { opponent: ben }), 'Accept');
    await ben.press(accepted, 'I lost');
    expect(await ben.say('undo')).toMatchObject({ notify: [anna.id] });
    await ben.press(accepted, 'I lost');
    await anna.press(accepted, 'I won');
    expect((await ben.say('undo')).text).toContain('your opponent has answered it');
    expect(await statuses()).toEqual(['withdrawn', 'counted']);
  });

  test('cannot drop a disputed claim of a win once the real game can no longer be reported', async () => {
    const { club, mod, anna, ben, cleo, statuses } = await open();
    for (const winner of [anna, cleo]) await winner.press(await report(ben, 'win', winner), 'Dispute');
    expect(await ben.say('undo')).toMatchObject({ notify: [cleo.id] });
    await club.wait(DAY);
    await mod.confirm('season reset', { carry: 'keep' });
    expect((await ben.say('undo')).text).toContain('too late');
    expect(await statuses()).toEqual(['disputed', 'withdrawn']);
  });

  test.each([
    ['a false result', 'win', 'Ladder'],
    ['the wrong ladder', 'loss', 'Blitz'],
  ])('cannot bar the real game with %s, once that is struck out', async (_, result, ladder) => {
    const { club, mod, anna, ben, cleo, dora } = await open();
    await club.record(cleo, dora, '1-0');
    await mod.say('ladder create', { name: 'Blitz' });
    await report(ben, result, anna, { link: LINK, ladder });
    await mod.say('game void', { game: ladder === 'Blitz' ? 1 : 2, ladder });
    expect((await report(ben, result, anna, { link: LINK })).text).toContain('A moderator struck it out');
    expect((await ben.press(await report(anna, 'win', ben, { link: LINK }), 'Confirm')).text).toContain('confirmed');
    if (ladder === 'Ladder') expect((await mod.say('game restore', { game: 2 })).text).toContain('already here as #3');
  });

  test('waits for the winner where a loss would lift a first rating', async () => {
    const { club, mod, anna, ben, cleo, statuses } = await open();
    await mod.confirm('ladder rules', { preset: 'fide' });
    await mod.say('player seed', { player: anna.mention, rating: 2700, games: 100 });
    await mod.say('player seed', { player: cleo.mention, rating: 1500, games: 100 });
    for (const result of ['1-0', '0-1', '1-0', '0-1', '1-0']) await club.record(ben, cleo, result);
    await report(ben, 'loss', anna);
    await report(cleo, 'loss', anna);
    expect((await statuses()).slice(-2)).toEqual(['waiting', 'counted']);
  });

  test.each(['unrated', 'forfeit'])('cannot make a game %s on their own word', async (kind) => {
    const { anna, ben, statuses } = await open();
    const accepted = await ben.press(await anna.say('challenge', { opponent: ben }), 'Accept');
    await report(ben, 'loss', anna, { kind });
    expect((await anna.press(accepted, 'I won')).labels).toContain('Dispute');
    expect(await statuses()).toEqual(['waiting']);
  });

  test('cannot take back a disputed loss after ten minutes', async () => {
    const { club, anna, ben, statuses } = await open();
    await anna.press(await report(ben, 'loss', anna), 'Dispute');
    await club.wait(HOUR);
    expect((await ben.say('undo')).text).toContain('too late');
    expect(await statuses()).toEqual(['disputed']);
  });

  test.each(['Ladder', 'Blitz'])('cannot bar the real game by using its link on %s', async (ladder) => {
    const { club, mod, anna, ben, cleo, dora } = await open();
    await club.record(cleo, dora, '1-0');
    await mod.say('ladder create', { name: 'Blitz' });
    await report(ben, 'loss', cleo, { link: LINK, ladder });
    expect((await ben.press(await report(anna, 'win', ben, { link: LINK }), 'Confirm')).text).toContain('confirmed');
    expect((await mod.say('help')).text).toContain('has the same link as a game between other players');
    expect((await report(anna, 'loss', dora, { link: LINK })).text).toContain('A game counts once');
  });
});

describe('being forgotten', () => {
  test('gets round neither the daily cap nor a later suspension, and the hash goes after a week', async () => {
    const { club, mod, anna, ben } = await open();
    await mod.say('ladder settings', { 'pair-cap': 1 });
    await report(ben, 'loss', anna);
    await ben.confirm('account forget');
    expect((await report(ben, 'loss', anna)).text).toContain('cap of 1 a day');
    await mod.say('player suspend', { player: 'Former player 2' });
    await club.wait(2 * WEEK);
    expect((await report(ben, 'loss', anna)).text).toContain('You are suspended');
    await mod.say('player reinstate', { player: ben.mention });
    expect((await club.ladder()).erasures.fingerprints.size).toBe(0);
  });

  test.each(['mention', 'Former player 1'])('escapes no suspension by %s, on any ladder', async (how) => {
    const { club, mod, anna, ben, cleo, statuses } = await open();
    await report(ben, 'loss', anna);
    await mod.say('ladder create', { name: 'Blitz' });
    await report(ben, 'loss', anna, { ladder: 'Blitz' });
    await ben.confirm('account forget');
    await report(cleo, 'loss', ben);
    const player = how === 'mention' ? ben.mention : how;
    await mod.say('player suspend', { player, games: 'void', everywhere: true });
    expect([await statuses(), await statuses(2)]).toEqual([['void', 'void'], ['void']]);
    await club.wait(2 * WEEK);
    expect((await report(ben, 'loss', anna, { ladder: 'Blitz' })).text).toContain('You are suspended');
    await mod.say('player reinstate', { player, games: 'restore', everywhere: true });
    expect([await statuses(), await statuses(2)]).toEqual([['counted', 'counted'], ['counted']]);
  });

  test('once a week does not hide a run of losses from the audit', async () => {
    const { club, mod, anna, ben } = await open();
    for (let round = 0; round < 6; round++) {
      await report(ben, 'loss', anna);
      await ben.confirm('account forget');
      await club.wait(WEEK);
    }
    expect((await mod.say('game audit')).text).toContain('Anna 6–0 Former players');
  });

  test('again and again is no supply of points', async () => {
    const { club, anna, ben, statuses } = await open();
    for (let round = 0; round < 2; round++) {
      await report(ben, 'loss', anna);
      await ben.confirm('account forget');
    }
    expect((await report(ben, 'loss', anna)).text).toContain('forgotten twice within a week');
    expect(await statuses()).toHaveLength(2);
    await club.wait(WEEK + HOUR);
    expect((await club.ladder()).erasures.fingerprints.size).toBe(0);
    expect((await report(ben, 'loss', anna)).text).toContain('#3');
  });

  test.each(['the', 'Engine use in the final'])('as "%s" leaves a reason about others alone', async (nickname) => {
    const { club, mod, anna, ben, dora } = await open();
    await club.record(anna, ben, '1-0');
    await club.record(dora, anna, '1-0');
    await mod.say('game void', { game: 1, reason: 'Engine use in the final' });
    dora.name = nickname;
    await dora.confirm('account forget');
    expect((await mod.say('game log')).text).toContain('Engine use in the final');
  });

  test('takes the name and id out of reasons on every ladder, even for someone who never played', async () => {
    const { club, mod, anna, ben, cleo, dora } = await open();
    await club.record(dora, anna, '1-0');
    await mod.say('ladder create', { name: 'Blitz' });
    await club.record(anna, ben, '1-0', { ladder: 'Blitz' });
    const reason = `DORA (${dora.mention}) and Cleo played for Ben; Pandora saw it`;
    await mod.say('game void', { game: 1, ladder: 'Blitz', reason });
    for (const member of [dora, cleo]) await member.confirm('account forget');
    const { log } = await club.ladder(2);
    expect(log.lines.at(-1).reason).toBe('[erased] ([erased]) and [erased] played for Ben; Pandora saw it');
  });
});

describe('a suspension', () => {
  test('leaves a later ruling alone when it is lifted', async () => {
    const { club, mod, anna, ben, cleo, statuses } = await open();
    await club.record(anna, ben, '1-0');
    await club.record(anna, cleo, '1-0');
    await mod.say('player suspend', { player: 'Anna', games: 'void' });
    await mod.say('game restore', { game: 1 });
    await mod.say('game void', { game: 1 });
    await club.record(ben, cleo, '1-0');
    await mod.say('player reinstate', { player: 'Anna', games: 'restore' });
    expect(await statuses()).toEqual(['void', 'counted', 'counted']);
  });

  test('can still be extended after their games are voided, and then voids them there too', async () => {
    const { club, mod, anna, ben } = await open();
    await club.record(anna, ben, '1-0');
    await mod.say('ladder create', { name: 'Blitz' });
    await club.record(anna, ben, '1-0', { ladder: 'Blitz' });
    const voided = await mod.press(await mod.say('player suspend', { player: 'Anna' }), 'Void their 1 game');
    expect((await mod.press(voided, 'Suspend on all ladders')).text).toContain('Suspended, and 1 game was struck out.');
  });

  test('says that it holds on one ladder, and can be extended to all and lifted on all', async () => {
    const { club, mod, anna, ben } = await open();
    await club.record(anna, ben, '1-0');
    await mod.say('ladder create', { name: 'Blitz' });
    const suspended = await mod.say('player suspend', { player: 'Anna' });
    expect(suspended.text).toContain("can still play on this server's other ladders");
    await mod.press(suspended, 'Suspend on all ladders');
    expect((await report(anna, 'loss', ben, { ladder: 'Blitz' })).text).toContain('You are suspended');
    await mod.say('player reinstate', { player: 'Anna', games: 'void', everywhere: true });
    await club.wait(DAY);
    for (const ladder of ['Ladder', 'Blitz']) expect((await report(anna, 'loss', ben, { ladder })).private).toBe(false);
  });
});
