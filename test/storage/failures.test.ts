import { setImmediate } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { randomFrom } from '../../src/engine/random.js';
import { DamagedData, FailedWrite } from '../../src/storage/failures.js';
import { openClub } from '../club.js';

async function clubWithAGame() {
  const club = await openClub();
  const [anna, ben] = club.members('Anna', 'Ben');
  await club.record(anna, ben, '1-0');
  const lose = () => anna.say('report', { opponent: ben, result: 'loss', colour: 'white' });
  return { club, anna, lose, adapter: club.store.database.engine.adapter };
}

const failure = async () => {
  throw new Error('connection reset');
};

test.each([
  ['SQLITE_FULL', 'disk-full'],
  ['53100', 'disk-full'],
  ['SQLITE_BUSY_RECOVERY', 'locked'],
  ['55P03', 'locked'],
  ['SQLITE_CORRUPT_INDEX', 'damaged'],
  ['SQLITE_IOERR_WRITE', 'other'],
  [undefined, 'other'],
])('a write that fails with the code %s has the reason %s, whatever its message', (code, reason) => {
  expect(new FailedWrite(Object.assign(new Error('full, locked and corrupt'), { code }), true).reason).toBe(reason);
});

test('a write into a damaged file has that reason', () => {
  expect(new FailedWrite(new DamagedData('garbled'), true).reason).toBe('damaged');
});

test('a write whose acknowledgement is lost is found, and answered as recorded', async () => {
  const { club, lose, adapter } = await clubWithAGame();
  const setMany = adapter.setMany.bind(adapter);
  adapter.setMany = (rows) => setMany(rows).then(failure);
  expect((await lose()).text).toContain('#2 Anna 0-1 Ben');
  await club.restart();
  expect((await club.ladder()).history.games).toHaveLength(2);
});

test('when the database cannot say whether a write arrived, neither does the bot', async () => {
  const { club, lose, adapter } = await clubWithAGame();
  Object.assign(adapter, { setMany: failure, getMany: failure });
  expect((await lose()).text).toContain('cannot tell whether that was recorded');
  expect(club.errors.splice(0)).toHaveLength(1);
});

test('a failed read never looks like an empty ladder', async () => {
  const { club, anna } = await clubWithAGame();
  await club.restart();
  club.store.database.engine.adapter.getMany = failure;
  expect(await anna.say('standings')).toMatchObject({ private: true, text: expect.stringContaining('went wrong') });
  expect(club.errors.splice(0)).toHaveLength(1);
});

test('a clock that goes back cannot reorder games', async () => {
  const { club, lose } = await clubWithAGame();
  club.now -= 3_600_000;
  await lose();
  expect((await club.ladder()).history.games.map((game) => game.number)).toEqual([1, 2]);
});

test("a member's flood is turned away, and leaves room for everyone else", async () => {
  const { club, anna } = await clubWithAGame();
  const flood = Array.from({ length: 1000 }, () => anna.say('standings'));
  const neighbour = club.member('Ben').say('standings');
  const answered = (await Promise.all(flood)).filter(({ text }) => !text.includes('still working'));
  expect(answered).toHaveLength(8);
  expect((await neighbour).text).toContain('1538');
  expect((await anna.say('standings')).text).toContain('1538');
});

test("a server's flood leaves room for other servers", async () => {
  const { club } = await clubWithAGame();
  const flood = Array.from({ length: 1000 }, (_, id) => club.member('Guest', { id: String(id) }).say('standings'));
  const neighbour = club.member('Ben', { server: 'other' }).say('standings');
  expect((await Promise.all(flood)).filter(({ text }) => !text.includes('very busy'))).toHaveLength(128);
  expect((await neighbour).text).toContain('No games yet');
});

