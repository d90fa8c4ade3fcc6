// For the few commands that look beyond the ladder that they were asked on.

import { SITE_KEYS } from '../../ladder/games/links.js';
import type { Ladder } from '../../ladder/ladder.js';
import { proofsOn, storeProof } from '../../ladder/people/proofs.js';
import type { Directory, Listing } from '../../storage/directory.js';
import { DamagedData } from '../../storage/failures.js';
import type { Summary } from '../../storage/open-ladders.js';
import type { Store } from '../../storage/store.js';
import { Context } from './context.js';
import type { Request } from './request.js';

export interface ListedLadder<Part = Ladder> {
  listing: Listing;
  ladder: Part;
}

/** The server's ladders in their order. Opening them all is slow, so prefer their summaries. */
export const readLadders = ({ store, request }: Context, directory: Directory): Promise<ListedLadder[]> =>
  readEach(directory, (ladder) => store.read({ server: request.server, ladder }));

export const summariesOn = (store: Store, server: string, directory: Directory): Promise<ListedLadder<Summary>[]> =>
  readEach(directory, (ladder) => store.summary({ server, ladder }));

export const readSummaries = ({ store, request }: Context, directory: Directory): Promise<ListedLadder<Summary>[]> =>
  summariesOn(store, request.server, directory);

export const openLadder = ({ store, request }: Context, { id }: Listing): Promise<Ladder> =>
  store.read({ server: request.server, ladder: id });

/** A damaged ladder is left out, so that it stops no other. */
export async function readEach<Part>(
  directory: Directory,
  read: (id: number) => Promise<Part>,
): Promise<ListedLadder<Part>[]> {
  const all: ListedLadder<Part>[] = [];
  for (const listing of directory.ladders) {
    try {
      all.push({ listing, ladder: await read(listing.id) });
    } catch (error) {
      if (!(error instanceof DamagedData)) throw error;
    }
  }
  return all;
}

/** Carries on with the same request on another ladder. */
export async function onLadder<T>(
  context: Context,
  listing: Listing,
  task: (there: Context) => Promise<T>,
): Promise<T> {
  const there = new Context(context.request, context.directory, listing, context.store, context.outside, context.run);
  there.once = context.once;
  return runWithin(context, there, task);
}

/** Carries out another request on behalf of this one. */
export function asRequest<T>(context: Context, request: Request, task: (own: Context) => Promise<T>): Promise<T> {
  const own = new Context(request, context.directory, context.listing, context.store, context.outside, context.run);
  return runWithin(context, own, task);
}

async function runWithin<T>(outer: Context, inner: Context, task: (inner: Context) => Promise<T>): Promise<T> {
  inner.pacer = outer.pacer;
  await inner.open();
  try {
    return await task(inner);
  } finally {
    outer.hasWritten ||= inner.hasWritten;
  }
}

/** Proved accounts serve the whole server, so they pass to another ladder when this one is about to go. */
export async function handOnProofs(context: Context, others: ListedLadder<Summary>[]): Promise<void> {
  const [successor] = others;
  if (!successor) return;
  const address = { server: context.request.server, ladder: successor.listing.id };
  await context.store.write(address, { now: context.outside.now() }, (change) => {
    for (const site of SITE_KEYS) {
      const kept = new Set(proofsOn(others, site).map(({ member }) => member.id));
      const onlyHere = proofsOn([context], site).filter(({ member }) => !kept.has(member.id));
      for (const proof of onlyHere) storeProof(change, site, proof);
    }
  });
}
