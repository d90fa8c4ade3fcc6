import { expect, test } from 'vitest';
import { Forecaster } from '../../../src/engine/forecast/forecaster.js';
import { meanScore } from '../../../src/engine/forecast/odds.js';
import { RATINGS_IN_GAMES } from '../../../src/engine/forecast/site-rating.js';
import { siteScores } from '../../../src/engine/forecast/site-scores.js';
import { Track } from '../../../src/engine/forecast/track.js';
import { DAY } from '../../../src/engine/game.js';
import { PRESETS } from '../../../src/engine/rating/presets.js';
import { finish } from '../../../src/engine/work.js';
import { evenly, game, START, simulate } from './simulated.js';

const BLITZ = { site: 'lichess', speed: 'blitz' };
const RAPID = { site: 'chesscom', speed: 'rapid' };
const STRENGTHS = evenly(24, 30);
const GAMES = simulate({ strengths: STRENGTHS, games: 300 });

const rated = (games, scale, ratingOf) =>
  games.map((each) => ({ ...each, ratings: { ...scale, white: ratingOf(each.white), black: ratingOf(each.black) } }));

function after(games) {
  const forecaster = new Forecaster();
  const given = games.map((each) => forecaster.learn(each, each.ratings));
  const now = games.at(-1)?.at ?? START;
  const errors = given.map((odds, index) => Math.abs(meanScore(odds) - games[index].truth));
  return {
    forecaster,
    given,
    error: (from) => errors.slice(from).reduce((sum, error) => sum + error) / (errors.length - from),
    rate: (player, scale, rating, at = now) => forecaster.rate(player, { ...scale, rating }, at),
    score: (white, black) => meanScore(forecaster.forecast(white, black, true, now).odds),
    doubt: (white, black) => forecaster.forecast(white, black, true, now).doubt,
  };
}

/** A club's own Elo, as a sheet lists it beside each game. */
function withOwnElo(games, when) {
  const ratings = [];
  return games.map((each) => {
    const white = ratings[each.white] ?? 1200;
    const black = ratings[each.black] ?? 1200;
    const change = 32 * (each.score - 1 / (1 + 10 ** ((black - white) / 400)));
    ratings[each.white] = white + change;
    ratings[each.black] = black - change;
    return {
      ...each,
      ratings: when === 'before' ? { white, black } : { white: white + change, black: black - change },
    };
  });
}

test("two newcomers get about the score of Elo's table", () => {
  const { rate, score } = after([]);
  rate(0, BLITZ, 2000);
  rate(1, BLITZ, 1800);
  expect(score(0, 1)).toBeGreaterThan(0.68);
  expect(score(0, 1)).toBeLessThan(0.76);
});

test('true ratings halve the error of a young club', () => {
  const { error } = after(rated(GAMES, BLITZ, (player) => 1401 + STRENGTHS[player]));
  expect(error(0)).toBeLessThan(after(GAMES).error(0) / 2);
});

test('it learns that a scale is stretched', () => {
  const games = simulate({ strengths: STRENGTHS, games: 600 });
  const { rate, score } = after(rated(games, BLITZ, (player) => 1001 + 2 * STRENGTHS[player]));
  rate(50, BLITZ, 1900);
  rate(51, BLITZ, 1600);
  // Elo's table gives 0.85 for 300 points, and 0.70 for the 150 that they are worth here.
  expect(score(50, 51)).toBeLessThan(0.77);
  expect(score(50, 51)).toBeGreaterThan(0.63);
});

test('members who are on two sites show how the scales compare', () => {
  const { rate, score } = after([]);
  for (const [player, strength] of STRENGTHS.entries()) {
    rate(player, BLITZ, 1600 + strength);
    rate(player, RAPID, 1550 + strength);
  }
  rate(50, BLITZ, 1900);
  rate(51, RAPID, 1850);
  expect(score(50, 51)).toBeCloseTo(0.5, 1);
});

test('two players are compared on the scale that they share', () => {
  const { rate, score } = after([]);
  rate(0, BLITZ, 1800);
  rate(1, BLITZ, 1800);
  rate(0, RAPID, 2200);
  expect(score(0, 1)).toBeCloseTo(0.5, 6);
});

test('ratings that come late leave known players where they were, and place a newcomer among them', () => {
  const { rate, score } = after(GAMES);
  const before = score(20, 3);
  for (let player = 0; player < 24; player += 2) rate(player, BLITZ, 1800 + STRENGTHS[player]);
  expect(Math.abs(score(20, 3) - before)).toBeLessThan(0.07);
  rate(50, BLITZ, 1800 + STRENGTHS[21]);
  expect(score(50, 3)).toBeGreaterThan(0.8);
  expect(Math.abs(score(50, 21) - 0.5)).toBeLessThan(0.2);
});

test('a provisional or an old rating leaves more doubt, and a provisional one never replaces a firm one', () => {
  const { rate, score, doubt } = after([]);
  for (const player of [0, 1]) rate(player, BLITZ, 1800);
  rate(2, { ...BLITZ, provisional: true }, 1800);
  rate(3, BLITZ, 1800, START - 1000 * DAY);
  expect(doubt(0, 2)).toBeGreaterThan(doubt(0, 1));
  expect(doubt(0, 3)).toBeGreaterThan(doubt(0, 1));
  rate(1, { ...RAPID, provisional: true }, 400);
  rate(1, { ...BLITZ, provisional: true }, 900);
  expect(score(0, 1)).toBeCloseTo(0.5, 6);
});

test("Chess.com's figure forecasts the next game, and not its own", () => {
  const first = { ...game(0, 1, 0.5), ratings: { ...RAPID, white: 2000, black: 1000 } };
  const { given, score } = after([first]);
  expect(given).toEqual(after([game(0, 1, 0.5)]).given);
  expect(score(0, 1)).toBeGreaterThan(0.8);
  expect([...finish(siteScores([first, first], RATINGS_IN_GAMES.ofGame))]).toEqual([NaN, expect.closeTo(0.997, 3)]);
});

test("a sheet's ratings from after each game are found out", () => {
  const games = withOwnElo(GAMES.slice(0, 60), 'after');
  const last = games.at(-1);
  const changed = games.with(-1, { ...last, ratings: { white: 2500, black: 800 } });
  expect(after(changed).given.at(-1)).toEqual(after(games).given.at(-1));
});

test("a sheet's ratings that say nothing are soon ignored", () => {
  const { error } = after(rated(GAMES, {}, (player) => 1001 + ((player * 7) % 24) * 40));
  expect(error(100)).toBeCloseTo(after(GAMES).error(100), 2);
});

test('a track that met accounts and games in any order agrees with a fresh one', () => {
  const all = withOwnElo(GAMES, 'before');
  const past = { games: all.slice(0, 200), turns: [], ruleAt: () => PRESETS.club };
  const account = (player, index) => ({ ...BLITZ, player, rating: 1900 + player, at: all[index].at });
  const source = { ...RATINGS_IN_GAMES, accounts: [] };
  const track = new Track();
  const follow = (each, accounts) => finish(each.follow(past, { ...source, accounts }));
  follow(track, []);
  follow(track, [account(1, 150), account(2, 290)]);
  past.games.push(...all.slice(200, 250));
  follow(track, [account(1, 150), account(2, 290)]);
  const view = (each) => [each.oddsBefore(249), each.forecaster.forecast(1, 2, false, START)];
  for (const accounts of [[account(1, 150), account(2, 290)], [account(2, 290)]]) {
    const fresh = new Track();
    follow(track, accounts);
    follow(fresh, accounts);
    expect(view(track)).toEqual(view(fresh));
  }
});
