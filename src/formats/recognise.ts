// What a column means, going by its cells, where its title does not say.
import { distance } from 'fastest-levenshtein';
import { nameKey } from '../ladder/people/names.js';
import { isPair, numberIn, outcomeOf } from './results.js';
import { spellDate } from './sheets/date-spelling.js';
import { isResultTurnedDate } from './sheets/result-column.js';
import { type Columns, type Row, sidesOf, tellsResult, VERSUS, WIDEST } from './sheets/sheet.js';

const isResult = (cell: string): boolean => typeof outcomeOf(cell) === 'number';
const isWords = (cell: string): boolean => /\p{L}/u.test(cell) && !spellDate(cell) && !isResultTurnedDate(cell);
const isDate = (cell: string): boolean =>
  (numberIn(cell) === undefined || /^(19|20)\d{6}$/.test(cell)) && !!spellDate(cell);

/** The first rows of a table, and the meanings found so far. */
class Sample {
  readonly columns: Columns;
  readonly #cells: string[][] = [];

  constructor(
    readonly rows: readonly Row[],
    readonly header: Row | undefined,
    given: Columns,
  ) {
    this.columns = { ...given };
  }

  /** Without those that are empty, or only say that a game was not played. */
  cells(column: number): string[] {
    this.#cells[column] ??= this.rows
      .map((row) => row.cells[column] ?? '')
      .filter((cell) => typeof outcomeOf(cell) !== 'string');
    return this.#cells[column];
  }

  holds(column: number, test: (cell: string) => boolean): boolean {
    const cells = this.cells(column);
    return cells.length > this.rows.length / 10 && cells.filter(test).length > 0.7 * cells.length;
  }

  /** The columns without a meaning in which most cells pass a test. */
  find(test: (cell: string) => boolean): number[] {
    const width = Math.min(WIDEST, Math.max(0, ...this.rows.map((row) => row.cells.length)));
    const taken = Object.values(this.columns);
    return [...Array(width).keys()].filter((column) => !taken.includes(column) && this.holds(column, test));
  }

  title(column: number): string {
    return this.header?.cells[column]?.slice(0, 60) ?? '';
  }
}

const only = (columns: readonly number[]): number | undefined => (columns.length === 1 ? columns[0] : undefined);

function findDate(sample: Sample): void {
  const { columns } = sample;
  // "Time" and "Day" are sometimes the title of the whole date.
  for (const meaning of ['time', 'day'] as const) {
    const column = columns[meaning];
    if (columns.date !== undefined || column === undefined || !sample.holds(column, (cell) => !!spellDate(cell)))
      continue;
    columns.date = column;
    delete columns[meaning];
  }
  const date = columns.date ?? only(sample.find(isDate));
  if (date !== undefined) columns.date = date;
}

/** Of several columns of words, the players' are those with words in common, and a third such names the winner. */
function findPlayers(sample: Sample): void {
  const { columns, rows } = sample;
  const wordy = sample.find((cell) => isWords(cell) && !VERSUS.test(cell));
  // Players may be called "A" or "Player 1", which elsewhere are results.
  const candidates = wordy.length === 2 ? wordy : wordy.filter((column) => !sample.holds(column, isResult));
  const words = new Map(candidates.map((column) => [column, new Set(sample.cells(column).map(nameKey))]));
  const shares = (one: number, other: number): boolean =>
    [...(words.get(one) ?? [])].some((word) => words.get(other)?.has(word));
  const sharing = candidates.filter((one) => candidates.some((other) => one !== other && shares(one, other)));
  // In a single round nobody plays twice, whereas a venue or a kind of game repeats.
  const isOneRound = candidates.every((column) => rows.length < 6 || (words.get(column)?.size ?? 0) > rows.length / 2);
  const [player1, player2, third, fourth] = candidates.length === 2 && isOneRound ? candidates : sharing;
  if (player1 === undefined || player2 === undefined || fourth !== undefined) return;
  if (third !== undefined) {
    const repeats = ({ cells }: Row): boolean =>
      [cells[player1], cells[player2]].includes(cells[third]) || outcomeOf(cells[third] ?? '') !== undefined;
    if (rows.filter(repeats).length <= 0.7 * rows.length) return;
    columns.winner ??= third;
  }
  Object.assign(columns, { player1, player2 });
}

