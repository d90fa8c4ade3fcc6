// A restore undoes nothing that was chosen for privacy.
import { closeSync, openSync, readdirSync, readFileSync, writeSync } from 'node:fs';
import { expect, test } from 'vitest';
import { makeBackup } from '../../src/cli/host/backup.js';
import { restoreBackup } from '../../src/cli/host/restore.js';
import { proofsOn, storeProof } from '../../src/ladder/people/proofs.js';
import { publicView } from '../../src/ladder/publishing/public-view.js';
import { eraseServer } from '../../src/storage/erasure.js';
import { setTombstone } from '../../src/storage/restoring/erasures.js';
import { attachment, DAY } from '../club.js';
import { run } from '../discord/program.js';
import { newHost } from './host.js';

const SHEET = 'date,white,black,result\n2026-03-01,Oskar Lind,Petra Vos,1-0\n';

async function backedUpClub(prepare = async () => {}, options = {}) {
  const host = await newHost(options);
  const club = await host.club();
  const [annika, ben, cleo] = club.members('Annika', 'Ben', 'Cleo');
  const mod = club.moderator;
  await club.record(annika, ben, '1-0');
  await club.record(cleo, ben, '1-0');
  await mod.confirm('ladder import', { file: attachment('games.csv', SHEET) });
  const prepared = await prepare({ club, mod, annika, ben, cleo });
  const file = host.path('copy.sqlite');
  await makeBackup(host.settings, file);
  async function restore(from = file, how = {}) {
    await club.stop();
    const told = await restoreBackup(host.settings, from, how);
    await club.start();
    return told;
  }
  async function stored() {
    const { database } = club.store;
    return JSON.stringify(await database.getMany(await database.keys('club/')));
  }
  return { host, club, mod, annika, ben, cleo, file, prepared, restore, stored };
}

function ruinPageOfServerZ(file) {
  const page = Math.floor(readFileSync(file, 'latin1').search(/z\/1\/entry\/60\w{8} /) / 4096);
  const descriptor = openSync(file, 'r+');
  writeSync(descriptor, Buffer.alloc(4096, 0xee), 0, 4096, page * 4096);
  closeSync(descriptor);
}

test('a member and an imported player stay forgotten, and nobody else is', async () => {
  const { host, club, mod, annika, restore, stored } = await backedUpClub();
  await annika.confirm('account forget');
  await mod.confirm('player forget', { player: 'Oskar Lind' });
  expect(await restore()).toContain('and stay so: 2.');
  const rows = await stored();
  for (const trace of ['Annika', annika.id, 'Oskar']) expect(rows).not.toContain(trace);
  for (const name of ['Ben', 'Cleo', 'Petra Vos']) expect(rows).toContain(name);
  expect((await club.ladder()).erasures.size).toBe(2);
  expect(readdirSync(host.path('backups'))).toEqual([expect.stringContaining('replaced')]);
  await restore();
  expect(await stored()).not.toContain('Annika');
});

test('they stay forgotten on a ladder that was deleted since, and in reasons', async () => {
  const { club, mod, annika, restore, stored } = await backedUpClub(async ({ club, mod, annika, cleo }) => {
    await mod.say('game void', { game: 2, reason: 'Annika and Dagmar saw it' });
    await mod.say('ladder create', { name: 'Blitz' });
    await club.record(annika, cleo, '1-0', { ladder: 'Blitz' });
  });
  await mod.confirm('ladder delete', { ladder: 'Blitz' });
  const dagmar = club.member('Dagmar');
  await club.record(dagmar, annika, '1-0');
  for (const member of [annika, dagmar]) await member.confirm('account forget');
  await restore();
  expect((await club.ladder(2)).games.all).toHaveLength(1);
  expect(await stored()).not.toMatch(/Annika|Dagmar/);
  expect(await stored()).toContain('[erased] and [erased] saw it');
});

test('a player who was merged into a member goes with them, and one who was parted from them does not', async () => {
  const merged = await backedUpClub();
  await merged.mod.say('player merge', { player: 'Oskar Lind', into: merged.annika.mention });
  await merged.annika.confirm('account forget');
  await merged.restore();
  expect(await merged.stored()).not.toMatch(/Annika|Oskar/);

  const parted = await backedUpClub(({ mod, annika }) =>
    mod.say('player merge', { player: 'Oskar Lind', into: annika.mention }),
  );
  await parted.mod.press(parted.prepared, 'Undo');
  await parted.annika.confirm('account forget');
  await parted.restore();
  expect(await parted.stored()).toContain('Oskar');
  expect(await parted.stored()).not.toContain('Annika');
});

