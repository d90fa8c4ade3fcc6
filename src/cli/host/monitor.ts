import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Connection } from '../../discord/connection.js';
import type { Answerer } from '../../discord/interactions.js';
import type { Collector } from '../../jobs/collecting/collector.js';
import { WATCH_KINDS } from '../../jobs/collecting/poller.js';
import { SITE_KEYS } from '../../ladder/games/links.js';
import { refuse } from '../../ladder/refusal.js';
import type { Database } from '../../storage/database.js';
import { logged } from '../log.js';
import type { HostSettings } from '../settings.js';
import { BackupFolder } from './backup-folder.js';

const PATIENCE_MS = 3000;
/** In seconds. Past 1.5 the bot defers. */
const BUCKETS = [0.005, 0.025, 0.1, 0.25, 0.5, 1.5, 3, 10, 60];

/** Serves /health and /metrics. Neither names a server or a member. */
export class Monitor {
  readonly #registry = new Registry();
  readonly #answers = new Histogram({
    name: 'club_ladder_answer_seconds',
    help: 'Time from a request to its reply being ready.',
    labelNames: ['command'],
    buckets: BUCKETS,
    registers: [this.#registry],
  });
  readonly #http = createServer(({ url = '' }, response) => {
    this.#serve(url.split('?')[0], response).catch(() => response.writeHead(500).end());
  });

  constructor(
    private readonly settings: HostSettings,
    private readonly connection: Connection,
    private readonly database: Database,
    collector: Collector,
  ) {
    collectDefaultMetrics({ register: this.#registry });
    this.#counter('errors_total', 'Errors in the log.', () => logged.errors);
    this.#counter('failed_writes_total', 'Writes that the database did not acknowledge.', () => database.failedWrites);
    this.#gauge('connected', '1 while every shard of this process is connected.', () => Number(connection.isReady));
    this.#gauge('servers', 'Servers on the shards of this process.', () => connection.serverCount);
    this.#gauge('backup_timestamp_seconds', 'The day of the newest sound daily backup, or 0.', () => {
      const newest = new BackupFolder(settings).daily().find(({ isSound }) => isSound);
      return newest ? Date.parse(newest.day) / 1000 : 0;
    });
    this.#gauge('lichess_streams', 'Open streams of games.', () => collector.streamCount);
    const lag: Gauge = new Gauge({
      name: 'club_ladder_collecting_lag_seconds',
      help: 'The longest that a game on a site may have gone unnoticed by now.',
      labelNames: ['site', 'games'],
      registers: [this.#registry],
      collect(): void {
        for (const site of SITE_KEYS) {
          for (const games of WATCH_KINDS) lag.set({ site, games }, collector.lag(site, games) / 1000);
        }
      },
    });
  }

  /** Starts listening, and gives the bot back with its answers timed. */
  async watch(bot: Answerer): Promise<Answerer> {
    const { MONITOR_HOST: host, MONITOR_PORT: port } = this.settings;
    await once(this.#http.listen(port, host), 'listening').catch(({ code }) =>
      refuse(`Cannot listen on ${host}, port ${port} (${code}). Check MONITOR_HOST and MONITOR_PORT.`),
    );
    const time = <T>(command: string, work: () => Promise<T>): Promise<T> => {
      const stop = this.#answers.startTimer({ command });
      return work().finally(stop);
    };
    return {
      answer: (request) =>
        time(request.input.type === 'command' ? request.input.name : 'button', () => bot.answer(request)),
      suggest: (typing) => time('autocomplete', () => bot.suggest(typing)),
      isPrivate: (input) => bot.isPrivate(input),
    };
  }

  async #serve(path: string | undefined, response: ServerResponse): Promise<void> {
    if (path === '/metrics') {
      const metrics = await this.#registry.metrics();
      response.writeHead(200, { 'content-type': this.#registry.contentType }).end(metrics);
    } else if (path === '/health') {
      const health = { discord: this.connection.isReady, database: await this.#databaseAnswers() };
      const status = health.discord && health.database ? 200 : 503;
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(health));
    } else response.writeHead(404).end('There are /health and /metrics.\n');
  }

  #databaseAnswers(): Promise<boolean> {
    const reading = this.database.get('health').then(() => true);
    return Promise.race([reading.catch(() => false), sleep(PATIENCE_MS, false, { ref: false })]);
  }

  #counter(name: string, help: string, read: () => number): void {
    const collect = (): void => {
      counter.reset();
      counter.inc(read());
    };
    const counter = new Counter({ name: `club_ladder_${name}`, help, collect, registers: [this.#registry] });
  }

  #gauge(name: string, help: string, read: () => number): void {
    const collect = (): void => gauge.set(read());
    const gauge = new Gauge({ name: `club_ladder_${name}`, help, collect, registers: [this.#registry] });
  }
}
