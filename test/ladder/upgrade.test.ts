// A simulated club as release 0.1.0 stored it, with every kind of fact and detail. Never regenerate the file.
import { expect, test } from 'vitest';
import { openClub } from '../club.js';

test('a club stored in format 1 opens whole, and goes on', async () => {
  const club = await openClub({
    at: '2026-03-10T22:00Z',
    stored: new URL('../fixtures/format-1.sqlite', import.meta.url),
  });
  // The stored club remembers the ids of its own requests.
  let requests = 0;
  club.nextId = () => `later${requests++}`;
  const [anna, ben, cleo, , elif] = club.members('Anna', 'Ben', 'Cleo', 'Dev', 'Elif');

  // Worked out apart from the product: one game, a soft reset, a seed of 1800, then seven games.
  const { history, roster, games } = await club.ladder();
  const ratings = [...history.at(club.now).players()].map(([player, { rating }]) => [
    roster.nameOf(player),
    rating.toFixed(3),
  ]);
  expect(Object.fromEntries(ratings)).toEqual({
    Dev: '1794.790',
    Anna: '1571.269',
    Zoë: '1537.700',
    'Yusuf A': '1535.928',
    'Former player 10': '1535.546',
    'Zoe M': '1502.300',
    Ben: '1434.982',
    Cleo: '1399.642',
  });
  const uncounted = games.all
    .filter(({ status }) => status !== 'counted')
    .map(({ number, status }) => `#${number} ${status}`);
  expect(uncounted).toEqual(['#5 withdrawn', '#8 void', '#11 waiting']);

  expect((await anna.say('standings', { season: '1' })).text).toMatch(/1 Anna +1538/);
  expect((await anna.say('standings', { ladder: 'Classical' })).text).toMatch(/1 Anna +1513/);
  expect((await anna.say('account link')).text).toContain('Lichess: **Anna**');
  expect((await club.moderator.say('game log', { game: 6 })).text).toContain('misheard');
  const exported = String((await club.moderator.say('ladder export')).files[0].data);
  for (const kept of ['https://lichess.org/abcdEFGH', 'Open', 'Friday', '+01:00']) expect(exported).toContain(kept);
  expect((await elif.say('report', { opponent: cleo, result: 'loss', colour: 'white' })).text).toContain('suspended');

  expect((await ben.send({ type: 'press', id: 'confirm:1:11' })).text).toContain('#11 Ben ½-½ Cleo, confirmed');
  expect((await club.moderator.confirm('season undo')).text).toContain('Season 1 goes on');
});
