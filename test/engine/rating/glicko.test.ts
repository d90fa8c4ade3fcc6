import glicko2 from 'glicko2-lite';
import { describe, expect, test } from 'vitest';
import { DAY } from '../../../src/engine/game.js';
import { randomFrom } from '../../../src/engine/random.js';
import { expectedScore } from '../../../src/engine/rating/curves.js';
import { Glicko } from '../../../src/engine/rating/glicko.js';
import * as step from '../../../src/engine/rating/glicko-step.js';
import { PRESETS } from '../../../src/engine/rating/presets.js';
import { ruleSchema } from '../../../src/engine/rating/rule.js';
import { blankSettlement } from '../../../src/engine/rating/settlement.js';
import { newcomer } from '../../../src/engine/rating/standing.js';
import { game, JANUARY, LATER, replay, seed } from '../histories.js';

const { glicko, club, pauli } = PRESETS;

const standingOf = ([rating, deviation, volatility]) => ({
  ...newcomer(rating),
  certainty: { deviation, volatility, k: 0 },
  lastPlayedAt: JANUARY,
});

/** Both players after a game, each given as a rating, a deviation and a volatility. */
function play(white, black, score, edge = 0) {
  const system = new Glicko({ ...glicko, edge });
  const sides = [standingOf(white), standingOf(black)];
  system.addGame(game(0, 1, score), ...sides);
  return sides.map((side, index) => ({
    ...side.certainty,
    rating: system.settle({ ...side, periodScore: index ? 1 - score : score }, blankSettlement()).after,
  }));
}

describe('published figures', () => {
  const NEW = [1500, 350, 0.06];
  const CLOSE = [
    [1400, 79, 0.06],
    [1550, 110, 0.065],
  ];
  const FAR = [
    [1200, 60, 0.053],
    [1850, 200, 0.062],
  ];

  test.each([
    [[NEW, NEW], 1, 0, [1662.21, 290.2305, 1337.79, 290.2305]],
    [[NEW, NEW], 0.5, 0, [1500, 290.2305, 1500, 290.2305]],
    [CLOSE, 1, 0, [1422.63, 77.4956, 1506.32, 105.8706]],
    [CLOSE, 0, 0, [1389.99, 77.4956, 1568.9, 105.8706]],
    [CLOSE, 0.5, 0, [1406.31, 77.4956, 1537.61, 105.8706]],
    [FAR, 1, 0, [1216.73, 59.9006, 1635.99, 196.9873]],
    [FAR, 0, 0, [1199.29, 59.9006, 1855.42, 196.9873]],
    [FAR, 0.5, 0, [1208.01, 59.9006, 1745.71, 196.9873]],
    [[NEW, NEW], 1, glicko.edge, [1658.56, 290.2538, 1341.44, 290.2538]],
    [[NEW, NEW], 0, glicko.edge, [1334.08, 290.2538, 1665.92, 290.2538]],
    [[NEW, NEW], 0.5, glicko.edge, [1496.32, 290.2538, 1503.68, 290.2538]],
  ])("Lichess's scalachess: %j, White scores %d, edge %d", (players, score, edge, expected) => {
    const found = play(...players, score, edge).flatMap(({ rating, deviation }) => [rating, deviation]);
    expect(found).toEqual(expected.map((figure) => expect.closeTo(figure, 2)));
  });

  test("Glickman's example, a period of three games, comes from the same steps", () => {
    let information = 0;
    let surprise = 0;
    for (const [rating, deviation, score] of [
      [1400, 30, 1],
      [1550, 100, 0],
      [1700, 300, 0],
    ]) {
      const weight = step.weightOf(deviation);
      const expected = expectedScore('logistic', weight * (1500 - rating));
      information += step.informationIn(weight, expected);
      surprise += weight * (score - expected);
    }
    const volatility = step.nextVolatility(200, 0.06, information, surprise, 0.5);
    const deviation = step.narrowed(step.widened(200, volatility, 1), information);
    expect(volatility).toBeCloseTo(0.059996, 6);
    expect(deviation).toBeCloseTo(151.52, 2);
    // The paper rounds its steps, and prints 1464.06.
    expect(1500 + (deviation ** 2 / step.UNIT) * surprise).toBeCloseTo(1464.0507, 3);
  });

  test("a year's break takes a deviation from 60 to 110", () => {
    expect(new Glicko(glicko).deviation(standingOf([1500, 60, 0.06]), JANUARY + 365 * DAY)).toBeCloseTo(110, 1);
  });
});

