// Storing a member's site accounts, across a server's ladders.

import type { Change } from '../../ladder/change.js';
import { takeAccountRatings } from '../../ladder/collecting/ratings.js';
import { SITE_KEYS, type Site } from '../../ladder/games/links.js';
import {
  allProofs,
  dropProof,
  isSameAccount,
  type Proof,
  proofOfMember,
  proofsOn,
  reportCheating,
  storeProof,
} from '../../ladder/people/proofs.js';
import { refuse } from '../../ladder/refusal.js';
import { dropAccountRating, playsOnSites } from '../../ladder/site-ratings/keeping.js';
import { chesscomRatings } from '../../sites/chesscom.js';
import type { Profile } from '../../sites/site.js';
import type { Listing } from '../../storage/directory.js';
import { findListing } from '../../storage/listings.js';
import type { Summary } from '../../storage/open-ladders.js';
import { flagUntold } from '../../storage/untold.js';
import { slash, t, userText } from '../../text/text.js';
import type { Context } from '../core/context.js';
import { type ListedLadder, readSummaries } from '../core/ladders.js';
import { askSites } from '../core/sites.js';

/** Writes to any of the server's ladders, in the bot's own name. */
function writeOn(
  { store, request, outside }: Context,
  { id }: Listing,
  decide: (change: Change) => void,
): Promise<void> {
  return store.write({ server: request.server, ladder: id }, { now: outside.now() }, decide);
}

/** Those who proved this account and have left the server. Refuses if its owner is still a member. */
export async function checkOwners({ request, outside }: Context, proofs: Proof[], profile: Profile): Promise<string[]> {
  const owners = new Set(proofs.filter((proof) => isSameAccount(proof, profile)).map(({ member }) => member.id));
  owners.delete(request.member.id);
  for (const owner of owners) {
    if (await outside.servers.member(request.server, owner)) {
      refuse(
        t('Another member has proved <b>{handle}</b>. They can let it go in {link}.', {
          handle: userText(profile.handle),
          link: slash('account link'),
        }),
      );
    }
  }
  return [...owners];
}

/** Old proofs go first: a crash in between leaves an account unproved, never one with two owners. */
export function keepProof(context: Context, site: Site, profile: Profile): Promise<void> {
  const { server, member } = context.request;
  return context.store.directories.hold(server, async (directory) => {
    findListing(directory, context.ladderId);
    const ladders = await readSummaries(context, directory);
    const formerOwners = await checkOwners(context, proofsOn(ladders, site), profile);
    for (const account of formerOwners) await dropProofs(context, ladders, site, account);
    const elsewhere = ladders.filter(({ listing }) => listing.id !== context.ladderId);
    await dropProofs(context, elsewhere, site, member.id);
    const { handle, siteId } = profile;
    const proof = { member, handle, siteId, optedOut: proofOfMember(allProofs(ladders), member.id)?.optedOut };
    await context.write((change) => {
      dropAccountRating(change, member.id, site);
      if (profile.hasCheated) reportCheating(change, site, proof);
      else storeProof(change, site, proof);
    });
    if (profile.hasCheated) await flagUntold(context.store.database, context.address);
  });
}

export async function dropProofs(
  context: Context,
  ladders: ListedLadder<Summary>[],
  site: Site,
  account: string,
): Promise<void> {
  for (const { listing, ladder } of ladders) {
    if (ladder.roster.withAccount(account) === undefined) continue;
    await writeOn(context, listing, (change) => dropProof(change, site, account));
  }
}

/** The choice is kept with each of the member's proofs. */
export function keepOptOut(context: Context, optedOut: boolean): Promise<void> {
  const { store, request } = context;
  return store.directories.hold(request.server, async (directory) => {
    for (const each of await readSummaries(context, directory)) {
      for (const site of SITE_KEYS) {
        const proof = proofOfMember(proofsOn([each], site), request.member.id);
        if (!proof || Boolean(proof.optedOut) === optedOut) continue;
        await writeOn(context, each.listing, (change) => storeProof(change, site, { ...proof, optedOut }));
      }
    }
  });
}

/** For the odds, and a newcomer's start, on every ladder that could use them. The proof holds without them. */
export async function keepRatings(context: Context, site: Site, profile: Profile): Promise<void> {
  const { store, request, ladderId } = context;
  const ratings =
    profile.ratings ??
    (await askSites(context, (sites) => chesscomRatings(sites.client(site), profile.handle)).catch(() => []));
  if (!ratings.length) return;
  await store.directories.hold(request.server, async (directory) => {
    const ladders = await readSummaries(context, directory);
    // They may have unlinked, or been forgotten, while the site was asked.
    if (!proofOfMember(proofsOn(ladders, site), request.member.id)) return;
    for (const { listing } of ladders) {
      await writeOn(context, listing, (change) => {
        const isWanted = listing.id === ladderId || change.ladder.settings.startFromSite || playsOnSites(change.ladder);
        if (isWanted) takeAccountRatings(change, request.member, site, ratings);
      });
    }
  });
}
