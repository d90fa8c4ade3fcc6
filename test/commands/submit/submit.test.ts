import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../club.js';
import { openOnlineClub } from '../../sites/stand-in.js';

async function openProvedClub(site = 'lichess') {
  const online = await openOnlineClub();
  await online.sites.prove(online.anna, site, 'Anna_K');
  await online.sites.prove(online.ben, site, 'BigBen');
  return online;
}

const statuses = async (club, id = 1) => (await club.ladder(id)).games.all.map((game) => game.status);

describe('between proved accounts', () => {
  test('reads players, colours, result and time, and lets the opponent confirm', async () => {
    const { club, sites, anna, ben } = await openProvedClub();
    const lastMoveAt = club.now - 2 * DAY;
    const link = sites.lichess('bigben', 'Anna_K', '0-1', { lastMoveAt });
    const reported = await anna.say('submit', { link: `${link}abcd/black#12` });
    expect(reported.text).toContain('#1 Ben 0-1 Anna, waiting');
    expect(reported.notify).toEqual([ben.id]);
    await club.restart();
    expect((await ben.press(reported, 'Confirm')).text).toContain('Anna 1500? → 1542? (+42)');
    expect((await club.ladder()).games.get(1).at).toBe(lastMoveAt);
  });

  test("takes the opponent's own submission as their confirmation, and a third as a repeat", async () => {
    const { club, sites, anna, ben } = await openProvedClub();
    const link = sites.lichess('Anna_K', 'BigBen', '1/2-1/2');
    await anna.say('submit', { link });
    expect((await ben.say('submit', { link: `${link}/black` })).text).toContain('#1 Anna ½-½ Ben, confirmed');
    const asked = sites.requests.length;
    expect((await anna.say('submit', { link })).text).toContain('already here as #1');
    expect(sites.requests.length).toBe(asked);
    expect(await statuses(club)).toEqual(['counted']);
  });

  test('counts once when both submit at the same moment', async () => {
    const { club, sites, anna, ben } = await openProvedClub();
    const link = sites.lichess('Anna_K', 'BigBen', '1-0');
    await Promise.all([anna, ben, anna].map((member) => member.say('submit', { link })));
    expect(await statuses(club)).toEqual(['counted']);
  });

  test('counts at once, rematches too, on a ladder that counts all games', async () => {
    const { club, sites, anna, mod } = await openProvedClub();
    await mod.say('ladder settings', { 'count-all': true });
    for (const _ of [1, 2]) await anna.say('submit', { link: sites.lichess('Anna_K', 'BigBen', '1-0') });
    expect(await statuses(club)).toEqual(['counted', 'counted']);
  });

  test('counts one game at once for an accepted challenge, on the ladder where it was made', async () => {
    const { club, sites, anna, ben, mod } = await openProvedClub();
    await mod.say('ladder create', { name: 'Blitz' });
    await mod.say('ladder create', { name: 'Open', preset: 'chess' });
    const earlier = sites.lichess('Anna_K', 'BigBen', '1-0', { lastMoveAt: club.now - MINUTE });
    await ben.press(await anna.say('challenge', { opponent: ben, ladder: 'Open' }), 'Accept');
    await club.wait(10 * MINUTE);
    await club.restart();
    const later = [1, 2].map(() => sites.lichess('Anna_K', 'BigBen', '1-0'));
    for (const link of [earlier, ...later]) await anna.say('submit', { link });
    expect(await statuses(club, 2)).toEqual(['counted']);
    expect(await statuses(club, 1)).toEqual(['waiting', 'waiting']);
  });

  test('asks before doubling a game that was reported by hand', async () => {
    const { club, sites, anna, ben } = await openProvedClub();
    await ben.say('report', { opponent: anna, result: 'loss', colour: 'black' });
    const asked = await anna.say('submit', { link: sites.lichess('Anna_K', 'BigBen', '1-0') });
    expect(asked.labels).toEqual(['Another game', 'Cancel']);
    expect(await statuses(club)).toEqual(['counted']);
  });

  test("refuses other people's games, and a wrongly named opponent", async () => {
    const { club, sites, anna, cleo } = await openProvedClub();
    const theirs = sites.lichess('Anna_K', 'BigBen', '1-0');
    expect((await cleo.say('submit', { link: theirs })).text).toMatch(/neither account is yours.*\/report/s);
    expect((await cleo.say('submit', { link: theirs, username: 'Anna_K' })).text).toContain('neither account');
    expect((await anna.say('submit', { link: sites.lichess('x1', 'y1', '1-0') })).text).toContain('neither account');
    expect((await anna.say('submit', { link: theirs, opponent: cleo.mention })).text).toContain("is Ben's account");
    expect(await statuses(club)).toEqual([]);
  });

  test("has a Chess.com game confirmed once the opponent's username has passed to someone else", async () => {
    const { club, sites, anna, mod } = await openProvedClub('chesscom');
    await mod.say('ladder settings', { 'count-all': true });
    await anna.say('submit', { link: sites.chesscom('Anna_K', 'BigBen', '1-0') });
    sites.profile('chesscom', 'BigBen', '', { player_id: 1 });
    await anna.say('submit', { link: sites.chesscom('Anna_K', 'BigBen', '1-0') });
    expect(await statuses(club)).toEqual(['counted', 'waiting']);
  });
});

