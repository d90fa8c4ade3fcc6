import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, test } from 'vitest';
import { commandReference } from '../scripts/command-reference.js';
import { action } from '../src/commands/core/command.js';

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
