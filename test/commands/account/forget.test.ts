import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { erase } from '../../../src/cli/host/erase.js';
import { fingerprint } from '../../../src/ladder/people/fingerprints.js';
import { storeProof } from '../../../src/ladder/people/proofs.js';
import { DAY, HOUR, openClub, WEEK } from '../../club.js';
import { clubWithHistory, ratingsOf, sheet } from '../player/history.js';

/** Those of the texts that stand anywhere in the database's files. */
function onDisk(club, texts) {
  const folder = dirname(club.file);
  const names = readdirSync(folder).filter((name) => /\.sqlite(-wal|-journal)?$/.test(name));
  const files = names.map((name) => readFileSync(join(folder, name)));
  return texts.filter((text) => files.some((bytes) => bytes.includes(text)));
}

const prove = (club, member, handle, ladder = 1) =>
  club.store.write({ server: 'club', ladder }, { now: club.now }, (change) =>
    storeProof(change, 'lichess', { member: member.account, handle }),
  );

const allRatings = async (club) => [await ratingsOf(club, 1), await ratingsOf(club, 2)].flatMap(Object.values);

/** Rows of many sizes, with drafts between them. As those go, pages are rebuilt, and keep copies of rows that moved on. */
async function addLinkedGames(club, members, opponent) {
  await club.record(opponent, club.moderator, '1-0');
  const { roster, games, length, lastEntryAt } = await club.ladder();
  const entries = Array.from({ length: 1500 }, (_, step) => {
    const [at, index] = [lastEntryAt + 1 + step, (step * 7) % members.length];
    const [white, black] = [members[index], opponent].map(({ id }) => roster.withAccount(id));
    const game = { type: 'game', at, white, black, score: 1, neutral: false, kind: 'rated', status: 'counted' };
    const link = `https://example.org/${`link${index}x`.repeat(1 + ((step * step) % 23))}/${step}`;
    return { format: 1, at, facts: [game], details: [{ type: 'link', game: games.all.length + 1 + step, link }] };
  });
  await club.store.withJournal({ server: 'club', ladder: 1 }, async (journal) => {
    for (let from = 0; from < entries.length; from += 3) {
      await journal.append(length + from, entries.slice(from, from + 3));
      await club.store.drafts.save('club', `d${from}`, {
        owner: opponent.id,
        expires: 0,
        value: 'd'.repeat((from * 331) % 3000),
      });
    }
  });
}

