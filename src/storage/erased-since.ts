// What has been erased since a backup was made, so that a restore does not bring it back. No list of forgotten people
// is kept. Only an erasure rewrites an entry's details, so whoever the backup's entry names, and today's does not, was forgotten.

import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { chunks } from '../engine/lists.js';
import { type Detail, entrySchema } from '../ladder/facts.js';
import type { Ladder } from '../ladder/ladder.js';
import { ERASED } from '../ladder/people/aliases.js';
import { undoMerge } from '../ladder/people/merges.js';
import { type Database, tombstoneOf } from './database.js';
import { forgetAccount, forgetPlayer } from './erasure.js';
import { ignoreDamage } from './failures.js';
import { type Address, addressOf, HEADS, pathOf } from './journal.js';
import type { Store } from './store.js';

const PAGE = 200;
/** The fields of an entry that neither an upgrade nor an export changes. */
const stampSchema = z.object({
  at: z.number(),
  by: z.number().optional(),
  facts: z.array(z.looseObject({ type: z.string() })).default([]),
});

/** How a ladder of the backup differs from what is being replaced. */
export interface LadderErasures {
  address: Address;
  players: Set<number>;
  /** The details as they are now, by their key in the backup. */
  rows: Map<string, Detail[]>;
}

/** Comes before a server is erased. Later backups of that server carry the same value, and earlier ones do not. */
export const setTombstone = (database: Database, server: string): Promise<void> =>
  database.set([{ key: tombstoneOf(server), value: randomUUID() }]);

export async function isErasedSince(backup: Database, live: Database, server: string): Promise<boolean> {
  const [tombstone] = await readable(live, [tombstoneOf(server)]);
  return tombstone !== undefined && tombstone !== (await backup.get(tombstoneOf(server)));
}

/** `live` may be damaged, as it often is before a restore. Whatever can be read of it counts. */
export async function erasuresSince(backup: Database, live: Database, server: string): Promise<LadderErasures[]> {
  const present = await laddersOf(live, server).catch(() => []);
  const origins = await stampsOf(
    live,
    present.map((address) => `${pathOf(address)}/entry/1`),
  );
  const found: LadderErasures[] = [];
  for (const address of await laddersOf(backup, server)) {
    // A ladder that was rebuilt from its export has the same entries under another number.
    const [origin] = await stampsOf(backup, [`${pathOf(address)}/entry/1`]);
    const copies = present.filter((_, index) => origin !== undefined && origins[index] === origin);
    const erasures: LadderErasures = { address, players: new Set(), rows: new Map() };
    for (const path of new Set([address, ...copies].map(pathOf))) await compare(backup, live, path, erasures);
    if (erasures.rows.size) found.push(erasures);
  }
  return found;
}

/** Repeats the erasures in a copy of the backup. Gives how many people that made it forget. */
export async function eraseAgain(store: Store, all: LadderErasures[], now: number): Promise<number> {
  const forgotten = new Set<string>();
  for (const { address, players } of all) {
    const people = await forgetAgain(store, address, players, now).catch(ignoreDamage);
    for (const person of people ?? []) forgotten.add(person);
  }
  // This also reaches a journal that cannot be replayed, and reasons that name someone whom the backup does not know.
  for (const [key, present] of all.flatMap(({ rows }) => [...rows])) {
    const details = detailsIn(await store.database.get(key)) ?? [];
    await store.database.set([{ key, value: whatIsLeft(details, present) }]);
  }
  return forgotten.size;
}

async function forgetAgain(store: Store, address: Address, players: Set<number>, now: number): Promise<string[]> {
  // Two who were merged by mistake may have been parted before one of them was forgotten.
  for (const [from, { into }] of [...(await store.read(address)).merges.all]) {
    const isOneForgotten = players.has(from) !== players.has(into);
    if (!isOneForgotten) continue;
    await store.write(address, { now }, (change) => undoMerge(change, { from, into }));
  }
  const forgotten: string[] = [];
  for (const player of players) {
    const ladder = await store.read(address);
    if (!isNamed(ladder, player)) continue;
    const account = ladder.roster.accountOf(ladder.roster.resolve(player));
    if (account) await forgetAccount(store, address.server, account, { now });
    else await forgetPlayer(store, address, player, { now });
    forgotten.push(account ?? `${pathOf(address)}/${player}`);
  }
  return forgotten;
}

const isNamed = ({ roster }: Ladder, player: number): boolean => roster.namesOf(roster.resolve(player)).length > 0;

async function compare(backup: Database, live: Database, livePath: string, erasures: LadderErasures): Promise<void> {
  const path = pathOf(erasures.address);
  const keys = await backup.engine.keys(`${path}/details/`);
  const inLive = (key: string): string => livePath + key.slice(path.length);
  for (const page of chunks(keys, PAGE)) {
    const saved = await readable(backup, page);
    const present = await readable(live, page.map(inLive));
    for (const [index, key] of page.entries()) {
      const before = detailsIn(saved[index]);
      const after = detailsIn(present[index]);
      if (!before || !after) continue;
      const left = whatIsLeft(erasures.rows.get(key) ?? before, after);
      if (JSON.stringify(left) === JSON.stringify(before)) continue;
      // After an earlier restore, an entry of the same number can be quite another one.
      const entry = key.replace('/details/', '/entry/');
      const [savedStamp] = await stampsOf(backup, [entry]);
      const [presentStamp] = await stampsOf(live, [inLive(entry)]);
      if (presentStamp !== undefined && presentStamp !== savedStamp) continue;
      erasures.rows.set(key, left);
      const stillNamed = new Set(playersIn(left));
      for (const player of playersIn(before)) if (!stillNamed.has(player)) erasures.players.add(player);
    }
  }
}

/** The details that both have. Of a reason, the wording from which more has been erased. */
function whatIsLeft(details: Detail[], others: Detail[]): Detail[] {
  const kept = new Set(others.map((detail) => JSON.stringify(detail)));
  const otherReason = others.find((detail) => detail.type === 'reason');
  const gaps = (text: string): number => text.split(ERASED).length;
  return details.flatMap((detail): Detail[] => {
    if (detail.type !== 'reason') return kept.has(JSON.stringify(detail)) ? [detail] : [];
    if (!otherReason) return [];
    return [gaps(otherReason.text) > gaps(detail.text) ? otherReason : detail];
  });
}

const playersIn = (details: Detail[]): number[] =>
  details.flatMap((detail) => (detail.type === 'person' ? detail.player : []));

const detailsIn = (row: unknown): Detail[] | undefined => entrySchema.shape.details.safeParse(row).data;

async function laddersOf(database: Database, server: string): Promise<Address[]> {
  return (await database.engine.keys(`${HEADS}${server}/`)).map((key) => addressOf(key.slice(HEADS.length)));
}

/** Two entries are the same if they have the same millisecond and author, and bring the roster to the same size. */
async function stampsOf(database: Database, keys: string[]): Promise<(string | undefined)[]> {
  return (await readable(database, keys)).map((row) => {
    const entry = stampSchema.safeParse(row).data;
    return entry && JSON.stringify([entry.at, entry.by, entry.facts.find(({ type }) => type === 'people')?.count]);
  });
}

/** A damaged row reads as missing, and spoils none of the others. */
function readable(database: Database, keys: string[]): Promise<unknown[]> {
  const orMissing = (key: string): Promise<unknown> => database.get(key).catch(ignoreDamage);
  return database.getMany(keys).catch(() => Promise.all(keys.map(orMissing)));
}
