// Which columns tell the result, and whose it is, where the titles do not say.

import { distance } from 'fastest-levenshtein';
import { MOST_CHOICES } from '../../ladder/limits.js';
import { type Text, t } from '../../text/text.js';
import { compared, isOwnResult, isPair, normalisedResult, numberIn, outcomeOf, pairIn } from '../results.js';
import { quoted } from '../wording.js';
import { type Assignment, both } from './columns-option.js';
import { shareRepeating } from './find-players.js';
import { isNumber, isWords, type Reading, type Sample } from './sample.js';
import { sidesOf, tellsResult } from './sheet.js';
import { titleHas, titleIs } from './titles.js';

/** A reading that is `sure` needs no question, if there is no other. */
type Candidate = Reading & { readonly sure: boolean };

const isScore = (cell: string): boolean => isPair(cell) && !/^\d\d:\d\d/.test(cell);
const isResult = (cell: string): boolean => typeof outcomeOf(cell) === 'number' && !/^\d\d:\d\d/.test(cell);

/** A set in plain numbers takes two columns, under one title or a merged one. Two lone "sets" are the players' scores. */
function halveSets(sample: Sample): void {
  const sets = sample.columns.set ?? [];
  if (sample.stated.set || !sets.some((column) => sample.mostly(column, isNumber))) return;
  const [first = 0, second = 0] = sets;
  const isHalved = sample.title(first + 1) === '' || sample.title(first + 1) === sample.title(first);
  sample.ignore(...sets);
  if (isHalved && sample.mostly(first + 1, isNumber)) {
    const starts = sets.filter((column) => (column - first) % 2 === 0);
    sample.take(...starts.flatMap((column) => both('points1', column, 'points2', column + 1)));
  } else if (sets.length === 2 && !tellsResult(sample.columns)) sample.take(...both('score1', first, 'score2', second));
}

/** Titles that mean something else over these cells. */
function reconsiderTitles(sample: Sample): void {
  halveSets(sample);
  const { winner, loser, round, result, score1, handicap = [] } = sample.columns;
  // Beside two players, numbers under "Won" and "Lost" are the first one's score and the other's, or a running count.
  const countsWins = sidesOf(sample.columns)?.[0] !== 'winner' && titleHas(sample.title(winner), 'won');
  if (winner !== undefined && countsWins && sample.holds(winner, isNumber)) {
    if ((result ?? score1) !== undefined) sample.ignore(winner, loser ?? winner);
    else if (loser !== undefined) sample.take(...both('score1', winner, 'score2', loser));
  }
  // "HA" is go's handicap, and "H/A" is home or away.
  sample.ignore(...handicap.filter((column) => sample.mostly(column, (cell) => /^(h|a|home|away)$/i.test(cell))));
  // "Game" is the title of results too. Rounds such as 1-1 and 1-2 never have a 0.
  if (round !== undefined && !tellsResult(sample.columns) && sample.holds(round, isScore)) {
    if (sample.cells(round).includes('1-0')) sample.take(['result', round]);
  }
  const odds = sample.free.filter((column) => titleIs(sample.title(column), 'odds') && sample.mostly(column, isWords));
  sample.take(...odds.map((column) => ['handicap', column] as const));
}

function resultCandidates(sample: Sample): Candidate[] {
  const results = sample.find(isResult);
  const candidates = results.map((column): Candidate => {
    // Under a title that we do not know, 1 and 0 could be either player's, or something else altogether.
    const sure = !sample.title(column) || !sample.holds(column, isNumber);
    const label = t('The result is in {column}', { column: sample.nameOf(column) });
    return { assignments: [['result', column]], label, sure };
  });
  const sets = sample.free.filter((column) => sample.mostly(column, isScore));
  if (sets.length < 2) return candidates;
  const label = t('There is a column for each set, from {column} on', { column: sample.nameOf(sets[0] ?? 0) });
  return [{ assignments: sets.map((column) => ['set', column]), label, sure: false }, ...candidates];
}

