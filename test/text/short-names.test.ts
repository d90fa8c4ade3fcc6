import { expect, test } from 'vitest';
import { shortNames } from '../../src/text/short-names.js';

const inColumn = (names, width) => shortNames(names, (name) => name.length <= width);

test.each([
  [
    ['Henk van der Berg', 'Henk van Dijk', 'Jo'],
    ['Henk…Berg', 'Henk…Dijk', 'Jo'],
  ],
  [
    ['Konstantin Petrov', 'Konstantin Popov'],
    ['Kon…Petrov', 'Kons…Popov'],
  ],
  [
    ['ChessMaster2001', 'ChessMaster2002'],
    ['ChessMas…1', 'ChessMas…2'],
  ],
  [
    ['Maximiliana (1)', 'Maximiliana (2)', 'Bartholomew'],
    ['Maximi…(1)', 'Maximi…(2)', 'Bartholom…'],
  ],
])('%j in ten characters', (names, short) => {
  expect(inColumn(names, 10)).toEqual(short);
});

test('however alike names are, they stay distinct and fit', () => {
  const parts = ['', ' van', ' van der', 'a', ' Berg', ' Bergen'];
  const names = [...new Set(parts.flatMap((one) => parts.map((other) => `Hendrik${one}${other}`)))];
  for (const width of [6, 8, 10, 14]) {
    const short = inColumn(names, width);
    expect(new Set(short).size, short.join()).toBe(names.length);
    expect(short.filter((name) => name.length > width)).toEqual([]);
  }
});
