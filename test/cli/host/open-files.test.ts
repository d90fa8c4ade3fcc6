// Windows refuses to rename or delete a file that is open. Linux allows it, so here the file system plays Windows.
import { existsSync, readdirSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs';
import { beforeAll, expect, test, vi } from 'vitest';
import { makeBackup } from '../../../src/cli/host/backup.js';
import { restoreBackup } from '../../../src/cli/host/restore.js';
import { writeBackup } from '../../../src/storage/backup.js';
import { run } from '../../discord/program.js';
import { newHost } from '../../storage/host.js';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  const ifClosed =
    (act) =>
    (file, ...rest) => {
      if (/\.sqlite/.test(file) && openFiles().includes(file)) throw new Error(`EBUSY: ${file} is open`);
      return act(file, ...rest);
    };
  return { ...fs, renameSync: ifClosed(fs.renameSync), rmSync: ifClosed(fs.rmSync) };
});

function openFiles() {
  const links = readdirSync('/proc/self/fd').map((descriptor) => `/proc/self/fd/${descriptor}`);
  return links.filter(existsSync).map((link) => readlinkSync(link));
}

const onLinux = test.runIf(process.platform === 'linux');

beforeAll(() => {
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  return () => platform.mockRestore();
});

/** The club is made by another process, as it is for a host who runs these commands. */
async function hostWithAGame() {
  const host = await newHost();
  writeFileSync(host.path('games.csv'), 'date,white,black,result\n2026-03-01,Anna,Ben,1-0\n');
  expect(await run(['import', 'games.csv', '--yes'], host.folder, host.env).ended).toBe(0);
  return host;
}

onLinux('backups and a restore move only closed files', async () => {
  const host = await hostWithAGame();
  expect(await makeBackup(host.settings)).toContain('Saved 1 game');
  expect(await makeBackup(host.settings, host.path('copy.sqlite'))).toContain('Saved 1 game');
  expect(await restoreBackup(host.settings, host.path('copy.sqlite'))).toContain('What it replaced is kept');
});

onLinux('a damaged database is closed before it is set aside', async () => {
  const host = await hostWithAGame();
  await run(['backup', 'copy.sqlite'], host.folder, host.env).ended;
  writeFileSync(host.file, readFileSync(host.file).fill(0xee, 4096));
  expect(await restoreBackup(host.settings, host.path('copy.sqlite'))).toContain('The damaged database is kept');
});

onLinux('a backup that fails leaves no file behind', async () => {
  const host = await hostWithAGame();
  const source = await host.open('read');
  source.engine.rows.unexpiring = () => {
    throw new Error('the disk is gone');
  };
  await expect(writeBackup(source, ['local'], host.path('copy.sqlite'))).rejects.toThrow('the disk is gone');
  expect(readdirSync(host.folder).filter((name) => name.startsWith('copy'))).toEqual([]);
});
