// The demo's simulated club, served and written to files, and a browser to look at it.
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { pino } from 'pino';
import { chromium } from 'playwright-core';
import { findPlace, LOCAL, openChat } from '../../src/cli/chat.js';
import { simulateClub } from '../../src/cli/simulated-club.js';
import { siteFiles } from '../../src/commands/ladder/export.js';
import { newWebKey } from '../../src/commands/ladder/publish.js';
import { setWebKey } from '../../src/storage/listings.js';
import { openDatabase } from '../../src/storage/open.js';
import { Store } from '../../src/storage/store.js';
import { WebServer } from '../../src/web/server.js';

export function launchBrowser() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium'));
  const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!executablePath) throw new Error('These tests need chromium on the PATH, or its path in CHROMIUM.');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}

export async function simulatedSite() {
  const folder = mkdtempSync(join(tmpdir(), 'club-ladder-'));
  const log = pino({ level: 'error' });
  const store = new Store(await openDatabase(`sqlite://${join(folder, 'club.sqlite')}`));
  await simulateClub(store, log, Date.now());
  const screen = { print: () => {}, styled: false, folder, now: Date.now };
  const { session } = openChat(store, await findPlace(store, { server: LOCAL }), { log }, screen);
  await session.type('/ladder settings name:"Simulated club"');

  const web = new WebServer(store, { now: Date.now, log });
  const port = await web.listen('127.0.0.1', 0);
  const { ladders } = await store.directories.edit(LOCAL, (directory) => setWebKey(directory, 1, newWebKey()));
  const [listing] = ladders;

  const ladder = await store.read({ server: LOCAL, ladder: 1 });
  const names = [];
  mkdirSync(join(folder, 'site'));
  for await (const { name, data } of siteFiles({ store, server: LOCAL, listing, now: Date.now() }, ladder)) {
    names.push(name);
    writeFileSync(join(folder, 'site', name), data);
  }
  return {
    names,
    session,
    live: `http://127.0.0.1:${port}/${listing.webKey}/`,
    files: `${pathToFileURL(join(folder, 'site'))}/`,
    async close() {
      web.close();
      await store.close();
      rmSync(folder, { recursive: true });
    },
  };
}
