// How good the odds have been, beside what plain rating systems would have said of the same games.

import { errorsOf, expectedScores, type Gain, gainOver, type Stretch } from '../analysis/accuracy.js';
import type { Game } from '../game.js';
import { PRESETS } from '../rating/presets.js';
import type { Rule } from '../rating/rule.js';
import type { Turn } from '../rating/turns.js';
import type { Work } from '../work.js';
import { DrawShare } from './draw-share.js';
import { chanceOf, meanScore, type Odds } from './odds.js';
import type { SiteRatingSource } from './site-rating.js';
import { NO_SITE_RATINGS } from './site-rating.js';
import { siteScores } from './site-scores.js';

export const LEAST_GAMES_TO_SCORE = 10;

const PLAIN_ELO: Rule = { ...PRESETS.classic, k: [{ k: 32 }] };
const BANDS = 10;
const GAMES_PER_PAUSE = 4096;

export interface Marks {
  /** Over win, draw and loss. */
  readonly logLoss: number;
  readonly brier: number;
  /** The share of decisive games that the favourite won; undefined if all were drawn. */
  readonly picked: number | undefined;
}

/** Forecasts of about the same chance, and how often they came true. */
export interface Band {
  cases: number;
  promised: number;
  happened: number;
}

export type Peer = 'rating' | 'elo' | 'pauli' | 'site';

export interface Scorecard {
  readonly games: number;
  /** All but the first fifth, in which every system is still getting to know the players. */
  readonly scored: number;
  readonly odds: Marks;
  /** Each with the odds' gain over it. */
  readonly peers: readonly (Marks & { readonly name: Peer; readonly gain: Gain })[];
  readonly wins: readonly Band[];
  readonly draws: readonly Band[];
}

interface Rated<G extends Game> {
  readonly rule: Rule;
  readonly games: readonly G[];
  readonly turns: readonly Turn[];
}

/** `oddsBefore` is asked about every game, in order. */
function* marksOf(
  games: readonly Game[],
  scored: Stretch,
  oddsBefore: (index: number) => Odds,
): Work<Marks & { expected: Float64Array }> {
  const expected = new Float64Array(scored.to);
  let loss = 0;
  let decisive = 0;
  let picked = 0;
  for (let index = 0; index < scored.to; index++) {
    const odds = oddsBefore(index);
    const { score } = games[index]!;
    expected[index] = meanScore(odds);
    if (index % GAMES_PER_PAUSE === 0) yield;
    if (index < scored.from) continue;
    loss -= Math.log(Math.max(1e-6, chanceOf(odds, score)));
    if (score === 0.5) continue;
    decisive++;
    picked += (1 + Math.sign((odds.win - odds.loss) * (score - 0.5))) / 2;
  }
  const { brier } = yield* errorsOf(games, expected, scored);
  return {
    logLoss: loss / (scored.to - scored.from),
    brier,
    picked: decisive ? picked / decisive : undefined,
    expected,
  };
}

function* calibration(
  games: readonly Game[],
  { from, to }: Stretch,
  oddsBefore: (index: number) => Odds,
): Work<Pick<Scorecard, 'wins' | 'draws'>> {
  const blank = (): Band[] => Array.from({ length: BANDS }, () => ({ cases: 0, promised: 0, happened: 0 }));
  const wins = blank();
  const draws = blank();
  const add = (bands: Band[], chance: number, happened: boolean): void => {
    const band = bands[Math.min(BANDS - 1, Math.floor(chance * BANDS))]!;
    band.cases++;
    band.promised += chance;
    band.happened += Number(happened);
  };
  for (let index = from; index < to; index++) {
    const { win, draw, loss } = oddsBefore(index);
    const { score } = games[index]!;
    add(wins, win, score === 1);
    add(wins, loss, score === 0);
    add(draws, draw, score === 0.5);
    if (index % GAMES_PER_PAUSE === 0) yield;
  }
  return { wins, draws };
}

/** Gives how many of the scored games had to take the other system's score. */
function* fillGaps(scores: Float64Array, others: Float64Array, scored: Stretch): Work<number> {
  let missing = 0;
  for (let index = 0; index < scored.to; index++) {
    if (index % GAMES_PER_PAUSE === 0) yield;
    if (!Number.isNaN(scores[index])) continue;
    scores[index] = others[index]!;
    if (index >= scored.from) missing++;
  }
  return missing;
}

/**
 * Plain Elo and Pauli get the seeded ratings too, and are spared the season resets.
 * The site's ratings join them if at least half of the games have them, and the club's rating stands in for the rest.
 */
export function* scorecard<G extends Game>(
  { rule, games, turns }: Rated<G>,
  oddsBefore: (index: number) => Odds,
  siteRatings: SiteRatingSource<G> = NO_SITE_RATINGS,
): Work<Scorecard> {
  const scored = { from: Math.floor(games.length / 5), to: games.length };
  const seeds = turns.filter(({ type }) => type === 'seed');
  const { expected: ours, ...odds } = yield* marksOf(games, scored, oddsBefore);
  const systems = [
    ['rating', rule, turns],
    ['elo', rule.scale === 'points' ? { ...PLAIN_ELO, start: rule.start } : PLAIN_ELO, seeds],
    ['pauli', PRESETS.pauli, seeds],
  ] as const;
  const scoresByPeer = new Map<Peer, Float64Array>();
  for (const [name, itsRule, itsTurns] of systems) {
    scoresByPeer.set(name, yield* expectedScores(itsRule, games, itsTurns, scored.to));
  }
  const bySite = yield* siteScores(games, (game) => siteRatings.ofGame(game));
  const missing = yield* fillGaps(bySite, scoresByPeer.get('rating')!, scored);
  if (missing <= (scored.to - scored.from) / 2) scoresByPeer.set('site', bySite);

  const peers: Scorecard['peers'][number][] = [];
  for (const [name, scores] of scoresByPeer) {
    const share = new DrawShare();
    const { expected, ...marks } = yield* marksOf(games, scored, (at) => share.learn(scores[at]!, games[at]!.score));
    peers.push({ name, ...marks, gain: yield* gainOver(games, ours, expected, scored) });
  }
  const bands = yield* calibration(games, scored, oddsBefore);
  return { games: scored.to, scored: scored.to - scored.from, odds, peers, ...bands };
}
