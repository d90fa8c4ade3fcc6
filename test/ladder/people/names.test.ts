import { expect, test } from 'vitest';
import { finish } from '../../../src/engine/work.js';
import { findNearMisses, isNearMiss, nameKey } from '../../../src/ladder/people/names.js';
import { tidyName } from '../../../src/text/characters.js';

test.each([
  ['Ann Smith', ' ann\u00a0 SMITH'],
  ['De Wit', 'DeWit'],
  ['René', 'Rene\u0301'],
  ['Weiß', 'WEISS'],
  ['Ａｎｎ', 'A\u200bnn'],
])('%s and %s are one name', (one, other) => expect(nameKey(one)).toBe(nameKey(other)));

test('a tidy name keeps its capitals and its emoji', () => expect(tidyName(' Ann\t\u202e 👩‍🔬 ')).toBe('Ann 👩‍🔬'));

test.each([
  ['René', 'Rene', true],
  ['Jon Smith', 'John Smith', true],
  ['Micheal', 'Michael', true],
  ['Smith, Ann', 'Ann Smith', true],
  ['Player 101', 'Player 102', false],
  ['Chris B', 'Chris D', false],
  ['Tom', 'Tim', false],
  ['Anna', 'ANNA', false],
])('%s and %s: near miss is %s', (one, other, expected) => {
  expect(isNearMiss(one, other)).toBe(expected);
  expect(finish(findNearMisses(['Zed', one, 'Konstantin', other]))).toEqual(expected ? [[1, 3]] : []);
});
