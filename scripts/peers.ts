// Other rating systems as they come, behind one face, for the scripts that compare the odds with them.
import glicko2 from 'glicko2-lite';
import { predictWin, rate, rating } from 'openskill';
import { rate_1vs1, TrueSkill } from 'ts-trueskill';
import { DrawShare } from '../src/engine/forecast/draw-share.js';
import { Forecaster } from '../src/engine/forecast/forecaster.js';
import { chanceOf, type Odds } from '../src/engine/forecast/odds.js';
import type { GameRatings } from '../src/engine/forecast/site-rating.js';
import type { Game, Score } from '../src/engine/game.js';
import { expectedScore } from '../src/engine/rating/curves.js';

/** Learns a game, and returns the odds that it gave before it. */
export type Learner = (game: Game & { ratings?: GameRatings | undefined }) => Odds;

interface System<Rating> {
  start(): Rating;
  expected(white: Rating, black: Rating): number;
  after(white: Rating, black: Rating, score: Score): Rating[];
}

function learner<Rating>(system: System<Rating>): Learner {
  const ratings: Rating[] = [];
  const draws = new DrawShare();
  return (game) => {
    const white = ratings[game.white] ?? system.start();
    const black = ratings[game.black] ?? system.start();
    [ratings[game.white], ratings[game.black]] = system.after(white, black, game.score) as [Rating, Rating];
    return draws.learn(system.expected(white, black), game.score);
  };
}

const elo: System<number> = {
  start: () => 1500,
  expected: (white, black) => expectedScore('logistic', white - black),
  after(white, black, score) {
    const change = 32 * (score - this.expected(white, black));
    return [white + change, black - change];
  },
};

const glicko: System<ReturnType<typeof glicko2>> = {
  start: () => ({ rating: 1500, rd: 350, vol: 0.06 }),
  expected(white, black) {
    const doubt = (Math.hypot(white.rd, black.rd) * Math.LN10) / 400;
    return expectedScore('logistic', (white.rating - black.rating) / Math.sqrt(1 + 3 * (doubt / Math.PI) ** 2));
  },
  after: (white, black, score) => [
    glicko2(white.rating, white.rd, white.vol, [[black.rating, black.rd, score]]),
    glicko2(black.rating, black.rd, black.vol, [[white.rating, white.rd, 1 - score]]),
  ],
};

const openSkill: System<ReturnType<typeof rating>> = {
  start: () => rating(),
  expected: (white, black) => predictWin([[white], [black]])[0]!,
  after: (white, black, score) => rate([[white], [black]], { score: [score, 1 - score] }).flat(),
};

const environment = new TrueSkill();
const trueSkill: System<ReturnType<TrueSkill['createRating']>> = {
  start: () => environment.createRating(),
  expected: (white, black) => environment.winProbability([white], [black]),
  after: (white, black, score) =>
    score === 0
      ? rate_1vs1(black, white, false, undefined, environment).reverse()
      : rate_1vs1(white, black, score === 0.5, undefined, environment),
};

export const PEERS: Record<string, () => Learner> = {
  'Elo, K 32': () => learner(elo),
  'Glicko-2': () => learner(glicko),
  OpenSkill: () => learner(openSkill),
  TrueSkill: () => learner(trueSkill),
};

export function ours(): Learner {
  const forecaster = new Forecaster();
  return (game) => forecaster.learn(game, game.ratings);
}

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export const YOUNG = { clubs: 4, games: 250, unscored: 50 };

/** A history's first slices, each to be started from nothing. */
export function youngClubs<G>(games: readonly G[]): G[][] {
  const length = Math.max(1, Math.min(YOUNG.clubs, Math.floor(games.length / YOUNG.games)));
  return Array.from({ length }, (_, at) => games.slice(at * YOUNG.games, (at + 1) * YOUNG.games));
}

/** The mean log loss from game `from` on. */
export function logLoss(learn: Learner, games: readonly Game[], from = Math.floor(games.length / 5)): number {
  return mean(games.map((game) => -Math.log(Math.max(1e-6, chanceOf(learn(game), game.score)))).slice(from));
}

/** Our loss and each peer's, and the per cent by which ours is below the best of theirs. */
export function compare(lossOf: (start: () => Learner) => number): Record<string, number> {
  const own = lossOf(ours);
  const peers = Object.entries(PEERS).map(([name, start]) => [name, lossOf(start)] as const);
  const gain = 100 * (1 - own / Math.min(...peers.map(([, loss]) => loss)));
  const losses = [['the odds', own] as const, ...peers].map(([name, loss]) => [name, Number(loss.toFixed(4))]);
  return { ...Object.fromEntries(losses), 'gain, %': Number(gain.toFixed(2)) };
}