test('after an earlier restore, a newcomer is not taken for whoever has the same number', async () => {
  const { host, club, ben, restore, stored } = await backedUpClub();
  await club.record(club.member('Dagmar'), ben, '1-0');
  const later = host.path('later.sqlite');
  await makeBackup(host.settings, later);
  await restore();
  club.now += 1000;
  const edda = club.member('Edda');
  await club.record(edda, ben, '1-0');
  await edda.confirm('account forget');
  await restore(later);
  expect(await stored()).toContain('Dagmar');
});

test('a damaged journal still tells who was forgotten', async () => {
  const { host, club, annika, file, restore, stored } = await backedUpClub();
  await annika.confirm('account forget');
  await club.stop();
  await host.sql("UPDATE $table SET value = 'garbled' WHERE key IN ('club/1/entry/1', 'club/1/details/2')");
  await restore(file, { server: 'club' });
  expect(await stored()).not.toContain('Annika');
  expect(await stored()).toContain('Cleo');
});

test('so does a damaged file, as far as it can be read', async () => {
  const { host, club, annika, restore, stored } = await backedUpClub(({ club }) => club.playAll({ z: 90 }), {
    sqlite: true,
  });
  await annika.confirm('account forget');
  await club.stop();
  ruinPageOfServerZ(host.file);
  expect(await restore()).toContain('The damaged database is kept');
  expect(await stored()).not.toContain('Annika');
});

test('an erasure holds although the names cannot be read, and the host hears that more may be lost', async () => {
  const { host, club, mod, annika, restore, stored } = await backedUpClub();
  await annika.confirm('account forget');
  await mod.confirm('player forget', { player: 'Oskar Lind' });
  await club.stop();
  await host.sql("UPDATE $table SET value = 'garbled' WHERE key LIKE 'club/1/details/%'");
  expect(await restore()).toMatch(/stay so: 2.*Server club was missing here or damaged/s);
  expect(await stored()).not.toMatch(/Annika|Oskar/);
  expect(await stored()).toMatch(/Cleo.*Petra Vos/);
  expect(await restore()).not.toContain('damaged');
});

test('a restore onto a new machine says that it knows of no choices', async () => {
  const { file } = await backedUpClub();
  const { settings } = await newHost();
  expect(await restoreBackup(settings, file)).toContain('Server club was missing here');
});

test('a Confirm from before a restore does not count another game that has got its number', async () => {
  const { club, annika, ben, cleo, restore } = await backedUpClub();
  const lost = await annika.say('report', { opponent: ben, result: 'draw', colour: 'black' });
  await restore();
  club.now += 1000;
  const later = await cleo.say('report', { opponent: ben, result: 'win', colour: 'black' });
  expect((await ben.press(lost, 'Confirm')).text).toContain('no longer works');
  expect((await ben.press(later, 'Confirm')).text).toContain('#4 Ben 0-1 Cleo, confirmed');
});

test('an erased server is left out unless it is asked for, but what it has stored since is restored', async () => {
  const { host, club, annika, ben, file, restore, stored } = await backedUpClub(({ club }) => club.play('other'));
  await club.stop();
  expect(await run(['erase', 'club', '--yes'], host.folder, host.env).ended).toBe(0);
  expect(await restore()).toMatch(/^Restored 1 game on 1 ladder in 1 server.*Server club has been erased since/s);
  expect(await stored()).toBe('[]');

  await club.record(annika, ben, '0-1');
  const later = host.path('later.sqlite');
  await makeBackup(host.settings, later);
  expect(await restore(later)).toContain('in 2 servers');
  await restore(file, { server: 'club' });
  expect(await stored()).toContain('Oskar');
});

test('an erased server stays left out after a damaged file has been replaced', async () => {
  const { host, club, restore, stored } = await backedUpClub(({ club }) => club.playAll({ z: 90 }), { sqlite: true });
  await setTombstone(club.store.database, 'club');
  await eraseServer(club.store, 'club');
  await club.stop();
  ruinPageOfServerZ(host.file);
  expect(await restore()).toMatch(/Server club has been erased since.*The damaged database is kept/s);
  expect(await restore()).toContain('Server club has been erased since');
  expect(await stored()).toBe('[]');
});

