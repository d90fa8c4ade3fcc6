import { expect, test } from 'vitest';
import { cardsOf, everyone } from '../../../src/engine/pairing/results.js';
import { bergerSchedule, groupsByRating } from '../../../src/engine/pairing/round-robin.js';
import { shown } from './rounds.js';

test("six players follow FIDE's Berger table, and five leave out its last seat", () => {
  const table = (players) => bergerSchedule([everyone(players)], false).map(shown);
  expect(table(6)).toEqual(['1 6, 2 5, 3 4', '6 4, 5 3, 1 2', '2 6, 3 1, 4 5', '6 5, 1 4, 2 3', '3 6, 4 2, 5 1']);
  expect(table(5)).toEqual(['2 5, 3 4', '5 3, 1 2', '3 1, 4 5', '1 4, 2 3', '4 2, 5 1']);
});

test.each([2, 3, 6, 7, 12])(
  'in a double round robin of %i, all meet with each colour, and never have one thrice running',
  (players) => {
    for (const card of cardsOf({ players, rounds: bergerSchedule([everyone(players)], true) })) {
      const games = card.filter(({ kind }) => kind === 'open');
      expect(games).toHaveLength(2 * (players - 1));
      expect(new Set(games.map(({ opponent, colour }) => `${opponent} ${colour}`)).size).toBe(games.length);
      expect(games.map(({ colour }) => colour[0]).join('')).not.toMatch(/www|bbb/);
    }
  },
);

test('groups follow the starting order, and play side by side', () => {
  const groups = groupsByRating(5, 4);
  expect(groups).toEqual([
    [0, 1, 2],
    [3, 4],
  ]);
  expect(bergerSchedule(groups, false).map(shown)).toEqual(['2 3, 4 5', '1 2', '3 1']);
});
