import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

function rate(...args) {
  const folder = mkdtempSync(join(tmpdir(), 'club-ladder-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'games.csv'), 'date,white,black,result\n2026-01-05,Anna,Ben,1-0\n');
  return spawnSync(process.execPath, ['dist/main.js', 'rate', join(folder, 'games.csv'), ...args], {
    encoding: 'utf8',
  });
}

test('prints a table', () => {
  expect(rate().stdout).toMatch(/1 +Anna +1538\? +1 +1 +0 +0 +\d+ +\d+\n2 +Ben +1462\?/);
});

test('prints unrounded JSON, with percentages from 0 to 100', () => {
  expect(JSON.parse(rate('--rules', 'Pauli', '--json').stdout)).toMatchObject({
    games: 1,
    players: [
      { name: 'Anna', rating: expect.closeTo(50 + 50 / 30, 9), games: 1, wins: 1, performance: expect.closeTo(75, 6) },
      { name: 'Ben', losses: 1, performance: expect.closeTo(25, 6) },
    ],
  });
});

test('rates the last period as if it had ended', () => {
  expect(JSON.parse(rate('--rules', 'knsb', '--json').stdout).players[0].rating).toBe(1500 + 216 / 2);
});

test("under Glicko, shows each deviation as of the file's last game", () => {
  expect(rate('--rules', 'glicko').stdout).toMatch(/Rating +RD .*\n *1 +Anna +1737\? +397 /);
});

test('names the rules when given an unknown one', () => {
  expect(rate('--rules', 'uscf')).toMatchObject({ status: 1, stderr: expect.stringContaining('club, classic, fide') });
});
