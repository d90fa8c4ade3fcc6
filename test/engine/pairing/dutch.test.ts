import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { simulatedSwiss } from '../../../scripts/simulated-swiss.js';
import { pairSwiss } from '../../../src/engine/pairing/dutch.js';
import { everyone } from '../../../src/engine/pairing/results.js';
import { rounds, shown } from './rounds.js';

function next(players, played, more = {}) {
  const request = {
    players,
    rounds: rounds(...played),
    present: everyone(players),
    totalRounds: 5,
    firstColour: 'white',
  };
  const paired = pairSwiss({ ...request, ...more });
  return paired && shown(paired);
}

test('the first round pairs the halves with alternating colours, and the last player has the bye', () => {
  expect(next(7, [])).toBe('1 4, 5 2, 3 6, 7 bye');
  expect(next(4, [], { firstColour: 'black' })).toBe('3 1, 2 4');
});

test('someone who has not arrived takes no turn in the colours', () => {
  expect(next(5, [], { present: [0, 2, 3, 4] })).toBe('1 4, 5 3');
});

test('an open board is paired as a draw', () => {
  expect(next(6, ['1 4, 5 2 0-1, 3 6 1-0'])).toBe(next(6, ['1 4 =, 5 2 0-1, 3 6 1-0']));
});

test('two who were paired may meet again only if they did not play', () => {
  expect(next(2, ['1 2 1-0'])).toBeUndefined();
  expect(next(2, ['1 2 +-'])).toBe('1 2');
});

test('the host keeps two apart, fixes a board and chooses the bye', () => {
  expect(next(4, [], { apart: [[2, 0]] })).toBe('1 4, 3 2');
  expect(next(6, [], { fixed: [{ white: 1, black: 0 }] })).toBe('2 1, 3 5, 6 4');
  expect(next(5, [], { bye: 0 })).toBe('4 2, 3 5, 1 bye');
  expect(next(2, [], { apart: [[0, 1]] })).toBeUndefined();
});

test('a wish lapses when the field no longer allows it', () => {
  expect(next(4, [], { bye: 0 })).toBe('1 3, 4 2');
  expect(next(5, [], { present: [0, 1, 2, 3], fixed: [{ white: 4, black: 0 }] })).toBe('1 3, 4 2');
});

// The checker of bbpPairings 6.0.0 confirmed every round of these. If a fingerprint moves, write the tournaments with
// `writeTrf`, and `bbpPairings --dutch FILE -c` names the boards.
test.each([
  ['cramped', 150, (seed) => 6 + (seed % 12), 'e9923752d1383fe8'],
  ['larger', 12, (seed) => 17 + 4 * seed, '317d38713fe25f0d'],
])('%s tournaments are paired as bbpPairings pairs them', (_, count, sizeOf, fingerprint) => {
  const hash = createHash('sha256');
  for (let seed = 1; seed <= count; seed++) {
    const { rounds } = simulatedSwiss(sizeOf(seed), 5 + (seed % 5), seed, pairSwiss);
    hash.update(rounds.map(shown).join('\n'));
  }
  expect(hash.digest('hex').slice(0, 16)).toBe(fingerprint);
});
