// From an `everything` export back to a ladder.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { z } from 'zod';
import { entriesOf, labelOf } from '../../formats/everything.js';
import { continues, Inspection, resettled, type Surroundings } from '../../ladder/arrival.js';
import type { Entry } from '../../ladder/facts.js';
import type { Ladder } from '../../ladder/ladder.js';
import { MAX_LADDERS } from '../../ladder/limits.js';
import { nameKey, tidyName } from '../../ladder/names.js';
import { refuse } from '../../ladder/refusal.js';
import { standings } from '../../ladder/standings.js';
import type { Directory, Listing } from '../../storage/directory.js';
import { DamagedData } from '../../storage/failures.js';
import { replay, type Store } from '../../storage/store.js';
import type { Reply } from '../../views/reply.js';
import { standingsTable } from '../../views/standings.js';
import { count, day, lines, plain } from '../../views/text.js';
import type { Context } from '../core/context.js';
import { question } from '../core/question.js';

const MOST_UNPACKED_MIB = 200;
export const NOTHING_NEW = 'This ladder already has everything in that export, so nothing was imported.';

/** The ladder that an export holds. Nothing is stored. */
export async function ladderIn(bytes: Uint8Array, now: number): Promise<Ladder> {
  const inspection = new Inspection(now);
  async function* inspected(): AsyncGenerator<Entry[]> {
    for await (const page of entriesOf(bytes)) {
      for (const entry of page) inspection.check(entry);
      yield page;
    }
  }
  const ladder = await replay(inspected()).catch((error: unknown) => {
    if (error instanceof DamagedData) refuse(`This export is damaged: ${error.message}.`);
    throw error;
  });
  return ladder.length ? ladder : refuse('This export is empty.');
}

export interface Destination extends Surroundings {
  store: Store;
  server: string;
  /** The ladder to replace, which must have no games. Without it, the export becomes a new ladder. */
  replaces: Listing | undefined;
  name: string;
}

function freeName({ ladders }: Directory, wanted: string): string {
  if (ladders.length >= MAX_LADDERS) refuse(`A server has ${MAX_LADDERS} ladders at most. Delete one first.`);
  const stem = tidyName(wanted).slice(0, 28) || 'Ladder';
  const names = Array.from({ length: MAX_LADDERS + 1 }, (_, index) =>
    index ? `${stem} ${index + 1}` : tidyName(wanted) || stem,
  );
  return names.find((name) => !ladders.some((listing) => nameKey(listing.name) === nameKey(name))) ?? stem;
}

async function enlist(
  directory: Directory,
  id: number,
  { store, server, replaces, name }: Destination,
): Promise<Directory> {
  if (!replaces)
    return { ...directory, ladders: [...directory.ladders, { id, name: freeName(directory, name), channels: [] }] };
  const isListed = directory.ladders.some((listing) => listing.id === replaces.id);
  if (!isListed || (await store.read({ server, ladder: replaces.id })).games.all.length) {
    refuse('This ladder has changed since the preview, so nothing was imported. Import the file again.');
  }
  const swapped = (listing: Listing): Listing => (listing.id === replaces.id ? { ...listing, id } : listing);
  const [first, ...others] = directory.ladders;
  return { ...directory, ladders: [swapped(first), ...others.map(swapped)] };
}

/**
 * Stores an export that `ladderIn` has accepted. It goes under a fresh id, and is listed only when it is whole,
 * so a crash halfway leaves the server's ladders as they were.
 */
export async function rebuild(bytes: Uint8Array, destination: Destination): Promise<Listing> {
  const { store, server, replaces } = destination;
  const id = (await store.directories.edit(server, (was) => ({ ...was, nextId: was.nextId + 1 }))).nextId - 1;
  const listingIn = ({ ladders }: Directory): Listing | undefined => ladders.find((listing) => listing.id === id);
  const directory = await store.withJournal({ server, ladder: id }, async (journal) => {
    try {
      let length = 0;
      for await (const page of entriesOf(bytes)) {
        await journal.append(
          length,
          page.map((entry) => resettled(entry, destination)),
        );
        length += page.length;
        await nextTurn();
      }
      return await store.directories.edit(server, (was) => enlist(was, id, destination));
    } catch (error) {
      if (!listingIn(await store.directories.read(server))) await journal.remove();
      throw error;
    }
  });
  if (replaces) await store.withJournal({ server, ladder: replaces.id }, (journal) => journal.remove());
  return listingIn(directory) ?? directory.ladders[0];
}

/** What an export holds, in a line. */
export const contentsOf = (copy: Ladder): string =>
  `${count(copy.history.games.length, 'rated game')} in ${count(copy.seasons.all.length, 'season')}, as of ${day(copy, copy.lastEntryAt)}`;

export const confirmRebuild = question({
  name: 'rebuild',
  audience: 'moderators',
  draft: z.object({ file: z.string(), name: z.string(), replaces: z.boolean() }),
  async answer({ store, request, listing, directory }, { file, name, replaces }) {
    const { server, channel } = request;
    const ours = new Set([channel, ...directory.ladders.flatMap((each) => each.channels)]);
    request.progress('Rebuilding…');
    const rebuilt = await rebuild(Buffer.from(file, 'base64'), {
      ...{ store, server, channel, name },
      replaces: replaces ? listing : undefined,
      isOurs: (id) => ours.has(id),
    });
    const text = lines(
      `**${plain(rebuilt.name)} is rebuilt:** ${contentsOf(await store.read({ server, ladder: rebuilt.id }))}.`,
      !replaces && `Add \`ladder:\` ${plain(rebuilt.name)} to a command to use it.`,
      'Channels and roles are not taken from a file. Choose them with `/weekly set` and `/ladder settings`.',
    );
    return { text, private: true };
  },
});

export async function previewRebuild(context: Context, bytes: Buffer): Promise<Reply> {
  const { ladder, listing, directory, now } = context;
  const { name } = await labelOf(bytes, MOST_UNPACKED_MIB);
  const copy = await ladderIn(bytes, now);
  if (continues(ladder, copy)) return { text: NOTHING_NEW };
  const replaces = ladder.games.all.length === 0;
  const top = standings(copy, Math.max(now, copy.lastEntryAt), 'all').slice(0, 10);
  const text = lines(
    replaces
      ? `**Rebuild ${plain(listing.name)} from this export?**`
      : `**Rebuild this export as a new ladder, ${plain(freeName(directory, name))}?** ${plain(listing.name)} has games of its own, and stays as it is.`,
    `It has ${contentsOf(copy)}, with its own rules, settings, accounts and game numbers.`,
    replaces && ladder.length > 0 && 'They replace whatever has been set up on this ladder.',
    top.length > 0 && standingsTable(copy, copy.rule, top),
    '-# `/ladder delete` takes it away again.',
  );
  return confirmRebuild.ask(context, { file: bytes.toString('base64'), name, replaces }, { text });
}