test("the volatility is glicko2-lite's", () => {
  const random = randomFrom(7);
  const anyone = () => [1000 + 1200 * random(), 45 + 400 * random(), 0.04 + 0.05 * random()];
  for (let round = 0; round < 300; round++) {
    const white = anyone();
    const black = anyone();
    const score = (round % 3) / 2;
    const { vol } = glicko2(...white, [[black[0], black[1], score]], { tau: 0.75 });
    expect(play(white, black, score)[0].volatility).toBeCloseTo(vol, 6);
  }
});

test("Lichess's limits hold", () => {
  expect(play([1500, 500, 0.09], [2600, 45, 0.06], 1)[0].rating).toBe(2200);
  expect(play([420, 300, 0.09], [420, 45, 0.06], 0)).toMatchObject([{ rating: 400 }, { deviation: 45 }]);
  expect(play([1500, 60, 0.1], [2200, 60, 0.06], 1)[0].volatility).toBe(0.1);
  expect(
    replay(glicko, [game(0, 1, 1)])
      .at(JANUARY + 20_000 * DAY)
      .deviation(0),
  ).toBe(500);
});

test('an upset across the widest gap gives finite figures', () => {
  const figures = play([10_000, 45, 0.1], [400, 45, 0.1], 0).flatMap(Object.values);
  expect(figures.every(Number.isFinite)).toBe(true);
});

test('a break makes a rating provisional, and leaves ratings that were handed out as they were', () => {
  const history = replay(glicko, Array(60).fill(game(0, 1, 0.5)));
  const then = history.at(JANUARY);
  expect(history.at(LATER).isProvisional(0)).toBe(true);
  expect(then.isProvisional(0)).toBe(false);
});

describe('a deviation', () => {
  const games = Array(30).fill(game(0, 1, 0.5));
  const ruleAt = (at, rule) => ({ type: 'rule', at, rule });
  const deviationAfter = (rule, turns) =>
    replay(rule, games, turns)
      .at(JANUARY + 3)
      .deviation(0);
  // 1 / √(1/500² + 30 / (2 × 173.7178)²)
  const AFTER_30_GAMES = 62.93;

  test('is estimated for a seed', () => {
    const ratings = replay(glicko, [], [seed(0, 1900, 0), seed(1, 1900, 30), seed(2, 1900, 1000)]).at(JANUARY);
    expect([0, 1, 2, 3].map((player) => ratings.deviation(player))).toEqual([
      200,
      expect.closeTo(AFTER_30_GAMES),
      60,
      500,
    ]);
  });

  test('is estimated on coming from Elo, and kept when only a number changes', () => {
    expect(deviationAfter(pauli, [ruleAt(JANUARY + 1, glicko)])).toBeCloseTo(AFTER_30_GAMES);
    expect(deviationAfter(glicko, [ruleAt(JANUARY + 1, club), ruleAt(JANUARY + 2, glicko)])).toBeCloseTo(
      AFTER_30_GAMES,
    );
    expect(deviationAfter(glicko, [ruleAt(JANUARY + 1, { ...glicko, edge: 0 })])).toBe(deviationAfter(glicko, []));
  });

  test('starts again only with a fresh season', () => {
    const after = (carry) => deviationAfter(glicko, [{ type: 'reset', at: JANUARY + 1, carry, recentre: false }]);
    expect([after('soft'), after('fresh')]).toEqual([deviationAfter(glicko, []), 500]);
  });
});

test("a rule cannot mix the two systems' numbers", () => {
  expect(ruleSchema.safeParse({ ...glicko, k: [{ k: 32 }] }).success).toBe(false);
  expect(ruleSchema.safeParse({ ...club, tau: 0.5 }).success).toBe(false);
  expect(ruleSchema.parse(club)).not.toHaveProperty('system');
});