const prove = (club, member, handle, ladder = 1) =>
  club.store.write({ server: 'club', ladder }, { now: club.now }, (change) =>
    storeProof(change, 'lichess', { member: { id: member.id, name: member.name }, handle }),
  );

async function proveAll({ club, annika, ben, cleo }) {
  for (const member of [annika, ben, cleo]) await prove(club, member, `${member.name}64`);
  await club.moderator.say('ladder follow', { games: 'all' });
}

const inAccountLink = async (member, label) => member.press(await member.say('account link'), label);

async function proofs(club, id = 1) {
  const all = proofsOn([{ ladder: await club.ladder(id) }], 'lichess');
  return all.map(({ handle, optedOut }) => (optedOut ? `${handle}, opted out` : handle));
}

/** Without the server's list of initials, as after a move to another bot. */
async function publicNames(club) {
  const { roster } = publicView(await club.ladder(), []);
  return roster.numbers.map((player) => roster.nameOf(player));
}

test("initials stay, a member's own and a moderator's, and only who chose them can lift them", async () => {
  const { club, mod, annika, ben, restore } = await backedUpClub();
  await annika.say('account initials');
  for (const player of [ben.mention, 'Oskar Lind']) await mod.say('player initials', { player });
  expect(await restore()).toContain('What was chosen for privacy since the backup still holds, in 1 server.');
  expect(await publicNames(club)).toEqual(expect.arrayContaining(['A.', 'B.', 'Cleo', 'O. L.', 'Petra Vos']));
  expect((await club.store.directories.read('club')).initials).toEqual([annika.id]);

  await annika.say('account initials', { off: true });
  await ben.say('account initials', { off: true });
  expect(await publicNames(club)).toEqual(expect.arrayContaining(['Annika', 'B.']));
});

test('an imported name keeps the initials of the member who has claimed it since', async () => {
  const { club, mod, annika, restore } = await backedUpClub();
  await mod.say('player merge', { player: 'Oskar Lind', into: annika.mention });
  await annika.say('account initials');
  await restore();
  expect(await publicNames(club)).toEqual(expect.arrayContaining(['A.', 'O. L.', 'Petra Vos']));
});

test('a member who had claimed a name before the backup can still lift their own initials', async () => {
  const { club, annika, restore } = await backedUpClub(({ mod, annika }) =>
    mod.say('player merge', { player: 'Oskar Lind', into: annika.mention }),
  );
  await annika.say('account initials');
  await restore();
  expect(await publicNames(club)).not.toContain('Annika');
  expect((await annika.say('account initials', { off: true })).text).toContain('The web pages show your name.');
});

const replacedFile = (told) => /kept in (\S+)\./.exec(told)[1];

test('going back on a restore lifts the initials that had been lifted, and keeps those chosen again', async () => {
  const chooseAll = async ({ mod, annika, ben }, off = false) => {
    await annika.say('account initials', { off });
    for (const player of [ben.mention, 'Oskar Lind']) await mod.say('player initials', { player, off });
  };
  const people = await backedUpClub(chooseAll);
  const { club, restore } = people;
  club.now += 1000;
  await chooseAll(people, true);
  const lifted = replacedFile(await restore());
  expect(await restore(lifted)).not.toContain('privacy');
  expect(await publicNames(club)).toEqual(expect.arrayContaining(['Annika', 'Ben', 'Oskar Lind']));

  club.now += 1000;
  await chooseAll(people);
  await restore(lifted);
  expect(await publicNames(club)).toEqual(expect.arrayContaining(['A.', 'B.', 'O. L.']));
  expect((await club.store.directories.read('club')).initials).toEqual([people.annika.id]);
});

function publish({ club, mod }) {
  club.outside.webUrl = 'https://ladder.example';
  return mod.confirm('ladder publish');
}

const webKeyOf = async (club) => (await club.store.directories.read('club')).ladders[0].webKey;

