// What a database holds about a server's people. The one that a restore replaces is often damaged, so this replays no
// ladder: it takes whatever rows can be read.

import { z } from 'zod';
import { type Detail, entrySchema, type Fact } from '../../ladder/facts.js';
import { Roster } from '../../ladder/people/roster.js';
import { Publishing } from '../../ladder/publishing/publishing.js';
import type { Database } from '../database.js';
import { Directories, type Directory } from '../directory.js';
import { ignoreDamage } from '../failures.js';
import { type Address, Journal, keyOfRow, storedAddresses } from '../journal.js';

const PAGE = 200;
const FACTS_ABOUT_PEOPLE = ['people', 'merge', 'merge-undo', 'initials', 'erasure'];

/** The fields of an entry that neither an upgrade nor an export changes. */
const rowSchema = z.object({
  at: z.number(),
  by: z.number().optional(),
  facts: z.array(z.looseObject({ type: z.string() })).default([]),
  hasDetails: z.boolean().optional(),
});

/** Whatever cannot be read of it is undefined. */
export interface EntryRecord {
  at: number | undefined;
  /** Two entries are the same if they have the same millisecond and author, and bring the roster to the same size. */
  stamp: string | undefined;
  facts: Fact[];
  details: Detail[] | undefined;
}

export interface LadderRecord {
  address: Address;
  /** By number: the first, the damaged ones, and those that say something about people. */
  entries: Map<number, EntryRecord>;
  roster: Roster;
  publishing: Publishing;
  /** Every number of those who have been forgotten. */
  forgotten: Set<number>;
}

export interface ServerRecord {
  /** Undefined if it cannot be read, or has never been edited. */
  directory: Directory | undefined;
  ladders: LadderRecord[];
  /** Whether the database holds the server, and all that it says about people can be read. */
  isComplete: boolean;
}

/** A server in the backup, and in the data that is being replaced. */
export interface Records {
  server: string;
  saved: ServerRecord;
  present: ServerRecord;
}

export async function readRecords(backup: Database, live: Database, server: string): Promise<Records> {
  const saved = await readServer(backup, server, []);
  return { server, saved, present: await readServer(live, server, saved.ladders) };
}

/** What has become of a ladder of the backup. One that was rebuilt from its export has the same entries under another number. */
export function successorsOf(saved: LadderRecord, present: ServerRecord): LadderRecord[] {
  const origin = saved.entries.get(1)?.stamp;
  const isCopy = ({ entries }: LadderRecord): boolean => origin !== undefined && entries.get(1)?.stamp === origin;
  return present.ladders.filter((ladder) => ladder.address.ladder === saved.address.ladder || isCopy(ladder));
}

/** After an earlier restore, an entry of the same number can be quite another one. */
export const mayBeSame = (saved: EntryRecord, present: EntryRecord): boolean =>
  present.stamp === undefined || present.stamp === saved.stamp;

/** A damaged row reads as missing, and spoils none of the others. */
export function readable(database: Database, keys: string[]): Promise<unknown[]> {
  const orMissing = (key: string): Promise<unknown> => database.get(key).catch(ignoreDamage);
  return database.getMany(keys).catch(() => Promise.all(keys.map(orMissing)));
}

/** The `saved` ladders stand in for what cannot be read. */
async function readServer(database: Database, server: string, saved: LadderRecord[]): Promise<ServerRecord> {
  let isDamaged = false;
  const noteDamage = (error: unknown): undefined => {
    isDamaged = true;
    return ignoreDamage(error);
  };
  const stored = (await storedAddresses(database, server).catch(noteDamage)) ?? [];
  const directory = await new Directories(database).stored(server).catch(noteDamage);
  const ids = new Set([...stored, ...saved.map(({ address }) => address)].map(({ ladder }) => ladder));
  const ladders: LadderRecord[] = [];
  for (const id of ids) {
    const address = { server, ladder: id };
    const entries = await readEntries(database, address);
    const earlier = saved.find((each) => each.address.ladder === id);
    ladders.push({ address, entries, ...foldPeople(entries, earlier) });
  }
  const isStored = stored.length > 0 || directory !== undefined;
  return { ladders, directory, isComplete: isStored && !isDamaged && ladders.every(isReadable) };
}

const isReadable = ({ entries }: LadderRecord): boolean =>
  [...entries.values()].every(({ stamp, details }) => stamp !== undefined && details !== undefined);

async function readEntries(database: Database, address: Address): Promise<Map<number, EntryRecord>> {
  const entries = new Map<number, EntryRecord>();
  // The count may be damaged too, so this goes on for as long as it finds entries.
  let length = (await new Journal(database, address).length().catch(ignoreDamage)) ?? 0;
  for (let first = 1; first <= length + 1; first += PAGE) {
    const numbers = Array.from({ length: PAGE }, (_, index) => first + index);
    const keysOf = (kind: 'entry' | 'details'): string[] => numbers.map((number) => keyOfRow(address, kind, number));
    const rows = await readable(database, keysOf('entry'));
    const details = await readable(database, keysOf('details'));
    const last = rows.findLastIndex((row, index) => row !== undefined || details[index] !== undefined);
    length = Math.max(length, first + last);
    for (const [index, number] of numbers.entries()) {
      const entry = toRecord(rows[index], details[index]);
      const mayHaveDetails = details[index] !== undefined || entry.details === undefined;
      const isOfInterest = number === 1 || entry.facts.length > 0 || mayHaveDetails;
      if (number <= length && isOfInterest) entries.set(number, entry);
    }
  }
  return entries;
}

function toRecord(storedRow: unknown, storedDetails: unknown): EntryRecord {
  const row = rowSchema.safeParse(storedRow).data;
  const details = row && !row.hasDetails ? [] : entrySchema.shape.details.safeParse(storedDetails).data;
  const aboutPeople = row?.facts.filter(({ type }) => FACTS_ABOUT_PEOPLE.includes(type));
  const facts = entrySchema.shape.facts.safeParse(aboutPeople).data ?? [];
  const stamp = row && JSON.stringify([row.at, row.by, facts.find(({ type }) => type === 'people')]);
  return { at: row?.at, stamp, facts, details };
}

function foldPeople(
  entries: Map<number, EntryRecord>,
  saved?: LadderRecord,
): Pick<LadderRecord, 'roster' | 'publishing' | 'forgotten'> {
  const roster = new Roster();
  const publishing = new Publishing({ roster });
  const forgotten = new Set<number>();
  for (const [number, entry] of entries) {
    const savedEntry = saved?.entries.get(number);
    const standIn = savedEntry && mayBeSame(savedEntry, entry) ? savedEntry : undefined;
    const { at = 0, facts } = entry.stamp === undefined && standIn ? standIn : entry;
    for (const fact of facts) {
      if (fact.type === 'merge-undo') roster.foldUnmerge(fact.from);
      if (fact.type === 'initials') publishing.foldInitials(fact);
      if (fact.type === 'erasure') for (const player of roster.numbersOf(fact.player)) forgotten.add(player);
      // If an undoing is lost, a later merge could close a circle.
      if (fact.type === 'merge' && roster.resolve(fact.from) !== roster.resolve(fact.into)) {
        roster.foldUnmerge(fact.from);
        roster.foldMerge(fact.from, fact.into);
      }
    }
    for (const detail of entry.details ?? standIn?.details ?? []) {
      if (detail.type === 'handle') roster.foldHandle(detail, at);
      if (detail.type !== 'person') continue;
      roster.foldSize(Math.max(roster.size, detail.player + 1));
      roster.foldPerson(detail, at);
    }
  }
  return { roster, publishing, forgotten };
}
