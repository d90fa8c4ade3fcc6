import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { newWebKey } from '../commands/ladder/publish.js';
import { setWebKey } from '../storage/listings.js';
import { openDatabase } from '../storage/open.js';
import { Store } from '../storage/store.js';
import { WebServer } from '../web/server.js';
import { converse } from './chat.js';
import { createLog } from './log.js';
import { findPlace, LOCAL } from './place.js';
import { simulateClub } from './simulated-club.js';

const LOOPBACK = '127.0.0.1';

const SUGGESTIONS = `Things to try:
  /standings
  /profile Anna
  /tournament show
  /odds Ben player:Anna
  as Anna
  /report Ben win white
  as Ben: confirm
  as moderator
  /weekly preview
  /season reset soft
Tab completes, ? explains the chat, and quit leaves.`;

/** Reads no settings, and keeps its club in a folder that goes with it. */
export async function demo(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'club-ladder-demo-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  // Left to itself, a signal would end the process without that.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));
  const log = createLog({ LOG_LEVEL: 'warn' });
  const store = new Store(await openDatabase(`sqlite://${join(folder, 'demo.sqlite')}`));
  const web = new WebServer(store, { now: Date.now, log });
  try {
    const summary = await simulateClub(store, log, Date.now());
    const place = await findPlace(store, { server: LOCAL });
    const webUrl = `http://${LOOPBACK}:${await web.listen(LOOPBACK, 0)}`;
    const webKey = newWebKey();
    await store.directories.edit(LOCAL, (directory) => setWebKey(directory, directory.ladders[0].id, webKey));
    const greeting = [
      `A simulated chess club: ${summary}.`,
      'The people are made up, and the club is gone when you leave.',
      `Its web pages, on this machine only: ${webUrl}/${webKey}/`,
      '',
      SUGGESTIONS,
    ];
    await converse(store, place, { log, webUrl }, greeting.join('\n'));
  } finally {
    web.close();
    await store.close();
  }
}
