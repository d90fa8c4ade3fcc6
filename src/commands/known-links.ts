// A link counts once in the whole server, whichever ladder it goes to.
import { gameWithLink, refuseKnownGame } from '../ladder/games/duplicates.js';
import type { LadderGame } from '../ladder/games/games.js';
import { waitsFor } from '../ladder/games/waiting.js';
import { findListing } from '../storage/listings.js';
import { plain } from '../views/text.js';
import type { Context } from './core/context.js';
import { type Listed, readLadders } from './core/ladders.js';

/** A game that one of the server's ladders has already. */
export type Known = Listed & { game: LadderGame };

/** Refuses a link that the server has already, unless its game waits for this very member's answer. */
export function findWaiting({ request, ladderId }: Context, ladders: Listed[], link: string): Known | undefined {
  for (const { listing, ladder } of ladders) {
    const game = gameWithLink(ladder, link);
    if (game && waitsFor(ladder, game, ladder.roster.withAccount(request.member.id))) return { listing, ladder, game };
    if (game) refuseKnownGame(game, listing.id === ladderId ? 'here' : `on ${plain(listing.name)}`);
  }
  return undefined;
}

/** Refuses a link that another ladder has, and keeps the others from taking it while `write` runs. */
export function holdingLink<T>(context: Context, link: string, write: () => Promise<T>): Promise<T> {
  return context.store.directories.hold(context.request.server, async (directory) => {
    const own = findListing(directory, context.ladderId);
    for (const { listing, ladder } of await readLadders(context, directory)) {
      const known = listing !== own && gameWithLink(ladder, link);
      if (known) refuseKnownGame(known, `on ${plain(listing.name)}`);
    }
    return write();
  });
}
