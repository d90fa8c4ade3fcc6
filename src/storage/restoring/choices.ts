// A restore undoes nothing that was chosen for privacy since the backup. No list of those choices is kept: each kind is
// found by comparing the backup with the data that it replaces, and is made again in a copy, before that is put in place.

import { replaceServers } from '../backup.js';
import { Database } from '../database.js';
import { ignoreDamage } from '../failures.js';
import { scratchSqlite } from '../sqlite.js';
import { Store } from '../store.js';
import { erasures } from './erasures.js';
import { type Records, readRecords } from './records.js';
import { siteAccounts } from './site-accounts.js';
import { addresses, initials, ownInitials } from './web-pages.js';

/** One that the backup lacks. */
export interface PrivacyChoice {
  /** For an erasure, an id of the person that is the same on all their ladders. */
  forgets?: string;
  repeat(copy: Store, now: number): Promise<unknown>;
}

/** A new kind of choice goes here. Erasures come last, so that no other writes about someone who is forgotten. */
const KINDS: ((records: Records) => Iterable<PrivacyChoice>)[] = [
  addresses,
  ownInitials,
  initials,
  siteAccounts,
  erasures,
];

export interface ChoicesSince {
  /** By server, for those that have any. */
  choices: Map<string, PrivacyChoice[]>;
  /** The servers that may have had more, because their data is missing or damaged. */
  uncertain: string[];
}

export async function choicesSince(backup: Database, live: Database, servers: string[]): Promise<ChoicesSince> {
  const choices = new Map<string, PrivacyChoice[]>();
  const uncertain: string[] = [];
  for (const server of servers) {
    const records = await readRecords(backup, live, server);
    const found = KINDS.flatMap((find) => [...find(records)]);
    if (found.length) choices.set(server, found);
    if (!records.present.isComplete) uncertain.push(server);
  }
  return { choices, uncertain };
}

/** All or nothing. The copy holds one server at a time, in memory, so what stays erased reaches no file. */
export async function restoreServers(
  target: Database,
  backup: Database,
  servers: string[],
  choices: Map<string, PrivacyChoice[]>,
  now: number,
): Promise<void> {
  const copy = new Database(await scratchSqlite());
  const sourceOf = async (server: string): Promise<Database> => {
    const toRepeat = choices.get(server);
    if (!toRepeat) return backup;
    await copy.engine.rows.clear('');
    await replaceServers(copy, [server], () => backup);
    const store = new Store(copy);
    // A ladder that is restored although it is damaged shows nobody, and collects nothing.
    for (const { repeat } of toRepeat) await repeat(store, now).catch(ignoreDamage);
    return copy;
  };
  await replaceServers(target, servers, sourceOf).finally(() => copy.close());
}
