import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { exportFile, importFile } from '../../src/cli/transfer.js';
import { printedBy } from './printed.js';

test('the command line imports only when told to, and exports without overwriting', async () => {
  const cwd = mkdtempSync(join(tmpdir(), 'club-ladder-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const path = (name) => join(cwd, name);
  const run = (...args) => {
    const env = { DATABASE_URL: process.env.DATABASE_URL };
    return spawnSync(process.execPath, [resolve('dist/main.js'), ...args], { cwd, env, encoding: 'utf8' });
  };
  const imported = async (name) => (await printedBy(() => importFile(path(name), { yes: true }))).stdout;
  const exported = (what, name) => printedBy(() => exportFile(what, path(name), {}));
  writeFileSync(path('club.csv'), 'date,white,black,result\n2025-01-14,Ann,Ben,0-1\n');
  writeFileSync(path('unclear.csv'), 'date,white,black,result\n01/02/2025,Ann,Ben,0-1\n');
  // With a token, from here or from .env, it would ask Discord for the time.
  vi.stubEnv('DISCORD_TOKEN', '');

  vi.stubEnv('DATABASE_URL', `sqlite://${path('old.sqlite')}`);
  await expect(imported('unclear.csv')).rejects.toThrow(/--dates month-first +01\/02\/2025 is 2 January 2025/);
  expect(run('import', 'club.csv')).toMatchObject({ status: 1, stderr: expect.stringContaining('--yes') });
  expect(await imported('club.csv')).toContain('Imported 1 game, as #1');
  await expect(exported('games', 'club.csv')).rejects.toThrow('exists already');
  await exported('everything', 'all.gz');

  vi.stubEnv('DATABASE_URL', `sqlite://${path('new.sqlite')}`);
  expect(await imported('all.gz')).toContain('is rebuilt: 1 rated game');
  run('export', 'games', 'out.csv');
  expect(readFileSync(path('out.csv'), 'utf8')).toContain('\r\n1,2025-01-14,Ann,Ben,0-1,0,,,,\r\n');
});
