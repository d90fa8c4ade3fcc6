import { readFileSync } from 'node:fs';
import { simulateGames } from '../../src/cli/simulated-games.js';
import { BEGINNING, DAY } from '../../src/engine/game.js';
import { History } from '../../src/engine/rating/history.js';
import { finish } from '../../src/engine/work.js';

export const published = JSON.parse(
  readFileSync(new URL('../fixtures/published-figures.json', import.meta.url), 'utf8'),
);

export const JANUARY = Date.UTC(2026, 0, 5);
export const LATER = JANUARY + 1000 * DAY;

export const game = (white, black, score, at = JANUARY, neutral = false) => ({ at, white, black, score, neutral });
export const seed = (player, rating, games = 1000, more = {}) => ({
  type: 'seed',
  at: BEGINNING,
  player,
  rating,
  games,
  ...more,
});
export const replay = (rule, games, turns = [], earlier = undefined) =>
  finish(History.build(rule, [...games], turns, earlier));

/** Player 0 scores `score` against players 1, 2 …, wins first. Everyone is seeded, except player 0 if `rating` is null. */
export function tournament(rule, rating, opponents, score, games = 1000) {
  const results = opponents.map((_, index) => game(0, index + 1, Math.max(0, Math.min(1, score - index))));
  const seeds = opponents.map((opponent, index) => seed(index + 1, opponent));
  return replay(rule, results, rating === null ? seeds : [seed(0, rating, games), ...seeds]);
}

/** A crosstable gives only points; any games with those totals will do. */
export const gamesOfCrosstable = (points) =>
  points.flatMap((row, one) =>
    row
      .slice(0, one)
      .flatMap((won, other) =>
        [
          ...Array(Math.floor(won)).fill(1),
          ...Array(Math.floor(points[other][one])).fill(0),
          ...(won % 1 ? [0.5] : []),
        ].map((score) => game(one, other, score, JANUARY, true)),
      ),
  );

/** Hourly games between players of fixed strength; a quarter of the games between equals are drawn. */
export function simulate(strengths, count, random, edge = 0) {
  const timeOf = (index) => JANUARY + (index * DAY) / 24;
  return simulateGames({ strengths, games: count, random, edge, drawRate: () => 0.25, timeOf });
}

/** A round robin with these totals: the lowest total left takes half-points from the lowest others. */
export function allPlayAll(scores) {
  const left = scores.map((score, player) => ({ player, score }));
  const games = [];
  while (left.length > 1) {
    const [lowest] = left.sort((one, other) => one.score - other.score).splice(0, 1);
    const taken = new Map(left.map((other) => [other, 0]));
    for (const other of left) other.score -= 1;
    for (; lowest.score > 0; lowest.score -= 0.5) {
      const [giver] = left.filter((other) => taken.get(other) < 1).sort((one, other) => one.score - other.score);
      taken.set(giver, taken.get(giver) + 0.5);
      giver.score += 0.5;
    }
    for (const [other, score] of taken) games.push(game(lowest.player, other.player, score));
  }
  return games;
}
