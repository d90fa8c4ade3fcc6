import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { inflation } from '../../src/engine/analysis/inflation.js';
import { performances } from '../../src/engine/analysis/performance.js';
import { BEGINNING, DAY } from '../../src/engine/game.js';
import { randomFrom } from '../../src/engine/random.js';
import { PRESETS } from '../../src/engine/rating/presets.js';
import { finish } from '../../src/engine/work.js';
import { game, JANUARY, LATER, replay, seed, simulate } from './histories.js';

const IDLE = 20 * DAY;
const holds = (numRuns, ...args) => fc.assert(fc.property(...args), { seed: 1978, numRuns });
const sum = (values) => values.reduce((total, value) => total + value, 0);
const byTime = (things) => things.toSorted((one, other) => one.at - other.at);

const times = fc.integer({ min: 0, max: 300 }).map((day) => JANUARY + day * DAY);
const players = fc.nat(7);
const gameLists = fc
  .array(fc.tuple(players, fc.integer({ min: 1, max: 7 }), fc.constantFrom(0, 0.5, 1), times, fc.boolean()), {
    minLength: 1,
    maxLength: 200,
    size: 'max',
  })
  .map((rows) => byTime(rows.map(([white, step, ...rest]) => game(white, (white + step) % 8, ...rest))));
const resets = fc.record({
  type: fc.constant('reset'),
  at: times,
  carry: fc.constantFrom('keep', 'soft', 'fresh'),
  recentre: fc.boolean(),
});
const seeds = fc
  .tuple(players, fc.integer({ min: 800, max: 2800 }), fc.nat(120), times)
  .map(([player, rating, games, at]) => seed(player, rating, games, { at, under: PRESETS.club }));
const ruleChanges = fc.record({
  type: fc.constant('rule'),
  at: times,
  rule: fc.constantFrom(...Object.values(PRESETS)),
});
const turnLists = fc.array(fc.oneof(resets, seeds, seeds, ruleChanges), { maxLength: 5 }).map(byTime);

const table = (ratings) =>
  [...ratings.players()].map(([player, { rating, pending, experience, wins, peak }]) => [
    player,
    rating,
    pending,
    experience,
    wins,
    peak,
  ]);

/** As of the millisecond before. A gap between games counts for half the idle time at most. */
function meanOfActive(history, time) {
  let reached = time - 1;
  const games = history.games.filter(({ at }) => at < time);
  if (!games.length || reached - games.at(-1).at >= IDLE) return null;
  const active = new Set();
  let idle = 1;
  for (const { at, white, black } of games.toReversed()) {
    idle += Math.min(IDLE / 2, reached - at);
    reached = at;
    if (idle < IDLE) active.add(white).add(black);
  }
  const ratings = history.before(time);
  return sum([...active].map((player) => ratings.rating(player))) / active.size;
}

