// How far a tournament has come, whatever its format.

import type { Results } from '../../../engine/pairing/results.js';
import type { Work } from '../../../engine/work.js';
import { mayBeRanked } from '../../standings.js';
import type { Board } from '../boards.js';
import { playersAt } from '../seating.js';
import type { Entrant, Field } from './field.js';
import type { Format, FormatTable, TableLine } from './format.js';
import { keizer } from './formats/keizer.js';
import { knockout } from './formats/knockout.js';
import { night } from './formats/night.js';
import { positionLadder } from './formats/position-ladder.js';
import { roundRobin } from './formats/round-robin.js';
import { swiss } from './formats/swiss.js';
import type { FormatName, RulesOf } from './rules.js';
import { boardsOf, hasEnded, type Round } from './tournament.js';

const FORMATS: { [Name in FormatName]: Format<RulesOf<Name>> } = {
  night,
  swiss,
  'round-robin': roundRobin,
  knockout,
  keizer,
  ladder: positionLadder,
};

export const formatOf = ({ rules }: Field): Format => FORMATS[rules.format] as Format;

export const hasFormat = <Name extends FormatName>(field: Field, name: Name): field is Field<RulesOf<Name>> =>
  field.rules.format === name;

/** Who plays in the next round. */
export const dueNext = (field: Field): Entrant[] => formatOf(field).due?.(field) ?? field.active;

/** Every board that still needs a result, oldest first. */
export const awaitedBoards = (field: Field): Board[] =>
  formatOf(field).awaited?.(field) ?? boardsOf(field.tournament).filter((board) => field.isAwaited(board));

export const stillPlaying = (field: Field): number[] => playersAt(field.ladder, awaitedBoards(field));

/** The round in play. In a round robin it is the first that lacks a result. */
export function currentRound(field: Field): Round | undefined {
  const { rounds } = field.tournament;
  if (field.rules.format !== 'round-robin') return rounds.at(-1);
  return rounds.find(({ boards }) => boards.some((board) => field.isAwaited(board))) ?? rounds.at(-1);
}

export const resultsOf = (field: Field): Work<Results> => formatOf(field).results?.(field) ?? field.results();

export function hasNextRound(field: Field): boolean {
  const { tournament, now } = field;
  if (hasEnded(tournament, now)) return false;
  if (!tournament.rounds.length) return true;
  return !hasFormat(field, 'ladder') && tournament.rounds.length < (formatOf(field).length(field) ?? Infinity);
}

/** Whether the last result of the last round is in. */
export function isComplete(field: Field): boolean {
  const { length } = field.tournament.rounds;
  if (!length || length < (formatOf(field).length(field) ?? Infinity)) return false;
  if (hasFormat(field, 'knockout')) return dueNext(field).length === 1;
  return awaitedBoards(field).length === 0;
}

export interface RankedLine extends Omit<TableLine, 'place'> {
  /** Undefined for the suspended, and for someone who was forgotten before the end. */
  place: number | undefined;
}

export interface Standings extends Pick<FormatTable, 'columns'> {
  groups: RankedLine[][];
}

/** The format's table. Those who may not be ranked go to its foot, and the others move up. */
export function* standingsOf(field: Field): Work<Standings> {
  const { columns, groups } = yield* formatOf(field).table(field);
  const isRanked = ({ entrant }: TableLine): boolean =>
    mayBeRanked(field.ladder, entrant.player, field.tournament.ends);
  const renumbered = (lines: TableLine[]): RankedLine[] => {
    const ranked = lines.filter(isRanked);
    return [
      ...ranked.map((line) => ({ ...line, place: ranked.findIndex(({ place }) => place === line.place) + 1 })),
      ...lines.filter((line) => !isRanked(line)).map((line) => ({ ...line, place: undefined })),
    ];
  };
  return { columns, groups: groups.map(renumbered) };
}
