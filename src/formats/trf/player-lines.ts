// The players' lines of a TRF, read strictly: a pairing from a misread file would look as good as a right one.

import {
  BYE_POINTS,
  type Bye,
  type ByeKind,
  type ScoredBoard,
  type ScoredRound,
} from '../../engine/pairing/results.js';
import { refuse } from '../../ladder/refusal.js';
import { ROUND_WIDTH, ROUNDS_FROM, splitLine } from './columns.js';

export interface NumberedLine {
  /** From 1. */
  readonly number: number;
  readonly text: string;
}

export interface RoundCell {
  /** A starting number, or 0 for none. */
  readonly opponent: number;
  readonly colour: string;
  readonly result: string;
}

export interface PlayerLine {
  readonly line: NumberedLine;
  readonly startingNumber: number;
  readonly points: number;
  /** Undefined for a blank round. */
  readonly cells: readonly (RoundCell | undefined)[];
}

const POINTS: Record<string, number> = { 1: 1, W: 1, '+': 1, '=': 0.5, D: 0.5, 0: 0, L: 0, '-': 0 };
/** Older programs mark byes with the signs for results. */
const BYES: Record<string, ByeKind> = {
  U: 'allocated',
  '+': 'allocated',
  1: 'allocated',
  F: 'full',
  H: 'half',
  '=': 'half',
};
const CELL = /^(?<opponent>[ \d]{4}) (?<colour>[-WB ]) (?<result>[-+=01WDLUFHZ ]) {2}$/;

export const refuseLine = ({ number }: NumberedLine, problem: string): never => refuse(`Line ${number}: ${problem}`);

function cellOf(text: string, round: number, line: NumberedLine): RoundCell | undefined {
  if (text.trim() === '') return undefined;
  const { opponent, colour = '', result = '' } = CELL.exec(text.toUpperCase().padEnd(ROUND_WIDTH))?.groups ?? {};
  const cell = { opponent: Number(opponent), colour, result: result.trim() };
  const isByeWithOpponent = cell.opponent > 0 && /[UFHZ]/.test(result);
  if (Number.isNaN(cell.opponent) || isByeWithOpponent) {
    const examples = '"  12 w 1" or "0000 - H"';
    const from = ROUNDS_FROM + ROUND_WIDTH * round + 1;
    refuseLine(
      line,
      `round ${round + 1} should read like ${examples}, from column ${from}, not ${JSON.stringify(text)}.`,
    );
  }
  return cell;
}

export function playerLineOf(line: NumberedLine): PlayerLine {
  const startingNumber = Number(/^001 +(\d{1,4})(?= |$)/.exec(line.text)?.[1]);
  if (!startingNumber)
    refuseLine(line, 'the starting number is missing. It belongs in columns 5 to 8, between spaces.');
  const { points, rounds } = splitLine(line.text);
  if (points === undefined) {
    return refuseLine(
      line,
      'the points, such as 2.5, belong in columns 81 to 84. A TRF needs all its spaces, and no tabs.',
    );
  }
  return { line, startingNumber, points, cells: rounds.map((text, round) => cellOf(text, round, line)) };
}

const byeIn = (cell: RoundCell | undefined): ByeKind | undefined =>
  cell?.opponent === 0 ? BYES[cell.result] : undefined;

export const isPaired = (cell: RoundCell | undefined): boolean =>
  Boolean(cell?.opponent) || byeIn(cell) === 'allocated';

export function cellPoints(cell: RoundCell | undefined): number {
  const bye = byeIn(cell);
  if (bye) return BYE_POINTS[bye];
  return cell?.opponent ? (POINTS[cell.result] ?? 0) : 0;
}

const isForfeit = ({ result }: RoundCell): boolean => result === '+' || result === '-';

/** Whether two cells can tell of the same board. A forfeit needs no colours. */
function agree(one: RoundCell, other: RoundCell): boolean {
  const colours = [one.colour, other.colour].sort().join('');
  const coloursFit = colours === 'BW' || (isForfeit(one) && !/[BW]/.test(colours));
  const sameKind = isForfeit(one) === isForfeit(other) && Boolean(one.result) === Boolean(other.result);
  return coloursFit && sameKind && cellPoints(one) + cellPoints(other) <= 1;
}

/** One round, from 0, of lines that are in starting order. */
export function roundOf(players: readonly PlayerLine[], round: number): ScoredRound {
  const boards: ScoredBoard[] = [];
  const byes: Bye[] = [];
  for (const [player, { line, startingNumber, cells }] of players.entries()) {
    const cell = cells[round];
    const kind = byeIn(cell);
    if (kind) byes.push({ player, kind });
    if (!cell?.opponent) continue;

    const opponent = players.findIndex((other) => other.startingNumber === cell.opponent);
    const theirs = players[opponent]?.cells[round];
    const subject = `in round ${round + 1}, player ${startingNumber} meets ${cell.opponent}`;
    if (opponent < 0 || opponent === player) refuseLine(line, `${subject}, but no other player has that number.`);
    if (theirs?.opponent !== startingNumber || !agree(cell, theirs)) {
      return refuseLine(
        line,
        `${subject}, but line ${players[opponent]?.line.number} has another opponent, colour or result.`,
      );
    }
    const hasWhite = cell.colour === 'W' || (cell.colour !== 'B' && player < opponent);
    const result = { white: cellPoints(cell), black: cellPoints(theirs), played: !isForfeit(cell) };
    if (hasWhite) boards.push({ white: player, black: opponent, result: cell.result ? result : undefined });
  }
  return { boards, byes };
}
