import { readFileSync } from 'node:fs';
import { po } from 'gettext-parser';
import { describe, expect, test } from 'vitest';
import { extractMessages, placeholders, TEMPLATE, template } from '../../scripts/messages.js';
import { SLASH_COMMANDS } from '../../src/commands/index.js';
import { menuRegistrations, registration } from '../../src/discord/registration.js';
import { LANGUAGES } from '../../src/text/catalogues.js';

const messages = extractMessages();

test('the template is current (npm run messages)', () => {
  expect(readFileSync(TEMPLATE, 'utf8')).toBe(template(messages));
});

test('German and Dutch are among the languages', () => {
  expect([...LANGUAGES.keys()]).toEqual(expect.arrayContaining(['en', 'de', 'nl']));
});

describe.each([...LANGUAGES.keys()].slice(1))('locales/%s.po', (code) => {
  const { translations } = po.parse(readFileSync(`locales/${code}.po`));
  const translationOf = ({ source, context }) => translations[context]?.[source]?.msgstr[0];

  test('has every message', () => {
    expect(messages.filter((message) => !translationOf(message)).map(({ source }) => source)).toEqual([]);
  });

  test('keeps every placeholder and tag', () => {
    const forAnyTranslation = ['sport', '<lower>'];
    const usedBy = (message) =>
      placeholders(translationOf(message)).filter((name) => !forAnyTranslation.includes(name));
    const isChanged = (message) => `${usedBy(message)}` !== `${placeholders(message.source)}`;
    expect(messages.filter(translationOf).filter(isChanged).map(translationOf)).toEqual([]);
  });
});

describe("Discord's limits hold in every language", () => {
  const spellings = (node, field) => [node[field] ?? '', ...Object.values(node[`${field}_localizations`] ?? {})];
  const longest = (node, field) => Math.max(...spellings(node, field).map(({ length }) => length));
  const withChildren = (node) => [node, ...[...(node.options ?? []), ...(node.choices ?? [])].flatMap(withChildren)];
  const commands = SLASH_COMMANDS.map(registration);

  test.each(commands.map((command) => [command.name, command]))('/%s has 8,000 characters at most', (_, command) => {
    const sizes = withChildren(command).map(
      (node) => longest(node, 'name') + longest(node, 'description') + (node.value?.length ?? 0),
    );
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(8000);
  });

  test('a description or a choice has 100, and a command 25 options', () => {
    const nodes = commands.flatMap(withChildren);
    const texts = nodes.flatMap((node) => [...spellings(node, 'name'), ...spellings(node, 'description')]);
    expect(texts.filter(({ length }) => length > 100)).toEqual([]);
    expect(nodes.filter(({ options = [], choices = [] }) => options.length > 25 || choices.length > 25)).toEqual([]);
  });

  test("a menu's entry has 32", () => {
    const names = menuRegistrations().flatMap((entry) => spellings(entry, 'name'));
    expect(names.filter(({ length }) => length > 32)).toEqual([]);
  });
});