describe.each(Object.values(PRESETS))('under $name', (rule) => {
  test('the parts of inflation add up to the change in the active players’ mean', () => {
    holds(40, gameLists, turnLists, times, times, (games, turns, one, other) => {
      const [history, to] = [replay(rule, games, turns), Math.max(one, other)];
      const found = finish(inflation(history, Math.min(one, other), to, IDLE));
      const { from, same, parts, table, arrivals, departures } = found;
      // Across a break, the last table stands in for the empty one.
      expect(table.before).toBeCloseTo(meanOfActive(history, from) ?? table.before, 8);
      expect(table.after).toBeCloseTo(meanOfActive(history, to) ?? table.after, 8);
      expect(sum(Object.values(parts))).toBeCloseTo(same.after - same.before, 8);
      const explained = same.after - same.before + arrivals.effect + departures.effect;
      expect(explained).toBeCloseTo(table.after - table.before, 8);
      if (!departures.players) expect(departures.effect).toBeCloseTo(0, 8);
    });
  });

  test('unequal K is exactly what the games’ K × surprise left over', () => {
    holds(10, gameLists, fc.array(resets, { maxLength: 2 }).map(byTime), (games, turns) => {
      const history = replay(rule, games, turns);
      const sides = games.map((_, index) => history.rated(index)).flatMap(({ white, black }) => [white, black]);
      const made = sides
        .filter((side) => side.settlement.method === 'k')
        .map((side) => side.k * (side.score - side.expected));
      const { parts, same } = finish(inflation(history, BEGINNING, LATER, Infinity));
      expect(parts.unequalK * same.players).toBeCloseTo(sum(made), 6);
    });
  });

  test('voiding a game equals never having played it', () => {
    const games = simulate([1200, 1350, 1500, 1500, 1600, 1900], 5000, randomFrom(1));
    holds(6, fc.nat(games.length - 1), turnLists, (voided, turns) => {
      const rest = games.toSpliced(voided, 1);
      const neverPlayed = replay(rule, [], turns);
      for (const each of rest) neverPlayed.append(each);
      const corrected = replay(rule, rest, turns, replay(rule, games, turns));
      for (const time of [games[voided].at, games.at(-1).at, LATER]) {
        expect(table(corrected.at(time))).toEqual(table(neverPlayed.at(time)));
      }
    });
  });

  test('a late or withdrawn turn gives what a replay from the start gives', () => {
    const games = simulate([1300, 1500, 1700], 5000, randomFrom(2));
    holds(6, turnLists, turnLists, (kept, added) => {
      const all = byTime([...kept, ...added]);
      const [without, withAll] = [replay(rule, games, kept), replay(rule, games, all)];
      expect(table(replay(rule, games, all, without).at(LATER))).toEqual(table(withAll.at(LATER)));
      expect(table(replay(rule, games, kept, withAll).at(LATER))).toEqual(table(without.at(LATER)));
    });
  });

  test('the stakes are what the game then brings, and asking disturbs nothing', () => {
    holds(8, gameLists, turnLists, (games, turns) => {
      const history = replay(rule, [], turns);
      for (const [index, next] of games.entries()) {
        history.at(LATER);
        const before = history.at(next.at);
        const [seen, stakes] = [table(before), before.stakes(next.white, next.black, next.neutral)];
        history.append(next);
        const { white, black } = history.rated(index);
        const stake = [stakes.blackWins, stakes.draw, stakes.whiteWins][2 * next.score];
        expect(Math.abs(white.change - stake.white) + Math.abs(black.change - stake.black)).toBeLessThan(1e-9);
        expect(table(before)).toEqual(seen);
      }
      expect(table(history.at(LATER))).toEqual(table(replay(rule, games, turns).at(LATER)));
    });
  });

  test('the gain in a set of games is the sum of their changes', () => {
    holds(8, gameLists, fc.array(resets, { maxLength: 2 }).map(byTime), (games, turns) => {
      const history = replay(rule, games, turns);
      const gains = new Map();
      for (const [index, each] of games.entries()) {
        const rated = history.rated(index);
        for (const side of each.neutral ? ['white', 'black'] : [])
          gains.set(each[side], (gains.get(each[side]) ?? 0) + rated[side].change);
      }
      const found = finish(performances(history, BEGINNING, LATER, (each) => each.neutral));
      expect(found).toHaveLength(gains.size);
      for (const { player, gain } of found) expect(gain).toBeCloseTo(gains.get(player), 6);
    });
  });

  test('once a player has a point, another win never lowers their LPR', () => {
    holds(20, gameLists, fc.integer({ min: 100, max: 2800 }), (games, opponent) => {
      const [player, turns] = [games[0].white, [seed(8, opponent, 50, { under: PRESETS.club })]];
      const of = (list) =>
        finish(performances(replay(rule, list, turns), BEGINNING, LATER)).find((each) => each.player === player);
      const before = of(games);
      fc.pre(before.score > 0);
      expect(of([...games, game(player, 8, 1, games.at(-1).at)]).lpr).toBeGreaterThanOrEqual(before.lpr - 1e-6);
    });
  });
});
