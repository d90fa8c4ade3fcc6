// From an `everything` export back to a ladder.

import { z } from 'zod';
import { type ExportLabel, entriesOf, labelOf } from '../../formats/everything.js';
import { continues, moved } from '../../ladder/imports/moved-journal.js';
import type { Destination } from '../../ladder/kinds.js';
import type { Ladder } from '../../ladder/ladder.js';
import { MAX_LADDERS } from '../../ladder/limits.js';
import { dayOn } from '../../ladder/naming.js';
import { nameKey } from '../../ladder/people/names.js';
import { refuse } from '../../ladder/refusal.js';
import { isEmpty } from '../../ladder/settings/set-up.js';
import { standings } from '../../ladder/standings.js';
import { Pacer } from '../../paced.js';
import { standingsRows } from '../../pages/standings.js';
import type { Directory, Listing } from '../../storage/directory.js';
import type { Journal } from '../../storage/journal.js';
import { addListing, findListing } from '../../storage/listings.js';
import { tidyName } from '../../text/characters.js';
import { bold, code, lines, slash, small, type Text, t, userText } from '../../text/text.js';
import type { Reply } from '../../views/reply.js';
import { showTable } from '../../views/standings.js';
import type { Context } from '../core/context.js';
import { question } from '../core/question.js';
import type { AskedLadder } from './export.js';
import { lookAtExport } from './read-export.js';
import { takeDown } from './take-down.js';

const MOST_UNPACKED_MIB = 200;
const NOTHING_NEW = t('This ladder already has everything in that export, so nothing was imported.');

interface Target extends AskedLadder, Destination {
  /** Whether the export takes that ladder's place. If not, it becomes a new ladder with this name. */
  replaces: boolean;
  name: string;
}

/** Proved accounts and suspensions matter to members even on a ladder without games. */
const isReplaceable = (ladder: Ladder): boolean =>
  isEmpty(ladder) && ladder.roster.handles.size + ladder.suspensions.size === 0;

function freeName({ ladders }: Directory, wanted: string): string {
  if (ladders.length >= MAX_LADDERS)
    refuse(t('A server has {most} ladders at most. Delete one first.', { most: MAX_LADDERS }));
  const stem = tidyName(wanted).slice(0, 28) || 'Ladder';
  const names = Array.from({ length: MAX_LADDERS + 1 }, (_, index) =>
    index ? `${stem} ${index + 1}` : tidyName(wanted) || stem,
  );
  return names.find((name) => !ladders.some((listing) => nameKey(listing.name) === nameKey(name))) ?? stem;
}

function withListing(directory: Directory, id: number, { listing, replaces, name }: Target): Directory {
  if (!replaces) return addListing(directory, id, freeName(directory, name));
  const swapped = (each: Listing): Listing => (each.id === listing.id ? { ...each, id } : each);
  const [first, ...others] = directory.ladders;
  return { ...directory, ladders: [swapped(first), ...others.map(swapped)] };
}

async function storeAs(id: number, journal: Journal, bytes: Uint8Array, target: Target): Promise<void> {
  const { store, server, listing, replaces } = target;
  let length = 0;
  for await (const page of entriesOf(server, bytes)) {
    await journal.append(
      length,
      page.map((entry) => moved(entry, target)),
    );
    length += page.length;
  }
  await store.directories.edit(server, async (directory) => {
    if (replaces && !isReplaceable(await store.read({ server, ladder: findListing(directory, listing.id).id }))) {
      refuse(t('This ladder has changed since the preview, so nothing was imported. Import the file again.'));
    }
    return withListing(directory, id, target);
  });
}

/**
 * Stores an export that `planRebuild` has accepted. It goes under a fresh id, and is listed only when it is whole,
 * so a crash halfway leaves the server's ladders as they were.
 */
export function rebuild(bytes: Uint8Array, target: Target): Promise<Listing> {
  const { store, server, listing, replaces } = target;
  return store.directories.hold(server, async () => {
    const { nextId } = await store.directories.edit(server, (was) => ({ ...was, nextId: was.nextId + 1 }));
    const id = nextId - 1;
    await store.withJournal({ server, ladder: id }, (journal) =>
      storeAs(id, journal, bytes, target).catch(async (error: unknown) => {
        const { ladders } = await store.directories.read(server);
        if (!ladders.some((each) => each.id === id)) await journal.remove();
        throw error;
      }),
    );
    if (replaces) await store.withJournal({ server, ladder: listing.id }, (journal) => journal.remove());
    return findListing(await store.directories.read(server), id);
  });
}

