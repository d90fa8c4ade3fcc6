// A link counts once in the whole server, whichever ladder it goes to.

import { gamesWithLink, refuseKnownGame, rivalForLink } from '../ladder/games/duplicates.js';
import type { LadderGame } from '../ladder/games/games.js';
import { isCollected, playsIn, stands } from '../ladder/games/games.js';
import type { Report } from '../ladder/games/reporting.js';
import { reporterOf, waitsFor } from '../ladder/games/waiting.js';
import type { Ladder } from '../ladder/ladder.js';
import type { Member } from '../ladder/people/roster.js';
import type { Directory, Listing } from '../storage/directory.js';
import { findListing } from '../storage/listings.js';
import type { Store } from '../storage/store.js';
import type { Context } from './core/context.js';
import { type ListedLadder, readEach } from './core/ladders.js';

/** A game that one of the server's ladders has already. */
export type KnownGame = ListedLadder & { game: LadderGame };

/** The ladders that have a game with this link. Only those are opened. */
export async function laddersWith(
  store: Store,
  server: string,
  directory: Directory,
  link: string,
): Promise<ListedLadder[]> {
  const found = await readEach(directory, async (ladder) => {
    const address = { server, ladder };
    return (await store.links(address)).gamesWith(link).length ? store.read(address) : undefined;
  });
  return found.flatMap(({ listing, ladder }) => (ladder ? [{ listing, ladder }] : []));
}

export const nameIfOther = (context: Context, { id, name }: Listing): string | undefined =>
  id === context.ladderId ? undefined : name;

/** Refuses a link that is on a game of this member's already, unless that game waits for their answer. */
export async function findWaiting(context: Context, link: string): Promise<KnownGame | undefined> {
  const { store, request, directory } = context;
  for (const { listing, ladder } of await laddersWith(store, request.server, directory, link)) {
    const me = ladder.roster.withAccount(request.member.id);
    for (const game of gamesWithLink(ladder, link)) {
      if (waitsFor(ladder, game, me)) return { listing, ladder, game };
      const isOwn = stands(game) && playsIn(game, me);
      if (isOwn || game.source.type === 'import') refuseKnownGame(game, nameIfOther(context, listing));
    }
  }
  return undefined;
}

/**
 * Refuses a link that another ladder has, and keeps the others from taking it while `write` runs.
 * `write` is told whether a game between other players has the link too.
 */
export function withLinkLocked<T>(
  context: Context,
  link: string,
  { opponent, vouched }: Report,
  write: (contested: boolean) => Promise<T>,
): Promise<T> {
  const { store, request } = context;
  return store.directories.hold(request.server, async (directory) => {
    const own = findListing(directory, context.ladderId);
    const all = await laddersWith(store, request.server, directory, link);
    const others = all.filter(({ listing }) => listing !== own);
    const rivals = others.map(({ listing, ladder }) => {
      const struck = ownStruckGame(ladder, link, request.member);
      if (struck) refuseKnownGame(struck, listing.name);
      return rivalForLink(ladder, link, [request.member, opponent], vouched, listing.name);
    });
    return write(rivals.some(Boolean));
  });
}

/** Whoever reported a game that was struck out cannot take it to another ladder. Their opponent can, unless it was collected. */
function ownStruckGame(ladder: Ladder, link: string, member: Member): LadderGame | undefined {
  const me = ladder.roster.withAccount(member.id);
  return gamesWithLink(ladder, link).find(
    (game) => !stands(game) && (isCollected(game) || (me !== undefined && reporterOf(ladder, game) === me)),
  );
}
