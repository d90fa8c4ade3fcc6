import { expect, test } from 'vitest';
import { pointsTable } from '../../../src/engine/pairing/tie-breaks.js';
import { rounds } from './rounds.js';

const places = (table) => table.map(({ player, place }) => `${place}. ${player + 1}`).join(', ');

// The figures are those of Gacrux 1.9.57, FIDE's reference program.
test('byes, forfeits and a withdrawal count as FIDE says', () => {
  const played = rounds(
    '1 4 1-0, 5 2 0-1, 3 6 =, 7 allocated',
    '2 1 =, 7 3 0-1, 6 5 +-, 4 half',
    '1 3 1-0, 6 2 0-1, 4 7 =',
    '3 2 =, 1 6 1-0, 4 allocated',
  );
  const table = pointsTable({ players: 7, rounds: played }, { format: 'swiss' });
  const rows = table.map((row) => [
    row.player + 1,
    row.place,
    row.points,
    row.buchholzCut1,
    row.buchholz,
    row.sonnebornBerger,
  ]);
  expect(rows).toEqual([
    [1, 1, 3.5, 7, 8.5, 7],
    [2, 2, 3, 7, 8, 5.25],
    [3, 3, 2, 8.5, 10, 4.25],
    [4, 4, 2, 7.5, 9.5, 4],
    [6, 5, 1.5, 8.5, 9.5, 2],
    [7, 6, 1.5, 5.5, 7, 2.5],
    [5, 7, 0, 3, 3, 0],
  ]);
});

test('a round robin ranks by Sonneborn-Berger, or by direct encounter first', () => {
  // 1, 2 and 3 have three points each. 3 beat 1, who beat 2, who beat 3.
  const played = rounds(
    '1 2 1-0, 3 4 1-0, 5 6 =',
    '1 3 0-1, 2 5 0-1, 4 6 =',
    '1 4 1-0, 2 6 1-0, 3 5 =',
    '1 5 0-1, 2 4 1-0, 3 6 =',
    '1 6 1-0, 2 3 1-0, 4 5 0-1',
  );
  const table = (more) => pointsTable({ players: 6, rounds: played }, { format: 'round-robin', ...more });
  expect(table().map(({ player, sonnebornBerger }) => [player + 1, sonnebornBerger])).toEqual([
    [5, 8.75],
    [3, 6.25],
    [1, 5],
    [2, 5],
    [6, 3.75],
    [4, 0.75],
  ]);
  expect(places(table())).toBe('1. 5, 2. 3, 3. 1, 4. 2, 5. 6, 6. 4');
  expect(places(table({ directFirst: true, among: [1, 2] }))).toBe('1. 2, 2. 3');
});

test('before any result, all share the first place', () => {
  expect(places(pointsTable({ players: 2, rounds: rounds('1 2') }, { format: 'swiss' }))).toBe('1. 1, 1. 2');
});
