import { describe, expect, test } from 'vitest';
import { errorsOf, expectedScores } from '../../src/engine/analysis/accuracy.js';
import { crosstable } from '../../src/engine/analysis/crosstable.js';
import { shareLeftByDraws } from '../../src/engine/analysis/luck.js';
import { performances } from '../../src/engine/analysis/performance.js';
import { relativeRatings } from '../../src/engine/analysis/relative.js';
import { reliability, sigmas } from '../../src/engine/analysis/reliability.js';
import { BEGINNING, DAY } from '../../src/engine/game.js';
import { expectedScore, gapOfScore } from '../../src/engine/rating/curves.js';
import { judgeRoundRobin } from '../../src/engine/rating/elo-by-hand.js';
import { PRESETS } from '../../src/engine/rating/presets.js';
import { finish } from '../../src/engine/work.js';
import {
  allPlayAll,
  game,
  gamesOfCrosstable,
  JANUARY,
  LATER,
  published,
  replay,
  seed,
  tournament,
} from './histories.js';

const monthly = (curve, k = 10) => ({ ...PRESETS.classic, curve, k: [{ k }], period: 'month' });
const finalRating = (history) => history.at(LATER).player(0).rating;
const performanceOf = (history) => finish(performances(history, BEGINNING, LATER)).find(({ player }) => player === 0);
const near = (values, digits) => values.map((value) => expect.closeTo(value, digits));

describe('expected scores', () => {
  test('follow each curve', () => {
    for (const [curve, gap, exact] of published.expected) expect(expectedScore(curve, gap)).toBeCloseTo(exact, 8);
  });

  test('match FIDE table 8.1.2 at every gap', () => {
    for (const [min, max, percent] of published.percentByGap) {
      for (let gap = min; gap <= (max ?? 1000); gap++) {
        expect([expectedScore('table', gap), expectedScore('table', -gap)]).toEqual([
          percent / 100,
          (100 - percent) / 100,
        ]);
      }
    }
  });

  test('match FIDE table 8.1.1 at every percentage', () => {
    expect(published.gapByPercent.map((_, percent) => gapOfScore(percent, 100))).toEqual(published.gapByPercent);
  });
});

describe('Elo’s update, with Kramnik 2007', () => {
  test.each(published.update)('$id', ({ curve, k, rating, opponents, score, exact }) => {
    const history = tournament(monthly(curve, k), rating, opponents, score);
    expect(history.rated(0).white.period.expected).toBeCloseTo(exact.we, 6);
    expect(finalRating(history)).toBeCloseTo(exact.rating, 6);
  });
});

describe('K', () => {
  const kOf = (rule, seeds, games = 1) => replay(rule, Array(games).fill(game(0, 1, 0.5)), seeds).rated(0).white.k;
  const junior = (isJunior) => (isJunior ? { juniorUntil: LATER } : {});

  test.each(published.kClassic)('$id', ({ rating, gamesBefore, exact }) => {
    expect(kOf(PRESETS.classic, [seed(0, rating, gamesBefore)])).toBe(exact);
  });

  test.each(published.kKbsb.filter(({ exact }) => exact !== null))('$id', ({ rating, gameNumber, exact }) => {
    expect(kOf(PRESETS.belgium, [seed(0, rating, gameNumber - 1)])).toBe(exact);
  });

  test.each(published.kKnsb)('$id', (given) => {
    expect(kOf(PRESETS.knsb, [seed(0, given.rating, given.nv, junior(given.junior))])).toBeCloseTo(given.exact, 6);
  });

  test.each(published.kFide)('$id', ({ rating, peak, gamesBefore, gamesInPeriod, exact, ...given }) => {
    const earlier = game(0, 1, 0.5, JANUARY - 90 * DAY);
    const seeds = [
      seed(0, peak, gamesBefore - 1, junior(given.junior)),
      seed(1, peak),
      { ...seed(0, rating), games: undefined, at: JANUARY },
    ];
    const history = replay(PRESETS.fide, [earlier, ...Array(gamesInPeriod).fill(game(0, 1, 0.5))], seeds);
    expect(history.rated(1).white.k).toBe(exact);
  });
});

