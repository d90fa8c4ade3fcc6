import { describe, expect, test } from 'vitest';
import { complete } from '../../src/chat/completion.js';
import { optionTexts } from '../../src/chat/syntax.js';
import { record } from '../../src/commands/game/record.js';
import { report } from '../../src/commands/report.js';

describe('options', () => {
  const ben = { opponent: 'Ben', result: 'win' };
  test.each([
    ['opponent:Ben result:win', ben],
    ['Result: win  opponent=Ben', ben],
    ['win Ben', ben],
    ['Ben win black', { ...ben, colour: 'black' }],
    ["Sean O'Brien win", { ...ben, opponent: "Sean O'Brien" }],
    ['“Ben: the sequel” win', { ...ben, opponent: 'Ben: the sequel' }],
    ['win White', { ...ben, opponent: 'White' }],
    [
      'Ben win played:2026-03-14 18:30 link:https://example.org/a',
      { ...ben, played: '2026-03-14 18:30', link: 'https://example.org/a' },
    ],
  ])('/report %s', (line, expected) => {
    expect(Object.fromEntries(optionTexts(report, line))).toEqual(expected);
  });

  test('an option may have one letter, and a drive is none', () => {
    const command = { name: 'try', options: { file: { type: 'file' }, k: { type: 'text' } } };
    const texts = optionTexts(command, 'C:\\games.csv k:60 until 10 games, 20');
    expect(Object.fromEntries(texts)).toEqual({ file: 'C:\\games.csv', k: '60 until 10 games, 20' });
  });

  test('a required option is asked for', () => {
    const options = { game: { type: 'integer', required: true } };
    expect(() => optionTexts({ name: 'explain', options }, '')).toThrow('"game" is missing');
  });

  test.each([
    ['Ben win color:white', 'no option "color"'],
    ['result:win result:loss', 'twice'],
  ])('/report %s is refused', (line, cause) => {
    expect(() => optionTexts(report, line)).toThrow(cause);
  });

  test('names of several words are never split by guesswork', () => {
    expect(optionTexts(record, '"Anna Smith" Ben 1-0').get('white')).toBe('Anna Smith');
    expect(() => optionTexts(record, 'Anna Smith Ben 1-0')).toThrow('quotes');
  });
});

test.each([
  ['/rep', ['/report '], '/rep'],
  ['game r', ['/game record '], 'game r'],
  ['con', ['Confirm'], 'con'],
  ['as an', ['Anna Smith'], 'an'],
  ['/report an', ['"Anna Smith" '], 'an'],
  ['/report opponent:"Anna S', ['"Anna Smith" '], '"Anna S'],
  ['as Ben: /report Anna w', ['win '], 'w'],
  ['/report Ben win col', ['colour:'], 'col'],
  ['/report Ben result:', ['win ', 'draw ', 'loss '], ''],
  ['/game record white:J', ['Jo '], 'J'],
])('Tab after %s', async (line, candidates, typed) => {
  const suggest = async () => [{ label: 'Jo', value: 'Jo' }];
  const vocabulary = { commands: [report, record], members: ['Anna Smith', 'Ben'], buttons: ['Confirm'], suggest };
  expect(await complete(line, vocabulary)).toEqual([candidates, typed]);
});
