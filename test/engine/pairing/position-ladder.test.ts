import { expect, test } from 'vitest';
import { afterWin, withinReach } from '../../../src/engine/pairing/position-ladder.js';

const order = [10, 20, 30, 40, 50];

test('a player reaches so many places up', () => {
  expect([50, 20, 10, 99].map((player) => withinReach(order, player, 3))).toEqual([[20, 30, 40], [10], [], []]);
});

test("a winner from below takes the loser's place", () => {
  expect(afterWin(order, 50, 20, 'insert')).toEqual([10, 50, 20, 30, 40]);
  expect(afterWin(order, 50, 20, 'swap')).toEqual([10, 50, 30, 40, 20]);
  expect(afterWin(order, 20, 50, 'insert')).toEqual(order);
  expect(afterWin(order, 50, 99, 'swap')).toEqual(order);
});
