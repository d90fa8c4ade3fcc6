import { DAY, WEEK } from '../../engine/game.js';
import type { Seats } from '../../engine/pairing/results.js';
import type { FactOf } from '../facts.js';
import { numbered } from '../numbered.js';
import type { Board, Boards } from './boards.js';
import type { ChallengeAnswer } from './facts.js';

const ACCEPT_WITHIN = 2 * DAY;
const PLAY_WITHIN = WEEK;

/** What a challenge for a game and one for a place have in common. */
export interface ChallengeSeats extends Seats {
  readonly challenger: number;
}

interface ChallengeState extends ChallengeSeats {
  /** From 1. */
  number: number;
  at: number;
  /** When it has to be answered by or, once accepted, played by. */
  expires: number;
  answer?: ChallengeAnswer;
  /** From when it was accepted. A rematch has it from the start. */
  board?: Board;
  /** The number of the game that a rematch follows. */
  rematchOf?: number | undefined;
}
export type Challenge = Readonly<ChallengeState>;

interface OpenChallengeState {
  /** From 1, and counted apart from other challenges. */
  number: number;
  challenger: number;
  at: number;
  expires: number;
  /** The challenge that it became when somebody took it. */
  end?: Challenge | 'withdrawn';
}
/** A challenge to anyone. */
export type OpenChallenge = Readonly<OpenChallengeState>;

export class Challenges {
  readonly #all: ChallengeState[] = [];
  readonly #open: OpenChallengeState[] = [];
  /** The numbers of the boards of rematches that were never accepted. */
  readonly #oneSided = new Set<number>();

  constructor(private readonly boards: Boards) {}

  /** By number. */
  get all(): readonly Challenge[] {
    return this.#all;
  }

  /** By number, also those that have ended. */
  get open(): readonly OpenChallenge[] {
    return this.#open;
  }

  /** A rematch that only one player asked for. It is no consent of the other's, so nothing may count by itself. */
  isOneSided(board: Board): boolean {
    return this.#oneSided.has(board.number);
  }

  foldChallenge({ challenger, white, black, rematchOf }: FactOf<'challenge'>, at: number): void {
    const number = this.#all.length + 1;
    const challenge: ChallengeState = { number, challenger, white, black, at, expires: at + ACCEPT_WITHIN, rematchOf };
    this.#all.push(challenge);
    if (rematchOf === undefined) return;
    challenge.board = this.boards.foldBoard(challenge, at, challenge.expires);
    this.#oneSided.add(challenge.board.number);
  }

  foldAnswer(fact: FactOf<'challenge-answer'>, at: number): void {
    const challenge = numbered(this.#all, fact.challenge, 'challenge');
    challenge.answer = fact.answer;
    if (fact.answer !== 'accepted') {
      if (challenge.board) this.boards.foldClosing(challenge.board.number, at);
      return;
    }
    challenge.expires = at + PLAY_WITHIN;
    challenge.board ??= this.boards.foldBoard(challenge, at, challenge.expires);
    this.boards.foldClosing(challenge.board.number, challenge.expires);
    this.#oneSided.delete(challenge.board.number);
  }

  foldOpen({ challenger }: FactOf<'open-challenge'>, at: number): void {
    this.#open.push({ number: this.#open.length + 1, challenger, at, expires: at + ACCEPT_WITHIN });
  }

  foldOpenEnd({ openChallenge, challenge }: FactOf<'open-challenge-end'>): void {
    const ended = numbered(this.#open, openChallenge, 'open challenge');
    ended.end = challenge === undefined ? 'withdrawn' : numbered(this.#all, challenge, 'challenge');
  }
}
