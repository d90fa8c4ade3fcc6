import { expect, test } from 'vitest';
import { draw } from '../../../src/views/drawing/thread.js';

const pictureOf = async (name) =>
  (await draw('club', 'table', { title: '', columns: [{ heading: 'Name', align: 'left' }], rows: [[name]] })).toString(
    'hex',
  );

// A font that lacks two letters draws the same box for both, or nothing.
test.each([
  ['Chinese', '王', '张'],
  ['traditional Chinese', '陳', '鄭'],
  ['Japanese', 'さ', 'ク'],
  ['Korean', '김', '민'],
  ['emoji', '🦊', '🔥'],
  ['flags', '🇳🇱', '🇧🇪'],
  ['Thai', 'ส', 'ม'],
  ['Devanagari', 'प', 'न'],
  ['Bengali', 'গ', 'ক'],
  ['Tamil', 'க', 'ம'],
  ['Telugu', 'గ', 'క'],
  ['Ethiopic', 'አ', 'በ'],
  ['Arabic', 'م', 'ع'],
])('names in %s can be told apart in a picture', async (_, one, other) => {
  expect(new Set(await Promise.all([one, other, ''].map(pictureOf))).size).toBe(3);
});

test('a nickname in ornamental letters is drawn in plain ones', async () => {
  expect(await pictureOf('𝓐𝓷🅝🅰')).toBe(await pictureOf('AnNA'));
});
