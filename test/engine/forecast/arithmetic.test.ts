import fc from 'fast-check';
import { expect, test } from 'vitest';
import { JointBeliefs } from '../../../src/engine/forecast/joint-beliefs.js';
import { likelyRange, matchOdds } from '../../../src/engine/forecast/match.js';
import { inProportion } from '../../../src/engine/forecast/odds.js';
import { leadAfter, oddsGiven } from '../../../src/engine/forecast/outcome.js';
import { wholePercents } from '../../../src/pages/odds.js';

test.each([
  [0, 0.1],
  [1.5, 1],
  [-2, 6],
])('odds and updates agree with a fine integration, at a lead of %d and a variance of %d', (mean, variance) => {
  const leads = Array.from({ length: 4001 }, (_, at) => mean + ((at - 2000) / 250) * Math.sqrt(variance));
  const bell = (lead) => Math.exp(-((lead - mean) ** 2) / variance / 2);
  const integral = (term) => leads.reduce((sum, lead) => sum + bell(lead) * term(lead), 0);
  const win = (lead) => Math.exp(lead / 2) / (2 * Math.cosh(lead / 2) + 0.6);
  const after = integral((lead) => lead * win(lead)) / integral(win);

  expect(oddsGiven({ mean, variance }, 0.6).win).toBeCloseTo(integral(win) / integral(() => 1), 3);
  const found = leadAfter({ mean, variance }, 0.6, 1);
  expect(found.mean).toBeCloseTo(after, 2);
  expect(found.variance).toBeCloseTo(integral((lead) => (lead - after) ** 2 * win(lead)) / integral(win), 1);
});

test('joint beliefs give the least-squares answer', () => {
  const beliefs = new JointBeliefs();
  for (const unknown of [0, 1, 2]) beliefs.disturb(unknown, 0, 1);
  for (const unknowns of [
    [0, 1],
    [1, 2],
  ]) {
    const sum = { unknowns, weights: [1, -1] };
    const firmness = 1 / (beliefs.varianceOf(sum) + 1);
    beliefs.revise(sum, (1 - beliefs.meanOf(sum)) * firmness, firmness);
  }
  // The normal equations are [2 −1 0; −1 3 −1; 0 −1 2]·x = [1 0 −1], and the inverse has 5/8, 4/8, 5/8 on its diagonal.
  expect([0, 1, 2].map((unknown) => beliefs.mean(unknown))).toEqual([0.5, 0, -0.5].map((x) => expect.closeTo(x, 5)));
  expect([0, 1, 2].map((unknown) => beliefs.variance(unknown))).toEqual([5, 4, 5].map((x) => expect.closeTo(x / 8, 5)));
});

test('a match between players of known strength follows the binomial law', () => {
  const sure = { odds: { win: 0.6, draw: 0, loss: 0.4 }, doubt: 0 };
  expect(matchOdds([sure], 3).win).toBeCloseTo(0.6 ** 3 + 3 * 0.6 ** 2 * 0.4, 6);
  expect(matchOdds([sure], 4).draw).toBeCloseTo(6 * 0.6 ** 2 * 0.4 ** 2, 6);
});

test('a match alternates its forecasts', () => {
  const [first, second] = [inProportion(5, 3, 2), inProportion(3, 3, 4)].map((odds) => ({ odds, doubt: 0 }));
  const match = matchOdds([first, second], 2);
  expect(match.win).toBeCloseTo(0.5 * 0.3 + 0.5 * 0.3 + 0.3 * 0.3, 6);
  expect(match.draw).toBeCloseTo(0.5 * 0.4 + 0.3 * 0.3 + 0.2 * 0.3, 6);
});

test('doubt keeps the expected score of a match, and makes its winner less sure', () => {
  const odds = { win: 0.55, draw: 0.2, loss: 0.25 };
  const [sure, unsure] = [0, 200].map((doubt) => matchOdds([{ odds, doubt }], 20));
  expect(unsure.score).toBeCloseTo(13, 4);
  expect(unsure.win).toBeLessThan(sure.win - 0.15);
  const [low, high] = likelyRange({ odds, doubt: 200 });
  expect([low < 0.5, high > 0.8]).toEqual([true, true]);
});

test('whole per cents add up to 100, stay close, and show 0 only for the impossible', () => {
  const weight = fc.double({ min: 1e-6, max: 1, noNaN: true });
  fc.assert(
    fc.property(weight, fc.oneof(fc.constant(0), weight), weight, (win, draw, loss) => {
      const odds = inProportion(win, draw, loss);
      const shown = wholePercents(odds);
      expect(shown[0] + shown[1] + shown[2]).toBe(100);
      for (const [at, chance] of [odds.win, odds.draw, odds.loss].entries()) {
        expect(Math.abs(shown[at] - 100 * chance)).toBeLessThanOrEqual(2);
        expect(shown[at] === 0).toBe(chance === 0);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
