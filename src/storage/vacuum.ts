import Libsql from 'libsql/promise';

const WAIT_FOR_READERS_MS = 1000;

/**
 * Rewrites an SQLite file from its live rows, off the main thread. `secure_delete` alone is not enough: a page that
 * was split keeps copies of the rows that left it. Reads may go on meanwhile, but writes must wait.
 */
export async function vacuum(file: string): Promise<void> {
  const connection = new Libsql(file, {});
  try {
    await connection.exec(`PRAGMA busy_timeout = ${WAIT_FOR_READERS_MS}; PRAGMA synchronous = FULL;
      PRAGMA secure_delete = ON; VACUUM; PRAGMA wal_checkpoint(TRUNCATE)`);
  } finally {
    connection.close();
  }
}
