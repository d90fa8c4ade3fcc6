// How large a ladder may grow. Commands and imported journals are held to the same limits; what is stored always opens.
import { refuse } from './refusal.js';

export const MAX_GAMES = 1_000_000;
export const MAX_PLAYERS = 20_000;
export const MAX_LADDERS = 25;
export const MAX_UNANSWERED = 20;
export const MAX_OPEN_GAMES = 10_000;
/** The names and accounts that can be merged into one player. */
export const MAX_MERGED = 200;
export const MAX_ROUNDS = 200;

/** Totals over a whole journal, so what was voided, undone or merged still counts. */
const LIMITS = {
  games: { most: 3 * MAX_GAMES, what: 'games, void ones included' },
  answers: { most: 5 * MAX_GAMES, what: 'answers and rulings' },
  corrections: { most: 100_000, what: 'corrections' },
  imports: { most: 10_000, what: 'imports' },
  seasons: { most: 1000, what: 'season resets' },
  rules: { most: 1000, what: 'changes of rule' },
  settings: { most: 20_000, what: 'changes of settings' },
  seeds: { most: 5 * MAX_PLAYERS, what: 'seeds' },
  merges: { most: 2 * MAX_PLAYERS, what: 'links and merges' },
  playerChanges: { most: 10 * MAX_PLAYERS, what: 'claims, reinstatements, renames and erasures' },
  suspensions: { most: MAX_GAMES / 2, what: 'suspensions and games struck out by them' },
  challenges: { most: 200_000, what: 'challenges' },
  nights: { most: 10_000, what: 'club nights' },
  boards: { most: 200_000, what: 'boards' },
  bookkeeping: { most: 5 * MAX_GAMES, what: 'notes of the bot' },
} as const;
export type Limit = keyof typeof LIMITS;

/** A reset or a change of rule touches every player, and a table cannot be shown halfway through one. */
const MOST_PLAYER_TURNS = 1_000_000;

/** How much of each limit a journal has used. */
export class Usage {
  readonly #used: Map<Limit, number>;

  constructor(earlier?: Usage) {
    this.#used = new Map(earlier ? earlier.#used : []);
  }

  add(limit: Limit, amount: number): void {
    this.#used.set(limit, this.#of(limit) + amount);
  }

  /** Refuses if this limit is passed, on a ladder with so many people. */
  check(limit: Limit, people: number): void {
    const { most, what } = LIMITS[limit];
    if (this.#of(limit) > most) refuse(`A ladder holds ${most.toLocaleString('en')} ${what} at most.`);
    if (limit === 'seasons' || limit === 'rules') this.checkTurns(people);
  }

  checkTurns(people: number): void {
    const most = Math.floor(MOST_PLAYER_TURNS / people);
    if (this.#of('seasons') + this.#of('rules') <= most) return;
    refuse(`A ladder with this many players holds ${most} season resets and changes of rule at most.`);
  }

  #of(limit: Limit): number {
    return this.#used.get(limit) ?? 0;
  }
}
