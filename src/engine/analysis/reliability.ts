import type { Game } from '../game.js';
import { pairKey } from '../game.js';
import { expectedScore, type SmoothCurve, slope, smooth } from '../rating/curves.js';
import { judgeRoundRobin, type RoundRobin } from '../rating/elo-by-hand.js';
import type { History } from '../rating/history.js';
import type { Ratings } from '../rating/ratings.js';
import { toPoints } from '../rating/scale.js';
import type { Work } from '../work.js';
import { inBatches } from '../work.js';
import { lpr } from './lpr.js';
import { SIGMAS_95, shareLeftByDraws } from './luck.js';

/** Scores against expectation, over some games. */
export interface Check {
  games: number;
  score: number;
  expected: number;
  /** The variance that luck alone gives the score, allowing for draws. */
  variance: number;
}

export interface PlayerCheck extends Check {
  readonly player: number;
  /** In points, before the first of these games. */
  readonly rating: number;
}

export type Verdict =
  'too-few' | 'sound' | 'edge-misjudged' | 'gaps-too-wide' | 'gaps-too-narrow' | 'players-misplaced';

export interface Reliability {
  readonly games: number;
  readonly draws: number;
  /** Games with a provisional player, which say little about the rule. They count only while the rest are too few. */
  readonly leftOut: number;
  /** Those with enough games to test, from the most underrated to the most overrated. */
  readonly players: PlayerCheck[];
  /** The favourite's side of every game that had one, and the same by gap, from `from` points up to `to`. */
  readonly favourites: Check;
  readonly bands: (Check & { readonly from: number; readonly to: number | undefined })[];
  /** What the first move was really worth, in points, with its 95% margin. Null if it cannot be told. */
  readonly firstMove: { games: number; score: number; edge: number; margin: number } | null;
  /** Elo's shortcut, if these games were an all-play-all. */
  readonly roundRobin: RoundRobin | null;
  readonly verdict: Verdict;
}

const BANDS = [0, 50, 100, 200, 300];
export const FEWEST_GAMES = 30;
const FEWEST_GAMES_A_PLAYER = 5;
/** Anything larger is no tournament. */
const MOST_IN_ROUND_ROBIN = 40;
const MOST_CYCLES = 8;
/** A long history makes any miss significant, but nobody would notice one below two points in a hundred games. */
const NOTICEABLE_MISS = 0.02;

/** How many standard deviations a score lies above its expectation. */
export const sigmas = ({ score, expected, variance }: Check): number =>
  // FIDE's table can expect a clean 100%, which leaves no variance.
  (score - expected) / Math.sqrt(Math.max(variance, 0.01));

const blank = (): Check => ({ games: 0, score: 0, expected: 0, variance: 0 });

function add(check: Check, score: number, expected: number): void {
  check.games++;
  check.score += score;
  check.expected += expected;
  check.variance += expected * (1 - expected);
}

/** By how much a game's score was off, if that is both beyond luck and noticeable; else 0. */
function clearMiss(check: Check): number {
  const miss = (check.score - check.expected) / check.games;
  return Math.abs(sigmas(check)) > 2 && Math.abs(miss) > NOTICEABLE_MISS ? miss : 0;
}

function verdictOn(favourites: Check, white: Check, players: Check[]): Verdict {
  const miss = clearMiss(favourites);
  if (Math.abs(clearMiss(white)) > Math.abs(miss)) return 'edge-misjudged';
  if (miss !== 0) return miss > 0 ? 'gaps-too-narrow' : 'gaps-too-wide';
  // Wilson and Hilferty's normal form of the chi-squared test, at the 1% level.
  const meanSquare = players.reduce((sum, player) => sum + sigmas(player) ** 2, 0) / players.length;
  const spread = 2 / (9 * players.length);
  return Math.cbrt(meanSquare) > 1 - spread + 2.33 * Math.sqrt(spread) ? 'players-misplaced' : 'sound';
}

/** The edge at which White's score is just as expected: White's LPR against Black's leads. */
function* firstMove(curve: SmoothCurve, leads: number[], white: Check): Work<Reliability['firstMove']> {
  const { games, score, variance } = white;
  if (games < FEWEST_GAMES || score === 0 || score === games) return null;
  const edge = yield* lpr(curve, leads, score, 0);
  let rise = 0;
  yield* inBatches(games, (from, to) => {
    for (let game = from; game < to; game++) rise += slope(curve, edge - leads[game]!);
  });
  return { games, score, edge, margin: (SIGMAS_95 * Math.sqrt(variance)) / rise };
}

