import { Refusal, refuse } from '../ladder/refusal.js';
import { Database } from './database.js';
import { openSqlite } from './sqlite.js';

/** Opens the database for this process alone, and creates it if need be. */
export async function openDatabase(url: string): Promise<Database> {
  const file = /^sqlite:\/\/(.+)$/.exec(url)?.[1] ?? refuse('DATABASE_URL must look like sqlite://data/ladder.sqlite.');
  try {
    return new Database(await openSqlite(file));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return refuse(`Cannot open the database ${file}: ${(error as Error).message}`);
  }
}