/** Both players in one cell, which may stand under a title such as "Game". */
function findPairing(sample: Sample): void {
  const { columns } = sample;
  const isPairing = (cell: string): boolean => cell.split(VERSUS).filter(isWords).length === 2;
  const { round } = columns;
  const titled = round !== undefined && sample.holds(round, isPairing) ? round : undefined;
  const players = titled ?? only(sample.find(isPairing));
  if (players !== undefined) columns.players = players;
  if (titled !== undefined) delete columns.round;
}

/** Two columns of numbers are scores only if they stand like a pair. A round and a result do not. */
function findScores(sample: Sample): void {
  const { columns } = sample;
  const [first = 0, second = 0] = sidesOf(columns)?.map((side) => columns[side] ?? 0) ?? [];
  const numbers = sample.find((cell) => (numberIn(cell) ?? Number.NaN) < 200);
  const pairs = numbers.flatMap((a) => numbers.filter((b) => b > a).map((b) => [a, b] as const));
  const likely = pairs.filter(([a, b]) => {
    const placed =
      (b === a + 1 && a > Math.min(first, second)) || (Math.abs(a - first) === 1 && Math.abs(b - second) === 1);
    if (!placed) return false;
    const [ours, theirs] = [
      sample.cells(a).map((cell) => numberIn(cell) ?? 0),
      sample.cells(b).map((cell) => numberIn(cell) ?? 0),
    ];
    const areShares = ours.every((score, row) => score + (theirs[row] ?? 0) === 1);
    const areCounts = [ours, theirs].every((scores) => scores.some((score) => score > 1));
    return (areShares || areCounts) && distance(sample.title(a), sample.title(b)) <= 2;
  });
  const [pair, rival] = likely;
  if (pair && !rival) [columns.score1, columns.score2] = first < second ? pair : [pair[1], pair[0]];
}

/** Beside two players, numbers under "Won" and "Lost" are the first one's score and the other's. */
function findWonAndLost(sample: Sample): void {
  const { columns } = sample;
  const { winner, loser } = columns;
  if (winner === undefined || loser === undefined || sidesOf(columns)?.[0] === 'winner') return;
  if (!/won/i.test(sample.title(winner)) || !sample.holds(winner, (cell) => numberIn(cell) !== undefined)) return;
  columns.score1 ??= winner;
  columns.score2 ??= loser;
  delete columns.winner;
  delete columns.loser;
}

/** Fills in the meanings that no title gave. One that two columns could have stays open. */
export function recognise(rows: readonly Row[], header: Row | undefined, given: Columns): Columns {
  const sample = new Sample(rows, header, given);
  const { columns } = sample;
  const findResult = (found: number[]): void => {
    if (!tellsResult(columns) && found.length === 1) columns.result = found[0];
  };
  const isScore = (cell: string): boolean => isPair(cell) && !/^\d\d:\d\d/.test(cell);
  if (!tellsResult(columns)) findResult(sample.find(isScore));
  // "Game" is the title of results too. Rounds such as 1-1 and 1-2 never have a 0.
  const { round = -1 } = columns;
  if (!tellsResult(columns) && sample.holds(round, isScore) && sample.cells(round).includes('1-0')) {
    columns.result = round;
    delete columns.round;
  }
  findDate(sample);
  findWonAndLost(sample);
  // A header that names one side only is short of a column, and the other is not to be guessed.
  const namesSide = [columns.white, columns.black, columns.player1, columns.player2, columns.loser].some(
    (column) => column !== undefined,
  );
  if (!namesSide) findPlayers(sample);
  if (!namesSide && !sidesOf(columns)) findPairing(sample);
  if (tellsResult(columns) || !sidesOf(columns)) return columns;
  findScores(sample);
  // Under a title that we do not know, 1 and 0 could be either player's, or something else altogether.
  findResult(
    sample
      .find(isResult)
      .filter((column) => !sample.title(column) || sample.holds(column, (cell) => numberIn(cell) === undefined)),
  );
  return columns;
}
