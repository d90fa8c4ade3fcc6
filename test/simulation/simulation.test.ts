import { expect, test } from 'vitest';
import { newTally, simulate } from './simulation.js';

test('every acknowledged change is there once, and games, ratings, ranks and challenges equal the model', async () => {
  const tally = newTally();
  for (const seed of [1, 2, 3]) await simulate(seed, 500, tally);
  const { byOperation, ...counts } = tally;
  for (const [what, times] of Object.entries(counts)) expect(times, what).toBeGreaterThan(0);
  expect(Object.keys(byOperation)).toHaveLength(17);
}, 180_000);
