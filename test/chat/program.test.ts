import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { run } from '../discord/program.js';

let folder = '';
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'chat-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

async function pipe(command, input, env = {}) {
  const program = run([command], folder, env);
  program.child.stdin.end(input);
  return { status: await program.ended, output: program.output };
}

test('a piped chat keeps its games, and stops at a line that it does not understand', async () => {
  const first = await pipe('chat', '\ufeffas Anna\r\n/report Ben loss white\r\n/reprot Cy loss white\r\n/undo\r\n');
  expect(first).toEqual({ status: 1, output: expect.stringContaining('Did you mean /report?') });
  expect(await pipe('chat', '/standings')).toEqual({ status: 0, output: expect.stringMatching(/Ben +15\d\d\?/) });
});

test('the demo says that it is simulated, reads no settings, and leaves nothing behind', async () => {
  writeFileSync(join(folder, '.env'), 'DISCORD_TOKEN=nonsense');
  const env = { TMPDIR: folder, DATABASE_URL: 'sqlite://real.sqlite' };
  const { status, output } = await pipe('demo', 'as Anna\n/report Ben win white\nas Ben: confirm\n/standings', env);
  expect(status).toBe(0);
  expect(output).toMatch(/simulated.*Anna 1-0 Ben.*confirmed.*Konstantinos/s);
  expect(readdirSync(folder)).toEqual(['.env']);
});