describe('without proved accounts', () => {
  test('asks for the side and the opponent, across restarts, and then waits for the opponent', async () => {
    const { club, sites, anna, ben, cleo, mod } = await openOnlineClub();
    await mod.say('ladder settings', { 'count-all': true });
    await club.record(ben, cleo, '1-0');
    const side = await anna.say('submit', { link: sites.lichess('Cleo', 'anna_k', '0-1') });
    expect(side).toMatchObject({ private: true, labels: ['White: Cleo', 'Black: anna_k', 'Cancel'] });
    await club.restart();
    const who = await anna.press(side, 'Black: anna_k');
    expect(who.menu.choices).toBe('members');
    await club.restart();
    expect((await ben.choose(who, cleo)).text).toContain('Only the member who was asked');
    const reported = await anna.choose(who, cleo);
    expect(reported.text).toContain('#2 Cleo 0-1 Anna, waiting');
    expect(reported.notify).toEqual([cleo.id]);
    expect((await anna.choose(who, ben)).text).toContain('already answered');
  });

  test('offers the member picker for an opponent whom the ladder does not know', async () => {
    const { sites, anna, ben } = await openOnlineClub();
    const link = sites.lichess('anna_k', 'BigBen', '1-0');
    const asked = await anna.say('submit', { link, username: '@Anna_K', opponent: 'Benjamin' });
    expect(asked.text).toContain('Nobody here is called **Benjamin**');
    expect((await anna.choose(asked, ben)).text).toContain('Anna 1-0 Ben');
  });

  test('takes several links at once, and says what became of each', async () => {
    const { sites, anna, ben } = await openOnlineClub();
    const links = [sites.lichess('anna_k', 'BigBen', '0-1'), sites.lichess('BigBen', 'anna_k', '1-0')];
    const link = `${links.join(',')} and https://lichess.org/Nowhere1`;
    const { text } = await anna.say('submit', { link, username: 'anna_k', opponent: ben.mention });
    expect(text).toMatch(/#1 Anna 0-1 Ben.*#2 Ben 1-0 Anna.*Nowhere1/s);
    const report = await anna.say('report', { opponent: ben, result: 'win', colour: 'white', link });
    expect(report.text).toContain('A report takes one link');
  });

  test("needs only the opponent's name when their account is proved", async () => {
    const { sites, anna, ben } = await openOnlineClub();
    await sites.prove(ben, 'chesscom', 'BigBen');
    const link = sites.chesscom('BigBen', 'anna_k', '0-1');
    expect((await anna.say('submit', { link })).text).toContain("I need one of its players' usernames");
    expect((await anna.say('submit', { link: `${link}?username=anna_k` })).labels).toEqual(['Black: anna_k', 'Cancel']);
    expect((await anna.say('submit', { link, opponent: 'Ben' })).text).toContain('#1 Ben 0-1 Anna, waiting');
  });

  test('never takes the same link as agreement with a report that has the sides the wrong way round', async () => {
    const { club, sites, anna, ben } = await openOnlineClub();
    const link = sites.lichess('BigBen', 'anna_k', '1-0');
    await anna.say('submit', { link, username: 'BigBen', opponent: ben.mention });
    expect((await ben.say('submit', { link })).labels).toEqual(['Confirm', 'Dispute', 'Rematch']);
    expect((await ben.say('submit', { link, username: 'BigBen' })).labels).toEqual(['Dispute #1', 'Cancel']);
    expect(await statuses(club)).toEqual(['waiting']);
  });
});

describe('the ladder for a time control', () => {
  async function withLadders(...names) {
    const online = await openProvedClub();
    for (const name of names) await online.mod.say('ladder create', { name });
    return online;
  }

  test.each([
    [{ speed: 'blitz' }, 'Blitz'],
    [{ speed: 'ultraBullet' }, 'Bullet'],
    [{ speed: 'rapid' }, 'Chess'],
    [{ variant: 'chess960' }, 'Chess960'],
  ])('on Lichess, %o goes to %s', async (fields, name) => {
    const { sites, anna, ben } = await withLadders('Go', 'Chess', 'Blitz', 'Bullet', 'Chess960');
    const reported = await anna.say('submit', { link: sites.lichess('Anna_K', 'BigBen', '1-0', fields) });
    expect(reported.text).toContain(`Ladder: ${name}`);
    expect((await ben.press(reported, 'Confirm')).text).toContain('confirmed');
  });

  test("takes Chess.com's long rapid games as classical only where there is such a ladder", async () => {
    const { sites, anna, ben, mod } = await withLadders('Rapid', 'Correspondence');
    const submit = async (fields) => {
      const link = sites.chesscom('anna', 'ben', '0-1', { time_class: 'rapid', ...fields });
      return (await anna.say('submit', { link, username: 'anna', opponent: ben.mention })).text;
    };
    expect(await submit({ time_control: '1800' })).toContain('Ladder: Rapid');
    await mod.say('ladder create', { name: 'Classical' });
    expect(await submit({ time_control: '1800' })).toContain('Ladder: Classical');
    expect(await submit({ time_control: '900+10' })).toContain('Ladder: Rapid');
    expect(await submit({ time_class: 'daily', time_control: '1/86400' })).toContain('Ladder: Correspondence');
  });

  test('says so when no ladder, or not the named one, takes the game', async () => {
    const { sites, anna } = await withLadders('Blitz', 'Rapid');
    const submit = async (fields, ladder = undefined) =>
      (await anna.say('submit', { link: sites.lichess('Anna_K', 'BigBen', '1-0', fields), ladder })).text;
    expect(await submit({ variant: 'atomic' })).toContain('blitz Atomic, which no ladder here takes');
    expect(await submit({}, 'Rapid')).toContain('Rapid does not take. Leave out `ladder`, and it goes to Blitz');
    expect(await submit({})).toContain('Ladder: Blitz');
  });

  test('does not guess while a ladder is damaged', async () => {
    const { club, sites, anna } = await withLadders('Chess', 'Blitz');
    await club.store.database.delete(['club/2/entry/1']);
    await club.restart();
    const link = sites.lichess('Anna_K', 'BigBen', '1-0');
    expect((await anna.say('submit', { link })).text).toContain('is stopped');
    expect((await anna.say('submit', { link, ladder: 'Chess' })).text).toContain('#1 Anna 1-0 Ben');
  });
});

test('the link of a game that was tapped in is asked about, even if the site gave the other colours', async () => {
  const { club, sites, anna, ben } = await openOnlineClub();
  await sites.prove(anna, 'lichess', 'AnnaK');
  await sites.prove(ben, 'lichess', 'BigBen');
  const challenge = await ben.press(await anna.say('challenge', { opponent: ben }), 'Accept');
  expect(challenge.text).toContain('Ben has White');
  await club.wait(600_000);
  const link = sites.lichess('AnnaK', 'BigBen', '1-0');
  await club.wait(60_000);
  await ben.press(challenge, 'I lost');
  expect((await ben.say('submit', { link })).text).toContain('seems to be here already');
  expect(await statuses(club)).toEqual(['counted']);
});
