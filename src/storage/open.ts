import { Refusal, refuse } from '../ladder/refusal.js';
import { type Access, ALL_SERVERS } from '../shards.js';
import { Database, type Engine } from './database.js';
import { reasonOf } from './failures.js';
import { openSqlite, readSqlite } from './sqlite.js';

export const sqliteFileOf = (url: string): string | undefined => /^sqlite:\/\/(.+)$/.exec(url)?.[1];

/** A database in words that hold no password. */
export const nameOfDatabase = (url: string): string => sqliteFileOf(url) ?? url.replace(/(?<=\/\/).*@|\?.*/g, '');

/** A writer creates the database if need be. SQLite has room for one writer, whatever it claims. */
export async function openDatabase(url: string, claim: Access = ALL_SERVERS): Promise<Database> {
  try {
    return new Database(await openEngine(url, claim));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`Cannot open ${nameOfDatabase(url)}: ${explain(error as Error)}`, { cause: error });
  }
}

async function openEngine(url: string, claim: Access): Promise<Engine> {
  const file = sqliteFileOf(url);
  if (file) return claim === 'read' ? readSqlite(file) : openSqlite(file);
  if (/^postgres(ql)?:\/\//.test(url)) return (await import('./postgres.js')).openPostgres(url, claim);
  return refuse('DATABASE_URL must look like sqlite://data/ladder.sqlite or postgres://user@host/name.');
}

function explain(error: NodeJS.ErrnoException): string {
  if (reasonOf(error) === 'damaged') {
    return 'it is damaged, or is no database at all. It has been left as it is. `club-ladder doctor` says how to mend it.';
  }
  if (reasonOf(error) === 'locked') return 'another program has locked it. Close that program.';
  // Node reports a host with several addresses, none of which answers, without a message.
  return `${error.message || error.code}.`;
}

export async function withDatabase<T>(url: string, claim: Access, use: (database: Database) => Promise<T>): Promise<T> {
  const database = await openDatabase(url, claim);
  try {
    return await use(database);
  } finally {
    await database.close();
  }
}
