import { DAY, HOUR } from '../../engine/game.js';
import type { FactOf } from '../facts.js';
import type { Events } from '../games/events.js';
import type { Games } from '../games/games.js';
import { numbered } from '../numbered.js';
import type { Board, Boards } from './board-list.js';

/** Short of a week, so that a sign-up that came to nothing is gone by next week's night. */
const SIGN_UP_LASTS = 5 * DAY;
/** From its latest round. Short of a day, so that tomorrow's night starts afresh even if nobody ended this one. */
const NIGHT_LASTS = 16 * HOUR;

export interface Night {
  /** From 1. */
  readonly number: number;
  readonly event: number;
  /** Who opened it. */
  readonly host: number;
  /** How many games the ladder had before it. */
  readonly gamesBefore: number;
  /** When it ended, or will if nothing more happens. */
  readonly ends: number;
  /** Who has joined and not left, by their numbers when they joined. */
  readonly present: ReadonlySet<number>;
  readonly rounds: readonly Round[];
}

export interface Round {
  /** From 1. */
  readonly number: number;
  readonly boards: readonly Board[];
  readonly bye: number | undefined;
}

interface NightState extends Night {
  ends: number;
  readonly present: Set<number>;
  readonly rounds: Round[];
}

export class Nights {
  readonly #all: NightState[] = [];

  constructor(
    private readonly boards: Boards,
    private readonly games: Games,
    private readonly events: Events,
  ) {}

  /** By number. */
  get all(): readonly Night[] {
    return this.#all;
  }

  foldNight({ event, host }: FactOf<'night'>, at: number): void {
    this.#all.push({
      number: this.#all.length + 1,
      event: this.events.resolve(event),
      host,
      gamesBefore: this.games.all.length,
      ends: at + SIGN_UP_LASTS,
      present: new Set(),
      rounds: [],
    });
  }

  foldAttendance({ night, player, present }: FactOf<'attendance'>): void {
    if (present) this.#get(night).present.add(player);
    else this.#get(night).present.delete(player);
  }

  foldRound(round: FactOf<'round'>, at: number): void {
    const night = this.#get(round.night);
    night.ends = at + NIGHT_LASTS;
    const boards = round.boards.map(([white, black]) =>
      this.boards.foldBoard({ white, black }, at, night.ends, night.event),
    );
    night.rounds.push({ number: night.rounds.length + 1, boards, bye: round.bye });
  }

  /** Its boards stay open, for the games that are still being played. */
  foldEnd(night: number, at: number): void {
    this.#get(night).ends = at;
  }

  #get(number: number): NightState {
    return numbered(this.#all, number, 'night');
  }
}
