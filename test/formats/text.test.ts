import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { expect, test } from 'vitest';
import { answer, pgn, read } from './files.js';

const sheet = (one, other) => `date;white;black;result\n2026-01-13;${one};${other};1-0\n`;

test('one accent among much prose is still Unicode', async () => {
  const prose = '2026-01-13;Ann;Ben;1-0;a long game that went on until the end of the evening\n'.repeat(5000);
  const file = await read(`date;white;black;result;notes\n${prose}2026-01-14;José;Ann;1-0;`, { encoding: 'cp1250' });
  expect(file).toMatchObject({ names: ['Ann', 'Ben', 'José'], offers: [] });
});

test.each([
  ['windows-1250', 'Łukasz', 'Dvořák'],
  ['iso-8859-2', 'Śliwa', 'Šťastný'],
  ['windows-1251', 'Иван', 'Ольга'],
  ['windows-1254', 'Çağrı', 'Şule'],
  ['macintosh', 'Zoë', 'Müller'],
])('names in %s come out right once it is chosen by how they look', async (encoding, one, other) => {
  for (const text of [sheet(one, other), pgn({ White: one, Black: other })]) {
    const bytes = createSinglebyteEncoder(encoding)(text);
    const { names, offers } = await read(bytes);
    expect(offers[0].text).toContain(`"${names[1]}"`);
    expect((await read(bytes, answer(offers[0], `${one} · ${other}`))).names).toEqual([one, other]);
  }
});

test('a file without accents raises no question', async () =>
  expect((await read(sheet('Ann', 'Ben'))).offers).toEqual([]));

test('Windows-1252 has more than Latin-1', async () =>
  expect((await read(Buffer.from(sheet('\x8aimon', 'O\x92Neil'), 'latin1'))).names).toEqual(['Šimon', 'O’Neil']));

test('a code page of two bytes a letter', async () => {
  const bytes = Buffer.from(sheet('\xcd\xf5\xc3\xf7', '\xc0\xee\xbb\xaa'), 'latin1');
  expect((await read(bytes, { encoding: 'gbk' })).names).toEqual(['王明', '李华']);
});

test('an unknown encoding is refused', () =>
  expect(read(sheet('Ann', 'Ben'), { encoding: 'polish' })).rejects.toThrow('encoding "polish"'));
