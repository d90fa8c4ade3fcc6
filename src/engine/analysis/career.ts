import { type Game, opponentOf, type Score, scoreOf } from '../game.js';
import { expectedScore, smooth } from '../rating/curves.js';
import type { History } from '../rating/history.js';
import type { Ratings } from '../rating/ratings.js';
import { convert, toPoints } from '../rating/scale.js';
import type { Work } from '../work.js';
import { activeMean } from './inflation.js';

export interface Outcomes {
  wins: number;
  draws: number;
  losses: number;
}

/** A win, and the opponent's rating before it. */
interface Win<G> {
  readonly game: G;
  readonly rating: number;
  readonly provisional: boolean;
}

/** One player's games in a span of time. */
export interface Career<G extends Game = Game> {
  readonly games: G[];
  /** Against the highest rating. A provisional one counts only if there is no other. */
  bestWin: Win<G> | undefined;
  /** The rating before each game and, last, the present one, all in the present scale. */
  readonly path: { readonly at: number; readonly rating: number }[];
  readonly scores: Score[];
  readonly white: Outcomes;
  readonly black: Outcomes;
  readonly neutral: Outcomes;
}

const none = (): Outcomes => ({ wins: 0, draws: 0, losses: 0 });

function isBetter<G>(win: Win<G>, best: Win<G> | undefined): boolean {
  if (!best) return true;
  return win.provisional === best.provisional ? win.rating > best.rating : best.provisional;
}

export function* career<G extends Game>(
  history: History<G>,
  player: number,
  since: number,
  now: number,
): Work<Career<G>> {
  const present = history.at(now);
  const found: Career<G> = {
    games: [],
    bestWin: undefined,
    path: [],
    scores: [],
    white: none(),
    black: none(),
    neutral: none(),
  };
  const end = history.indexAt(present.player(player).lastPlayedAt + 1);
  yield* history.walk(Math.min(end, history.indexAt(since)), end, (game, before) => {
    if (game.white !== player && game.black !== player) return;
    found.path.push({ at: game.at, rating: convert(before.rating(player), before.rule, present.rule) });
    const side = game.white === player ? 'white' : 'black';
    const outcomes = found[game.neutral ? 'neutral' : side];
    const score = scoreOf(game, player);
    found.scores.push(score);
    if (score === 1) outcomes.wins++;
    else if (score === 0) outcomes.losses++;
    else outcomes.draws++;
    found.games.push(game);
    if (score !== 1) return;
    const opponent = opponentOf(game, player);
    const rating = convert(before.rating(opponent), before.rule, present.rule);
    const win = { game, rating, provisional: before.isProvisional(opponent) };
    if (isBetter(win, found.bestWin)) found.bestWin = win;
  });
  found.path.push({ at: found.path.at(-1)?.at ?? now, rating: present.rating(player) });
  return found;
}

/** The expected score against a player at the active members' mean. Unlike a rating, it compares across ladders. */
export function strength(ratings: Ratings, player: number, now: number, idleMs: number): number {
  const { rule } = ratings;
  const gap = toPoints(rule, ratings.rating(player)) - toPoints(rule, activeMean(ratings, now, idleMs).mean);
  return expectedScore(smooth(rule.curve), gap);
}
