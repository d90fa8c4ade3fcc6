import { expect, test } from 'vitest';
import { bracketOf, knockoutPlaces, seedOrder } from '../../../src/engine/pairing/knockout.js';
import { rounds, shown } from './rounds.js';

const bracket = (players, games, played, withdrawn) =>
  bracketOf({ players, games, rounds: rounds(...played), withdrawn });
const due = (ties) => shown({ boards: ties.flatMap((tie) => tie.due) });

test('the best seeds meet last, and have the byes', () => {
  expect(seedOrder(8).map((seed) => seed + 1)).toEqual([1, 8, 4, 5, 2, 7, 3, 6]);
  const [first, second] = bracket(5, 1, []);
  expect(first.map(({ isBye }) => isBye)).toEqual([true, false, true, true]);
  expect([due(first), due(second)]).toEqual(['4 5', '3 2']);
});

test('a tie alternates colours, ends once it is out of reach, and gets deciders while it is level', () => {
  expect(due(bracket(2, 2, [])[0])).toBe('1 2, 2 1');
  expect(bracket(2, 3, ['1 2 0-1, 2 1 1-0, 1 2'])[0][0].winner).toBe(1);
  expect(bracket(2, 2, ['1 2 1-0, 2 1'])[0][0]).toMatchObject({ winner: undefined, due: [] });
  expect(due(bracket(2, 2, ['1 2 1-0, 2 1 1-0'])[0])).toBe('1 2');
  expect(due(bracket(2, 2, ['1 2 1-0, 2 1 1-0, 1 2 ='])[0])).toBe('2 1');
});

test('a correction does not undo a round that was paired, and a withdrawal loses only an undecided tie', () => {
  expect(bracket(4, 1, ['1 4 0-1, 2 3 1-0', '2 1'])[1][0].players).toEqual([0, 1]);
  const played = bracket(4, 1, ['1 4 1-0, 2 3 1-0'], [0]);
  expect(knockoutPlaces(played, 4)).toEqual([2, 1, 3, 3]);
});
