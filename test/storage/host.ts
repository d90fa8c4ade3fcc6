// A host's folder and database. The tests beside this file run on SQLite, and again on PostgreSQL.
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Libsql from 'libsql';
import pg from 'pg';
import { inject, onTestFinished } from 'vitest';
import { readSettings } from '../../src/cli/settings.js';
import { Bot } from '../../src/commands/core/bot.js';
import { Scheduler } from '../../src/jobs/scheduler.js';
import { openDatabase, sqliteFileOf } from '../../src/storage/open.js';
import { Store } from '../../src/storage/store.js';
import { Club } from '../conversation.js';

const isPostgres = Boolean(inject('postgres'));

export async function newHost({ sqlite = !isPostgres } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'club-ladder-host-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return new Host(folder, sqlite ? `sqlite://${folder}/ladder.sqlite` : await newPostgres());
}

/** By default in an order that ignores punctuation, as most servers' languages do. */
export async function newPostgres(options = "LOCALE_PROVIDER icu ICU_LOCALE 'en-u-ka-shifted'") {
  const name = `club_${randomUUID().slice(0, 8)}`;
  const admin = await connect(inject('postgres'));
  await admin.run(`CREATE DATABASE ${name} TEMPLATE template0 ${options}`);
  onTestFinished(() => admin.run(`DROP DATABASE ${name} WITH (FORCE)`).finally(admin.close));
  return inject('postgres').replace(/[^/]*$/, name);
}

/** Another program's connection. */
export async function connect(url) {
  const file = sqliteFileOf(url);
  if (file) {
    const libsql = new Libsql(file);
    return { run: async (sql) => void libsql.exec(sql), close: async () => void libsql.close() };
  }
  const client = new pg.Client(url);
  await client.connect();
  return { run: async (sql) => (await client.query(sql)).rows, close: () => client.end() };
}

class Host {
  constructor(folder, url) {
    Object.assign(this, { folder, url, file: sqliteFileOf(url) });
    this.table = this.file ? 'keyv' : 'club_ladder';
    this.env = { DATABASE_URL: url, BACKUP_DIR: join(folder, 'backups') };
    this.settings = readSettings(this.env, join(folder, '.env'));
  }

  path(name) {
    return join(this.folder, name);
  }

  async open(claim) {
    const database = await openDatabase(this.url, claim);
    const close = database.close.bind(database);
    database.close = () => {
      database.close = async () => {};
      return close();
    };
    onTestFinished(() => database.close());
    return database;
  }

  async club() {
    const club = new HostedClub(this);
    await club.start();
    return club;
  }

  /** Behind the bot's back. */
  async sql(text) {
    const other = await connect(this.url);
    return other.run(text.replaceAll('$table', this.table)).finally(other.close);
  }
}

class HostedClub extends Club {
  constructor(host) {
    super(host.folder, Date.parse('2026-03-04T19:00Z'), {});
    this.host = host;
  }

  async start() {
    this.store = new Store(await this.host.open());
    this.bot = new Bot(this.store, this.outside);
    this.scheduler = new Scheduler(this.store, this.outside);
  }

  nextId() {
    return randomUUID().replaceAll('-', '').slice(0, 24);
  }

  stop() {
    return this.store.close();
  }

  /** A loss, which counts at once. Each is a day after the last, or it would be taken for a repeat. */
  play(server) {
    this.now += 25 * 3_600_000;
    const [anna, ben] = ['Anna', 'Ben'].map((name) => this.member(name, { server }));
    return anna.say('report', { opponent: ben, result: 'loss', colour: 'black' });
  }

  async playAll(games) {
    for (const [server, count] of Object.entries(games)) {
      for (let game = 0; game < count; game++) await this.play(server);
    }
  }

  async standings(server) {
    return (await this.member('Anna', { server }).say('standings')).text;
  }

  async gamesIn(...servers) {
    return Promise.all(servers.map(async (server) => (await this.ladder(1, server)).games.all.length));
  }
}
