// A Swiss crosstable's cell has an opponent, a result and perhaps a colour. Programs write these in every order, so the
// notation is the one under which the players' lines agree best.

import { sum } from '../../engine/lists.js';
import { colourLetters, numberIn } from '../results.js';
import { columnsOf } from '../sheets/rows.js';
import { type GameSide, outcomeBetween, type PairedPlayer, sharesOnePoint, sidesOn } from './entrants.js';
import { type CrosstableSection, type Line, numberingsOf } from './sections.js';

export interface Swiss {
  readonly lines: readonly PairedPlayer[];
  /** Of the rounds' columns. */
  readonly titles: readonly string[];
}

const OPPONENT = String.raw`(?<opponent>[1-9]\d{0,3})`;
const COLOUR = '(?<colour>[wbsznpf])?';
const RESULT = String.raw`(?<result>\d[.,][05]|1/2|\d?½|[\d+=<>*wldxf-]|\+-|-\+)`;
const BETWEEN = '[ :/(]*';
/** As in go's `12+/b3`. */
const HANDICAP = String.raw`(?<handicap>(?<=/[wb])\d)?`;

const NOTATIONS = [
  [OPPONENT, COLOUR, `${RESULT}?`], // 6w1, 15:W, 12+
  [OPPONENT, RESULT, COLOUR + HANDICAP], // 12+/b, 6 1 w
  [`${RESULT}?`, OPPONENT, COLOUR], // W12, + 12B, 1 19
  [RESULT, COLOUR, OPPONENT], // +W12, 1w6
  [COLOUR, OPPONENT, RESULT], // w6+, B 12 1.0
].map((parts) => new RegExp(`^${parts.join(BETWEEN)}[)!k]?$`));

/** A round takes one column, or one for each of its parts. */
const WIDTHS = [1, 2, 3];
const LINES_TRIED = 12;

type Parts = Partial<Record<'opponent' | 'colour' | 'result' | 'handicap', string>>;
interface Cell {
  readonly text: string;
  readonly parts: Parts | undefined;
}

function cellOf({ cells, below = [] }: Line, column: number, width: number, notation: RegExp): Cell {
  const text = [...cells.slice(column, column + width), ...below.slice(column, column + width)].join(' ').trim();
  const plain = text.toLowerCase().replace(/[\p{Pd}−]/gu, '-');
  return { text, parts: plain.length < 20 ? notation.exec(plain)?.groups : undefined };
}

/** For each line's cell, the cell of the opponent whom it names, if that names it in turn. */
function answersTo<T>(
  cells: readonly T[],
  opponentOf: (cell: T) => number,
  numbers: readonly number[],
): (T | undefined)[] {
  const byNumber = new Map(numbers.map((number, line) => [number, cells[line]]));
  return cells.map((cell, line) => {
    const answer = byNumber.get(opponentOf(cell));
    return answer !== undefined && answer !== cell && opponentOf(answer) === numbers[line] ? answer : undefined;
  });
}

interface Round {
  readonly column: number;
  readonly cells: readonly Cell[];
}

/** The columns in which at least half of the games stand on both players' lines. */
function roundsUnder(
  { lines, nameColumn }: CrosstableSection,
  notation: RegExp,
  width: number,
  numbers: readonly number[],
): Round[] {
  const rounds: Round[] = [];
  for (const column of columnsOf(lines.map(({ cells }) => ({ number: 0, cells })))) {
    const isFree = column > nameColumn && column >= (rounds.at(-1)?.column ?? -width) + width;
    const starts = (line: Line): boolean => !!line.cells[column] && !!cellOf(line, column, width, notation).parts;
    if (!isFree || !lines.slice(0, LINES_TRIED).some(starts)) continue;
    const cells = lines.map((line) => cellOf(line, column, width, notation));
    const answered = answersTo(cells, ({ parts }) => Number(parts?.opponent), numbers).filter(Boolean).length;
    // Totals such as 2½ and 1½ can look like a draw between the first two.
    const isTotal = cells.every(({ text }) => text === '' || Number(numberIn(text)) >= 0);
    const hasResults = !isTotal && cells.some(({ parts }) => parts?.result ?? parts?.colour);
    if (hasResults && answered > 0 && 2 * answered >= cells.filter(({ parts }) => parts).length)
      rounds.push({ column, cells });
  }
  const coloured = rounds.filter(({ cells }) => cells.some(({ parts }) => parts?.colour));
  return 2 * coloured.length > rounds.length ? coloured : rounds;
}

