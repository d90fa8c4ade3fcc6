import { type Game, scoreOf } from '../game.js';
import { expectedScore, smooth } from '../rating/curves.js';
import type { History } from '../rating/history.js';
import { limitedGap, type Ratings } from '../rating/ratings.js';
import type { Rule } from '../rating/rule.js';
import { convert, fromPoints, toPoints } from '../rating/scale.js';
import { tpr } from '../rating/settlement.js';
import type { Work } from '../work.js';
import { lpr } from './lpr.js';

/** How someone played in a set of games. Ratings are in the scale of the rule at the end of the span. */
export interface Performance {
  readonly player: number;
  readonly games: number;
  readonly score: number;
  readonly expected: number;
  readonly lpr: number;
  readonly tpr: number;
  /** What these games did to the rating, pending changes included. */
  readonly gain: number;
}

interface Card {
  /** The rating before the first game. It is fixed, so that one more win never lowers a perfect score's LPR. */
  readonly own: number;
  readonly opponents: number[];
  score: number;
  expected: number;
  gain: number;
  /** What the player had earned when the present run of counted games began. */
  earnedBefore: number | null;
}

/** A running total that only the player's own games move. */
function earned(ratings: Ratings, player: number): number {
  const { rating, pending, adjustments } = ratings.player(player);
  return rating + pending - adjustments.resets - adjustments.seeds - adjustments.rules;
}

function endRun(card: Card | undefined, ratings: Ratings, player: number): void {
  if (!card || card.earnedBefore === null) return;
  card.gain += earned(ratings, player) - card.earnedBefore;
  card.earnedBefore = null;
}

function mark(cards: Map<number, Card>, rule: Rule, game: Game, before: Ratings, player: number): Card {
  const rating = before.rating(player);
  const points = toPoints(rule, convert(rating, before.rule, rule));
  const gap = (player === game.white ? 1 : -1) * before.gap(game.white, game.black, game.neutral);
  let card = cards.get(player);
  if (!card) {
    card = { own: points, opponents: [], score: 0, expected: 0, gain: 0, earnedBefore: null };
    cards.set(player, card);
  }
  card.opponents.push(points - gap);
  card.score += scoreOf(game, player);
  card.expected += expectedScore(before.rule.curve, limitedGap(before.rule, rating, gap));
  return card;
}

/** Everyone's performance from `from` up to, but without, `to`, best first. It uses the ratings before each game. */
export function* performances<G extends Game>(
  history: History<G>,
  from: number,
  to: number,
  only: (game: G) => boolean = () => true,
): Work<Performance[]> {
  const end = history.indexAt(to);
  yield* history.prepare(end);
  const [last, gainsSince] = [history.before(to), history.sameScaleSince(to)];
  const { rule } = last;
  const cards = new Map<number, Card>();
  const enter = (game: G, before: Ratings, player: number): void => {
    const card = mark(cards, rule, game, before, player);
    if (game.at >= gainsSince) card.earnedBefore ??= earned(before, player);
  };
  yield* history.walk(history.indexAt(from), end, (game, before) => {
    if (only(game)) {
      enter(game, before, game.white);
      enter(game, before, game.black);
    } else {
      endRun(cards.get(game.white), before, game.white);
      endRun(cards.get(game.black), before, game.black);
    }
  });
  const results: Performance[] = [];
  for (const [player, card] of cards) {
    endRun(card, last, player);
    const { opponents, score, expected, gain, own } = card;
    const games = opponents.length;
    const list = fromPoints(rule, yield* lpr(smooth(rule.curve), opponents, score, own));
    const tournament = fromPoints(rule, tpr({ games, score, opponents: opponents.reduce((sum, each) => sum + each) }));
    results.push({ player, games, score, expected, lpr: list, tpr: tournament, gain });
    yield;
  }
  return results.sort((one, other) => other.lpr - one.lpr || one.player - other.player);
}
