// The demo's simulated club, served and written to files, and a browser to look at it.
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { LOCAL } from '../../src/cli/place.js';
import { simulateClub } from '../../src/cli/simulated-club.js';
import { siteFiles } from '../../src/commands/ladder/export.js';
import { newWebKey } from '../../src/commands/ladder/publish.js';
import { HOUR } from '../../src/engine/game.js';
import { PATHS } from '../../src/html/paths.js';
import { setWebKey } from '../../src/storage/listings.js';
import { WebServer } from '../../src/web/server.js';
import { Club } from '../conversation.js';
import { playTournament } from '../html/tournaments.js';

export function launchBrowser() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium'));
  const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!executablePath) throw new Error('These tests need chromium on the PATH, or its path in CHROMIUM.');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}

export async function simulatedSite() {
  const folder = mkdtempSync(join(tmpdir(), 'club-ladder-'));
  // The round robin below takes an hour.
  const club = new Club(folder, Date.now() - 2 * HOUR, {});
  await club.start();
  const { store, outside } = club;
  await simulateClub(store, outside.log, club.now);
  const moderator = club.member('Moderator', { moderator: true, server: LOCAL });
  await moderator.say('ladder settings', { name: 'Simulated club' });
  await playTournament(club, moderator, { name: 'Masters', format: 'round-robin', players: 4, games: 5 });

  const web = new WebServer(store, outside);
  const port = await web.listen('127.0.0.1', 0);
  const { ladders } = await store.directories.edit(LOCAL, (directory) => setWebKey(directory, 1, newWebKey()));
  const [listing] = ladders;

  const ladder = await store.read({ server: LOCAL, ladder: 1 });
  const names = [];
  mkdirSync(join(folder, 'site'));
  for await (const { name, data } of siteFiles({ store, server: LOCAL, listing, now: club.now }, ladder)) {
    names.push(name);
    writeFileSync(join(folder, 'site', name), data);
  }
  return {
    names,
    moderator,
    runningSwiss: PATHS.tournament(ladder.tournaments.all.find(({ rules }) => rules.format === 'swiss').number),
    live: `http://127.0.0.1:${port}/${listing.webKey}/`,
    files: `${pathToFileURL(join(folder, 'site'))}/`,
    async close() {
      web.close();
      await store.close();
      rmSync(folder, { recursive: true });
    },
  };
}
