// Erasing people and servers, down to the bytes of the database's files.

import { randomUUID } from 'node:crypto';
import { BEGINNING } from '../engine/game.js';
import type { Work } from '../engine/work.js';
import type { Cause } from '../ladder/change.js';
import type { Detail } from '../ladder/facts.js';
import type { Ladder } from '../ladder/ladder.js';
import { type Alias, namesAnyOf, withoutAliases } from '../ladder/people/aliases.js';
import { fingerprintDue } from '../ladder/people/fingerprints.js';
import { aliasesOf, detailsAbout, prepareToForget } from '../ladder/people/privacy.js';
import { Pacer } from '../paced.js';
import { prefixesOf } from './database.js';
import { DamagedData, ignoreDamage } from './failures.js';
import { type Address, type DetailEdit, pathOf } from './journal.js';
import { setInitials } from './listings.js';
import type { Store } from './store.js';

/** Rows that begin so are set from the start of an erasure until the files are clean, so that an interrupted one is finished. */
const UNSCRUBBED = 'unscrub';

/** A ladder, or what an interrupted deletion or rebuild has left of one, which has no name. */
export interface StoredLadder {
  address: Address;
  name: string | undefined;
}

/** Where a person is on record. */
export interface Trace extends StoredLadder {
  ladder: Ladder;
  player: number;
}

/** Looks through every journal of a server. Those that cannot be read may hold the account too. */
export async function traceAccount(
  store: Store,
  server: string,
  account: string,
): Promise<{ traces: Trace[]; unreadable: StoredLadder[] }> {
  const traces: Trace[] = [];
  const unreadable: StoredLadder[] = [];
  for (const stored of await storedLaddersOf(store, server)) {
    try {
      const ladder = await store.read(stored.address);
      const player = ladder.roster.withAccount(account);
      if (player !== undefined) traces.push({ ...stored, ladder, player });
    } catch (error) {
      if (!(error instanceof DamagedData)) throw error;
      unreadable.push(stored);
    }
  }
  return { traces, unreadable };
}

export interface Erased {
  /** False while the files may still hold traces. */
  isScrubbed: boolean;
  /** The names of the ladders that could not be read, and so were left as they are. */
  damaged: string[];
}

/** Safe to repeat, and to interrupt. `name` is the member's name today, which no ladder may know yet. */
export function forgetAccount(
  store: Store,
  server: string,
  account: string,
  cause: Cause,
  name?: string,
): Promise<Erased> {
  return erasing(store, server, async () => {
    const { traces, unreadable } = await traceAccount(store, server, account);
    const aliases = aliasesOfAccount(traces, account, name);
    await eraseFromTexts(store, server, aliases);
    for (const { address, player } of traces) await forgetOn(store, address, player, cause);
    for (const { address, name } of unreadable) {
      if (name === undefined) await store.withJournal(address, (journal) => journal.remove());
    }
    // Last, so that no page shows the name meanwhile.
    const { initials } = await store.directories.read(server);
    if (initials?.includes(account)) await store.directories.edit(server, (was) => setInitials(was, account, false));
    return namesOf(unreadable);
  });
}

/** For a player without an account, who is known to one ladder only. */
export function forgetPlayer(store: Store, address: Address, player: number, cause: Cause): Promise<Erased> {
  return erasing(store, address.server, async () => {
    const ladder = await store.read(address);
    await eraseFromTexts(store, address.server, aliasesOf(ladder, ladder.roster.resolve(player)));
    await forgetOn(store, address, player, cause);
    return [];
  });
}

export function aliasesOfAccount(traces: Trace[], account: string, name: string | undefined): Alias[] {
  const known = traces.flatMap(({ ladder, player }) => aliasesOf(ladder, player));
  return [{ text: account, since: BEGINNING }, ...known, ...(name ? [{ text: name, since: Infinity }] : [])];
}

/** The moderators' reasons that name someone, on every ladder of a server that can be read. */
export async function reasonsNaming(store: Store, server: string, aliases: Alias[]): Promise<Mention[]> {
  const pacer = new Pacer(server);
  const mentions: Mention[] = [];
  for (const stored of await storedLaddersOf(store, server)) {
    const ladder = await store.read(stored.address).catch(ignoreDamage);
    function* search(): Work<void> {
      for (const { at, reason } of ladder?.log.lines ?? []) {
        if (!reason) continue;
        const erased = withoutAliases(reason, at, aliases);
        if (erased !== reason) mentions.push({ ...stored, at, reason, erased });
        yield;
      }
    }
    await pacer.run(search());
  }
  return mentions;
}

export interface Mention extends StoredLadder {
  at: number;
  reason: string;
  /** The reason without the name. */
  erased: string;
}

