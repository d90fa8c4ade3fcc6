// Which columns name the players, where the titles do not say.

import { allOf, type Text, t } from '../../text/text.js';
import { outcomeOf } from '../results.js';
import { bareKey } from '../spellings.js';
import { withCommas } from '../wording.js';
import { both } from './columns-option.js';
import { isWords, type Reading, type Sample } from './sample.js';
import { sidesOf, VERSUS } from './sheet.js';

const COUNTERPARTS = {
  white: 'black',
  black: 'white',
  player1: 'player2',
  player2: 'player1',
  winner: 'loser',
  loser: 'winner',
} as const;
/** Columns of words beyond these are not compared with each other. */
const MOST_COMPARED = 12;

const namesIn = (sample: Sample, ...columns: number[]): Set<string> =>
  new Set(columns.flatMap((column) => sample.cells(column).map(bareKey)));
const pairsOf = (columns: readonly number[]): [number, number][] =>
  columns.flatMap((one, at) => columns.slice(at + 1).map((other): [number, number] => [one, other]));

/** The share of rows in which a column names the same person as one of the others. */
export function shareRepeating(sample: Sample, column: number, others: readonly number[]): number {
  const named = sample.rows.filter(({ cells }) => outcomeOf(cells[column] ?? '') === undefined);
  const repeating = named.filter(({ cells }) =>
    others.some((other) => bareKey(cells[other] ?? '') === bareKey(cells[column] ?? '')),
  );
  return repeating.length / Math.max(1, named.length);
}

/** Players' columns have names in common, but never in one row. */
function areFromOneClub(sample: Sample, one: number, other: number): boolean {
  const theirs = namesIn(sample, other);
  return [...namesIn(sample, one)].some((name) => theirs.has(name)) && shareRepeating(sample, one, [other]) < 0.1;
}

/** Both players in one cell, which may stand under a title such as "Game" or "Players". */
function findPairing(sample: Sample): void {
  const isPairing = (cell: string): boolean => cell.split(VERSUS).filter(isWords).length === 2;
  const { round = -1, player1 = -1 } = sample.columns;
  const [column, rival] = [round, player1, ...sample.free].filter((each) => sample.holds(each, isPairing));
  if (column !== undefined && rival === undefined) sample.take(['players', column]);
}

/** The two columns, if no others could be the players or their partners. */
function findTwo(sample: Sample, wordy: readonly number[]): [number, number] | undefined {
  const varying = wordy.filter((column) => namesIn(sample, column).size > 1);
  // In a single round nobody plays twice, whereas a venue or a kind of game repeats.
  const isOneRound = wordy.every(
    (column) => sample.rows.length < 6 || namesIn(sample, column).size > sample.rows.length / 2,
  );
  const pairs = pairsOf(wordy).filter(([one, other]) =>
    wordy.length === 2 && isOneRound ? shareRepeating(sample, one, [other]) < 0.1 : areFromOneClub(sample, one, other),
  );
  const [pair, rival] = pairs;
  const { winner, loser } = sample.columns;
  const decider = winner ?? loser;
  if (!pair || rival) return undefined;
  const namesPeople = decider !== undefined && sample.mostly(decider, (cell) => outcomeOf(cell) === undefined);
  if (namesPeople && shareRepeating(sample, decider, pair) < 0.7) return undefined;
  const others = varying.filter((column) => !pair.includes(column) && shareRepeating(sample, column, pair) < 0.7);
  return others.length < 2 ? pair : undefined;
}

function doublesReading(sample: Sample, [a = 0, b = 0, c = 0, d = 0]: readonly number[]): Reading {
  return {
    assignments: [...both('player1', a, 'partner', b), ...both('player2', c, 'partner', d)],
    label: t('Doubles, in {columns}', { columns: withCommas([a, b, c, d].map((column) => sample.nameOf(column))) }),
  };
}

function askForPlayers(sample: Sample, wordy: readonly number[]): never {
  const label = (one: number, other: number): Text => allOf([sample.nameOf(one), sample.nameOf(other)]);
  const titled = (Object.keys(COUNTERPARTS) as (keyof typeof COUNTERPARTS)[]).flatMap((meaning) => {
    const side = sample.columns[meaning];
    if (side === undefined) return [];
    return wordy.map(
      (column): Reading => ({ assignments: [[COUNTERPARTS[meaning], column]], label: label(side, column) }),
    );
  });
  const likelihood = ([one, other]: [number, number]): number => Number(areFromOneClub(sample, one, other));
  const untitled = pairsOf(wordy)
    .sort((a, b) => likelihood(b) - likelihood(a))
    .map(
      ([one, other]): Reading => ({ assignments: both('player1', one, 'player2', other), label: label(one, other) }),
    );
  const doubles = wordy.length >= 4 ? [doublesReading(sample, wordy)] : [];
  const text = t('I cannot tell which two columns name the players in {row}.', { row: sample.firstRow });
  return sample.ask(text, [...doubles, ...titled, ...untitled]);
}

export function findPlayers(sample: Sample): void {
  if (!sidesOf(sample.columns)) findPairing(sample);
  if (sidesOf(sample.columns)) return;
  const words = sample.find((cell) => isWords(cell) && !VERSUS.test(cell)).slice(0, MOST_COMPARED);
  // Players may be called "A" or "Player 1", which elsewhere are results.
  const isResult = (cell: string): boolean => typeof outcomeOf(cell) === 'number';
  const wordy = words.length === 2 ? words : words.filter((column) => !sample.holds(column, isResult));
  // A header that names one side only is short of a column, and the other is not to be guessed.
  const { white, black, player1, player2 } = sample.columns;
  if ((white ?? black ?? player1 ?? player2) !== undefined) askForPlayers(sample, wordy);
  const related = pairsOf(wordy).filter(([one, other]) => areFromOneClub(sample, one, other));
  const ofClub = wordy.filter((column) => related.some((pair) => pair.includes(column)));
  const areFour = ofClub.length === 4 && related.length === 6;
  if (areFour) return void sample.take(...doublesReading(sample, ofClub).assignments);
  const [one, other] = findTwo(sample, wordy) ?? askForPlayers(sample, wordy);
  sample.take(['player1', one], ['player2', other]);
}

/** Partners have names, as "A1" and "A2" over points do not. Under a merged title, each stands right of a player. */
export function findPartners(sample: Sample): void {
  const { sides, free, columns } = sample;
  if (sides.some((side) => sample.mostly(side, isWords)) && !sample.stated.partner) {
    sample.ignore(...(columns.partner ?? []).filter((column) => sample.mostly(column, (cell) => !isWords(cell))));
  }
  const beside = sides.map((side) => side + 1).filter((column) => free.includes(column));
  if (beside.length < 2 || !beside.every((column) => sample.mostly(column, isWords))) return;
  const players = namesIn(sample, ...sides);
  const hasPlayers = [...namesIn(sample, ...beside)].some((name) => players.has(name));
  const areOthers = beside.every((column) => shareRepeating(sample, column, sides) < 0.1);
  if (hasPlayers && areOthers) sample.take(...beside.map((column) => ['partner', column] as const));
}
