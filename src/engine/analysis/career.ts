import { BEGINNING, type Game, opponentOf, type Score, scoreOf } from '../game.js';
import { expectedScore, smooth } from '../rating/curves.js';
import type { History } from '../rating/history.js';
import type { Ratings } from '../rating/ratings.js';
import type { Rule } from '../rating/rule.js';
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

/** A season's reset that moved the player's rating. Of several between two games, the first. */
interface CareerReset {
  readonly at: number;
  /** How many of the games came before it. */
  readonly games: number;
  /** The rating that it took away, in the present scale. */
  readonly from: number;
}

/** One player's games in a span of time. */
export interface Career<G extends Game = Game> {
  readonly games: G[];
  /** Against the highest rating. A provisional one counts only if there is no other. */
  bestWin: Win<G> | undefined;
  /** The rating before each game and, last, the present one, all in the present scale. */
  readonly path: { readonly at: number; readonly rating: number }[];
  readonly resets: CareerReset[];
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

const emptyCareer = <G extends Game>(): Career<G> => ({
  games: [],
  bestWin: undefined,
  path: [],
  resets: [],
  scores: [],
  white: none(),
  black: none(),
  neutral: none(),
});

function addGame<G extends Game>(found: Career<G>, player: number, game: G, before: Ratings, rule: Rule): void {
  found.path.push({ at: game.at, rating: convert(before.rating(player), before.rule, rule) });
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
  const rating = convert(before.rating(opponent), before.rule, rule);
  const win = { game, rating, provisional: before.isProvisional(opponent) };
  if (isBetter(win, found.bestWin)) found.bestWin = win;
}

function addReset(found: Career, at: number, from: number): void {
  const games = found.games.findLastIndex((game) => game.at < at) + 1;
  if (games === 0 || found.resets.at(-1)?.games === games) return;
  if (found.path[games]?.rating !== from) found.resets.push({ at, games, from });
}

/** Any number of players' careers, from one replay. */
export function* careers<G extends Game>(
  history: History<G>,
  players: readonly number[],
  since: number,
  now: number,
): Work<Map<number, Career<G>>> {
  const present = history.at(now);
  const all = new Map(players.map((player) => [player, emptyCareer<G>()]));
  const lastAt = players.reduce((last, player) => Math.max(last, present.player(player).lastPlayedAt), BEGINNING);
  const end = history.indexAt(lastAt + 1);
  yield* history.walk(Math.min(end, history.indexAt(since)), end, (game, before) => {
    const white = all.get(game.white);
    const black = all.get(game.black);
    if (white) addGame(white, game.white, game, before, present.rule);
    if (black) addGame(black, game.black, game, before, present.rule);
  });
  for (const [player, { path }] of all) path.push({ at: path.at(-1)?.at ?? now, rating: present.rating(player) });
  for (const turn of history.turns) {
    const movesRatings = turn.type === 'reset' && (turn.carry !== 'keep' || turn.recentre);
    if (!movesRatings || turn.at <= since || turn.at > now) continue;
    yield* history.prepare(history.indexAt(turn.at));
    const before = history.before(turn.at);
    for (const [player, found] of all) {
      addReset(found, turn.at, convert(before.rating(player), before.rule, present.rule));
    }
    yield;
  }
  return all;
}

export function* career<G extends Game>(
  history: History<G>,
  player: number,
  since: number,
  now: number,
): Work<Career<G>> {
  const all = yield* careers(history, [player], since, now);
  return all.get(player) ?? emptyCareer();
}

/** The expected score against a player at the active members' mean. Unlike a rating, it compares across ladders. */
export function strength(ratings: Ratings, player: number, now: number, idleMs: number): number {
  const { rule } = ratings;
  const gap = toPoints(rule, ratings.rating(player)) - toPoints(rule, activeMean(ratings, now, idleMs).mean);
  return expectedScore(smooth(rule.curve), gap);
}
