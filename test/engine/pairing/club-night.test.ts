import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardCost, byeCost, pairByStrength } from '../../../src/engine/pairing/club-night.js';

const entrant = fc.record({
  strength: fc.integer({ min: 900, max: 2300 }),
  whites: fc.integer({ min: -2, max: 2 }),
  satOut: fc.integer({ min: 0, max: 2 }),
  recentBye: fc.constantFrom(0, 0, 0.5, 1),
});
const meeting = fc.record({ tonight: fc.constantFrom(0, 0, 0, 1, 2), lately: fc.constantFrom(0, 0, 0.3, 1) });

/** Tries every way to pair them. */
function leastCost(met, left, byes) {
  if (!left.length) return 0;
  const [first, ...rest] = left;
  const costs = rest.map((other) => {
    const others = rest.filter((each) => each !== other);
    return boardCost(first, other, met(first, other)) + leastCost(met, others, byes);
  });
  return Math.min(...costs, byes ? byeCost(first) + leastCost(met, rest, 0) : Infinity);
}

test('the matching seats everyone once, and is as cheap as the best that brute force finds', () => {
  const field = fc.array(entrant, { minLength: 2, maxLength: 11, size: 'max' });
  fc.assert(
    fc.property(field, fc.array(meeting, { minLength: 121, maxLength: 121 }), (entrants, meetings) => {
      const met = (one, other) => meetings[entrants.indexOf(one) * 11 + entrants.indexOf(other)];
      const { pairs, bye } = pairByStrength(entrants, met);
      const placed = [...pairs.flat(), ...(bye ? [bye] : [])].map((each) => entrants.indexOf(each));
      expect(placed.sort((a, b) => a - b)).toEqual([...entrants.keys()]);
      const cost = pairs.reduce(
        (sum, [one, other]) => sum + boardCost(one, other, met(one, other)),
        bye ? byeCost(bye) : 0,
      );
      expect(cost).toBe(leastCost(met, entrants, entrants.length % 2));
    }),
    { seed: 1, numRuns: 300 },
  );
});

const even = (strength, more = {}) => ({ strength, whites: 0, satOut: 0, recentBye: 0, ...more });
const strangers = () => ({ tonight: 0, lately: 0 });

test('a full field of strangers pairs neighbours in strength', () => {
  const entrants = Array.from({ length: 100 }, (_, place) => even(1000 + 9 * ((place * 37) % 100)));
  const gaps = pairByStrength(entrants, strangers).pairs.map(([a, b]) => Math.abs(a.strength - b.strength));
  expect(gaps).toEqual(Array(50).fill(9));
});

test('among near equals, those who are due the same side are kept apart', () => {
  const entrants = [1, 1, -1, -1].map((whites, place) => even(1500 + 20 * place, { whites }));
  for (const [one, other] of pairByStrength(entrants, strangers).pairs) expect(one.whites).toBe(-other.whites);
});
