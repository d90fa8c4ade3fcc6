import { writeEverything } from '../../formats/everything.js';
import { gamesCsv, gamesPgn, standingsCsv } from '../../formats/export.js';
import { allFiles, type SiteFile } from '../../html/files.js';
import { WebSite } from '../../html/site.js';
import { zipped } from '../../html/zip.js';
import { local } from '../../ladder/calendar.js';
import type { Ladder } from '../../ladder/ladder.js';
import { heading } from '../../ladder/naming.js';
import { refuse } from '../../ladder/refusal.js';
import { languageTag } from '../../ladder/settings/sides.js';
import { giveWay, Pacer } from '../../paced.js';
import type { Listing } from '../../storage/directory.js';
import type { Store } from '../../storage/store.js';
import { languageOf } from '../../text/catalogues.js';
import { code, lines, slash, small, type Text, t, userText } from '../../text/text.js';
import { command } from '../core/command.js';
import type { Context } from '../core/context.js';
import { initialsNote } from './publish.js';

const EXPORTS = {
  games: t('games: a CSV of every rated game'),
  standings: t('standings: a CSV of the table'),
  pgn: t('pgn: the games, for chess programs'),
  site: t('site: the web pages, as a zip'),
  everything: t('everything: one file that rebuilds this ladder'),
} as const;
export type Export = keyof typeof EXPORTS;

const ENDINGS: Record<Export, string> = {
  games: 'games.csv',
  standings: 'standings.csv',
  pgn: 'games.pgn',
  site: 'site.zip',
  everything: 'everything.jsonl.gz',
};

/** The ladder that is asked to export or import, from Discord or the command line. */
export interface AskedLadder {
  store: Store;
  server: string;
  listing: Listing;
  now: number;
}

export async function* siteFiles(
  { store, server, listing, now }: AskedLadder,
  ladder: Ladder,
): AsyncGenerator<SiteFile> {
  const { forecasters } = store;
  const { initials = [] } = await store.directories.read(server);
  yield* allFiles(
    new WebSite({
      name: listing.name,
      ladder,
      initials,
      forecasters,
      pacer: new Pacer(server),
      language: languageOf(languageTag(ladder.settings)),
      now,
      isLive: false,
    }),
  );
}

/** Hands an export to `take`, piece by piece. */
export async function exportLadder(asked: AskedLadder, what: Export, take: (piece: Buffer) => unknown): Promise<void> {
  const { store, server, listing, now } = asked;
  const address = { server, ladder: listing.id };
  if (what === 'everything') {
    return store.withJournal(address, async (journal) => {
      for await (const piece of writeEverything({ server, name: listing.name }, journal.entries())) await take(piece);
    });
  }
  const ladder = await store.read(address);
  const writers = {
    games: () => gamesCsv(ladder),
    standings: () => standingsCsv(ladder, Math.max(now, ladder.lastEntryAt)),
    pgn: () => gamesPgn(ladder),
    site: () => zipped(siteFiles(asked, ladder)),
  };
  for await (const piece of writers[what]()) {
    await take(Buffer.from(piece));
    await giveWay(server);
  }
}

function captionOf({ ladder, listing, now }: Context, what: Export): Text {
  const name = userText(listing.name);
  if (what === 'standings') {
    return t('The standings of {name}, inactive players included.', { name: heading(listing.name, ladder, now) });
  }
  if (what === 'site') {
    return lines(
      t(
        "The web pages of {name}. Unpack the file and open {index}, or put the folder on any web host. They show every player's name and games.",
        { name, index: code('index.html') },
      ),
      small(initialsNote()),
    );
  }
  if (what === 'everything') {
    return t(
      "All of {name}. {command} rebuilds it from this file, which holds members' names and account ids: keep it private.",
      { name, command: slash('ladder import') },
    );
  }
  const count = ladder.history.games.length;
  return t('{name}: {count, plural, one {# rated game} other {# rated games}}, of all seasons.', { name, count });
}

function tooLarge(what: Export): Text {
  if (what === 'site') {
    return t(
      'Those pages would be too large for Discord. Serve them with {publish}, or ask whoever hosts the bot to run {command}.',
      {
        publish: slash('ladder publish'),
        command: code('club-ladder export site FOLDER'),
      },
    );
  }
  const command = code(`club-ladder export ${what} FILE`);
  if (what === 'everything')
    return t('That file would be too large for Discord. Ask whoever hosts the bot to run {command}.', { command });
  return t(
    'That file would be too large for Discord. {option} is smaller. Or ask whoever hosts the bot to run {command}.',
    { option: code('what:everything'), command },
  );
}

/** A CSV file without games still has its header, and is of use as a template. */
function isEmptyExport(ladder: Ladder, what: Export): boolean {
  if (what === 'everything' || what === 'site') return ladder.length === 0;
  return what === 'pgn' && ladder.history.games.length === 0;
}

export const exportCommand = command({
  name: 'ladder export',
  help: t('Get the games, the standings, the web pages or the whole ladder as a file'),
  options: { what: { type: 'text', help: t('What to export, if not the games'), choices: EXPORTS } },
  private: true,
  async run(context, { what = 'games' }) {
    const { ladder, listing, store, request, now } = context;
    if (isEmptyExport(ladder, what)) refuse(t('This ladder has nothing to export yet.'));
    const pieces: Buffer[] = [];
    let size = 0;
    await exportLadder({ store, server: request.server, listing, now }, what, (piece) => {
      pieces.push(piece);
      size += piece.length;
      if (size > request.uploadLimit) refuse(tooLarge(what));
    });
    const words = listing.name.toLowerCase().match(/[a-z\d]+/g);
    const stem = words?.join('-') ?? 'ladder';
    const name = `${stem}-${local(now, ladder.settings.timeZone).toISODate()}-${ENDINGS[what]}`;
    return { text: captionOf(context, what), files: [{ name, data: Buffer.concat(pieces) }] };
  },
});
