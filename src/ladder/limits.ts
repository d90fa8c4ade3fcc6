// How large a ladder may grow. Commands and imported journals are held to the same limits; what is stored always opens.
import { type Text, t } from '../text/text.js';
import { refuse } from './refusal.js';

export const MAX_GAMES = 1_000_000;
export const MAX_PLAYERS = 20_000;
export const MAX_LADDERS = 25;
/** As many as a menu holds. */
export const MOST_CHOICES = 25;
export const MAX_UNANSWERED = 20;
export const MAX_OPEN_GAMES = 10_000;
/** The names and accounts that can be merged into one player. */
export const MAX_MERGED = 200;
export const MAX_ROUNDS = 200;

/** Totals over a whole journal, so what was voided, undone or merged still counts. */
const LIMITS = {
  games: {
    most: 3 * MAX_GAMES,
    refusal: (most) => t('A ladder holds {most, number} games, void ones included at most.', { most }),
  },
  answers: {
    most: 5 * MAX_GAMES,
    refusal: (most) => t('A ladder holds {most, number} answers and rulings at most.', { most }),
  },
  corrections: { most: 100_000, refusal: (most) => t('A ladder holds {most, number} corrections at most.', { most }) },
  imports: { most: 10_000, refusal: (most) => t('A ladder holds {most, number} imports at most.', { most }) },
  seasons: { most: 1000, refusal: (most) => t('A ladder holds {most, number} season resets at most.', { most }) },
  rules: { most: 1000, refusal: (most) => t('A ladder holds {most, number} changes of rule at most.', { most }) },
  settings: {
    most: 20_000,
    refusal: (most) => t('A ladder holds {most, number} changes of settings at most.', { most }),
  },
  seeds: { most: 5 * MAX_PLAYERS, refusal: (most) => t('A ladder holds {most, number} seeds at most.', { most }) },
  merges: {
    most: 2 * MAX_PLAYERS,
    refusal: (most) => t('A ladder holds {most, number} links and merges at most.', { most }),
  },
  playerChanges: {
    most: 10 * MAX_PLAYERS,
    refusal: (most) =>
      t('A ladder holds {most, number} claims, reinstatements, renames and erasures at most.', { most }),
  },
  suspensions: {
    most: MAX_GAMES / 2,
    refusal: (most) => t('A ladder holds {most, number} suspensions and games struck out by them at most.', { most }),
  },
  challenges: { most: 200_000, refusal: (most) => t('A ladder holds {most, number} challenges at most.', { most }) },
  tournaments: {
    most: 10_000,
    refusal: (most) => t('A ladder holds {most, number} tournaments and club nights at most.', { most }),
  },
  entries: {
    most: 2 * MAX_GAMES,
    refusal: (most) => t('A ladder holds {most, number} entries and absences in tournaments at most.', { most }),
  },
  boards: { most: 200_000, refusal: (most) => t('A ladder holds {most, number} boards at most.', { most }) },
  bookkeeping: {
    most: 5 * MAX_GAMES,
    refusal: (most) => t('A ladder holds {most, number} notes of the bot at most.', { most }),
  },
} satisfies Record<string, { most: number; refusal(most: number): Text }>;
export type Limit = keyof typeof LIMITS;

/** Each reset or change of rule updates every player in one step, so their number times the players is bounded. */
const MOST_PLAYER_UPDATES = 1_000_000;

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
    const { most, refusal } = LIMITS[limit];
    if (this.#of(limit) > most) refuse(refusal(most));
    if (limit === 'seasons' || limit === 'rules') this.checkTurns(people);
  }

  checkTurns(people: number): void {
    const most = Math.floor(MOST_PLAYER_UPDATES / people);
    if (this.#of('seasons') + this.#of('rules') <= most) return;
    refuse(t('A ladder with this many players holds {most} season resets and changes of rule at most.', { most }));
  }

  #of(limit: Limit): number {
    return this.#used.get(limit) ?? 0;
  }
}
