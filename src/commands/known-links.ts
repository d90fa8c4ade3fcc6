// A link counts once in the whole server, whichever ladder it goes to.

import { gamesWithLink, numbersWithLink, refuseKnownGame, rivalForLink } from '../ladder/games/duplicates.js';
import type { LadderGame } from '../ladder/games/games.js';
import { stands } from '../ladder/games/games.js';
import type { Report } from '../ladder/games/reporting.js';
import { waitsFor } from '../ladder/games/waiting.js';
import type { Directory, Listing } from '../storage/directory.js';
import { findListing } from '../storage/listings.js';
import { plain } from '../views/text.js';
import type { Context } from './core/context.js';
import { type Listed, openLadder, readSummaries } from './core/ladders.js';

/** A game that one of the server's ladders has already. */
export type Known = Listed & { game: LadderGame };

/** The ladders that have a game with this link. Only those are opened. */
async function laddersWith(context: Context, directory: Directory, link: string): Promise<Listed[]> {
  const found: Listed[] = [];
  for (const { listing, ladder } of await readSummaries(context, directory)) {
    if (numbersWithLink(ladder, link).length) found.push({ listing, ladder: await openLadder(context, listing) });
  }
  return found;
}

const whereOn = (context: Context, { id, name }: Listing): string =>
  id === context.ladderId ? 'here' : `on ${plain(name)}`;

/** Refuses a link that is on a game of this member's already, unless that game waits for their answer. */
export async function findWaiting(context: Context, link: string): Promise<Known | undefined> {
  for (const { listing, ladder } of await laddersWith(context, context.directory, link)) {
    const me = ladder.roster.withAccount(context.request.member.id);
    for (const game of gamesWithLink(ladder, link)) {
      if (waitsFor(ladder, game, me)) return { listing, ladder, game };
      const isOwn = stands(game) && (game.white === me || game.black === me);
      if (isOwn || game.source.type === 'import') refuseKnownGame(game, whereOn(context, listing));
    }
  }
  return undefined;
}

/**
 * Refuses a link that another ladder has, and keeps the others from taking it while `write` runs.
 * That is told whether a game between others contests the link.
 */
export function holdingLink<T>(
  context: Context,
  link: string,
  { opponent, vouched }: Report,
  write: (contested: boolean) => Promise<T>,
): Promise<T> {
  const { store, request } = context;
  return store.directories.hold(request.server, async (directory) => {
    const own = findListing(directory, context.ladderId);
    const others = (await laddersWith(context, directory, link)).filter(({ listing }) => listing !== own);
    const rivals = others.map(({ listing, ladder }) =>
      rivalForLink(ladder, link, [request.member, opponent], vouched, whereOn(context, listing)),
    );
    return write(rivals.some(Boolean));
  });
}
