import type { Game } from '../game.js';
import type { KStep } from './rule.js';
import type { Settlement } from './settlement.js';
import type { Standing } from './standing.js';

/** A standing as the last period left it. */
export type Official = Readonly<Omit<Standing, 'pending'>>;

/** Where a player's K in a game came from. */
export type Basis = EloBasis | GlickoBasis;

export interface EloBasis {
  readonly system: 'elo';
  readonly step: KStep;
}

export interface GlickoBasis {
  readonly system: 'glicko';
  /** The deviation after the player's previous game, and the days since, in which it grew to `deviation`. */
  readonly lastDeviation: number;
  readonly idleDays: number;
  /** Whether `lastDeviation` was estimated from the games behind the rating, or from a seed. */
  readonly isEstimated: boolean;
  readonly deviation: number;
  readonly volatility: number;
  /** Glickman's g: how much of the gap counts, given the opponent's deviation. */
  readonly weight: number;
  /** After the game. K comes from this, and the player keeps it unless it is below the rule's least. */
  readonly newDeviation: number;
}

/**
 * The arithmetic of a rule. Every system moves a rating by K × (score − expected), and has its own way to both. Records,
 * periods, seeds and seasons are the same for all, in `Ratings`. A `gap` is a lead in points, first-move edge included.
 */
export interface RatingSystem {
  /** Whether time alone changes what it says of a player. */
  readonly ages: boolean;
  /** The part of a player's lead from which their own expected score comes. */
  countedGap(own: Official, opponent: Official, gap: number, time: number): number;
  /** White's expected score, as a forecast of the game. */
  forecast(white: Official, black: Official, gap: number, time: number): number;
  /** Adds what it needs of a game to both players' open periods, before the result is added. */
  addGame(game: Game, white: Standing, black: Standing): void;
  /** What the open period would do to a player. It fills `into`, so that a replay need not allocate. */
  settle(standing: Readonly<Standing>, into: Settlement): Settlement;
  /** For a game at `time`. `whole` is the player with all the games of that period. */
  basis(own: Official, opponent: Official, gap: number, time: number, whole: Readonly<Standing>): Basis;
  /** Its own reason to call a rating provisional, beside the rule's number of games. */
  isUnsettled(standing: Official, time: number): boolean;
  /** About how many more games that takes. */
  gamesToSettle(standing: Readonly<Standing>, time: number): number;
  /** How far off the rating may be, if the system knows. */
  deviation(standing: Official, time: number): number | undefined;
}
