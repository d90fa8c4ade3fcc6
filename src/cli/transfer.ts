// Imports and exports for ladders that are too large for Discord's uploads.

import { open, rm } from 'node:fs/promises';
import { createInterface } from 'node:readline/promises';
import { type AskedLadder, type Export, exportLadder } from '../commands/ladder/export.js';
import { previewOf } from '../commands/ladder/import-preview.js';
import { planRebuild, rebuild, rebuiltLine } from '../commands/ladder/rebuild.js';
import { isGzipped } from '../formats/everything.js';
import { UNDATED } from '../formats/file.js';
import { addImport } from '../ladder/imports/importing.js';
import type { ImportChoices } from '../ladder/imports/plan.js';
import type { Ladder } from '../ladder/ladder.js';
import { nameKey } from '../ladder/people/names.js';
import { refuse } from '../ladder/refusal.js';
import { Pacer } from '../paced.js';
import { DamagedData, FailedWrite } from '../storage/failures.js';
import { openDatabase } from '../storage/open.js';
import { Store } from '../storage/store.js';
import { inEnglish } from '../text/render.js';
import { joined, lines, type Text } from '../text/text.js';
import { importedLines } from '../views/import.js';
import { clockForGames, findClock } from './clock.js';
import { bytesOf, type FileFlags, forCommandLine, questionLines, readGamesFile, withProgress } from './games-file.js';
import { findPlace } from './place.js';
import { readSettings } from './settings.js';

const MOST_UNPACKED_MIB = 2000;

export interface Flags extends FileFlags, ImportChoices {
  readonly server?: string;
  readonly ladder?: string;
  readonly yes?: boolean;
}

type Target = AskedLadder & { channel: string };

const say = (text: Text): void => console.log(inEnglish(text));

export async function withLadder(
  flags: Flags,
  use: 'read' | 'write',
  task: (target: Target) => Promise<void>,
): Promise<void> {
  const toWrite = flags.server ? { server: flags.server } : undefined;
  const claim = use === 'read' ? use : toWrite;
  const settings = readSettings();
  const clock = await (use === 'read' ? findClock(settings) : clockForGames(settings));
  const store = new Store(await openDatabase(settings.DATABASE_URL, claim), clock);
  try {
    const { server, channel } = await findPlace(store, flags);
    const { ladders } = await store.directories.read(server);
    const listing =
      ladders.find(({ name }) => flags.ladder === undefined || nameKey(name) === nameKey(flags.ladder)) ??
      refuse(`No ladder has that name. This server has: ${ladders.map(({ name }) => name).join(', ')}.`);
    await task({ store, server, channel, listing, now: clock.now() });
  } catch (error) {
    if (error instanceof DamagedData)
      refuse(`That ladder cannot be read: ${error.message}. Run \`club-ladder doctor\`.`);
    if (error instanceof FailedWrite) refuse(`The database did not take the import: ${error.cause}`);
    throw error;
  } finally {
    await store.close();
  }
}

async function confirm({ yes }: Flags): Promise<void> {
  if (yes) return;
  if (!process.stdin.isTTY) refuse('Nothing was imported. Add --yes to go ahead.');
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const answer = await terminal.question('Go ahead? [y/N] ').catch(() => '');
  terminal.close();
  if (!/^y(es)?$/i.test(answer.trim())) refuse('Nothing was imported.');
}

async function importGames(
  bytes: Buffer,
  path: string,
  flags: Flags,
  { store, server, listing, now }: Target,
): Promise<void> {
  const address = { server, ladder: listing.id };
  const ladder = await store.read(address);
  const { timeZone, siteGames } = ladder.settings;
  // In another zone, the same file would give other times, and its games would not be known again.
  if (flags.timezone) refuse(`An import uses its ladder's time zone, ${timeZone}. Change that with \`/weekly set\`.`);
  const file = await readGamesFile(bytes, path, { ...flags, timezone: timeZone, siteGames, now });
  const days = file.offers.filter(({ option, choices }) => option === 'played' && choices.length > 0);
  if (file.undated) refuse([forCommandLine(UNDATED), ...days.flatMap(questionLines)].join('\n'));
  const { ladders } = await store.directories.read(server);
  const others = await Promise.all(
    ladders.filter(({ id }) => id !== listing.id).map(({ id }) => store.read({ server, ladder: id })),
  );
  const incoming = { ...file, others, players: flags.players, changed: flags.changed, ratings: flags.ratings };
  const pacer = new Pacer(server);
  const preview = await withProgress('Rating', (onProgress) =>
    previewOf(pacer, ladder, listing.name, incoming, now, onProgress),
  );
  say(lines(preview.text, joined('\n\n', ...preview.details)));
  for (const line of preview.offers.flatMap(questionLines)) console.log(line);
  if (!preview.changesLadder) return;
  await confirm(flags);
  const plan = await withProgress('Importing', () =>
    store.write(address, { now }, (change) => pacer.run(addImport(change, incoming))),
  );
  say(importedLines(await store.read(address), plan));
  say('`/ladder unimport` takes it back, and `/weekly set` chooses when the standings go out.');
}

async function importEverything(bytes: Buffer, flags: Flags, target: Target): Promise<void> {
  const { label, text, replaces, addsNothing } = await withProgress('Reading', () =>
    planRebuild(bytes, MOST_UNPACKED_MIB, target),
  );
  say(text);
  if (addsNothing) return;
  await confirm(flags);
  // The host's own file is trusted about its channels and roles, in the server that it came from.
  const destination = { ...target, name: label.name, replaces, isOurs: () => label.server === target.server };
  say(await rebuiltLine(target, await withProgress('Rebuilding', () => rebuild(bytes, destination))));
}

export async function importFile(path: string, flags: Flags): Promise<void> {
  const bytes = await bytesOf(path);
  await withLadder(flags, 'write', (target) =>
    isGzipped(bytes) ? importEverything(bytes, flags, target) : importGames(bytes, path, flags, target),
  );
}

export async function ladderToExport({ store, server, listing }: Target): Promise<Ladder> {
  const ladder = await store.read({ server, ladder: listing.id });
  if (ladder.length) return ladder;
  return refuse(`The ladder ${listing.name} has nothing to export. Check DATABASE_URL, --server and --ladder.`);
}

export function exportFile(what: Export, path: string, flags: Flags): Promise<void> {
  return withLadder(flags, 'read', async (target) => {
    // Refuses an empty ladder before a file is made.
    await ladderToExport(target);
    const file = await open(path, 'wx', 0o600).catch(({ code }: NodeJS.ErrnoException) =>
      refuse(code === 'EEXIST' ? `${path} exists already. Choose another name.` : `Cannot write ${path}: ${code}.`),
    );
    try {
      await withProgress('Writing', () => exportLadder(target, what, (piece) => file.appendFile(piece)));
      await file.sync();
    } catch (error) {
      // Half an export must not pass for a whole one.
      await rm(path);
      if (error instanceof Error && 'syscall' in error) refuse(`Cannot write ${path}: ${error.message}`);
      throw error;
    } finally {
      await file.close();
    }
    console.log(`Wrote ${path}.`);
  });
}
