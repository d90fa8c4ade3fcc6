// A TRF as the state of a Swiss tournament, with the codes of JaVaFo (XXR, XXC, XXZ, XXP) and their TRF-2026 forms.

import { type Colour, everyone, MAX_FIELD, otherColour, type Results } from '../../engine/pairing/results.js';
import { MAX_ROUNDS } from '../../ladder/limits.js';
import { refuse } from '../../ladder/refusal.js';
import { ROUND_WIDTH } from './columns.js';
import {
  cellPoints,
  isPaired,
  type NumberedLine,
  type PlayerLine,
  playerLineOf,
  refuseLine,
  roundOf,
} from './player-lines.js';

export interface SwissFile extends Results {
  /** By player. */
  readonly startingNumbers: readonly number[];
  readonly totalRounds: number | undefined;
  readonly firstColour: Colour;
  /** In the next round. */
  readonly present: readonly number[];
  readonly apart: readonly (readonly [number, number])[];
  /** A line that asks for a way of pairing that we do not have. */
  readonly unsupported: { readonly line: NumberedLine; readonly what: string } | undefined;
}

type LinesWith = (...codes: string[]) => NumberedLine[];

const LONGEST_LINE = 100 + ROUND_WIDTH * MAX_ROUNDS;
const USUAL_POINTS: Record<string, number> = {
  W: 1,
  D: 0.5,
  U: 1,
  P: 1,
  WW: 1,
  BW: 1,
  WD: 0.5,
  BD: 0.5,
  FW: 1,
  PAB: 1,
  FPB: 1,
  HPB: 0.5,
};

const numbersIn = ({ text }: NumberedLine): number[] => (text.slice(3).match(/\d+/g) ?? []).map(Number);

function playersOf(lines: readonly NumberedLine[]): PlayerLine[] {
  if (lines.length === 0) refuse('The file has no players. In a TRF, each has a line that starts with 001.');
  if (lines.length > MAX_FIELD) refuse(`The file has ${lines.length} players, and the limit is ${MAX_FIELD}.`);
  const tooLong = lines.find(({ text }) => text.length > LONGEST_LINE);
  if (tooLong) refuseLine(tooLong, `it has more than ${MAX_ROUNDS} rounds, the limit.`);
  const players = lines.map(playerLineOf).sort((one, other) => one.startingNumber - other.startingNumber);
  const repeated = players.find((player, index) => player.startingNumber === players[index - 1]?.startingNumber);
  if (repeated) refuseLine(repeated.line, `the starting number ${repeated.startingNumber} is used twice.`);
  return players;
}

/** Other points would give other score groups. */
function checkPointSystem(linesWith: LinesWith): void {
  for (const line of linesWith('162', 'XXS', 'BBW', 'BBD', 'BBL', 'BBZ', 'BBF', 'BBU')) {
    const values = [...line.text.slice(line.text.startsWith('BB') ? 2 : 3).matchAll(/([A-Z]{1,3})[= ]+([\d.]+)/g)];
    const isUsual = values.every(([, result = '', points]) => Number(points) === (USUAL_POINTS[result] ?? 0));
    if (!isUsual) refuseLine(line, 'only 1 point for a win or the bye, ½ for a draw and 0 for a loss are supported.');
  }
}

/** The points may include a bye that is announced for a later round. */
function checkPoints({ line, points, cells }: PlayerLine, played: number): void {
  const after = (rounds: number): number => cells.slice(0, rounds).reduce((sum, cell) => sum + cellPoints(cell), 0);
  if ([played, played + 1, cells.length].some((rounds) => after(rounds) === points)) return;
  refuseLine(
    line,
    `it states ${points} points, but its results add up to ${after(played)}, at 1 for a win and ½ for a draw.`,
  );
}