/** This comes before the names themselves go, or a second attempt would not know what to look for. */
async function eraseFromTexts(store: Store, server: string, aliases: Alias[]): Promise<void> {
  await store.drafts.discardNaming(server, (text) => namesAnyOf(text, aliases));
  const mentions = await reasonsNaming(store, server, aliases);
  const erased = new Map(mentions.map((mention) => [mention.reason, mention.erased]));
  const edit: DetailEdit = (detail) => {
    if (detail.type !== 'reason') return detail;
    const text = erased.get(detail.text);
    return text ? { ...detail, text } : detail;
  };
  const addresses = new Set(mentions.map((mention) => mention.address));
  for (const address of addresses) await store.editDetails(address, () => edit);
}

/** Erases the fingerprints that are no longer needed. */
export async function dropFingerprints(store: Store, address: Address, now: number): Promise<void> {
  const isSpent = (ladder: Ladder, player: number): boolean => (fingerprintDue(ladder, player) ?? Infinity) <= now;
  const present = await store.read(address);
  const players = [...present.erasures.fingerprints.values()].flat();
  if (!players.some((player) => isSpent(present, player))) return;
  const dropSpent =
    (ladder: Ladder): DetailEdit =>
    (detail) =>
      detail.type === 'barred' && isSpent(ladder, detail.player) ? undefined : detail;
  await erasingBytes(store, () => store.editDetails(address, dropSpent));
}

/** Removes what a crash during a rebuild has left: a journal whose id was handed out, and which no listing has. */
export function dropUnlisted(store: Store, address: Address): Promise<void> {
  return store.directories.hold(address.server, async ({ ladders, nextId }) => {
    if (ladders.some(({ id }) => id === address.ladder)) return;
    if (address.ladder < nextId) await store.withJournal(address, (journal) => journal.remove());
    store.wakes.snooze(address, undefined);
  });
}

/** For a process that does nothing else: it leaves the store's caches behind. */
export async function eraseServer(store: Store, server: string): Promise<void> {
  const { database } = store;
  const eraseAll = async (): Promise<void> => {
    for (const prefix of prefixesOf(server)) await database.delete(await database.keys(prefix));
  };
  await erasingBytes(store, () => database.engine.atomically(eraseAll));
}

/** Runs any erasure, and then cleans the files. Gives false if that has to wait for the hourly sweep. */
export async function erasingBytes(store: Store, erase: () => Promise<void>): Promise<boolean> {
  const mark = (): Promise<void> => store.database.set([{ key: `${UNSCRUBBED}-${randomUUID()}`, value: true }]);
  await mark();
  await erase();
  // A scrub that began meanwhile takes the first mark away, though it may have passed these rows too early.
  await mark();
  return finishErasure(store);
}

/** Cleans the files if an erasure has not got that far. Gives whether they are clean. */
export async function finishErasure({ database }: Store): Promise<boolean> {
  const marks = await database.keys(UNSCRUBBED);
  const isClean = !marks.length || (await database.engine.scrub());
  if (isClean) await database.delete(marks);
  return isClean;
}

export const namesOf = (ladders: StoredLadder[]): string[] => ladders.flatMap(({ name }) => name ?? []);

function erasing(store: Store, server: string, erase: () => Promise<string[]>): Promise<Erased> {
  return store.directories.hold(server, async () => {
    let damaged: string[] = [];
    const isScrubbed = await erasingBytes(store, async () => {
      damaged = await erase();
    });
    return { damaged, isScrubbed };
  });
}

async function forgetOn(store: Store, address: Address, traced: number, cause: Cause): Promise<void> {
  const player = await store.write(address, cause, (change) => {
    const holder = change.ladder.roster.resolve(traced);
    prepareToForget(change, holder);
    return holder;
  });
  // The account goes last: it is how a second attempt finds the rest.
  const isAccount = (detail: Detail): boolean => detail.type === 'person' && detail.account !== undefined;
  let isTheirs = (_: Detail): boolean => false;
  await store.editDetails(address, (ladder) => {
    isTheirs = detailsAbout(ladder, player);
    return (detail) => (isTheirs(detail) && !isAccount(detail) ? undefined : detail);
  });
  await store.withJournal(address, (journal) =>
    journal.editDetails((detail) => (isTheirs(detail) ? undefined : detail)),
  );
}

async function storedLaddersOf(store: Store, server: string): Promise<StoredLadder[]> {
  const { ladders, nextId } = await store.directories.read(server);
  const found: StoredLadder[] = [];
  for (let id = 1; id < nextId; id++) {
    const address = { server, ladder: id };
    const name = ladders.find((listing) => listing.id === id)?.name;
    const hasDetails = async (): Promise<boolean> =>
      (await store.database.keys(`${pathOf(address)}/details/`)).length > 0;
    if (name !== undefined || (await hasDetails())) found.push({ address, name });
  }
  return found;
}
