import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { Bot } from '../commands/core/bot.js';
import { SLASH_COMMANDS } from '../commands/index.js';
import { Connection } from '../discord/connection.js';
import type { Answerer } from '../discord/interactions.js';
import { Collector } from '../jobs/collecting/collector.js';
import { greet } from '../jobs/greeting.js';
import { Scheduler } from '../jobs/scheduler.js';
import { refuse } from '../ladder/refusal.js';
import { GameSites } from '../sites/sites.js';
import { openDatabase } from '../storage/open.js';
import { Store } from '../storage/store.js';
import { WebServer } from '../web/server.js';
import { DailyBackups } from './host/daily-backups.js';
import { createLog } from './log.js';
import { NO_TOKEN, readSettings } from './settings.js';

/** Below the ten seconds that Docker allows, so that a silent Discord cannot keep the database from closing. */
const GRACE_MS = 8000;
const MANY_SERVERS = 100;

/** Runs the bot until a signal stops it, Discord turns it away, or it loses its hold on the database. */
export async function start(): Promise<void> {
  const settings = readSettings();
  const { DISCORD_TOKEN: token = refuse(NO_TOKEN), shards } = settings;
  const log = createLog(settings);
  const signalled = stopSignal();
  const database = await openDatabase(settings.DATABASE_URL, shards);
  const connection = new Connection(token, settings.DISCORD_API_URL, log, shards, database.engine.takeTurn);
  const stopped = Promise.race([signalled, connection.lost, database.engine.lost]);
  const { clock, servers } = connection;
  const now = (): number => clock.now();
  const store = new Store(database, clock);
  const outside = { now, log, servers, sites: new GameSites(settings, now), webUrl: settings.webUrl };
  const collector = new Collector(store, outside, outside.sites, shards);
  const scheduler = new Scheduler(store, outside, collector);
  const web = new WebServer(store, outside);
  const backups = new DailyBackups(settings, log, now);
  clock.on('jump', () => backups.followClock());
  connection.onJoin((joined) => greet(store, outside, joined));
  // One stray promise must not take every club's bot down.
  process.on('unhandledRejection', (err) => log.error({ err }, 'A failure went unhandled'));
  try {
    let bot: Answerer = new Bot(store, outside);
    if (settings.MONITOR_PORT) {
      const { Monitor } = await import('./host/monitor.js');
      bot = await new Monitor(settings, connection, database, collector).watch(bot);
    }
    if (settings.WEB_PORT) await web.listen(settings.WEB_HOST, settings.WEB_PORT);
    const invite = await Promise.race([connection.open(bot, SLASH_COMMANDS), stopped]);
    if (typeof invite === 'string') {
      console.log(`club-ladder is running. Add it to a server with this link:\n${invite}`);
      // V8 lets the heap grow to four times what is in use. Once the caches fill, collecting sooner saves a third of the memory.
      if (connection.serverCount >= MANY_SERVERS) setFlagsFromString('--heap-growing-percent=40');
      scheduler.start();
      collector.start();
      if (connection.isFirst) backups.start();
    }
    const reason = await stopped;
    if (reason) throw reason;
    log.info('Stopping');
  } finally {
    web.close();
    backups.stop();
    const finished = Promise.all([connection.finish(), scheduler.stop(), collector.stop()]);
    await Promise.race([finished, sleep(GRACE_MS)]);
    await store.close();
    await Promise.race([connection.close(), sleep(1000)]);
  }
}

/** The listeners stay, because npm passes on a Ctrl-C that the terminal has sent already. */
function stopSignal(): Promise<undefined> {
  return new Promise((resolve) => {
    for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => resolve(undefined));
  });
}
