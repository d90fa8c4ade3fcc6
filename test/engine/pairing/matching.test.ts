import { expect, test } from 'vitest';
import { heaviestMatching } from '../../../src/engine/pairing/matching.js';
import { randomFrom } from '../../../src/engine/random.js';

/** Tries every matching, remembering each set of vertices that is left. */
function heaviest(weights, left, known = new Map([[0, 0n]])) {
  if (known.has(left)) return known.get(left);
  const first = 31 - Math.clz32(left);
  let best: bigint | undefined;
  for (let other = 0; other < first; other++) {
    if (!(left & (1 << other)) || weights[first][other] === undefined) continue;
    const rest = heaviest(weights, left - (1 << first) - (1 << other), known);
    if (rest !== undefined && (best === undefined || rest + weights[first][other] > best))
      best = rest + weights[first][other];
  }
  known.set(left, best);
  return best;
}

test('the matching is as heavy as the best of all, to the last of 200 bits, and absent only if there is none', () => {
  const random = randomFrom(123_456);
  const upTo = (most) => Math.floor(random() * most);
  let impossible = 0;
  for (let run = 0; run < 1500; run++) {
    const size = 2 + 2 * upTo(8);
    const density = 0.2 + random();
    const range = [2, 10, 1000][run % 3];
    const weights = Array.from({ length: size }, () => new Array(size).fill(undefined));
    for (let one = 0; one < size; one++) {
      for (let other = 0; other < one; other++) {
        if (random() > density) continue;
        weights[one][other] = (BigInt(upTo(range) - 1) << 200n) + BigInt(upTo(range));
        weights[other][one] = weights[one][other];
      }
    }
    const mates = heaviestMatching(weights);
    const total = mates?.reduce(
      (sum, mate, vertex) => sum + (mates[mate] === vertex ? weights[vertex][mate] : null),
      0n,
    );
    expect(total && total / 2n).toBe(heaviest(weights, 2 ** size - 1));
    if (!mates) impossible++;
  }
  expect(impossible).toBeGreaterThan(20);
});
