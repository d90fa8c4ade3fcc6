// What every format must be able to do. Entries, drafts, results, deadlines and prizes are the same for all.

import type { UnfinishedEvent } from '../../../engine/pairing/chances.js';
import type { PairedRound, PairingRequest } from '../../../engine/pairing/request.js';
import type { Results } from '../../../engine/pairing/results.js';
import type { Runner, Work } from '../../../engine/work.js';
import type { Board } from '../boards.js';
import type { Entrant, Field } from './field.js';
import type * as pairers from './pairers.js';
import type { TournamentRules } from './rules.js';

export interface Format<Rules extends TournamentRules = TournamentRules> {
  /** The next round, or all of them at once. Undefined if no pairing meets the rules. */
  pair(field: Field<Rules>, request: RoundRequest, services: PairingServices): Promise<NextRound[] | undefined>;
  table(field: Field<Rules>): Work<FormatTable>;
  /** How many rounds it has. Undefined if it runs until the host ends it. */
  length(field: Field<Rules>): number | undefined;
  /** Who plays in the next round, if not everyone who is in. */
  due?(field: Field<Rules>): Entrant[];
  /** The boards that it waits for, if not every one without a result. */
  awaited?(field: Field<Rules>): Board[];
  /** Its rounds as they score, if there is more to them than boards and the pairing's byes. */
  results?(field: Field<Rules>): Work<Results>;
  /** What is left of it, to be simulated. */
  remainder?(field: Field<Rules>): Work<UnfinishedEvent | undefined>;
}

/** Who is to be paired, and what the host has settled. */
type RoundRequest = Omit<PairingRequest, keyof Results>;

export interface NextRound {
  boards: PairedRound['boards'];
  byes: number[];
}

export const asRounds = (round: PairedRound | undefined): NextRound[] | undefined =>
  round && [{ boards: round.boards, byes: round.bye === undefined ? [] : [round.bye] }];

export type FigureName = 'points' | 'games' | 'buchholzCut1' | 'buchholz' | 'sonnebornBerger' | 'keizer' | 'value';

export interface FormatTable {
  columns: FigureName[];
  /** Each from the top. Most formats have one. */
  groups: TableLine[][];
}

export interface TableLine {
  entrant: Entrant;
  /** From 1, and shared by equals. */
  place: number;
  /** One for each column. */
  figures: number[];
  /** Whether they are knocked out. */
  isBeaten?: boolean;
}

type Pairers = typeof pairers;

/** What the caller supplies, because it needs the forecaster, a thread or the event loop. */
export interface PairingServices extends Runner {
  /** In rating points, in the order of `players`. */
  strengths(players: number[], now: number): Promise<number[]>;
  /** Gives what that function of pairers.ts gives. */
  inThread<Name extends keyof Pairers>(
    name: Name,
    request: Parameters<Pairers[Name]>[0],
  ): Promise<ReturnType<Pairers[Name]>>;
}