function firstColourOf(players: readonly PlayerLine[], linesWith: LinesWith): Colour {
  const stated = linesWith('XXC', '152').flatMap(({ text }) => /white1|black1|^152 +[wb]/i.exec(text) ?? []);
  if (stated[0]) return /^(152 +)?w/i.test(stated[0]) ? 'white' : 'black';
  // Otherwise it shows in the first round, where colours alternate down the top half.
  const firstRound = players.map(({ cells }) => cells[0]).filter(isPaired);
  const place = firstRound.findIndex((cell) => cell?.colour === 'W' || cell?.colour === 'B');
  if (place < 0) return 'white';
  const colour = firstRound[place]?.colour === 'W' ? 'white' : 'black';
  return place % 2 === 0 ? colour : otherColour(colour);
}

function unsupportedIn(linesWith: LinesWith): SwissFile['unsupported'] {
  const accelerated = linesWith('XXA', '250').find((line) => numbersIn(line).slice(1).some(Boolean));
  if (accelerated) return { line: accelerated, what: 'accelerated pairing' };
  const byRank = linesWith('XXC').find(({ text }) => /rank/i.test(text));
  if (byRank) return { line: byRank, what: 'pairing by the order of the lines' };
  const otherSystem = linesWith('192').find(({ text }) => !/^192\s+FIDE_DUTCH(_202[56])?$/i.test(text));
  return otherSystem && { line: otherSystem, what: 'any system but the plain Dutch one of 2026' };
}

/** Who is absent from the next round, and who may not meet in it. */
function nextRoundOf(
  players: readonly PlayerLine[],
  next: number,
  linesWith: LinesWith,
): Pick<SwissFile, 'present' | 'apart'> {
  const byNumber = new Map(players.map(({ startingNumber }, player) => [startingNumber, player]));
  const named = (line: NumberedLine, skipped: number): number[] =>
    [...new Set(numbersIn(line).slice(skipped))].map(
      (number) => byNumber.get(number) ?? refuseLine(line, `no player has the starting number ${number}.`),
    );
  const byesNext = linesWith('240').filter((line) => numbersIn(line)[0] === next);
  const absent = new Set([
    ...linesWith('XXZ').flatMap((line) => named(line, 0)),
    ...byesNext.flatMap((line) => named(line, 1)),
  ]);
  const apartNext = linesWith('260').filter((line) => {
    const [first = 0, last = 0] = numbersIn(line);
    return first <= next && next <= last;
  });
  const keptApart = [...linesWith('XXP').map((line) => named(line, 0)), ...apartNext.map((line) => named(line, 2))];
  const avoided = players.map(() => new Set<number>());
  for (const group of keptApart) {
    for (const one of group) for (const other of group) avoided[one]?.add(other);
  }
  return {
    present: everyone(players.length).filter(
      (player) => !absent.has(player) && !players[player]?.cells[next - 1]?.result,
    ),
    apart: avoided.flatMap((others, one) =>
      [...others].filter((other) => other > one).map((other) => [one, other] as const),
    ),
  };
}

/** Refuses a file that contradicts itself, and names the line. */
export function readSwissFile(text: string): SwissFile {
  const lines = text
    .split(/\r\n|\r|\n/)
    .map((line, index) => ({ number: index + 1, text: line.trim().replaceAll('\u00a0', ' ') }));
  const linesWith: LinesWith = (...codes) =>
    lines.filter((line) => codes.includes(line.text.slice(0, 4).trim().toUpperCase()));
  const players = playersOf(linesWith('001'));
  const lastPaired = players.map(({ cells }) => cells.findLastIndex(isPaired));
  const played = Math.max(...lastPaired) + 1;
  const results = { players: players.length, rounds: everyone(played).map((round) => roundOf(players, round)) };
  checkPointSystem(linesWith);
  for (const player of players) checkPoints(player, played);
  return {
    ...results,
    ...nextRoundOf(players, played + 1, linesWith),
    startingNumbers: players.map(({ startingNumber }) => startingNumber),
    totalRounds: linesWith('XXR', '142').flatMap(numbersIn)[0],
    firstColour: firstColourOf(players, linesWith),
    unsupported: unsupportedIn(linesWith),
  };
}
