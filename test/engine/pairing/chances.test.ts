import { expect, test } from 'vitest';
import { winningChances } from '../../../src/engine/pairing/chances.js';

import { bergerSchedule } from '../../../src/engine/pairing/round-robin.js';
import { finish } from '../../../src/engine/work.js';
import { KEIZER_RULE, rounds } from './rounds.js';

/** The better seed wins 60% of games, and loses 20%. */
const odds = (white, black) =>
  white < black ? { win: 0.6, draw: 0.2, loss: 0.2 } : { win: 0.2, draw: 0.2, loss: 0.6 };
const chances = (event) => finish(winningChances({ rounds: [], ...event }, odds));

function expectNear(event, exact) {
  const errors = chances(event).map((chance, player) => Math.abs(chance - exact[player]));
  expect(Math.max(...errors)).toBeLessThan(0.02);
}

test('in a knockout the better seed takes three ties in four, since draws are replayed', () => {
  const cup = { format: 'knockout', players: 4, games: 1 };
  expectNear(cup, [9 / 16, 18 / 64, 6 / 64, 1 / 16]);
  expectNear({ ...cup, withdrawn: [0] }, [0, 9 / 16, 3 / 16, 1 / 4]);
  expectNear({ ...cup, players: 2, games: 2, rounds: rounds('1 2 0-1, 2 1') }, [0.6 * 0.75, 1 - 0.6 * 0.75]);
});

test('each group of a round robin has a winner, and a full tie is shared', () => {
  const groups = [
    [0, 1],
    [2, 3],
  ];
  expectNear(
    { format: 'round-robin', players: 4, groups, rounds: bergerSchedule(groups, false) },
    [0.7, 0.3, 0.7, 0.3],
  );
});

test('in a Swiss the leaders meet, and a draw goes to the tie-breaks', () => {
  // After a draw between 1 and 2, the one whose first opponent does better wins: 1 met 3, and 2 met 4.
  const swiss = {
    format: 'swiss',
    players: 4,
    totalRounds: 2,
    present: [0, 1, 2, 3],
    rounds: rounds('1 3 1-0, 4 2 0-1'),
  };
  expectNear(swiss, [0.6 + 0.2 * 0.7, 0.2 + 0.2 * 0.3, 0, 0]);
  expect(chances(swiss)).toEqual(chances(swiss));
  expect(chances({ ...swiss, totalRounds: 1 })).toEqual([0.5, 0.5, 0, 0]);
});

test("in Keizer's system the second needs a win, as a draw keeps the order", () => {
  const season = {
    format: 'keizer',
    players: 2,
    present: [0, 1],
    rule: { ...KEIZER_RULE, bottom: 90 },
    totalRounds: 1,
  };
  expectNear(season, [0.8, 0.2]);
  expectNear({ ...season, rounds: rounds('1 2') }, [0.8, 0.2]);
});
