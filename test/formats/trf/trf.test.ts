import { expect, test } from 'vitest';
import { simulatedSwiss } from '../../../scripts/simulated-swiss.js';
import { pairSwiss } from '../../../src/engine/pairing/dutch.js';
import { cardsOf } from '../../../src/engine/pairing/results.js';
import { readSwissFile } from '../../../src/formats/trf/read.js';
import { writeTrf } from '../../../src/formats/trf/write.js';
import { rounds } from '../../engine/pairing/rounds.js';

const cup = {
  name: 'Spring\nCup',
  format: 'swiss',
  players: 3,
  entrants: [
    { name: 'Zoë', rating: 1799.6, place: 1 },
    { name: 'x'.repeat(50), place: 3 },
    { name: 'Иван', rating: 950, place: 2 },
  ],
  rounds: rounds('1 2 1-0, 3 allocated', '3 1 -+, 2 half', '2 3'),
  totalRounds: 3,
  firstColour: 'white',
  roundDays: ['2027-01-31', '2027-02-07', '2027-02-14'],
};
const file = writeTrf(cup);

test("a Swiss is written in FIDE's columns and in ASCII, up to its last complete round", () => {
  expect(file.split('\r\n')).toEqual([
    '012 Spring Cup',
    '042 2027/01/31',
    '052 2027/02/07',
    '062 3',
    '092 Individual: Swiss-System',
    `${'132'.padEnd(91)}27/01/31  27/02/07`,
    'XXR 3',
    'XXC white1',
    '001    1      Zoe                               1800                             2.0    1     2 w 1     3 b +',
    '001    2      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx                                  0.5    3     1 b 0  0000 - H',
    '001    3      Ivan                               950                             1.0    2  0000 - U     1 w -',
    '',
  ]);
});

test("each game of a knockout's tie gets a column", () => {
  const written = writeTrf({ ...cup, format: 'knockout', totalRounds: 2, rounds: rounds('2 3 =, 3 2 0-1') });
  expect(written).toContain('3 w =     3 b 1');
  expect(written).toContain('XXR 3');
});

test('what is written reads back the same', () => {
  const tournament = simulatedSwiss(31, 7, 2, pairSwiss);
  const read = readSwissFile(writeTrf(tournament));
  expect(cardsOf(read)).toEqual(cardsOf(tournament));
  expect(read).toMatchObject({ totalRounds: 7, firstColour: 'black' });
});

test.each([
  ['a name padded by bytes', file.replace('Zoe ', 'Zoë')],
  ['a name that is too long', file.replace('xxx', 'xxxxxxx')],
  ['decimal commas and whole points', file.replace('0.5', '0,5').replace('2.0', '  2')],
  ['capital colours and unrated games', file.replace('2 w 1', '2 W W').replace('1 b 0', '1 B L')],
  ['no first colour', file.replace('XXC white1', '')],
  [
    'the codes of 2026',
    file.replace('XXR', '142').replace('XXC white1', '152 W\r162  W 1.0    D 0.5\r192 FIDE_DUTCH_2025'),
  ],
])('%s makes no difference', (_, text) => {
  expect(readSwissFile(text)).toEqual(readSwissFile(file));
});

test('absences and forbidden pairs apply to the next round', () => {
  expect(readSwissFile(file.replace('3 b +', '3 b +  0000 - H')).present).toEqual([1, 2]);
  expect(readSwissFile(`${file}XXZ 2\n240 H 003    3\n240 H 004    1`).present).toEqual([0]);
  expect(readSwissFile(`${file}XXP 3 1\n260 001 002    1    2`).apart).toEqual([[0, 2]]);
});

test.each([
  ['', 'no players'],
  [file.repeat(67), 'has 201 players, and the limit is 200'],
  [file.replace('001    3', '001    2'), 'Line 11: the starting number 2 is used twice'],
  [file.replaceAll(/ +/g, ' '), 'Line 9: the points, such as 2.5, belong in columns 81 to 84'],
  [file.replace('2 w 1', '2 w x'), 'Line 9: round 1 should read like'],
  [file.replace('2 w 1', '9 w 1'), 'meets 9, but no other player has that number'],
  [file.replace('1 b 0', '1 b 1'), 'Line 9: in round 1, player 1 meets 2, but line 10 has another'],
  [file.replace('2.0', '6.0'), 'it states 6 points, but its results add up to 2'],
  [`${file}BBW  3.0`, 'Line 12: only 1 point for a win'],
  [`${file}XXZ 4`, 'no player has the starting number 4'],
])('a file that would be misread is refused (%#)', (text, reason) => {
  expect(() => readSwissFile(text)).toThrow(reason);
});