const contentsOf = (copy: Ladder): Text =>
  t(
    '{games, plural, one {# rated game} other {# rated games}} in {seasons, plural, one {# season} other {# seasons}}, as of {day}',
    {
      games: copy.history.games.length,
      seasons: copy.seasons.all.length,
      day: dayOn(copy, copy.lastEntryAt),
    },
  );

export async function rebuiltLine({ store, server }: AskedLadder, { id, name }: Listing): Promise<Text> {
  const contents = contentsOf(await store.read({ server, ladder: id }));
  return t('<b>{name} is rebuilt:</b> {contents}.', { name: userText(name), contents });
}

interface RebuildPlan {
  label: ExportLabel;
  text: Text;
  replaces: boolean;
  addsNothing: boolean;
}

/** Checks an export through, and says what importing it would do. */
export async function planRebuild(bytes: Uint8Array, mostMiB: number, importing: AskedLadder): Promise<RebuildPlan> {
  const { server, now } = importing;
  const label = await labelOf(server, bytes, mostMiB);
  return lookAtExport(new Pacer(server), bytes, mostMiB, now, (copy) => planFor(copy, label, importing));
}

async function planFor(
  copy: Ladder,
  label: ExportLabel,
  { store, server, listing, now }: AskedLadder,
): Promise<RebuildPlan> {
  const ladder = await store.read({ server, ladder: listing.id });
  const replaces = isReplaceable(ladder);
  if (continues(ladder, copy)) return { label, text: NOTHING_NEW, replaces, addsNothing: true };
  const name = userText(replaces ? listing.name : freeName(await store.directories.read(server), label.name));
  const top = standings(copy, Math.max(now, copy.lastEntryAt), 'all').slice(0, 10);
  const text = lines(
    replaces
      ? bold(t('Rebuild {name} from this export?', { name }))
      : t('<b>Rebuild this export as a new ladder, {name}?</b> {current} is in use, and stays as it is.', {
          name,
          current: userText(listing.name),
        }),
    t('It has {contents}, with its own rules, settings, accounts and game numbers.', { contents: contentsOf(copy) }),
    replaces && ladder.length > 0 && t('They replace whatever has been set up on this ladder.'),
    top.length > 0 && showTable(copy.rule, standingsRows(copy, top)),
    small(t('{command} takes it away again.', { command: slash('ladder delete') })),
  );
  return { label, text, replaces, addsNothing: false };
}

const confirmRebuild = question({
  name: 'rebuild',
  audience: 'moderators',
  draft: z.object({ file: z.string(), name: z.string(), replaces: z.boolean() }),
  async answer(context, { file, name, replaces }) {
    const { store, request, listing, directory, now } = context;
    const { server, channel } = request;
    const ours = new Set([channel, ...directory.ladders.flatMap((each) => each.channels)]);
    const target = { store, server, listing, now, channel, name, replaces, isOurs: (id: string) => ours.has(id) };
    request.progress(t('Rebuilding…'));
    const rebuilt = await rebuild(Buffer.from(file, 'base64'), target);
    context.hasWritten = true;
    const text = lines(
      await rebuiltLine(target, rebuilt),
      replaces
        ? await takeDown(context)
        : t("Choose it with any command's {option} option.", { option: code('ladder') }),
      t('Channels and roles are not taken from a file. Choose them with {weekly} and {settings}.', {
        weekly: slash('weekly set'),
        settings: slash('ladder settings'),
      }),
    );
    return { text, private: true };
  },
});

export async function previewRebuild(context: Context, bytes: Buffer): Promise<Reply> {
  const { store, request, listing, now } = context;
  const importing = { store, server: request.server, listing, now };
  const { label, text, replaces, addsNothing } = await planRebuild(bytes, MOST_UNPACKED_MIB, importing);
  if (addsNothing) return { text };
  return confirmRebuild.ask(context, { file: bytes.toString('base64'), name: label.name, replaces }, { text });
}