test('forgetting leaves no byte of a member in the files of a well-used database, and moves no rating', async () => {
  const club = await openClub();
  const mod = club.moderator;
  const members = Array.from({ length: 5 }, (_, index) => club.member(`Nick${index}x`));
  const rows = Array.from({ length: 12_000 }, (_, index) => [`Old${index % 900}x`, `Old${900 + (index % 7)}x`, '1-0']);
  await mod.confirm('ladder import', { file: sheet(rows) });
  await mod.say('ladder create', { name: 'Blitz' });
  const stays = club.member('Stays');
  for (const [index, member] of members.entries()) {
    await mod.say('player rename', { player: `Old${index}x`, name: `Mended${index}x` });
    await mod.say('player link', { player: `Mended${index}x`, member: member.mention });
    await prove(club, member, `handle${index}x`, 1 + (index % 2));
  }
  await addLinkedGames(club, members, stays);
  for (let round = 0; round < 10; round++) {
    const index = (round * 7) % members.length;
    const [member, ladder] = [members[index], round % 3 ? 'Ladder' : 'Blitz'];
    member.name = `Nick${index}x${round}`;
    club.now += 2 * DAY;
    const link = `https://example.org/link${index}x/live${round}${'y'.repeat((round * 37) % 150)}`;
    const asked = await member.say('report', { opponent: stays, result: 'loss', link, ladder });
    const game = Number(/#(\d+)/.exec((await member.press(asked, 'White')).text)[1]);
    await mod.say('game correct', { game, neutral: true, reason: `reason${index}x`, ladder });
  }
  const before = await allRatings(club);
  for (const [index, member] of members.entries()) {
    const secrets = [
      member.id,
      ...['Nick', 'Old', 'Mended', 'handle', 'link', 'reason'].map((kind) => `${kind}${index}x`),
    ];
    await stays.say('report', { opponent: member, result: 'win' });
    expect(onDisk(club, secrets)).toEqual(secrets);
    expect((await member.confirm('account forget')).text).toContain('You are forgotten');
    expect(onDisk(club, secrets)).toEqual([]);
  }
  await club.restart();
  expect(await allRatings(club)).toEqual(before);
  expect(onDisk(club, [stays.id, 'Old10x'])).toHaveLength(2);
});

test('it takes a preview and a Confirm, stays within one server, and asking again stores nothing', async () => {
  const club = await openClub();
  const [anna, ben] = club.members('Anna', 'Ben');
  const abroad = club.member('Anna', { server: 'other' });
  for (const member of [anna, abroad]) await member.say('report', { opponent: ben, result: 'loss', colour: 'white' });
  await anna.press(await anna.say('account forget'), 'Cancel');
  const preview = await anna.say('account forget');
  expect(preview.text).toContain('1 game, as Former player 1');
  expect((await ben.press(preview, 'Confirm')).text).toContain('Only the member who was asked');
  await club.restart();
  await anna.press(preview, 'Confirm');
  expect((await ben.say('games')).text).toContain('Former player 1 0-1 Ben');
  expect((await abroad.say('games')).text).toContain('Anna 0-1 Ben');
  await abroad.confirm('account forget');
  for (const again of [await anna.say('account forget'), await anna.say('account export')]) {
    expect(again.text).toContain('No ladder in this server holds');
  }
  expect(onDisk(club, [anna.id])).toEqual([]);
});

test("a moderator's own notes go, and so do others' that name them", async () => {
  const club = await clubWithHistory();
  const mia = club.member('Mia Quill', { moderator: true });
  await mia.say('game void', { game: 1, reason: 'wrong club' });
  await club.moderator.say('game void', { game: 2, reason: 'mia quill saw it' });
  await club.moderator.say('game void', { game: 3, reason: 'entered twice' });
  await mia.confirm('account forget');
  expect(onDisk(club, [mia.id, 'Quill', 'quill', 'wrong club', 'entered twice'])).toEqual(['entered twice']);
});

test('a waiting loss goes to the moderators, and the buttons of other games still work', async () => {
  const club = await clubWithHistory();
  const [anna, ben, eve] = club.members('Anna', 'Ben', 'Eve');
  await anna.say('account claim', { player: 'Anna Smith' });
  const lost = await ben.say('report', { opponent: anna, result: 'win', colour: 'white' });
  const won = await anna.say('report', { opponent: eve, result: 'win', colour: 'white' });
  const challenge = await eve.say('challenge', { opponent: anna });
  const preview = await anna.say('account forget');
  expect(preview.text).toContain('The name that you have claimed stays');
  expect(preview.text).toContain('Unanswered reports go to the moderators**\n#7');
  await anna.press(preview, 'Confirm');
  expect((await anna.press(lost, 'Dispute')).text).toContain('Only the opponent');
  expect((await anna.press(challenge, 'Accept')).private).toBe(true);
  expect((await eve.press(won, 'Confirm')).text).toContain('confirmed');
  await club.wait(DAY + 1000);
  expect(club.posts).toEqual([]);
  const list = await club.moderator.say('game pending');
  expect(list.text).toContain('the opponent has no account here');
  expect(list.labels).toEqual(['Accept #7', 'Reject #7']);
  expect(onDisk(club, [anna.id])).toEqual([]);
});

test('a suspension outlasts forgetting, and its hash goes when it is lifted', async () => {
  const club = await openClub();
  const [cheat, ben] = club.members('Cheat', 'Ben');
  await club.record(cheat, ben, '1-0');
  await club.moderator.say('player suspend', { player: 'Cheat', games: 'void', reason: 'engine use' });
  await cheat.confirm('account forget');
  await club.restart();
  const report = () => cheat.say('report', { opponent: ben, result: 'loss', colour: 'black' });
  expect((await report()).text).toContain('You are suspended');
  expect((await cheat.say('account export')).text).toContain('A hash of your id is kept');
  const hash = fingerprint(cheat.id);
  expect(onDisk(club, [cheat.id, 'Cheat', 'engine use', hash])).toEqual([hash]);
  await club.moderator.say('player reinstate', { player: cheat.mention, games: 'void' });
  await club.wait(WEEK + HOUR);
  expect(onDisk(club, [cheat.id, hash])).toEqual([]);
  expect((await report()).text).toContain('Ben 1-0 Cheat');
});

test('an erasure that fails at any step says so, and asking again finishes it', async () => {
  for (let failing = 1, hasFailed = true; hasFailed; failing++) {
    const club = await clubWithHistory();
    const anna = club.member('Annie');
    await club.moderator.say('player link', { player: 'Anna Smith', member: anna.mention });
    const preview = await anna.say('account forget');
    const { database } = club.store;
    let steps = 0;
    for (const [target, method] of [
      [database, 'set'],
      [database.engine, 'scrub'],
    ]) {
      const original = target[method].bind(target);
      target[method] = (...args) =>
        ++steps === failing ? Promise.reject(new Error('disk I/O error')) : original(...args);
    }
    const answer = await anna.press(preview, 'Confirm');
    hasFailed = club.errors.splice(0).length > 0;
    expect(answer.text).toContain(hasFailed ? 'not finished' : 'You are forgotten');
    await club.restart();
    const again = await anna.say('account forget');
    if (again.labels.length) await anna.press(again, 'Confirm');
    expect(onDisk(club, [anna.id, 'Annie', 'Anna Smith'])).toEqual([]);
  }
});

test('what is left of an unlisted ladder is erased too, and a damaged ladder is owned up to', async () => {
  const club = await openClub();
  const [anna, ben] = club.members('Anna', 'Ben');
  await club.record(ben, club.member('Eve'), '1-0');
  for (const name of ['Left', 'Half']) {
    await club.moderator.say('ladder create', { name, preset: 'chess' });
    await club.record(anna, ben, '1-0', { ladder: name });
  }
  await club.store.directories.edit('club', (was) => ({ ...was, ladders: [was.ladders[0]] }));
  await club.store.database.delete(['head/club/3', 'club/1/entry/1']);
  await club.restart();
  expect((await anna.confirm('account forget')).text).toContain('I could not look into Ladder');
  expect(onDisk(club, [anna.id, 'Anna'])).toEqual([]);
});

test('a moderator erases someone without an account, who then cannot be named again', async () => {
  const club = await clubWithHistory();
  const eve = club.member('Eve');
  await eve.say('account claim', { player: 'Carla' });
  const before = Object.values(await ratingsOf(club));
  await club.moderator.confirm('player forget', { player: 'Carla' });
  expect(Object.values(await ratingsOf(club))).toEqual(before);
  expect((await club.ladder()).claims.open.size).toBe(0);
  const linked = await club.moderator.say('player link', { player: 'Former player 3', member: eve.mention });
  expect(linked.text).toContain('forgotten on request');
  expect((await club.moderator.say('ladder import', { file: sheet() })).text).toContain('No game in this file is new');
  expect(onDisk(club, ['Carla'])).toEqual([]);
});

test("a member's export has all their data from every ladder, and nobody else's id", async () => {
  const club = await clubWithHistory();
  const [anna, ben] = club.members('Annie', 'Ben');
  await club.moderator.say('player link', { player: 'Anna Smith', member: anna.mention });
  await club.moderator.say('game void', { game: 2, reason: 'wrong club' });
  await club.moderator.say('game void', { game: 3, reason: 'not her business' });
  await club.moderator.say('ladder create', { name: 'Blitz' });
  await ben.say('challenge', { opponent: anna });
  await anna.say('report', {
    opponent: ben,
    result: 'loss',
    colour: 'black',
    link: 'https://example.org/1',
    ladder: 'Blitz',
  });
  await prove(club, anna, 'annie64');
  const answer = await anna.say('account export');
  const text = answer.files[0].data.toString();
  expect(answer.private).toBe(true);
  expect(JSON.parse(text)).toMatchObject([
    {
      accounts: [anna.id],
      names: ['Annie', 'Anna Smith'],
      siteAccounts: [{ site: 'lichess', handle: 'annie64' }],
      challenges: [{ opponent: 'Ben', byYou: false }],
      log: [{ action: 'merge' }, { action: 'void', game: 2, reason: 'wrong club' }],
      games: [
        { game: 1, result: 'win' },
        { game: 2, status: 'void' },
        { game: 5, side: 'black' },
      ],
    },
    { ladder: 'Blitz', games: [{ opponent: 'Ben', result: 'loss', link: 'https://example.org/1' }] },
  ]);
  expect(text).not.toContain(ben.id);
  anna.uploadLimit = 1000;
  expect(gunzipSync((await anna.say('account export')).files[0].data).toString()).toBe(text);
});

test('the host erases one member or a whole server, only with --yes', async () => {
  const club = await clubWithHistory();
  const [anna, ben] = club.members('Annie', 'Benny');
  await club.record(anna, ben, '1-0');
  const [neighbour, rival] = ['Neighbour', 'Rival'].map((name) => club.member(name, { server: 'club2' }));
  await neighbour.say('report', { opponent: rival, result: 'loss', colour: 'white' });
  await club.store.close();
  vi.stubEnv('DATABASE_URL', `sqlite://${club.file}`);
  const said = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => vi.unstubAllEnvs() && said.mockRestore());
  const texts = [anna.id, ben.id, 'Carla', 'club/1', 'Neighbour'];

  await expect(erase('head', { yes: true })).rejects.toThrow('nothing about server head');
  await expect(erase('club', { member: rival.id, yes: true })).rejects.toThrow('No ladder of server club holds');
  await erase('club', {});
  expect(said.mock.calls.join('\n')).toMatch(/Ladder: 7 games\nNothing was erased/);
  expect(onDisk(club, texts)).toEqual(texts);
  await erase('club', { member: anna.id, yes: true });
  expect(onDisk(club, texts)).toEqual(texts.slice(1));
  await erase('club', { yes: true });
  expect(onDisk(club, texts)).toEqual(['Neighbour']);
  await club.start();
  expect((await neighbour.say('games')).text).toContain('Neighbour 0-1 Rival');
});

test("forgetting ends the open questions that name the member, and leaves everyone else's", async () => {
  const club = await openClub();
  const [anna, ben] = club.members('Annabel', 'Ben');
  const mod = club.moderator;
  await club.record(anna, ben, '1-0');
  const naming = await mod.say('ladder import', { file: sheet([['annabel', 'Cy', '1-0']]) });
  const other = await mod.say('ladder import', { file: sheet([['Ben', 'Cy', '1-0']]) });
  const bens = await ben.say('account forget');
  await anna.confirm('account forget');
  expect(onDisk(club, [anna.id, 'Annabel', 'annabel'])).toEqual([]);
  expect((await mod.press(naming, 'Confirm')).text).toContain('already answered');
  expect((await mod.press(other, 'Confirm')).text).toContain('Imported 1 game');
  expect((await ben.press(bens, 'Confirm')).text).toContain('You are forgotten');
});