describe('FIDE', () => {
  test.each(published.fidePeriod)('$id', ({ rating, k, games, exact }) => {
    const opponents = games.map(([opponent]) => opponent);
    const score = games.reduce((sum, [, result]) => sum + result, 0);
    const history = tournament({ ...PRESETS.fide, k: [{ k }], floor: null }, rating, opponents, score);
    expect(history.rated(0).white.settlement.raw).toBeCloseTo(exact.raw, 9);
    expect(finalRating(history)).toBe(rating + exact.change);
  });

  test.each(published.fideInitial.filter(({ exact }) => exact !== null))('$id', ({ opponents, score, exact }) => {
    expect(finalRating(tournament(PRESETS.fide, null, opponents, score))).toBe(exact);
  });

  test('four games, or five without a point, leave a newcomer unrated', () => {
    for (const [games, score] of [
      [4, 2],
      [5, 0],
    ]) {
      const ratings = tournament(PRESETS.fide, null, Array(games).fill(1800), score).at(LATER);
      expect([ratings.player(0).rating, ratings.isProvisional(0)]).toEqual([1500, true]);
    }
  });

  test('a first rating too low for FIDE to publish stays on the ladder, at the floor', () => {
    expect(finalRating(tournament(PRESETS.fide, null, Array(10).fill(1400), 0.5))).toBe(1400);
  });
});

describe('Belgium', () => {
  const alternating = (games) => Array.from({ length: games }, (_, index) => (index % 2 ? 1500 : 1400));

  test('rates a newcomer by performance after 10 games, and by K after 20', () => {
    const after = (games, score) => tournament(PRESETS.belgium, null, alternating(games), score).at(LATER);
    expect(after(9, 6).player(0).rating).toBe(1500);
    expect([after(10, 6).player(0).rating, after(10, 6).isProvisional(0)]).toEqual([1522, true]);
    expect([after(20, 12).player(0).rating, after(20, 12).isProvisional(0)]).toEqual([1522, false]);
    expect([after(10, 0).player(0).rating, after(20, 0).player(0).rating]).toEqual([650, 1150]);
  });

  test('recounts a period of more than 25 games that moves more than 150 points', () => {
    expect(finalRating(tournament(PRESETS.belgium, 1500, Array(25).fill(1500), 20, 50))).toBeCloseTo(1500 + 32 * 7.5);
    expect(finalRating(tournament(PRESETS.belgium, 1500, Array(30).fill(1500), 21, 50))).toBe(1500 + 149);
  });
});

describe('performance ratings', () => {
  test.each(published.tpr)('$id', ({ opponents, score, exact }) => {
    expect(performanceOf(tournament(monthly('table'), 1500, opponents, score)).tpr).toBeCloseTo(exact, 6);
  });

  test.each(published.lpr)('$id', ({ curve, rating, opponents, score, exact }) => {
    expect(performanceOf(tournament(monthly(curve), rating, opponents, score)).lpr).toBeCloseTo(exact, 4);
  });

  test.each(published.lprCap)('$id', ({ rating, k, opponents, score, margin, exact }) => {
    const history = tournament({ ...PRESETS.knsb, k: [{ k }], lprCap: margin }, rating, opponents, score);
    expect(rating + history.rated(0).white.settlement.raw).toBeCloseTo(exact.uncapped, 6);
    expect(finalRating(history)).toBeCloseTo(exact.rating, 6);
  });
});

describe('the crosstable of 1846 to 1862', () => {
  const { points, won, lost } = published.history1846;
  const games = gamesOfCrosstable(points);

  test('is rebuilt from its 342 games', () => {
    const { rows } = finish(crosstable(games, 9));
    expect(games).toHaveLength(342);
    for (const { player, score, games, against } of rows) {
      expect([score, games - score]).toEqual([won[player], lost[player]]);
      expect(against.map((cell) => cell.score)).toEqual(rows.map((other) => points[player][other.player]));
    }
  });

  test.each(['logistic', 'normal'])('gives the exact %s ratings', (curve) => {
    const { players } = finish(relativeRatings(games, { ...PRESETS.classic, curve, start: 4627 / 9 }));
    const ratings = players.toSorted((one, other) => one.player - other.player).map(({ rating }) => rating);
    expect(ratings).toEqual(near(published.history1846[curve], 4));
  });

  test('comes within 15 points of Elo’s printed ratings by his five rounds of approximation', () => {
    const printed = [552, 518, 406, 516, 505, 695, 502, 508, 425];
    const recomputed = [552.5, 514.51, 402.66, 524.04, 499.37, 699.93, 516.42, 503.14, 414.43];
    for (const { player, approximate } of finish(relativeRatings(games, { ...PRESETS.classic, start: 4627 / 9 }))
      .players) {
      expect(approximate).toBeCloseTo(recomputed[player], 1);
      expect(Math.abs(approximate - printed[player])).toBeLessThan(15);
    }
  });
});

