import { writeEverything } from '../../formats/everything.js';
import { gamesCsv, gamesPgn, standingsCsv } from '../../formats/export.js';
import { local } from '../../ladder/calendar.js';
import { refuse } from '../../ladder/refusal.js';
import { giveWay } from '../../paced.js';
import type { Listing } from '../../storage/directory.js';
import type { Store } from '../../storage/store.js';
import { count, heading, plain } from '../../views/text.js';
import { command } from '../core/command.js';
import type { Context } from '../core/context.js';

const EXPORTS = {
  games: 'games: a CSV of every rated game',
  standings: 'standings: a CSV of the table',
  pgn: 'pgn: the games, for chess programs',
  everything: 'everything: one file that rebuilds this ladder',
} as const;
export type Export = keyof typeof EXPORTS;

const ENDINGS: Record<Export, string> = {
  games: 'games.csv',
  standings: 'standings.csv',
  pgn: 'games.pgn',
  everything: 'everything.jsonl.gz',
};

/** Hands an export to `take`, piece by piece. */
export async function exportLadder(
  { store, server, listing, now }: { store: Store; server: string; listing: Listing; now: number },
  what: Export,
  take: (piece: Buffer) => unknown,
): Promise<void> {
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
  };
  for (const piece of writers[what]()) {
    await take(Buffer.from(piece));
    await giveWay();
  }
}

function captionOf({ ladder, listing, now }: Context, what: Export): string {
  if (what === 'standings') return `The standings of ${heading(listing.name, ladder, now)}, inactive players included.`;
  if (what !== 'everything')
    return `${plain(listing.name)}: ${count(ladder.history.games.length, 'rated game')}, of all seasons.`;
  return `All of ${plain(listing.name)}. \`/ladder import\` rebuilds it from this file, which holds members' names and account ids: keep it private.`;
}

export const exportCommand = command({
  name: 'ladder export',
  help: 'Get the games, the standings or the whole ladder as a file',
  options: { what: { type: 'text', help: 'What to export, if not the games', choices: EXPORTS } },
  private: true,
  async run(context, { what = 'games' }) {
    const { ladder, listing, store, request, now } = context;
    if (what === 'everything' ? !ladder.length : what === 'pgn' && !ladder.history.games.length) {
      refuse('This ladder has nothing to export yet.');
    }
    const pieces: Buffer[] = [];
    let size = 0;
    await exportLadder({ store, server: request.server, listing, now }, what, (piece) => {
      pieces.push(piece);
      size += piece.length;
      if (size <= request.uploadLimit) return;
      const smaller = what === 'everything' ? 'Ask' : '`what:everything` is smaller. Or ask';
      refuse(
        `That file would be too large for Discord. ${smaller} whoever hosts the bot to run \`club-ladder export ${what} FILE\`.`,
      );
    });
    const stem =
      listing.name
        .toLowerCase()
        .match(/[a-z\d]+/g)
        ?.join('-') ?? 'ladder';
    const name = `${stem}-${local(now, ladder.settings.timeZone).toISODate()}-${ENDINGS[what]}`;
    return { text: captionOf(context, what), files: [{ name, data: Buffer.concat(pieces) }] };
  },
});