test.each([
  ['/ladder publish', (mod) => mod.say('ladder publish', { off: true })],
  ['/ladder delete', (mod) => mod.confirm('ladder delete')],
])('a web address that %s ended stays so', async (_, end) => {
  const { club, mod, restore } = await backedUpClub(publish);
  expect(await restore()).not.toContain('privacy');
  expect(await webKeyOf(club)).toBeDefined();
  await end(mod);
  await restore();
  expect(await webKeyOf(club)).toBeUndefined();
});

test('going back on a restore brings back an address that is newer than the backup, unless it was ended', async () => {
  const { club, mod, restore } = await backedUpClub(({ mod }) => mod.say('ladder create', { name: 'Blitz' }));
  await publish({ club, mod });
  const webKey = await webKeyOf(club);
  const published = replacedFile(await restore());
  await restore(published);
  expect(await webKeyOf(club)).toBe(webKey);

  await mod.say('ladder publish', { off: true });
  await restore();
  await restore(published);
  expect(await webKeyOf(club)).toBeUndefined();
});

test('an unlinked account stays so and an opt-out holds, also through a second restore', async () => {
  const { club, annika, ben, restore } = await backedUpClub(proveAll);
  await inAccountLink(annika, 'Unlink Lichess');
  await inAccountLink(ben, 'Opt out');
  for (const _ of [1, 2]) {
    await restore();
    expect(await proofs(club)).toEqual(['Ben64, opted out', 'Cleo64']);
  }
});

test('games played during an opt-out that has ended are not collected after a restore', async () => {
  const { club, ben, restore } = await backedUpClub(proveAll);
  await inAccountLink(ben, 'Opt out');
  club.now += 3_600_000;
  await inAccountLink(ben, 'Opt in');
  await restore();
  const [, proof] = proofsOn([{ ladder: await club.ladder() }], 'lichess');
  expect(proof).toMatchObject({ handle: 'Ben64', optedOut: false });
  expect(proof.since).toBeGreaterThanOrEqual(club.now);
});

test('a replaced account is unlinked, and going back brings the new one again', async () => {
  const { club, annika, restore } = await backedUpClub(proveAll);
  await prove(club, annika, 'Newer');
  const told = await restore();
  expect(await proofs(club)).toEqual(['Ben64', 'Cleo64']);
  await restore(replacedFile(told));
  expect(await proofs(club)).toEqual(['Newer', 'Ben64', 'Cleo64']);
});

test('an account stays unlinked although the ladder that held it was deleted', async () => {
  const { club, mod, annika, restore } = await backedUpClub(async ({ club, mod, annika, ben }) => {
    await mod.say('ladder create', { name: 'Blitz' });
    for (const member of [annika, ben]) await prove(club, member, `${member.name}64`, 2);
  });
  await inAccountLink(annika, 'Unlink Lichess');
  await mod.confirm('ladder delete', { ladder: 'Blitz' });
  await restore();
  expect(await proofs(club, 2)).toEqual(['Ben64']);
});

test('a journal whose count and names are damaged still tells what was chosen', async () => {
  const { host, club, mod, annika, ben, restore } = await backedUpClub(proveAll);
  await inAccountLink(annika, 'Unlink Lichess');
  await inAccountLink(ben, 'Opt out');
  await mod.say('player initials', { player: ben.mention });
  await club.stop();
  await host.sql(
    "UPDATE $table SET value = 'garbled' WHERE key IN ('head/club/1', 'club/1/entry/1', 'club/1/details/1')",
  );
  await restore();
  expect(await proofs(club)).toEqual(['Ben64, opted out', 'Cleo64']);
  expect(await publicNames(club)).toContain('B.');
});

test('a button from a lost game confirms no later game that gets its number', async () => {
  const { club, annika, ben, restore } = await backedUpClub();
  async function reportTwo(first, second) {
    club.now += 2 * DAY;
    await annika.say('report', { opponent: ben, result: first, colour: 'white' });
    const question = await annika.say('report', { opponent: ben, result: second, colour: 'black' });
    return annika.press(question, 'Another game');
  }
  const lost = await reportTwo('draw', 'draw');
  await restore();
  const later = await reportTwo('win', 'win');
  for (const label of ['Confirm', 'Confirm all 2']) {
    expect((await ben.press(lost, label)).text).toContain('no longer works');
  }
  expect((await club.ladder()).games.open.map(({ number }) => number)).toEqual([4, 5]);
  expect((await ben.press(later, 'Confirm all 2')).text).toContain('Also confirmed:\n#4');
});
