// What has been taken off the web since a backup was made, so that a restore does not put it back.
import { isDeepStrictEqual } from 'node:util';
import type { Database } from './database.js';
import { Directories, type Directory } from './directory.js';
import { ignoreDamage } from './failures.js';
import { setInitials, setWebKey } from './listings.js';

/** The backup's list of ladders with today's addresses and choices of initials, or undefined if it has those already. */
export async function unpublishedSince(
  backup: Database,
  live: Database,
  server: string,
): Promise<Directory | undefined> {
  const present = await new Directories(live).stored(server).catch(ignoreDamage);
  const saved = await new Directories(backup).read(server).catch(ignoreDamage);
  if (!saved || !present) return undefined;
  let directory = saved;
  for (const { id, webKey } of saved.ladders) {
    if (webKey) directory = setWebKey(directory, id, present.ladders.find((listing) => listing.id === id)?.webKey);
  }
  for (const account of present.initials ?? []) {
    if (!saved.initials?.includes(account)) directory = setInitials(directory, account, true);
  }
  return isDeepStrictEqual(directory, saved) ? undefined : directory;
}
