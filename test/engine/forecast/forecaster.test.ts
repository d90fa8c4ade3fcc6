import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Forecaster } from '../../../src/engine/forecast/forecaster.js';
import { meanScore } from '../../../src/engine/forecast/odds.js';
import { Track } from '../../../src/engine/forecast/track.js';
import { BEGINNING, DAY } from '../../../src/engine/game.js';
import { PRESETS } from '../../../src/engine/rating/presets.js';
import { finish } from '../../../src/engine/work.js';
import { evenly, game, START, simulate } from './simulated.js';

function after(games, forecaster = new Forecaster()) {
  for (const each of games) forecaster.learn(each);
  const now = games.at(-1)?.at ?? START;
  return {
    forecaster,
    ask: (white, black, neutral = true, at = now) => forecaster.forecast(white, black, neutral, at),
  };
}

const pastOf = (games, turns = []) => ({ games, turns, ruleAt: () => PRESETS.club });

test.each([8, 150])(
  'among %i players, it learns the odds it forecast, and neither asking nor a clone disturbs it',
  (players) => {
    const [asked, left] = [new Forecaster(), new Forecaster()];
    for (const [index, each] of simulate({
      strengths: evenly(players, 5),
      games: 300,
      drawRate: () => 0.3,
    }).entries()) {
      if (index % 20 === 0) asked.clone().learn({ ...each, black: 500 });
      asked.forecast(999, { strength: 100, doubt: 50 }, false, each.at);
      const { odds } = asked.forecast(each.white, each.black, false, each.at);
      expect([asked.learn(each), left.learn(each)]).toEqual([odds, odds]);
    }
  },
);

test.each([12, 120])('among %i players, it comes close to the true odds', (players) => {
  const forecaster = new Forecaster();
  const games = simulate({ strengths: evenly(players, 800 / players), games: 40 * players, drawRate: () => 0.25 });
  const errors = games.map((each) => Math.abs(meanScore(forecaster.learn(each)) - each.truth)).slice(-10 * players);
  // With 70 games each, the luck of the results alone leaves an error of about this size.
  expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(0.06);
});

test('the first game is even, but for a small edge to whoever moves first', () => {
  const score = (firstMove, neutral) => meanScore(new Forecaster(firstMove).forecast(0, 1, neutral, START).odds);
  expect(score('white', true)).toBeCloseTo(0.5, 9);
  expect(score('white', false)).toBeCloseTo(0.52, 1);
  expect(score('black', false)).toBeCloseTo(1 - score('white', false), 9);
});

test.each([100, -100])('it learns a first-move edge of %i points', (edge) => {
  const { ask } = after(simulate({ strengths: evenly(6, 0), games: 1500, edge }));
  const white = (meanScore(ask(0, 1, false).odds) + meanScore(ask(1, 0, false).odds)) / 2;
  expect(Math.abs(white - 1 / (1 + 10 ** (-edge / 400)))).toBeLessThan(0.04);
});

test('it learns who draws, and follows when the club stops drawing', () => {
  const drawRate = (white, black, index) => (index >= 1000 ? 0.02 : Math.min(white, black) === 0 ? 0.6 : 0.15);
  const games = simulate({ strengths: evenly(8, 0), games: 2500, drawRate });
  const { ask, forecaster } = after(games.slice(0, 1000));
  expect(ask(0, 1).odds.draw).toBeGreaterThan(0.45);
  expect(ask(2, 1).odds.draw).toBeLessThan(0.22);
  expect(after(games.slice(1000), forecaster).ask(0, 1).odds.draw).toBeLessThan(0.07);
});

test('it stops expecting draws in a game without them', () => {
  expect(after(simulate({ strengths: evenly(6, 50), games: 40 })).ask(0, 1).odds.draw).toBeLessThan(0.005);
});

test('doubt shrinks with games and grows with absence', () => {
  const games = simulate({ strengths: evenly(4, 50), games: 200 });
  const { ask } = after(games);
  expect(ask(0, 1).doubt).toBeLessThan(ask(0, 9).doubt / 2);
  expect(ask(0, 1, true, START + 3000 * DAY).doubt).toBeGreaterThan(1.5 * ask(0, 1).doubt);
});

