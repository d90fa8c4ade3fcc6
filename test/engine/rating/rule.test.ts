import { describe, expect, test } from 'vitest';
import { inflation } from '../../../src/engine/analysis/inflation.js';
import { BEGINNING, DAY } from '../../../src/engine/game.js';
import { PRESETS } from '../../../src/engine/rating/presets.js';
import { faultsIn, ruleSchema } from '../../../src/engine/rating/rule.js';
import { finish } from '../../../src/engine/work.js';
import { describeRuleFault } from '../../../src/ladder/rules/faults.js';
import { inEnglish } from '../../../src/text/render.js';
import { game, JANUARY, LATER, replay, seed } from '../histories.js';

const ratingsAt = (history, time) => [...history.at(time).players()].map(([, { rating }]) => rating);

describe('a rule', () => {
  test.each(Object.values(PRESETS))('$name is valid and survives JSON', (rule) => {
    expect(ruleSchema.parse(JSON.parse(JSON.stringify(rule)))).toEqual(rule);
  });

  test.each([
    ['club', { k: [{ k: 0 }] }, 'K must be a number from 1 to 800'],
    ['club', { k: [{ k: 40, gamesBelow: 10 }] }, 'so that everyone has a K'],
    ['club', { k: [{ k: 40, gamesBelow: 30 }, { k: 80, gamesBelow: 10 }, { k: 20 }] }, 'step 2 would never apply'],
    ['club', { k: [{ k: Infinity }] }, 'K must be a number from 1 to 800'],
    ['club', { provisionalGames: 2.5 }, 'must be a whole number'],
    ['club', { k: Array(13).fill({ k: 20 }) }, 'at most 12 steps'],
    ['club', { floor: 1600 }, 'cannot be above the start rating'],
    ['club', { lprCap: 20 }, 'needs a rating period'],
    ['club', { timeZone: 'Mars/Olympus' }, 'time zone'],
    ['pauli', { start: 1500 }, 'between 1% and 99%'],
    ['pauli', { ceiling: null }, 'run off the scale'],
  ])('%s with %j is refused with the reason', (name, change, reason) => {
    const [fault] = faultsIn(ruleSchema.safeParse({ ...PRESETS[name], ...change }).error);
    expect(inEnglish(describeRuleFault(fault))).toContain(reason);
  });
});

describe('the club rule', () => {
  test('moves two newcomers to 1538 and 1462 when White wins, and by 40 on neutral ground', () => {
    expect(ratingsAt(replay(PRESETS.club, [game(0, 1, 1)]), LATER).map(Math.round)).toEqual([1538, 1462]);
    expect(ratingsAt(replay(PRESETS.club, [game(0, 1, 1, JANUARY, true)]), LATER)).toEqual([1540, 1460]);
  });

  test('has K 80 for 10 provisional games, 40 up to game 30, then 24', () => {
    const history = replay(PRESETS.club, Array(31).fill(game(0, 1, 0.5)));
    const sides = [9, 10, 29, 30].map((index) => history.rated(index).white);
    expect(sides.map(({ k }) => k)).toEqual([80, 40, 40, 24]);
    expect(sides.map(({ provisional }) => provisional)).toEqual([true, false, false, false]);
  });
});

describe('a rating period', () => {
  const rule = { ...PRESETS.classic, period: 'month', timeZone: 'Europe/Amsterdam' };

  test('keeps the change pending until midnight in the club’s time zone', () => {
    const [history, midnight] = [replay(rule, [game(0, 1, 1), game(0, 1, 1)]), Date.parse('2026-01-31T23:00Z')];
    expect(history.at(midnight - 1).player(0)).toMatchObject({ rating: 1500, pending: 25 });
    expect(history.at(midnight).player(0)).toMatchObject({ rating: 1525, pending: 0 });
    expect(history.rated(0).periodEndsAt).toBe(midnight);
  });

  test('ends early at a reset, before the carry', () => {
    const history = replay(
      rule,
      [game(0, 1, 1)],
      [{ type: 'reset', at: JANUARY + DAY, carry: 'soft', recentre: false }],
    );
    expect(ratingsAt(history, JANUARY + DAY)).toEqual([1506.25, 1493.75]);
  });
});

describe('a turn', () => {
  const seeds = [seed(0, 1900, 40), seed(1, 1700, 40)];

  test('to percentages keeps every expected score', () => {
    const history = replay(PRESETS.classic, [], [...seeds, { type: 'rule', at: JANUARY, rule: PRESETS.pauli }]);
    expect(history.at(JANUARY).rating(0)).toBeCloseTo(1000 / 11);
    expect(history.at(JANUARY).expected(0, 1, true)).toBeCloseTo(history.at(JANUARY - 1).expected(0, 1, true), 12);
  });

  test('reads a seed in the scale that it was given in', () => {
    const history = replay(PRESETS.pauli, [], [seed(0, 1900, 0, { under: PRESETS.club })]);
    expect(history.at(LATER).rating(0)).toBeCloseTo(1000 / 11);
  });

  test('that re-centres moves everyone alike, until the active mean is the start rating', () => {
    const reset = { type: 'reset', at: JANUARY + DAY, carry: 'keep', recentre: true };
    const history = replay(PRESETS.classic, [game(0, 1, 0.5)], [...seeds, seed(2, 2400), reset]);
    expect(ratingsAt(history, LATER)).toEqual(
      ratingsAt(history, JANUARY).map((rating) => expect.closeTo(rating - 300)),
    );
  });

  test('starts K again only with a fresh reset', () => {
    const after = (carry) =>
      replay(PRESETS.club, [], [...seeds, { type: 'reset', at: JANUARY, carry, recentre: false }])
        .at(LATER)
        .player(0);
    expect(['keep', 'soft', 'fresh'].map(after)).toMatchObject([
      { rating: 1900, experience: 40 },
      { rating: 1700, experience: 40 },
      { rating: 1500, experience: 0 },
    ]);
  });
});

describe('inflation', () => {
  const partsOf = (history, from, to) =>
    Object.fromEntries(
      Object.entries(finish(inflation(history, from, to, 10 * DAY)).parts).filter(([, part]) => Math.abs(part) > 1e-9),
    );

  test('names unequal K when a newcomer beats a veteran', () => {
    const history = replay(PRESETS.club, [game(0, 1, 1, JANUARY, true)], [seed(1, 1500)]);
    expect(partsOf(history, BEGINNING, JANUARY + DAY)).toEqual({ unequalK: (40 - 12) / 2 });
  });

  test('names seeds and the floor', () => {
    const history = replay({ ...PRESETS.classic, floor: 1400 }, [game(0, 1, 1)], [seed(0, 1400), seed(1, 1400)]);
    expect(partsOf(history, BEGINNING, JANUARY + DAY)).toEqual({ seeds: -100, floors: 7.5 / 2 });
  });

  test('names a loser who leaves and a strong player who arrives', () => {
    const draws = [5, 10, 15].map((days) => game(0, 2, 0.5, JANUARY + days * DAY));
    const history = replay(PRESETS.classic, [game(0, 1, 1), ...draws], [seed(2, 1512.5, 0)]);
    // 1512.5 and 1487.5 are joined by 1512.5, and then 1487.5 leaves.
    const { same, arrivals, departures } = finish(inflation(history, JANUARY + DAY, JANUARY + 16 * DAY, 10 * DAY));
    expect(same).toEqual({ players: 2, before: 1512.5, after: 1512.5 });
    expect([arrivals.effect, departures.effect]).toEqual([expect.closeTo(12.5 / 3), expect.closeTo(25 / 3)]);
  });
});