describe('Hoogovens 1975', () => {
  const { ratings, scores, printedExpected, expected, sigma } = published.hoogovens1975;

  test('Elo’s round-robin formula gives his printed expectations and σ', () => {
    const found = judgeRoundRobin(
      'table',
      ratings.map((rating, player) => ({ rating, score: scores[player] })),
      1,
    );
    expect(found.surprises.map((surprise, player) => scores[player] - surprise)).toEqual(near(printedExpected, 9));
    expect(found.sigma).toBeCloseTo(1.9115438786, 8);
  });

  test('game by game, 5 of the 16 are beyond the probable error, 2 beyond σ and none beyond two', () => {
    const history = replay(
      monthly('normal'),
      allPlayAll(scores),
      ratings.map((rating, player) => seed(player, rating)),
    );
    const found = finish(reliability(history, BEGINNING, LATER));
    const players = found.players.toSorted((one, other) => one.player - other.player);
    // Elo counted no draws.
    const share = shareLeftByDraws(found.draws, sigma.reduce((sum, each) => sum + each ** 2, 0) / 2);
    const drawless = players.map((check) => ({ ...check, variance: check.variance / share }));
    expect(players.map(({ score }) => score)).toEqual(scores);
    expect(players.map((check) => check.expected)).toEqual(near(expected, 6));
    expect(drawless.map(({ variance }) => Math.sqrt(variance))).toEqual(near(sigma, 6));
    expect([0.6745, 1, 2].map((limit) => drawless.filter((check) => Math.abs(sigmas(check)) > limit).length)).toEqual([
      5, 2, 0,
    ]);
  });
});

describe('Pauli', () => {
  const pair = (a, b) => [seed(0, 100 * a, 0), seed(1, 100 * b, 1000)];

  test.each(published.pauliExpect)('$id', ({ a, b, exact }) => {
    expect(replay(PRESETS.pauli, [], pair(a, b)).at(LATER).expected(0, 1, false)).toBeCloseTo(exact, 8);
  });

  test.each(published.pauliTables)('the table for factor $factor', ({ a, b, factor, results, ...table }) => {
    const history = replay(
      { ...PRESETS.pauli, k: [{ k: factor }] },
      results.map((score) => game(0, 1, score)),
      pair(a, b),
    );
    const rows = results.map((_, index) => history.rated(index));
    expect(rows.map(({ white }) => white.expected)).toEqual(near(table.expected, 8));
    expect(rows.map(({ white }) => white.after / 100)).toEqual(near(table.aAfter, 8));
    expect(rows.map(({ white }) => white.after / 100)).toEqual(near(table.printedAfter, 3));
    expect(rows.map(({ black }) => black.after / 100)).toEqual(near(table.bAfter, 8));
    const error = rows.reduce((sum, { white }) => sum + Math.abs(white.score - white.expected), 0);
    expect(error).toBeCloseTo(table.cumAbsError.at(-1), 8);
  });

  test.each([
    [10, 3.995, 1.871],
    [25, 3.876, 2.068],
    [30, 3.805, 2.079],
    [55, 3.947, 2.103],
  ])('tuning scores the essay’s ten games at factor %i', (k, absolute, squared) => {
    const games = [0, 0, 0, 0, 0.5, 0.5, 0.5, 1, 1, 1].map((score) => game(0, 1, score));
    const expected = finish(expectedScores({ ...PRESETS.pauli, k: [{ k }] }, games, pair(0.7, 0.55), 10));
    const errors = finish(errorsOf(games, expected, { from: 0, to: 10 }));
    expect([errors.absolute, 10 * errors.brier]).toEqual(near([absolute, squared], 3));
  });

  test.each(published.pauliStep)('$id', ({ a, b, score, factorA, factorB, exact }) => {
    const rule = { ...PRESETS.pauli, k: [{ k: factorA, gamesBelow: 10 }, { k: factorB }] };
    const { white, black } = replay(rule, [game(0, 1, score)], pair(a, b)).rated(0);
    expect([white.after / 100, black.after / 100]).toEqual(near(exact.clamped, 8));
  });
});
