import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, test } from 'vitest';
import { commandReference } from '../scripts/command-reference.js';
import { action } from '../src/commands/core/command.js';
import { playersNamedBy } from '../src/ladder/fact-kinds.js';
import { entrySchema } from '../src/ladder/facts.js';
import { playerSchema } from '../src/ladder/schemas.js';

test('the command reference is current (npm run reference)', () => {
  expect(readFileSync('docs/commands.md', 'utf8')).toBe(commandReference());
});

test('no two actions can share a name', () => {
  expect(() => action({ name: 'standings' })).toThrow('two actions are called standings');
});

const ENGINE = ['engine'];
const LADDER = [...ENGINE, 'text', 'ladder', 'paced.js'];
const PAGES = [...LADDER, 'pages'];
const BELOW_COMMANDS = [...PAGES, 'storage', 'formats', 'sites', 'views', 'html'];
const DOOR = ['text', 'ladder', 'commands', 'views'];

test.each([
  ['engine', []],
  ['text', []],
  ['ladder', [...ENGINE, 'text']],
  ['storage', [...LADDER, 'shards.js']],
  ['formats', LADDER],
  ['sites', LADDER],
  ['pages', LADDER],
  ['views', PAGES],
  ['html', PAGES],
  ['commands', BELOW_COMMANDS],
  ['jobs', [...BELOW_COMMANDS, 'commands', 'shards.js']],
  ['discord', [...DOOR, 'shards.js']],
  ['chat', DOOR],
  ['web', [...PAGES, 'storage', 'html', 'shards.js']],
])('src/%s imports only what docs/architecture.md allows', (folder, allowed) => {
  const files = readdirSync(join('src', folder), { recursive: true }).filter((file) => file.endsWith('.ts'));
  const strays = files.flatMap((file) => {
    const path = join('src', folder, file);
    const targets = [...readFileSync(path, 'utf8').matchAll(/'(\.\.?\/[^']+\.js)'/g)].map(([, target]) =>
      join(dirname(path), target),
    );
    return targets
      .filter((target) => ![folder, ...allowed].includes(target.split(sep)[1]))
      .map((target) => `${path}: ${target}`);
  });
  expect(strays).toEqual([]);
});

test('a fact names every player that its schema holds', () => {
  for (const { shape } of entrySchema.shape.facts.element.options) {
    const fields = Object.keys(shape).filter((name) => (shape[name].def.innerType ?? shape[name]) === playerSchema);
    const lists = Object.keys(shape).filter((name) => shape[name].element);
    const fact = { ...Object.fromEntries(lists.map((name) => [name, []])), type: shape.type.value };
    for (const [number, name] of fields.entries()) fact[name] = number;
    if (fields.length) expect(playersNamedBy(fact), fact.type).toEqual(expect.arrayContaining([...fields.keys()]));
  }
});
