// A tournament as everyone may see it. A draft is not in the journal, so it cannot get here.
import type { Text } from '../text/text.js';
import type { NamedPlayer } from './players.js';

export interface TournamentSummary {
  /** From 1. */
  number: number;
  name: Text;
  format: 'night' | 'swiss' | 'round-robin' | 'knockout' | 'keizer' | 'ladder';
  formatName: Text;
  stage: 'sign-up' | 'running' | 'finished';
  /** Such as `Round 3 of 7`. */
  progress: Text;
  /** When it was created. */
  at: number;
}

export interface TournamentPage extends TournamentSummary {
  /** Its rules, in short phrases. */
  about: Text[];
  /** What each row's `figures` are. The first ranks the table, and the others break ties. A position ladder has none. */
  columns: TableColumn[];
  /** One table, or one for each group. */
  groups: TableGroup[];
  rounds: RoundPage[];
  /** A knockout's stages, from the first to the final. Each has half the ties of the one before. */
  bracket: BracketStage[] | undefined;
  /** Once it is finished. */
  prizes: Prize[];
}

export interface TableColumn {
  /** Such as `SB`. */
  short: Text;
  name: Text;
}

export interface TableGroup {
  name: Text | undefined;
  rows: TableRow[];
}

export interface TableRow extends NamedPlayer {
  /** Equal players share one. The suspended have none. */
  place: number | undefined;
  /** The rating that they were seeded by. */
  rating: Text;
  figures: Text[];
  /** Whether they have left, or been knocked out. */
  isOut: boolean;
  /** The crosstable's row: a cell for each round. Empty in a position ladder. */
  results: RoundResult[];
  /** Of winning the table, if that was worked out. */
  chance: number | undefined;
}

export interface RoundResult {
  /** As crosstables write it: `12w1` is a win with White against the 12th row, and `+`, `-` are forfeits. */
  text: string;
  /** The opponent's index in the group's rows. */
  opponent: number | undefined;
  /** From 0 to 1. Undefined while there is no result. */
  score: number | undefined;
}

export interface RoundPage {
  number: number;
  /** Such as `Round 3` or `Semi-finals`. */
  name: Text;
  deadline: number | undefined;
  boards: BoardRow[];
  byes: NamedPlayer[];
}

export interface BoardRow {
  white: NamedPlayer;
  black: NamedPlayer;
  /** Such as `1-0`, or `+/-` for a forfeit. Undefined while it is open. */
  result: string | undefined;
  /** Whether its result still waits for confirmation. */
  isWaiting: boolean;
  game: number | undefined;
}

export interface BracketStage {
  name: Text;
  /** A side is undefined for a bye, or while it is not known. */
  ties: [BracketSide | undefined, BracketSide | undefined][];
}

export interface BracketSide extends NamedPlayer {
  seed: number;
  /** Empty before the tie's first result. */
  score: string;
  won: boolean;
}

export interface Prize {
  /** Such as `1st` or `Best under 1400`. */
  title: Text;
  winners: NamedPlayer[];
}