test('a burst of reports ends as it would have one by one, in fewer commits', async () => {
  const outcomes = [];
  for (const together of [false, true]) {
    const { club, adapter } = await clubWithAGame();
    const setMany = vi.spyOn(adapter, 'setMany');
    const random = randomFrom(7);
    const members = Array.from({ length: 24 }, (_, index) => club.member(`Member ${index}`));
    const pick = (items) => items[Math.floor(random() * items.length)];
    const replies = [];
    for (let burst = 0; burst < 10; burst++) {
      for (const member of members) {
        const options = {
          opponent: pick(members),
          result: pick(['win', 'draw', 'loss']),
          colour: pick(['white', 'black']),
        };
        replies.push(member.say('report', options));
        if (!together) await replies.at(-1);
      }
      await Promise.all(replies);
      club.now += 3_600_000;
    }
    const commits = setMany.mock.calls.length;
    await club.restart();
    const { games, roster } = await club.ladder();
    outcomes.push({ commits, games: games.all, names: roster.numbers.map((player) => roster.nameOf(player)) });
  }
  const [oneByOne, burst] = outcomes;
  expect({ ...burst, commits: 0 }).toEqual({ ...oneByOne, commits: 0 });
  expect(burst.commits).toBeLessThan(oneByOne.commits * 0.6);
});

test('reports that name the same newcomers share a commit, and a refused one leaves nobody behind', async () => {
  const { club, adapter } = await clubWithAGame();
  await club.moderator.say('ladder settings', { draws: false });
  const [cleo, dev, eve, finn, gus] = club.members('Cleo', 'Dev', 'Eve', 'Finn', 'Gus');
  const setMany = vi.spyOn(adapter, 'setMany');
  const report = (member, opponent, result) => member.say('report', { opponent, result, colour: 'white' });
  const replies = await Promise.all([
    report(cleo, dev, 'loss'),
    report(gus, eve, 'draw'),
    report(dev, eve, 'loss'),
    report(finn, { id: dev.id, name: 'Devi' }, 'loss'),
  ]);
  expect(replies[1].text).toContain('no draws');
  expect(setMany).toHaveBeenCalledTimes(1);
  await club.restart();
  const { games, roster } = await club.ladder();
  const pairs = games.all.map(({ white, black }) => `${roster.nameOf(white)} ${roster.nameOf(black)}`);
  expect(pairs).toEqual(['Anna Ben', 'Cleo Devi', 'Devi Eve', 'Finn Devi']);
  expect(roster.named('Devi')).toHaveLength(1);
  expect(roster.named('Gus')).toEqual([]);
});

test('a loss that would lift a first rating waits, also in the burst that earns that rating', async () => {
  const { club } = await clubWithAGame();
  const { moderator } = club;
  await moderator.confirm('ladder rules', { preset: 'fide', apply: 'history' });
  const [newcomer, master, ...others] = club.members('Nina', 'Magda', 'Cleo', 'Dev', 'Eve', 'Finn', 'Gus');
  await moderator.say('player seed', { player: master.mention, rating: 2700, games: 100 });
  for (const { mention } of others) await moderator.say('player seed', { player: mention, rating: 1500, games: 100 });
  const lose = (member, opponent) => member.say('report', { opponent, result: 'loss', colour: 'white' });
  const replies = await Promise.all([...others.map((other) => lose(other, newcomer)), lose(newcomer, master)]);
  expect(replies.at(-1).text).toContain('Nina 0-1 Magda, waiting');
});

test('when a shared commit fails, each reporter is told that nothing was recorded', async () => {
  const { club, adapter } = await clubWithAGame();
  const [anna, ben, cleo, dev] = club.members('Anna', 'Ben', 'Cleo', 'Dev');
  vi.spyOn(adapter, 'setMany').mockImplementationOnce(failure);
  const lose = (member, opponent) => member.say('report', { opponent, result: 'loss', colour: 'white' });
  for (const { text } of await Promise.all([lose(anna, ben), lose(cleo, dev)]))
    expect(text).toContain('Nothing was recorded');
  expect(club.errors.splice(0)).toHaveLength(2);
  expect((await lose(cleo, dev)).text).toContain('#2 Cleo 0-1 Dev');
});

test('a report that was under way when its ladder left the list is refused, not lost', async () => {
  const club = await openClub();
  const [anna, ben] = club.members('Anna', 'Ben');
  const { answer } = await club.store.withJournal({ server: 'club', ladder: 1 }, async () => {
    const answer = anna.say('report', { opponent: ben, result: 'loss', colour: 'white' });
    await setImmediate();
    await club.store.directories.edit('club', (old) => ({ ...old, ladders: [{ id: 9, name: 'New', channels: [] }] }));
    return { answer };
  });
  expect((await answer).text).toContain('no longer exists');
  expect((await club.ladder()).games.all).toEqual([]);
});
