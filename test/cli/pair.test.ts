import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { pair } from '../../src/cli/pair.js';

const folder = mkdtempSync(join(tmpdir(), 'pair-'));
afterAll(() => rmSync(folder, { recursive: true }));

const line = (number, points, cells) => `${`001   ${number}`.padEnd(81)}${points}       ${cells}\n`;
const players = line(10, '1.0', '  20 w 1') + line(20, '0.0', '  10 b 0') + line(30, '1.0', '0000 - U');

async function printed(text, flags = {}) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  writeFileSync(join(folder, 'event.trf'), text);
  await pair(join(folder, 'event.trf'), flags);
  return log.mock.lastCall[0];
}

test('the next round and the table are printed by starting number', async () => {
  expect(await printed(`XXR 3\n${players}`)).toBe('2\n30 10\n20 0');
  expect(await printed(players, { table: true })).toBe(
    'player,points,buchholz_cut1,buchholz,sonneborn_berger,place\n30,1,0,0.5,0.5,1\n10,1,0,0,0,2\n20,0,0,1,0,3',
  );
});

test.each([
  [players, 'add a line with the number of rounds'],
  [`XXR 1\n${players}`, 'The last round, 1, is paired already'],
  [`XXR 3\nXXZ 30\n${players}`, 'Round 2 cannot be paired'],
  [`XXR 3\nXXA   10  1.0\n${players}`, 'Line 2: accelerated pairing is not supported'],
  [`XXR 3\n${line(10, '0.0', '  20 w')}${line(20, '0.0', '  10 b')}`, 'Players 10 and 20 have no result in round 1'],
])('a round that cannot be given says why (%#)', async (text, reason) => {
  await expect(printed(text)).rejects.toThrow(reason);
});
