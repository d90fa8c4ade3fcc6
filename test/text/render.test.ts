import { expect, test } from 'vitest';
import { inMarkdown } from '../../src/discord/markdown.js';
import { decimal, grouped, ordinal, signed } from '../../src/text/figures.js';
import { Language } from '../../src/text/language.js';
import { inEnglish, render } from '../../src/text/render.js';
import { allOf, fittingLines, t, userText } from '../../src/text/text.js';
import { strayWords } from '../pseudo-language.js';

test('a translation may reorder the values, and brings its own plurals, numbers and lists', () => {
  const source = '{names} played {count, plural, one {# game} other {# games}} at {rating}.';
  const message = t(source, { names: allOf(['A', 'B', 'C']), count: 1200, rating: 1500 });
  const german = new Language('de', () => '{count, plural, one {# Partie} other {# Partien}} bei {rating}: {names}.');
  expect(inEnglish(message)).toBe('A, B and C played 1,200 games at 1500.');
  expect(render(message, german)).toBe('1.200 Partien bei 1500: A, B und C.');
});

test('a message that is not translated yet is proper English', () => {
  const french = new Language('fr', () => undefined);
  expect(render(ordinal(2), french)).toBe('2nd');
  expect(render(t('{count, plural, one {# game} other {# games}}', { count: 0 }), french)).toBe('0 games');
});

test("a user's text is neither a message nor Markdown", () => {
  const message = t('<b>{name}</b> won.', { name: userText('<i>{x}</i> *@everyone') });
  expect(inMarkdown(message)).toBe('**\\<i\\>{x}\\</i\\> \\*@\u200beveryone** won.');
});

test('figures have a true minus sign, and zero has none', () => {
  const figures = [signed(9), signed(-30), signed(-0.04, 1), decimal(-0.004, 2), grouped(12345), ordinal(22)];
  expect(figures.map(inEnglish)).toEqual(['+9', '−30', '0.0', '0.00', '12,345', '22nd']);
});

test('lines that do not fit are counted', () => {
  const text = inEnglish(fittingLines(Array(10).fill('1'.repeat(19)), 100));
  expect(text.split('\n').slice(2)).toEqual(['1'.repeat(19), '…and 7 more']);
});

test('the pseudo-language shows up English that is no message', async () => {
  expect(await strayWords({ text: t('{name} won.', { name: userText('Anna') }) })).toBeUndefined();
  expect(await strayWords({ text: t('{name} won.', { name: 'the bot' }) })).toMatch(/^the bot \P{ASCII}+\.$/u);
  expect(await strayWords({ buttons: [[{ id: 'a', label: 'Confirm' }]] })).toBe('Confirm');
});
