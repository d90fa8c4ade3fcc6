import { type Game, opponentOf, type Score, scoreOf } from '../game.js';
import { expectedScore } from './curves.js';
import type { Ratings } from './ratings.js';
import type { Rule } from './rule.js';
import type { Settlement } from './settlement.js';
import type { Basis } from './system.js';

/** One player's side of a game's arithmetic, in the rule's scale. */
export interface RatedSide {
  readonly before: number;
  /** The official rating straight after the game: with rating periods, the same as `before`. */
  readonly after: number;
  /** What the game did to the rating; with rating periods, to the pending change. */
  readonly change: number;
  /** The change pending straight after the game. */
  readonly pending: number;
  readonly score: Score;
  /** The lead in points, edge included, and as much of it as the rule counts. */
  readonly gap: number;
  readonly countedGap: number;
  readonly expected: number;
  /** 0 for a newcomer who is rated by performance. */
  readonly k: number;
  readonly basis: Basis;
  /** The games behind the rating when this game, or its period, began. */
  readonly experience: number;
  readonly provisional: boolean;
  readonly provisionalAfter: boolean;
  /** All of the player's games in the period, as far as they are known; without periods, this game alone. */
  readonly period: { readonly games: number; readonly score: number; readonly expected: number };
  /** How those became the new rating, or will. */
  readonly settlement: Settlement;
}

export interface RatedGame {
  readonly rule: Rule;
  /** 0 in a neutral game. */
  readonly edge: number;
  /** When the change became official, or will; null without rating periods. */
  readonly periodEndsAt: number | null;
  readonly white: RatedSide;
  readonly black: RatedSide;
}

/** The ratings just before a game, just after it, and (with rating periods) just before its period ends. */
interface Moments {
  readonly before: Ratings;
  readonly after: Ratings;
  readonly closing: Ratings | null;
}

export function ratedSide(game: Game, player: number, { before, after, closing }: Moments): RatedSide {
  const { rule } = before;
  const was = before.player(player);
  const is = after.player(player);
  const gap = before.lead(game, player);
  const countedGap = before.countedGap(game, player);
  const opponent = before.official(opponentOf(game, player));
  const whole = closing?.player(player) ?? before.withGame(player, game);
  const settlement = before.settlement(whole);
  return {
    before: was.rating,
    after: is.rating,
    change: is.rating - was.rating + is.pending - was.pending,
    pending: is.pending,
    score: scoreOf(game, player),
    gap,
    countedGap,
    expected: expectedScore(rule.curve, countedGap),
    k: settlement.k,
    basis: before.system.basis(was, opponent, gap, game.at, whole),
    experience: was.experience - was.periodGames,
    provisional: before.isProvisional(player),
    provisionalAfter: after.isProvisional(player),
    period: { games: whole.periodGames, score: whole.periodScore, expected: whole.periodExpected },
    settlement,
  };
}
