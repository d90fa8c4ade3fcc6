// A tournament as its facts leave it. Players are known by their numbers at the time: field.ts follows merges.

import type { LadderMove } from '../../../engine/pairing/position-ladder.js';
import type { FactOf } from '../../facts.js';
import type { Board } from '../boards.js';
import type { ChallengeSeats } from '../challenges.js';
import type { EntrantSeed } from './facts.js';
import type { Attendance, Terms, TournamentRules } from './rules.js';

export interface Tournament<Rules extends TournamentRules = TournamentRules> {
  /** From 1. */
  readonly number: number;
  readonly event: number;
  /** Who created it, and when. */
  readonly host: number;
  readonly byModerator: boolean;
  readonly at: number;
  readonly channel: string;
  readonly rules: Rules;
  readonly terms: Terms;
  /** How many games the ladder had before it. */
  readonly gamesBefore: number;
  /** When it ended, or when a club night will if nothing more happens. Otherwise infinite. */
  readonly ends: number;
  readonly endedBy: 'host' | 'bot' | undefined;
  /** Who has joined and not left. */
  readonly present: ReadonlySet<number>;
  /** Every coming and going, oldest first. */
  readonly entries: readonly TournamentEntry[];
  /** By round, then by player. */
  readonly attendance: ReadonlyMap<number, ReadonlyMap<number, Attendance>>;
  readonly apart: readonly (readonly [number, number])[];
  readonly rounds: readonly Round[];
  /** How many rounds were ever published, with those that were taken back. */
  readonly published: number;
  /** These four know a board by its number. */
  readonly adjourned: ReadonlySet<number>;
  readonly deciders: ReadonlySet<number>;
  readonly challenges: ReadonlyMap<number, PlaceChallenge>;
  readonly answers: ReadonlyMap<number, BoardAnswer>;
  /** The keys of what the bot has posted about it. */
  readonly notices: ReadonlySet<string>;
}

export interface TournamentEntry {
  readonly player: number;
  readonly present: boolean;
  readonly at: number;
}

export interface Round {
  /** From 1. */
  readonly number: number;
  /** What buttons carry. Unlike the number, it is not used again when a round is taken back. */
  readonly id: number;
  readonly at: number;
  /** Whether the bot published it by itself. */
  readonly isAutomatic: boolean;
  readonly boards: readonly Board[];
  readonly byes: readonly number[];
  readonly seeds: readonly EntrantSeed[];
  readonly deadline: { readonly at: number; readonly setAt: number } | undefined;
}

/** A challenge in a position ladder. It keeps the rules that it was made under. */
export interface PlaceChallenge extends ChallengeSeats {
  readonly board: Board;
  readonly defender: number;
  readonly move: LadderMove;
  /** The time to answer, and then to play. */
  readonly period: number;
}

export interface BoardAnswer {
  readonly answer: FactOf<'tournament-answer'>['answer'];
  readonly at: number;
}

export const boardsOf = (tournament: Tournament): Board[] =>
  // Many times quicker than flatMap.
  ([] as Board[]).concat(...tournament.rounds.map(({ boards }) => boards));

export const isNight = ({ rules }: Tournament): boolean => rules.format === 'night';

export const hasEnded = ({ ends }: Tournament, now: number): boolean => now >= ends;

export const byeScores = ({ rules }: Tournament): boolean => rules.format !== 'night' || rules.byeScores;
