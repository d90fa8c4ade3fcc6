import { expect, test } from 'vitest';
import { newTally, simulate } from './simulation.js';

test.each([1, 2, 3, 4])('every acknowledged game is there once, and ratings equal a replay (seed %i)', async (seed) => {
  const tally = newTally();
  await simulate(seed, 1000, tally);
  for (const [what, times] of Object.entries(tally)) expect(times, what).toBeGreaterThan(0);
});
