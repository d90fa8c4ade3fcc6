import { describe, expect, test } from 'vitest';
import { relativeRatings } from '../../../src/engine/analysis/relative.js';
import { reliability, sigmas } from '../../../src/engine/analysis/reliability.js';
import { BEGINNING } from '../../../src/engine/game.js';
import { randomFrom } from '../../../src/engine/random.js';
import { PRESETS } from '../../../src/engine/rating/presets.js';
import { finish } from '../../../src/engine/work.js';
import { game, JANUARY, LATER, replay, seed, simulate } from '../histories.js';

const solved = (games, rule = PRESETS.classic) => finish(relativeRatings(games, rule));
const results = (white, black, ...scores) => scores.map((score) => game(white, black, score, JANUARY, true));
const STRENGTHS = Array.from({ length: 21 }, (_, player) => 1200 + 30 * player);

describe('relative ratings', () => {
  test('put 3 to 1 exactly 400 log 3 apart', () => {
    const [first, second] = solved(results(0, 1, 1, 1, 1, 0)).players;
    expect([first.rating, second.rating]).toEqual([expect.closeTo(1595.42425, 4), expect.closeTo(1404.57575, 4)]);
  });

  test('add a draw against the start rating only in a group that has no finite solution', () => {
    const { players, groups } = solved([...results(0, 1, 1, 1, 1), ...results(2, 3, 1, 1, 1, 0)]);
    expect(groups.map(({ anchored }) => anchored)).toEqual([true, false]);
    expect(players.map(({ rating }) => rating.toFixed(3))).toEqual(['1703.367', '1296.633', '1595.424', '1404.576']);
  });

  test('take the first-move edge off whoever always had White', () => {
    const [first, second] = solved([game(0, 1, 1), game(0, 1, 0)], PRESETS.club).players;
    expect([first.player, first.rating - second.rating]).toEqual([1, expect.closeTo(20, 6)]);
  });

  test('measure the first move from the games, under a rule that gives it nothing', () => {
    // All are equal, but player 0 turns down every game with Black.
    const games = simulate(Array(6).fill(1500), 12_000, randomFrom(1), 100).filter(({ black }) => black !== 0);
    const { players, edge } = solved(games);
    expect(Math.abs(edge - 100)).toBeLessThan(10);
    expect(Math.max(...players.map(({ rating }) => Math.abs(rating - 1500)))).toBeLessThan(20);
    const rating = Object.fromEntries(players.map((each) => [each.player, each.rating]));
    const surprise = games
      .filter(({ white }) => white === 0)
      .reduce((sum, { black, score }) => sum + score - 1 / (1 + 10 ** ((rating[black] - rating[0] - edge) / 400)), 0);
    expect(surprise).toBeCloseTo(0, 6);
  });

  test('are percentages under Pauli’s rule', () => {
    const { players } = solved(results(0, 1, 1, 1, 1, 1, 0), PRESETS.pauli);
    expect(players.map(({ rating }) => rating)).toEqual([expect.closeTo(200 / 3), expect.closeTo(100 / 3)]);
  });

  test('solve a long chain in which each player met only their neighbours', () => {
    const { players } = solved(Array.from({ length: 300 }, (_, player) => results(player, player + 1, 1, 0.5)).flat());
    expect(players[0].rating - players[300].rating).toBeCloseTo(300 * 400 * Math.log10(3), 2);
  });

  test('have margins that hold the true strength about 95 times in 100', () => {
    const random = randomFrom(7);
    const hits = Array.from({ length: 50 }, () => solved(simulate(STRENGTHS, 600, random))).flatMap((relative) =>
      relative.players.map((each) => {
        const [low, high] = finish(relative.range(each));
        return low < STRENGTHS[each.player] && STRENGTHS[each.player] < high;
      }),
    );
    expect(hits.filter(Boolean).length / hits.length).toBeGreaterThan(0.925);
    expect(hits.filter(Boolean).length / hits.length).toBeLessThan(0.975);
  });

  test('of no games are empty', () => {
    expect(solved([])).toMatchObject({ players: [], groups: [] });
  });
});

describe('reliability', () => {
  const frozen = { ...PRESETS.classic, k: [{ k: 0 }] };
  const tested = (ratings, games) =>
    finish(
      reliability(
        replay(
          frozen,
          games,
          ratings.map((rating, player) => seed(player, rating)),
        ),
        BEGINNING,
        LATER,
      ),
    );
  const games = simulate(STRENGTHS, 4000, randomFrom(3));

  test('allows for draws: true ratings miss by one standard deviation on average', () => {
    const random = randomFrom(4);
    const misses = Array.from({ length: 40 }, () => tested(STRENGTHS, simulate(STRENGTHS, 500, random)).players).flat();
    expect(misses.reduce((sum, check) => sum + sigmas(check) ** 2, 0) / misses.length).toBeCloseTo(1, 0.7);
  });

  test('tells true ratings from stretched, squeezed and misplaced ones', () => {
    const stretched = (factor) => STRENGTHS.map((strength) => 1500 + factor * (strength - 1500));
    const misplaced = tested(STRENGTHS.with(10, 1350), games);
    expect([1, 1.5, 0.6].map((factor) => tested(stretched(factor), games).verdict)).toEqual([
      'sound',
      'gaps-too-wide',
      'gaps-too-narrow',
    ]);
    expect([misplaced.verdict, misplaced.players[0].player]).toEqual(['players-misplaced', 10]);
    expect(tested(STRENGTHS, games.slice(0, 29)).verdict).toBe('too-few');
  });

  test('finds what the first move is worth, within its margin', () => {
    const { firstMove, verdict } = tested(STRENGTHS, simulate(STRENGTHS, 4000, randomFrom(5), 50));
    const { edge, margin } = firstMove;
    expect(verdict).toBe('edge-misjudged');
    expect(Math.abs(edge - 50)).toBeLessThan(margin);
    expect(margin).toBeLessThan(15);
  });
});
