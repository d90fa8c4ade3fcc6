import pLimit from 'p-limit';
import pg from 'pg';
import { Refusal } from '../ladder/refusal.js';
import type { Query } from './rows.js';

const HEARTBEAT_MS = 10_000;
/** Longer than the server allows a statement, so this much silence means that the line is dead. */
const SILENCE_MS = 30_000;
const READ_ONLY_TRANSACTION = '25006';

// Within about a minute the server notices a machine that has vanished, and frees its locks.
const SET_UP = `SET lock_timeout = '2s'; SET statement_timeout = '25s';
  SET tcp_keepalives_idle = 30; SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 3;
  SET tcp_user_timeout = 60000;
  SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`;

/**
 * A process's only connection, which is never opened again. The server ties advisory locks to the session,
 * so a process that has lost its locks has nothing left to write with.
 */
export class PostgresSession {
  readonly lost: Promise<Refusal>;
  readonly #client: pg.Client;
  readonly #inQueue = pLimit(1);
  #heartbeat: NodeJS.Timeout | undefined;
  #silenceMs: number | undefined = SILENCE_MS;
  #isReading = false;

  constructor(url: string) {
    const options = { connectionTimeoutMillis: 10_000, keepAlive: true, fallback_application_name: 'club-ladder' };
    this.#client = new pg.Client({ connectionString: url, ...options });
    // Without a listener, this event would crash the process.
    this.lost = new Promise((resolve) => this.#client.on('error', (error) => resolve(lossOf(error))));
  }

  async open(): Promise<void> {
    await this.#connect();
    await this.query(SET_UP);
    // `lost` reports its failure.
    this.#heartbeat = setInterval(() => this.query('SELECT 1').catch(() => {}), HEARTBEAT_MS).unref();
  }

  readonly query: Query = (sql, values) => this.#inQueue(() => this.#send(sql, values));

  /** From here on it sees one moment. Keyv's adapter deletes the expired rows that it meets: that is left to the writers. */
  async startReading(): Promise<void> {
    await this.query(`SET idle_in_transaction_session_timeout = 0;
      BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SELECT 1; SAVEPOINT reading`);
    this.#isReading = true;
  }

  /** No time limit inside: clearing a large club for a restore is one long statement. */
  async atomically<T>(task: () => Promise<T>): Promise<T> {
    await this.query('BEGIN; SET LOCAL statement_timeout = 0');
    this.#silenceMs = undefined;
    try {
      const result = await task();
      // After any failed statement, COMMIT would roll back without an error. This one fails instead.
      await this.query('SELECT 1; COMMIT');
      return result;
    } catch (error) {
      await this.query('ROLLBACK').catch(() => {});
      throw error;
    } finally {
      this.#silenceMs = SILENCE_MS;
    }
  }

  async close(): Promise<void> {
    clearInterval(this.#heartbeat);
    await this.#inQueue(() => this.#client.end());
  }

  /** pg's own error for a missing password has no code, and tells a host nothing. */
  async #connect(): Promise<void> {
    let wantsPassword = false;
    this.#client.connection.once('authenticationSASL', () => {
      wantsPassword = true;
    });
    await this.#client.connect().catch((cause) => {
      const lacksPassword = wantsPassword && !this.#client.password;
      throw lacksPassword ? new Error('it asks for a password, and DATABASE_URL holds none', { cause }) : cause;
    });
  }

  async #send<T>(sql: string, values?: unknown[]): Promise<T[]> {
    const hangUp = (): unknown => this.#client.connection.stream.destroy(new Error('it stopped answering'));
    const timer = this.#silenceMs === undefined ? undefined : setTimeout(hangUp, this.#silenceMs);
    try {
      return (await this.#client.query(sql, values)).rows;
    } catch (error) {
      const triedToWrite = error instanceof pg.DatabaseError && error.code === READ_ONLY_TRANSACTION;
      if (!this.#isReading || !triedToWrite) throw error;
      await this.#client.query('ROLLBACK TO SAVEPOINT reading');
      return [];
    } finally {
      clearTimeout(timer);
    }
  }
}

const lossOf = ({ message }: Error): Refusal =>
  new Refusal(
    `The connection to PostgreSQL is lost (${message}), and with it the lock on this process's servers. ` +
      'Every acknowledged game is stored. Start the bot again once the database answers.',
  );
