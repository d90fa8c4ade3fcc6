import { setTimeout as sleep } from 'node:timers/promises';
import { Bot } from '../commands/core/bot.js';
import { SLASH_COMMANDS } from '../commands/index.js';
import { Connection } from '../discord/connection.js';
import { GameSites } from '../formats/sites/sites.js';
import { Scheduler } from '../jobs/scheduler.js';
import { Refusal, refuse } from '../ladder/refusal.js';
import { openDatabase } from '../storage/open.js';
import { Store } from '../storage/store.js';
import { DailyBackups } from './daily-backups.js';
import { createLog } from './log.js';
import { readSettings } from './settings.js';

/** Below the ten seconds that Docker allows, so that a silent Discord cannot keep the database from closing. */
const GRACE_MS = 8000;
const NO_TOKEN =
  'DISCORD_TOKEN is not set. Put the bot’s token in the environment, or in a file named .env as DISCORD_TOKEN=…\n' +
  'To look around without one, run `club-ladder demo`.';

/** Runs the bot until a signal stops it, or Discord turns it away. */
export async function start(): Promise<void> {
  const settings = readSettings();
  const log = createLog(settings);
  const connection = new Connection(settings.DISCORD_TOKEN ?? refuse(NO_TOKEN), settings.DISCORD_API_URL, log);
  const stopped = stopSignal();
  const store = new Store(await openDatabase(settings.DATABASE_URL));
  const outside = { now: () => Date.now(), log, servers: connection.servers, sites: new GameSites(settings) };
  const scheduler = new Scheduler(store, outside);
  const backups = new DailyBackups(settings, log);
  // One stray promise must not take every club's bot down.
  process.on('unhandledRejection', (err) => log.error({ err }, 'A failure went unhandled'));
  try {
    const invite = await Promise.race([connection.open(new Bot(store, outside), SLASH_COMMANDS), stopped]);
    if (!invite) return;
    console.log(`club-ladder is running. Add it to a server with this link:\n${invite}`);
    scheduler.start();
    backups.start();
    const reason = await Promise.race([connection.lost, stopped]);
    if (reason instanceof Refusal) throw reason;
    log.info('Stopping');
  } finally {
    backups.stop();
    const finished = Promise.all([connection.finish(), scheduler.stop()]);
    await Promise.race([finished, sleep(GRACE_MS)]);
    await store.close();
    await Promise.race([connection.close(), sleep(1000)]);
  }
}

/** The listeners stay, because npm passes on a Ctrl-C that the terminal has sent already. */
function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => resolve());
  });
}
