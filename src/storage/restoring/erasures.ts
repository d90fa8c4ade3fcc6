// What has been erased since a backup. Only an erasure rewrites an entry's details, so whoever the backup's entry
// names, and today's does not, was forgotten.

import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { type Detail, entrySchema } from '../../ladder/facts.js';
import { ERASED } from '../../ladder/people/aliases.js';
import { undoMerge } from '../../ladder/people/merging.js';
import { type Database, tombstoneOf } from '../database.js';
import { forgetAccount, forgetPlayer } from '../erasure.js';
import { type Address, keyOfRow, pathOf } from '../journal.js';
import type { Store } from '../store.js';
import type { PrivacyChoice } from './choices.js';
import { type LadderRecord, mayBeSame, type Records, readable, successorsOf } from './records.js';

/** Comes before a server is erased. Later backups of that server carry the same value, and earlier ones do not. */
export const setTombstone = (database: Database, server: string): Promise<void> =>
  database.set([{ key: tombstoneOf(server), value: randomUUID() }]);

export async function isErasedSince(backup: Database, live: Database, server: string): Promise<boolean> {
  const [tombstone] = await readable(live, [tombstoneOf(server)]);
  return tombstone !== undefined && tombstone !== (await backup.get(tombstoneOf(server)));
}

export function* erasures({ saved, present }: Records): Generator<PrivacyChoice> {
  const rows = new Map<string, Detail[]>();
  for (const ladder of saved.ladders) {
    const { address, roster } = ladder;
    const players = new Set<number>();
    for (const { number, before, left } of erasedDetails(ladder, successorsOf(ladder, present))) {
      rows.set(keyOfRow(address, 'details', number), left);
      const stillNamed = new Set(playersIn(left));
      for (const player of playersIn(before)) if (!stillNamed.has(player)) players.add(player);
    }
    if (players.size) yield { repeat: (copy, now) => partFromOthers(copy, address, players, now) };
    for (const player of players) {
      const holder = roster.resolve(player);
      const forgets = roster.accountOf(holder) ?? `${pathOf(address)}/${holder}`;
      yield { forgets, repeat: (copy, now) => forgetAgain(copy, address, player, now) };
    }
  }
  // This also reaches a journal that cannot be replayed, and reasons that name someone whom the backup does not know.
  for (const [key, left] of rows) yield { repeat: (copy) => keepOnly(copy.database, key, left) };
}

/** The entries of the backup that have lost details since. */
function* erasedDetails(
  saved: LadderRecord,
  successors: LadderRecord[],
): Generator<{ number: number; before: Detail[]; left: Detail[] }> {
  for (const [number, entry] of saved.entries) {
    const { details: before = [] } = entry;
    let left = before;
    for (const successor of successors) {
      const present = successor.entries.get(number);
      if (!present || !mayBeSame(entry, present)) continue;
      // Where the names themselves cannot be read, the erasure's own entry may still tell.
      const isForgotten = (detail: Detail): boolean =>
        detail.type === 'person' && successor.forgotten.has(detail.player);
      left = present.details ? whatIsLeft(left, present.details) : left.filter((detail) => !isForgotten(detail));
    }
    if (!isDeepStrictEqual(left, before)) yield { number, before, left };
  }
}

/** Two who were merged by mistake may have been parted before one of them was forgotten. */
async function partFromOthers(copy: Store, address: Address, forgotten: Set<number>, now: number): Promise<void> {
  for (const [from, { into }] of [...(await copy.read(address)).merges.all]) {
    const isOneForgotten = forgotten.has(from) !== forgotten.has(into);
    if (isOneForgotten) await copy.write(address, { now }, (change) => undoMerge(change, { from, into }));
  }
}

async function forgetAgain(copy: Store, address: Address, player: number, now: number): Promise<void> {
  const { roster } = await copy.read(address);
  const holder = roster.resolve(player);
  // They may have gone with another of their numbers, or from another ladder.
  if (!roster.namesOf(holder).length) return;
  const account = roster.accountOf(holder);
  if (account) await forgetAccount(copy, address.server, account, { now });
  else await forgetPlayer(copy, address, player, { now });
}

async function keepOnly(database: Database, key: string, left: Detail[]): Promise<void> {
  const details = entrySchema.shape.details.parse(await database.get(key));
  await database.set([{ key, value: whatIsLeft(details, left) }]);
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