/** Whether some player has different numbers in different rows, as they would not of their rank. True if nobody plays twice. */
function varyByGame(sample: Sample, ...columns: number[]): boolean {
  const entries = sample.rows.flatMap(({ cells }) =>
    sample.sides.map((side, at) => [cells[side], cells[columns[at] ?? 0]]),
  );
  const players = new Set(entries.map(([name]) => name)).size;
  return players === entries.length || new Set(entries.map(String)).size > players;
}

const numbersIn = (sample: Sample, column: number): number[] => sample.cells(column).map((cell) => numberIn(cell) ?? 0);

/** Two columns of numbers that stand side by side, or each beside a player. The first player's comes first. */
function numberPairs(sample: Sample): [number, number][] {
  const [first = 0, second = 0] = sample.sides;
  const numbers = sample.find(isNumber);
  const isBeside = (column: number, side: number): boolean => Math.abs(column - side) === 1;
  const belong = (a: number, b: number): boolean =>
    b === a + 1 || (b > a && isBeside(a, Math.min(first, second)) && isBeside(b, Math.max(first, second)));
  const pairs = numbers.flatMap((a) =>
    numbers.filter((b) => belong(a, b)).map((b): [number, number] => (first <= second ? [a, b] : [b, a])),
  );
  const isLikeScore = (number: number): boolean => number < 200 && Number.isInteger(2 * number);
  const likely = pairs.filter((pair) => pair.every((column) => numbersIn(sample, column).every(isLikeScore)));
  return likely.length > 0 ? likely : pairs;
}

/** Under titles that we do not know, counts may as well be ranks or ages, beside a winner and a loser. */
function areSurelyScores(sample: Sample, a: number, b: number): boolean {
  const [first = 0, second = 0] = sample.sides;
  const areTwins = (one: number, other: number): boolean => distance(sample.title(one), sample.title(other)) <= 2;
  const areEqualSides = areTwins(first, second) || titleHas(sample.title(first), 'white', 'home', 'first');
  const areCounts = [a, b].every((column) => numbersIn(sample, column).some((number) => number > 1 && number < 200));
  const followPlayer = Math.min(a, b) > Math.min(first, second);
  return areTwins(a, b) && areEqualSides && areCounts && followPlayer && varyByGame(sample, a, b);
}

function scoreCandidates(sample: Sample): Candidate[] {
  const pairs = numberPairs(sample);
  return pairs.map(([a, b]) => {
    const theirs = numbersIn(sample, b);
    const shareOnePoint = numbersIn(sample, a).every((score, row) => score + (theirs[row] ?? 0) === 1);
    return {
      assignments: both('score1', a, 'score2', b),
      label: t('The scores are in {first} and {second}', { first: sample.nameOf(a), second: sample.nameOf(b) }),
      sure: shareOnePoint || (pairs.length === 1 && areSurelyScores(sample, a, b)),
    };
  });
}

/** A column that names one of each row's two players. */
function namingCandidates(sample: Sample): Candidate[] {
  const naming = sample.free.filter((column) => shareRepeating(sample, column, sample.sides) > 0.7);
  return naming.flatMap((position): Candidate[] => {
    const column = sample.nameOf(position);
    const winner: Reading = { assignments: [['winner', position]], label: t('The winner is in {column}', { column }) };
    if (!sample.header) return [{ ...winner, sure: true }];
    const loser: Reading = { assignments: [['loser', position]], label: t('The loser is in {column}', { column }) };
    return [winner, loser].map((reading) => ({ ...reading, sure: false }));
  });
}

/** That one of the players' columns always has the winner. */
function winnerReadings(sample: Sample): Reading[] {
  const [first = 0, second = 0] = sample.sides;
  if (first === second) return [];
  const reading = (winner: number, loser: number): Reading => ({
    assignments: both('winner', winner, 'loser', loser),
    label: t('The winner is always in {column}', { column: sample.nameOf(winner) }),
  });
  return [reading(first, second), reading(second, first)];
}

