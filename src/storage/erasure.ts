// Erasing people and servers, down to the bytes of the database's files.
import type { Cause } from '../ladder/change.js';
import type { Detail } from '../ladder/facts.js';
import type { Ladder } from '../ladder/ladder.js';
import { detailsAbout, prepareToForget } from '../ladder/privacy.js';
import { DamagedData } from './failures.js';
import { type Address, HEADS, pathOf } from './journal.js';
import type { Store } from './store.js';

/** Stands from the start of an erasure until the files are clean, so that a failure between the two is made good. */
const UNSCRUBBED = 'unscrubbed';

/** A ladder, or what an interrupted deletion or rebuild has left of one, which has no name. */
export interface Shelf {
  address: Address;
  name: string | undefined;
}

/** Where a person is on record. */
export interface Trace extends Shelf {
  ladder: Ladder;
  player: number;
}

/** Looks through every journal of a server. Those that cannot be read may hold the account too. */
export async function traceAccount(
  store: Store,
  server: string,
  account: string,
): Promise<{ traces: Trace[]; unreadable: Shelf[] }> {
  const traces: Trace[] = [];
  const unreadable: Shelf[] = [];
  for (const shelf of await shelvesOf(store, server)) {
    try {
      const ladder = await store.read(shelf.address);
      const player = ladder.roster.withAccount(account);
      if (player !== undefined) traces.push({ ...shelf, ladder, player });
    } catch (error) {
      if (!(error instanceof DamagedData)) throw error;
      unreadable.push(shelf);
    }
  }
  return { traces, unreadable };
}

/** Safe to repeat, and to interrupt. Gives the names of the ladders that are damaged, and so were left as they are. */
export function forgetAccount(store: Store, server: string, account: string, cause: Cause): Promise<string[]> {
  return store.directories.hold(server, async () => {
    const { traces, unreadable } = await traceAccount(store, server, account);
    await erasing(store, server, async () => {
      for (const { address, player } of traces) await forgetOn(store, address, player, cause);
      for (const { address, name } of unreadable) {
        if (name === undefined) await store.withJournal(address, (journal) => journal.remove());
      }
    });
    return unreadable.flatMap(({ name }) => name ?? []);
  });
}

/** For a player without an account, who is known to one ladder only. */
export function forgetPlayer(store: Store, address: Address, player: number, cause: Cause): Promise<void> {
  const { server } = address;
  return store.directories.hold(server, () => erasing(store, server, () => forgetOn(store, address, player, cause)));
}

/** A fingerprint serves a suspension only, and goes with it. */
export async function dropFingerprints(store: Store, address: Address): Promise<void> {
  const isSpent = (ladder: Ladder, player: number): boolean => !ladder.isSuspended(ladder.roster.resolve(player));
  const ladder = await store.read(address);
  if (![...ladder.barred.values()].some((player) => isSpent(ladder, player))) return;
  await store.database.set([{ key: UNSCRUBBED, value: true }]);
  await store.eraseDetails(address, (now) => (detail) => detail.type !== 'barred' || !isSpent(now, detail.player));
  await finishErasure(store);
}

/** The keys of all that is stored about a server. Heads come first, so that half an erasure is no ladder. */
export async function keysOfServer({ database }: Store, server: string): Promise<string[]> {
  if (server.includes('/') || `${server}/` === HEADS) return [];
  return [...(await database.engine.keys(`${HEADS}${server}/`)), ...(await database.engine.keys(`${server}/`))];
}

/** For a process that does nothing else: it leaves the store's caches behind. */
export function eraseServer(store: Store, server: string): Promise<void> {
  return erasing(store, server, async () => store.database.delete(await keysOfServer(store, server)));
}

/** Cleans the files if an erasure has not got that far. */
export async function finishErasure({ database }: Store): Promise<void> {
  if (!(await database.get(UNSCRUBBED))) return;
  await database.engine.scrub();
  await database.delete([UNSCRUBBED]);
}

/** Drafts go too, since any of them may name anyone. */
async function erasing(store: Store, server: string, erase: () => Promise<void>): Promise<void> {
  const { database } = store;
  await database.set([{ key: UNSCRUBBED, value: true }]);
  await store.drafts.discardAll(server);
  await erase();
  await database.engine.scrub();
  await database.delete([UNSCRUBBED]);
}

async function forgetOn(store: Store, address: Address, traced: number, cause: Cause): Promise<void> {
  const player = await store.write(address, cause, (change) => {
    const holder = change.ladder.roster.resolve(traced);
    prepareToForget(change, holder);
    return holder;
  });
  // The account goes last: it is how a second attempt finds the rest.
  const isAccount = (detail: Detail): boolean => detail.type === 'person' && detail.account !== undefined;
  for (const isSpared of [isAccount, () => false]) {
    await store.eraseDetails(address, (ladder) => {
      const isTheirs = detailsAbout(ladder, player);
      return (detail) => isSpared(detail) || !isTheirs(detail);
    });
  }
}

async function shelvesOf(store: Store, server: string): Promise<Shelf[]> {
  const { ladders, nextId } = await store.directories.read(server);
  const shelves: Shelf[] = [];
  for (let id = 1; id < nextId; id++) {
    const [address, name] = [{ server, ladder: id }, ladders.find((listing) => listing.id === id)?.name];
    const hasDetails = async (): Promise<boolean> =>
      (await store.database.engine.keys(`${pathOf(address)}/details/`)).length > 0;
    if (name !== undefined || (await hasDetails())) shelves.push({ address, name });
  }
  return shelves;
}
