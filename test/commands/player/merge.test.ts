import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finish } from '../../../src/engine/work.js';
import { Change } from '../../../src/ladder/change.js';
import { Ladder } from '../../../src/ladder/ladder.js';
import { mergePlayers, undoMerge } from '../../../src/ladder/people/merging.js';
import { Refusal } from '../../../src/ladder/refusal.js';
import { clubWithHistory, ratingsOf, sheet } from './history.js';

test('merged spellings rate as one name would have, and undoing it gives every rating back', async () => {
  const club = await clubWithHistory();
  const before = await ratingsOf(club);
  const merged = await club.moderator.say('player merge', { player: 'D. Jansen', into: 'Dirk Jansen' });
  const control = await clubWithHistory((name) => name.replace('D. Jansen', 'Dirk Jansen'));
  expect(await ratingsOf(club)).toEqual(await ratingsOf(control));
  expect((await club.moderator.say('ladder import', { file: sheet() })).text).toContain('No game in this file is new');
  await club.restart();
  expect((await club.member('Eve').press(merged, 'Undo')).text).toContain('for moderators');
  expect((await club.moderator.press(merged, 'Undo')).text).toContain('two players again');
  expect((await club.moderator.press(merged, 'Undo')).text).toContain('already undone');
  expect(await ratingsOf(club)).toEqual(before);
});

test('a member stays, whichever way round the two are named', async () => {
  const club = await clubWithHistory();
  await club.moderator.say('player merge', { player: club.member('Annie').mention, into: 'Anna Smith' });
  await club.moderator.say('player link', { player: club.member('Benny').mention, member: 'Ben de Vries' });
  expect(Object.keys(await ratingsOf(club))).toEqual(expect.arrayContaining(['Annie', 'Benny']));
});

test('a wrong link is undone, and the member keeps the games that they played', async () => {
  const club = await clubWithHistory();
  const [carla, eve, ben] = club.members('Carla', 'Eve', 'Ben');
  await club.moderator.say('player link', { player: 'Carla', member: eve.mention });
  await club.record(eve, ben, '1-0');
  const taken = await club.moderator.say('player link', { player: 'Carla', member: carla.mention });
  expect(taken.text).toContain('Those games belong to Eve');
  expect(await club.moderator.type('player unlink', 'player', 'car')).toEqual([
    { label: 'Carla\u00a0· now Eve', value: 'Carla' },
  ]);
  const undone = await club.moderator.say('player unlink', { player: eve.mention });
  expect(undone.text).toContain('Eve: 1 game, rated 1538?');
  await club.record(carla, ben, '1-0');
  const linked = await club.moderator.say('player link', { player: 'Carla', member: 'Carla' });
  expect(linked.text).toContain('now has their 3 games from before');
});

test('two who have played each other are not one person, unless that game is void', async () => {
  const club = await clubWithHistory();
  const pair = { player: 'Jansen', into: 'Anna Smith' };
  expect((await club.moderator.say('player merge', pair)).text).toContain('played each other in #5');
  await club.moderator.say('player suspend', { player: 'Jansen', games: 'void' });
  expect((await club.moderator.say('player merge', pair)).text).toContain('played each other in #5');
  await club.moderator.say('player reinstate', { player: 'Jansen', games: 'void' });
  expect((await club.moderator.say('player merge', pair)).text).toContain('now has');
  expect((await club.moderator.say('game restore', { game: 5 })).text).toContain('merged into one');
});

test('the first merge of a chain can be undone alone', async () => {
  const club = await clubWithHistory();
  await club.moderator.say('player merge', { player: 'Jansen', into: 'D. Jansen' });
  await club.moderator.say('player merge', { player: 'D. Jansen', into: 'Dirk Jansen' });
  const which = await club.moderator.say('player unlink', { player: 'Dirk Jansen' });
  expect(which.labels).toEqual(['D. Jansen → Dirk Jansen', 'Jansen → D. Jansen']);
  await club.moderator.press(which, 'Jansen → D. Jansen');
  await club.restart();
  const control = await clubWithHistory((name) => name.replace('D. Jansen', 'Dirk Jansen'));
  expect(await ratingsOf(club)).toEqual(await ratingsOf(control));
});

test('after any merges and undoings, each game is with whoever its first player now is', () => {
  const player = fc.integer({ min: 0, max: 4 });
  const property = fc.property(
    fc.array(fc.tuple(fc.boolean(), player, player), { minLength: 10, maxLength: 30 }),
    (steps) => {
      const ladder = new Ladder();
      const write = (decide) => {
        const change = new Change(ladder, { now: 0 });
        try {
          decide(change);
          finish(ladder.apply([change.toEntry()]));
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
      };
      write((change) => {
        const [black, ...whites] = [...'fabcde'].map((name) => change.newPlayer(name));
        for (const white of whites)
          change.addGame({
            at: 0,
            white,
            black,
            score: 1,
            neutral: false,
            kind: 'rated',
            status: 'counted',
            source: { type: 'record' },
          });
      });
      const now = (index) => ladder.roster.resolve(index + 1);
      for (const [merging, one, other] of steps) {
        if (merging) write((change) => mergePlayers(change, { from: now(one), into: now(other) }));
        else write((change) => undoMerge(change, { from: one + 1, into: ladder.merges.all.get(one + 1)?.into ?? 0 }));
        expect(ladder.games.all.map((game) => game.white)).toEqual([0, 1, 2, 3, 4].map(now));
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a renamed player keeps their games, and the old name still finds them', async () => {
  const club = await clubWithHistory();
  const { Carla: rating } = await ratingsOf(club);
  const rename = (name) => club.moderator.say('player rename', { player: 'Carla', name });
  expect((await rename('anna smith')).text).toContain('`/player merge`');
  expect((await rename('Former player 2')).text).toContain('`/player forget`');
  expect((await rename('Carla Diaz')).text).toContain('Carla is now Carla Diaz');
  await club.restart();
  expect((await ratingsOf(club))['Carla Diaz']).toBe(rating);
  expect((await club.moderator.say('ladder import', { file: sheet() })).text).toContain('No game in this file is new');
});

test('a name is remembered for everyone who ever had it', async () => {
  const club = await clubWithHistory();
  await club.moderator.say('player rename', { player: 'Carla', name: 'Carla Diaz' });
  await club.record(club.member('Carla'), club.member('Eve'), '1-0');
  const { roster } = await club.ladder();
  expect(roster.everNamed('carla').map((player) => roster.nameOf(player))).toEqual(['Carla', 'Carla Diaz']);
});

test('a member goes by their nickname while they are in the server, and keeps their history after it', async () => {
  const club = await clubWithHistory();
  const anna = club.member('Anna');
  await club.moderator.say('player link', { player: 'Anna Smith', member: anna.mention });
  anna.name = 'Knightmare';
  expect((await anna.say('games', { player: anna.mention })).text).toContain('Knightmare 1-0 Ben de Vries');
  const rename = () => club.moderator.say('player rename', { player: anna.mention, name: 'Anna (left)' });
  expect((await rename()).text).toContain('Change their nickname instead');
  club.outside.servers.member = async () => undefined;
  await rename();
  expect((await club.moderator.say('games', { player: anna.mention })).text).toContain('Anna (left) 1-0 Ben de Vries');
});