const LETTERS: Record<string, GameSide['points']> = { w: 1, d: 0.5, '=': 0.5, l: 0, '*': 'unfinished' };

/** Beside figures or letters, + and - are forfeits. A spreadsheet drops the plus of +12. */
function pointsOf({ result, colour }: Parts, hasOnlySigns: boolean): GameSide['points'] {
  if (colour === 'f') return 'forfeit';
  if (result === undefined) return hasOnlySigns && !colour ? 1 : 'unfinished';
  if (hasOnlySigns && /^[-+]$/.test(result)) return result === '+' ? 1 : 0;
  return LETTERS[result] ?? numberIn(result) ?? 'forfeit';
}

const lastNumber = ({ text }: Cell): number => numberIn(/[\d.,½]+$/.exec(text)?.[0] ?? '') ?? Number.NaN;

function linesOf(section: CrosstableSection, rounds: readonly Round[], numbers: readonly number[]): PairedPlayer[] {
  const all = rounds.flatMap(({ cells }) => cells.flatMap(({ parts }) => parts ?? []));
  const colours = colourLetters(new Set(all.map(({ colour = '' }) => colour)));
  const hasOnlySigns = !all.some(({ result = '' }) => /^[01wl]/.test(result) && numberIn(result) !== 0.5);
  return section.lines.map(({ where, name, below }, line) => {
    const cells = rounds.flatMap((round) => round.cells[line] ?? []);
    const played = cells.map((cell, round) => {
      const { text, parts } = cell;
      if (!parts) return /bye|exe|^[bh]|^[-+=]?[01½]/i.test(text) && !/^-?0$/.test(text) ? 'bye' : undefined;
      // A wall chart has the score so far below each game.
      const isRunning = below !== undefined && numberIn(parts.result ?? '') !== undefined;
      const before = cells[round - 1];
      const points = isRunning
        ? lastNumber(cell) - ((before && lastNumber(before)) || 0)
        : pointsOf(parts, hasOnlySigns);
      const colour = colours.get(parts.colour ?? '');
      return { text, opponent: Number(parts.opponent), points, colour, hasHandicap: Number(parts.handicap) > 0 };
    });
    return { where, name, number: numbers[line] ?? 0, rounds: played };
  });
}

/** How many sides of games are borne out by the opponent's line, with a little extra for each colour. */
function agreementOf(lines: readonly PairedPlayer[]): number {
  const byNumber = new Map(lines.map((line) => [line.number, line]));
  const isOnePoint = sharesOnePoint(sidesOn(lines));
  const games = lines.flatMap(({ number, rounds }) =>
    rounds.flatMap((own, round) => {
      const theirs = typeof own === 'object' ? byNumber.get(own.opponent)?.rounds[round] : undefined;
      if (typeof own !== 'object' || typeof theirs !== 'object' || theirs.opponent !== number) return [];
      const fits = typeof outcomeBetween(own, theirs, isOnePoint) === 'number';
      return fits ? [(isOnePoint ? 1 : 0.9) + (own.colour === theirs.colour ? 0 : 0.1)] : [];
    }),
  );
  return sum(games);
}

export function findRounds(section: CrosstableSection): Swiss | undefined {
  const readings = numberingsOf(section).flatMap((numbers) =>
    WIDTHS.flatMap((width) =>
      NOTATIONS.map((notation) => {
        const rounds = roundsUnder(section, notation, width, numbers);
        const lines = linesOf(section, rounds, numbers);
        const titles = rounds.map(({ column }) => section.header.cells[column] ?? '');
        return { lines, titles, agreement: agreementOf(lines) };
      }),
    ),
  );
  const [best] = readings.sort((a, b) => b.agreement - a.agreement);
  // Among a few small numbers, two lines name each other by chance.
  const isSure = best && best.agreement >= Math.max(4, 0.4 * best.titles.length * best.lines.length);
  return isSure ? best : undefined;
}
