import { expect, test } from 'vitest';
import { simulatedSwiss } from '../../../scripts/simulated-swiss.js';
import { keizerTable, pairKeizer } from '../../../src/engine/pairing/keizer.js';
import { cardsOf, everyone } from '../../../src/engine/pairing/results.js';
import { KEIZER_RULE, rounds, shown } from './rounds.js';

const scores = (table) => table.map(({ player, score }) => `${player + 1}: ${score}`).join(', ');
const next = (players, played, more) =>
  shown(pairKeizer({ players, rounds: rounds(...played), present: everyone(players), rule: KEIZER_RULE, ...more }));

test("the textbook example, which goes back to Keizer's own rules, comes out", () => {
  const played = rounds('1 2 1-0, 3 4 =, 5 6 0-1, 7 8 =, 9 10 0-1', '6 1 1-0, 10 3 1-0, 4 7 =, 8 2 0-1, 5 9 =');
  const table = keizerTable({ players: 10, rounds: played }, { ...KEIZER_RULE, top: 50, bottom: 41 });
  expect(scores(table)).toBe('6: 141, 10: 136, 1: 93, 4: 92, 7: 90, 2: 87, 3: 70, 8: 66.5, 5: 62.5, 9: 62');
});

test("an absence, club duty and a bye earn their share of one's own value", () => {
  const played = rounds('1 excused, 2 duty, 3 allocated');
  const table = keizerTable({ players: 4, rounds: played }, { ...KEIZER_RULE, top: 120, bottom: 30 });
  expect(scores(table)).toBe('1: 160, 2: 150, 3: 90, 4: 30');
});

test('neighbours in the table meet, unless they did lately or are kept apart', () => {
  expect(next(6, [], { present: [0, 1, 3, 4, 5] })).toBe('2 1, 4 5, 6 bye');
  expect(next(4, ['2 1 =, 3 4 ='])).toBe('1 3, 4 2');
  expect(next(4, ['2 1 =, 3 4 ='], { rule: { ...KEIZER_RULE, rematchAfter: 0 } })).toBe('1 2, 4 3');
  expect(next(4, [], { apart: [[0, 1]] })).toBe('3 1, 2 4');
});

test('the first of two games in one round is no less a meeting', () => {
  // 1 and 2 lead, and have each played everyone but 4 and 3.
  expect(next(4, ['1 2 =, 3 1 =, 2 4 ='])).toMatch(/^(1 4|4 1), (2 3|3 2)$/);
});

test('a small club is paired all season, with even colours and the bye going round', () => {
  const season = simulatedSwiss(9, 30, 1, (request) => pairKeizer({ ...request, rule: KEIZER_RULE }));
  expect(season.rounds).toHaveLength(30);
  const cards = cardsOf(season);
  for (const card of cards) {
    const colours = card.map(({ kind, colour }) => (kind === 'game' ? colour[0] : '')).join('');
    expect(colours).not.toMatch(/www|bbb/);
    expect(Math.abs(colours.split('w').length - colours.split('b').length)).toBeLessThanOrEqual(2);
  }
  const byes = cards.map((card) => card.filter(({ kind }) => kind === 'allocated').length);
  expect(Math.max(...byes) - Math.min(...byes)).toBeLessThanOrEqual(1);
});
