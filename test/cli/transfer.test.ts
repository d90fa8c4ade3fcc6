import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

test('the command line imports only when told to, and exports without overwriting', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'club-ladder-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const run = (database, ...args) => {
    const env = { DATABASE_URL: `sqlite://${database}.sqlite` };
    return spawnSync(process.execPath, [resolve('dist/main.js'), ...args], { cwd, env, encoding: 'utf8' });
  };
  writeFileSync(join(cwd, 'club.csv'), 'date,white,black,result\n2025-01-14,Ann,Ben,0-1\n');
  writeFileSync(join(cwd, 'unclear.csv'), 'date,white,black,result\n01/02/2025,Ann,Ben,0-1\n');

  expect(run('old', 'import', 'unclear.csv').stderr).toMatch(/--dates month-first +01\/02\/2025 is 2 January 2025/);
  expect(run('old', 'import', 'club.csv')).toMatchObject({ status: 1, stderr: expect.stringContaining('--yes') });
  expect(run('old', 'import', 'club.csv', '--yes').stdout).toContain('Imported 1 game, as #1');
  expect(run('old', 'export', 'games', 'club.csv').stderr).toContain('exists already');
  run('old', 'export', 'everything', 'all.gz');
  expect(run('new', 'import', 'all.gz', '--yes').stdout).toContain('is rebuilt: 1 rated game');
  run('new', 'export', 'games', 'out.csv');
  expect(readFileSync(join(cwd, 'out.csv'), 'utf8')).toContain('\r\n1,2025-01-14,Ann,Ben,0-1,0,,,,\r\n');
});
