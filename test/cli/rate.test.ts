import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { rate } from '../../src/cli/rate.js';
import { printedBy } from './printed.js';

function gamesFile(row = '2026-01-05,Anna,Ben,1-0') {
  const folder = mkdtempSync(join(tmpdir(), 'club-ladder-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'games.csv'), `date,white,black,result\n${row}\n`);
  return join(folder, 'games.csv');
}

const run = (...args) =>
  spawnSync(process.execPath, ['dist/main.js', 'rate', gamesFile(), ...args], { encoding: 'utf8' });
const rated = async (flags) => (await printedBy(() => rate(gamesFile(), flags))).stdout;

test('prints a table', async () => {
  expect(await rated({})).toMatch(/1 +Anna +1538\? +1 +1 +0 +0 +\d+ +\d+\n2 +Ben +1462\?/);
});

test('says beside it how the file was read, and which names are alike', async () => {
  const { stderr } = await printedBy(() => rate(gamesFile('2026-01-05,Renée Smith,Renee Smith,1-0'), {}));
  expect(stderr).toMatch(/Read as CSV: .*date.*white.*black.*result/);
  expect(stderr).toContain('Alike, but rated as different players: "Renée Smith" and "Renee Smith".');
});

test('prints unrounded JSON, with percentages from 0 to 100', () => {
  expect(JSON.parse(run('--rules', 'Pauli', '--json').stdout)).toMatchObject({
    games: 1,
    players: [
      { name: 'Anna', rating: expect.closeTo(50 + 50 / 30, 9), games: 1, wins: 1, performance: expect.closeTo(75, 6) },
      { name: 'Ben', losses: 1, performance: expect.closeTo(25, 6) },
    ],
  });
});

test('rates the last period as if it had ended', async () => {
  expect(JSON.parse(await rated({ rules: 'knsb', json: true })).players[0].rating).toBe(1500 + 216 / 2);
});

test("under Glicko, shows each deviation as of the file's last game", async () => {
  expect(await rated({ rules: 'glicko' })).toMatch(/Rating +RD .*\n *1 +Anna +1737\? +397 /);
});

test('names the rules when given an unknown one', () => {
  expect(run('--rules', 'uscf')).toMatchObject({ status: 1, stderr: expect.stringContaining('club, classic, fide') });
});