/** How often everyone met everyone else; 0 unless that is the same for all pairs. */
function cyclesOf(games: readonly Game[], players: number): number {
  const cycles = games.length / ((players * (players - 1)) / 2);
  if (!Number.isInteger(cycles) || cycles > MOST_CYCLES || players > MOST_IN_ROUND_ROBIN) return 0;
  const meetings = new Map<string, number>();
  for (const pair of games.map(pairKey)) meetings.set(pair, (meetings.get(pair) ?? 0) + 1);
  return [...meetings.values()].every((times) => times === cycles) ? cycles : 0;
}

function* examine<G extends Game>(
  history: History<G>,
  from: number,
  to: number,
  counts: (game: G, before: Ratings) => boolean,
): Work<Omit<Reliability, 'leftOut'>> {
  const rule = history.ruleAt(to - 1);
  const curve = smooth(rule.curve);
  const favourites = blank();
  const white = blank();
  const bands = BANDS.map((from, index) => ({ ...blank(), from, to: BANDS[index + 1] }));
  const checks = new Map<number, PlayerCheck>();
  const checkOf = (player: number, before: Ratings): Check => {
    if (!checks.has(player)) {
      const rating = toPoints(before.rule, before.rating(player));
      checks.set(player, { player, rating, games: 0, score: 0, expected: 0, variance: 0 });
    }
    return checks.get(player)!;
  };
  const games: G[] = [];
  const blackLeads: number[] = [];
  let draws = 0;
  let drawless = 0;
  yield* history.walk(history.indexAt(from), history.indexAt(to), (game, before) => {
    if (!counts(game, before)) return;
    games.push(game);
    const gap = before.gap(game.white, game.black, game.neutral);
    const expected = before.expected(game.white, game.black, game.neutral);
    add(checkOf(game.white, before), game.score, expected);
    add(checkOf(game.black, before), 1 - game.score, 1 - expected);
    drawless += expected * (1 - expected);
    if (gap !== 0) {
      const favouriteScored = gap > 0 ? game.score : 1 - game.score;
      const favouriteExpected = gap > 0 ? expected : 1 - expected;
      const band = bands.findLast(({ from }) => Math.abs(gap) >= from)!;
      add(favourites, favouriteScored, favouriteExpected);
      add(band, favouriteScored, favouriteExpected);
    }
    if (game.score === 0.5) draws++;
    if (game.neutral) return;
    blackLeads.push(before.rule.edge - gap);
    add(white, game.score, expectedScore(curve, gap));
  });
  const share = shareLeftByDraws(draws, drawless);
  for (const check of [favourites, white, ...bands, ...checks.values()]) check.variance *= share;
  const players = [...checks.values()].filter(({ games }) => games >= FEWEST_GAMES_A_PLAYER);
  const cycles = cyclesOf(games, checks.size);
  return {
    games: games.length,
    draws,
    players: players.sort((one, other) => sigmas(other) - sigmas(one)),
    favourites,
    bands: bands.filter(({ games }) => games > 0),
    firstMove: yield* firstMove(curve, blackLeads, white),
    roundRobin: cycles > 0 ? judgeRoundRobin(rule.curve, [...checks.values()], cycles) : null,
    verdict: games.length < FEWEST_GAMES ? 'too-few' : verdictOn(favourites, white, players),
  };
}

/** Elo's test, game by game: did the ratings before each game foretell the scores as well as luck allows? */
export function* reliability<G extends Game>(
  history: History<G>,
  from: number,
  to: number,
  only: (game: G) => boolean = () => true,
): Work<Reliability> {
  let leftOut = 0;
  const established = yield* examine(history, from, to, (game, before) => {
    if (!only(game)) return false;
    const isProvisional = before.isProvisional(game.white) || before.isProvisional(game.black);
    if (isProvisional) leftOut++;
    return !isProvisional;
  });
  if (established.games >= FEWEST_GAMES) return { ...established, leftOut };
  return { ...(yield* examine(history, from, to, only)), leftOut: 0 };
}
