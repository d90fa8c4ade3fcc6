import { writeFileSync } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { siteFiles } from '../commands/ladder/export.js';
import { refuse } from '../ladder/refusal.js';
import { withProgress } from './games-file.js';
import { type Flags, ladderToExport, withLadder } from './transfer.js';

/** Only into a new or empty folder: an older export's pages could still name someone who has since been forgotten. */
export function exportSite(folder: string, flags: Flags): Promise<void> {
  return withLadder(flags, 'read', async (target) => {
    const ladder = await ladderToExport(target);
    const cannotWrite = ({ code }: NodeJS.ErrnoException): never => refuse(`Cannot write ${folder}: ${code}.`);
    await mkdir(folder, { recursive: true }).catch(cannotWrite);
    const present = await readdir(folder).catch(cannotWrite);
    if (present.length) refuse(`${folder} is not empty. Choose another folder, or delete the last export first.`);
    const written: string[] = [];
    try {
      await withProgress('Writing', async () => {
        for await (const { name, data } of siteFiles(target, ladder)) {
          written.push(join(folder, name));
          writeFileSync(join(folder, name), data);
        }
      });
    } catch (error) {
      // Half an export must not pass for a whole one.
      for (const path of written) await rm(path, { force: true });
      if (error instanceof Error && 'syscall' in error) refuse(`Cannot write ${folder}: ${error.message}`);
      throw error;
    }
    console.log(`Wrote ${written.length} files. Open ${join(folder, 'index.html')}.`);
  });
}