test.each([4, 120])('among %i players, beating someone who later proves strong counts for more', (players) => {
  const crowd = Array.from({ length: players }, (_, at) => game(10 + at, 10 + ((at + 1) % players), at % 2));
  const scoreIfVictim = (score) => {
    const later = Array.from({ length: 12 }, (_, at) => game(1, 10 + (at % players), score));
    return meanScore(after([...crowd, game(0, 1, 1), ...later]).ask(0, 9).odds);
  };
  expect(scoreIfVictim(1)).toBeGreaterThan(scoreIfVictim(0) + 0.05);
});

test('seeded ratings give about the odds that Elo would, until the games say otherwise', () => {
  const { forecaster, ask } = after([]);
  forecaster.seed(0, 500, START);
  forecaster.seed(1, 300, START);
  expect(meanScore(ask(0, 1).odds)).toBeGreaterThan(0.65);
  expect(meanScore(ask(0, 1).odds)).toBeLessThan(0.76);
  after(Array(10).fill(game(0, 1, 0)), forecaster);
  expect(meanScore(ask(0, 1).odds)).toBeLessThan(0.4);
});

test('a seed for someone who has played moves their strength', () => {
  const { forecaster, ask } = after([game(0, 1, 1), game(0, 1, 0)]);
  const before = meanScore(ask(0, 1).odds);
  forecaster.seed(0, 500, START);
  expect(meanScore(ask(0, 1).odds)).toBeGreaterThan(before + 0.1);
});

test.each([
  ['one player always wins', (at) => game(0, 1, 1, at)],
  ['every game is drawn', (at) => game(at % 3, (at + 1) % 3, 0.5)],
  ['each newcomer beats the last', (at) => game(at + 1, at, 1)],
  ['years pass between games', (at) => game(at % 5, (at + 1) % 5, Number(at % 50 < 25), 1000 * at)],
])('the odds stay probabilities when %s', (_, gameAt) => {
  const forecaster = new Forecaster();
  const given = Array.from({ length: 2600 }, (_, at) => forecaster.learn(gameAt(at)));
  const isSound = ({ win, draw, loss }) => Math.min(win, draw, loss) > 0 && Math.abs(win + draw + loss - 1) < 1e-9;
  expect(given.findIndex((odds) => !isSound(odds))).toBe(-1);
});

test('after any corrections and seeds, a track equals one that started afresh', () => {
  const all = simulate({ strengths: evenly(6, 60), games: 300, drawRate: () => 0.2 });
  const edit = fc.tuple(fc.constantFrom('void', 'flip', 'cut', 'seed', 'unseed'), fc.nat(299));
  fc.assert(
    fc.property(fc.array(edit, { minLength: 2, maxLength: 4 }), (edits) => {
      let [games, turns] = [all, []];
      const track = new Track();
      finish(track.follow(pastOf(games)));
      for (const [kind, back] of edits) {
        const at = Math.max(0, games.length - 1 - back);
        if (kind === 'void') games = games.toSpliced(at, 1);
        if (kind === 'flip')
          games = games.map((each, index) => (index === at ? { ...each, score: 1 - each.score } : each));
        if (kind === 'cut') games = games.slice(0, at + 1);
        if (kind === 'unseed') turns = turns.slice(1);
        const seed = { type: 'seed', at: back % 3 ? all[299 - back].at : BEGINNING, player: back % 6, rating: 1800 };
        if (kind === 'seed') turns = [...turns, seed].sort((a, b) => a.at - b.at);
        finish(track.follow(pastOf(games, turns)));
      }
      const fresh = new Track();
      finish(fresh.follow(pastOf(games, turns)));
      const view = (each) => [games.map((_, at) => each.oddsBefore(at)), each.forecaster.forecast(0, 1, false, START)];
      expect(view(track)).toEqual(view(fresh));
    }),
    { seed: 3, numRuns: 15 },
  );
});

test('a new game costs one game, and a recent correction a few hundred at most', () => {
  const games = simulate({ strengths: evenly(6, 60), games: 1500 });
  const [track, past] = [new Track(), pastOf(games)];
  finish(track.follow(past));
  const learn = vi.spyOn(Forecaster.prototype, 'learn');
  games.push(game(0, 1, 1, 400));
  finish(track.follow(past));
  expect(learn).toHaveBeenCalledTimes(1);
  finish(track.follow(pastOf(games.toSpliced(-20, 1))));
  expect(learn.mock.calls.length).toBeLessThan(300);
  learn.mockRestore();
});
