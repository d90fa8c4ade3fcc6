// For the few commands that look beyond the ladder that they were asked on.

import { SITE_KEYS } from '../../ladder/games/links.js';
import type { Ladder } from '../../ladder/ladder.js';
import { proofsOn, storeProof } from '../../ladder/people/proofs.js';
import type { Directory, Listing } from '../../storage/directory.js';
import { DamagedData } from '../../storage/failures.js';
import { Context } from './context.js';

export interface Listed {
  listing: Listing;
  ladder: Ladder;
}

/** The server's ladders in their order. A damaged one is left out, so that it stops no other. */
export async function readLadders({ store, request }: Context, directory: Directory): Promise<Listed[]> {
  const read: Listed[] = [];
  for (const listing of directory.ladders) {
    try {
      read.push({ listing, ladder: await store.read({ server: request.server, ladder: listing.id }) });
    } catch (error) {
      if (!(error instanceof DamagedData)) throw error;
    }
  }
  return read;
}

/** Carries on with the same request on another ladder. */
export async function onLadder<T>(
  context: Context,
  listing: Listing,
  task: (there: Context) => Promise<T>,
): Promise<T> {
  const there = new Context(context.request, context.directory, listing, context.store, context.outside);
  there.once = context.once;
  await there.open();
  try {
    return await task(there);
  } finally {
    context.hasWritten ||= there.hasWritten;
  }
}

/** Proved accounts serve the whole server, so they pass to another ladder when this one is about to go. */
export async function handOnProofs(context: Context, others: Listed[]): Promise<void> {
  const [heir] = others;
  if (!heir) return;
  const address = { server: context.request.server, ladder: heir.listing.id };
  await context.store.write(address, { now: context.outside.now() }, (change) => {
    for (const site of SITE_KEYS) {
      const kept = new Set(proofsOn(others, site).map(({ member }) => member.id));
      for (const proof of proofsOn([context], site)) if (!kept.has(proof.member.id)) storeProof(change, site, proof);
    }
  });
}