export function findResult(sample: Sample): void {
  reconsiderTitles(sample);
  if (tellsResult(sample.columns)) return;
  const results = resultCandidates(sample);
  const scores = scoreCandidates(sample);
  const all = [...results, ...scores, ...namingCandidates(sample)];
  // Nothing else looks like 1-0 or "draw", whereas numbers and names have many uses.
  const unmistakable = results.filter(({ assignments }) => !sample.holds(assignments[0]?.[1] ?? 0, isNumber));
  const sureScores = scores.filter(({ sure }) => sure);
  const [best, rival] = [unmistakable, sureScores, all].find((candidates) => candidates.length > 0) ?? [];
  if (best?.sure && !rival) return void sample.take(...best.assignments);
  const winners = winnerReadings(sample);
  const text = t('I cannot tell which column has the result in {row}.', { row: sample.firstRow });
  sample.ask(text, [...all.slice(0, MOST_CHOICES - winners.length), ...winners]);
}

/** The first player's score in each row that has two sides' points. */
function scoresIn({ rows, columns: { result = -1, score1 = -1, score2 = -1, set = [] } }: Sample): number[] {
  return rows.flatMap(({ cells }) => {
    const sets = set.map((column) => cells[column]).join(' ');
    const [ours, theirs] =
      pairIn(cells[result] ?? sets) ?? [score1, score2].map((column) => numberIn(cells[column] ?? ''));
    return ours === undefined || theirs === undefined ? [] : [compared(ours, theirs)];
  });
}

/** Scores that all fall one way may be the winner's first, wherever the winner stands. */
function checkWinnerFirst(sample: Sample, areSidesTitled: boolean): void {
  const { result, score1, score2, set = [] } = sample.columns;
  const scores = scoresIn(sample).filter((score) => score !== 0.5);
  if (scores.length < 2 || new Set(scores).size > 1 || tellsResult(sample.stated)) return;
  const naming = namingCandidates(sample);
  const maySayWinner = sample.header !== undefined && !areSidesTitled && sidesOf(sample.columns)?.[0] === 'player1';
  if (naming.length === 0 && !maySayWinner) return;
  const sets = set.map((column): Assignment => ['set', column]);
  const halves = score1 === undefined || score2 === undefined ? sets : both('score1', score1, 'score2', score2);
  const asWritten: Reading = {
    assignments: result === undefined ? halves : [['result', result]],
    label: t('The first score is always that of {column}', { column: sample.nameOf(sample.sides[0] ?? 0) }),
  };
  const readings = [...naming, ...(maySayWinner ? winnerReadings(sample) : []), asWritten];
  sample.ask(t('All scores fall the same way, so they may not show who won.'), readings);
}

/** 1-0 is White's win wherever White stands, but with the second side named first, 3-1 or "win" may be either's. */
function checkSecondSideFirst(sample: Sample): void {
  const [one = 'white', other = 'black'] = sidesOf(sample.columns) ?? [];
  const [first = 0, second = 0] = sample.sides;
  const isOpen = (cell: string): boolean =>
    pairIn(cell)?.some((side) => side > 1) ?? (one === 'white' && outcomeOf(cell) === 0 && isOwnResult(cell));
  const open = sample
    .cells(sample.columns.result ?? sample.columns.set?.[0] ?? -1)
    .find((cell) => isOpen(normalisedResult(cell)));
  if (second >= first || open === undefined || sidesOf(sample.stated)) return;
  const firstIs = (column: number): Text => t('The first score is that of {column}', { column: sample.nameOf(column) });
  sample.ask(t('I cannot tell whose score is first in {result}.', { result: quoted(open) }), [
    { assignments: both(one, first, other, second), label: firstIs(first) },
    { assignments: both('player1', second, 'player2', first), label: firstIs(second) },
  ]);
}

/** Asks if a score could be either player's, and no winner is named. */
export function checkWhoseResult(sample: Sample, areSidesTitled: boolean): void {
  if ((sample.columns.winner ?? sample.columns.loser) !== undefined) return;
  checkSecondSideFirst(sample);
  checkWinnerFirst(sample, areSidesTitled);
}
