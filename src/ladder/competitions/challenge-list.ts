import { DAY, WEEK } from '../../engine/game.js';
import type { FactOf } from '../facts.js';
import { numbered } from '../numbered.js';
import type { Board, Boards, Seats } from './board-list.js';

const ACCEPT_WITHIN = 2 * DAY;
export const PLAY_WITHIN = WEEK;

export type ChallengeAnswer = FactOf<'challenge-answer'>['answer'];

interface ChallengeState extends Seats {
  /** From 1. */
  number: number;
  challenger: number;
  at: number;
  /** When it has to be answered by or, once accepted, played by. */
  expires: number;
  answer?: ChallengeAnswer;
  /** From when it was accepted. */
  board?: Board;
}
export type Challenge = Readonly<ChallengeState>;

export class Challenges {
  readonly #all: ChallengeState[] = [];

  constructor(private readonly boards: Boards) {}

  /** By number. */
  get all(): readonly Challenge[] {
    return this.#all;
  }

  foldChallenge({ challenger, white, black }: FactOf<'challenge'>, at: number): void {
    this.#all.push({ number: this.#all.length + 1, challenger, white, black, at, expires: at + ACCEPT_WITHIN });
  }

  foldAnswer(fact: FactOf<'challenge-answer'>, at: number): void {
    const challenge = numbered(this.#all, fact.challenge, 'challenge');
    challenge.answer = fact.answer;
    if (challenge.board) this.boards.foldClosing(challenge.board.number, at);
    if (fact.answer !== 'accepted') return;
    challenge.expires = at + PLAY_WITHIN;
    challenge.board = this.boards.foldBoard(challenge, at, challenge.expires);
  }
}
