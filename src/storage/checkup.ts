// Reads every journal the way a command would, and tells what stands in the way.
import type { Ladder } from '../ladder/ladder.js';
import type { Database } from './database.js';
import { Directories } from './directory.js';
import { DamagedData } from './failures.js';
import { type Address, Journal, keyOfRow, storedAddresses } from './journal.js';
import { replay } from './replay.js';

export interface Fault {
  server: string;
  /** Absent if it is the server as a whole. */
  ladder?: string;
  error: DamagedData;
}

export interface Checkup {
  servers: number;
  ladders: number;
  games: number;
  faults: Fault[];
}

export type OnLadder = (ladder: Ladder, name: string, server: string) => void;

/** Holds one ladder in memory at a time. */
export async function checkJournals(database: Database, servers: string[], onLadder?: OnLadder): Promise<Checkup> {
  const checkup: Checkup = { servers: servers.length, ladders: 0, games: 0, faults: [] };
  for (const server of servers) {
    const note = (ladder?: string) => (error: unknown) => {
      if (!(error instanceof DamagedData)) throw error;
      checkup.faults.push({ server, ladder, error });
      return undefined;
    };
    for (const { id, name } of (await listingsOf(database, server).catch(note())) ?? []) {
      const ladder = await readWhole(database, { server, ladder: id }).catch(note(name));
      if (!ladder?.length) continue;
      checkup.ladders++;
      checkup.games += ladder.games.all.length;
      onLadder?.(ladder, name, server);
    }
  }
  return checkup;
}

/** An interrupted deletion or rebuild leaves a journal that is not listed, but never one with an id not yet given out. */
async function listingsOf(database: Database, server: string): Promise<{ id: number; name: string }[]> {
  const { ladders, nextId } = await new Directories(database).read(server);
  const stray = (await storedAddresses(database, server)).find(({ ladder }) => ladder >= nextId);
  if (stray) throw new DamagedData(`ladder number ${stray.ladder} is missing from the server's list of ladders`);
  return ladders;
}

async function readWhole(database: Database, address: Address): Promise<Ladder> {
  const ladder = await replay(address.server, new Journal(database, address).entries());
  const uncounted = await database.get(keyOfRow(address, 'entry', ladder.length + 1));
  if (uncounted) throw new DamagedData(`the count of its entries stops at ${ladder.length}, but there are more`);
  return ladder;
}
