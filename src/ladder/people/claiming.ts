// A member asks for the games of a player without an account, and a moderator decides.

import type { Work } from '../../engine/work.js';
import { slash, t } from '../../text/text.js';
import type { Change } from '../change.js';
import { isGuest } from '../games/guests.js';
import type { Ladder } from '../ladder.js';
import { refuse } from '../refusal.js';
import { checkNotBarred } from './fair-play.js';
import { closeClaims, gameBetween, hasSomethingToMove, type Merge, mergePlayers } from './merging.js';
import { likenessTo } from './resemblance.js';
import type { Member } from './roster.js';

export interface Claim {
  claimant: number;
  player: number;
}

const MOST_LOOKALIKES = 3;

export const isClaimable = (ladder: Ladder, player: number): boolean =>
  isGuest(ladder, player) && ladder.roster.resolve(player) === player && hasSomethingToMove(ladder, player);

/** Oldest first. A claim lapses while its name is gone, as after an undone import. */
export function openClaims(ladder: Ladder): Claim[] {
  const { roster } = ladder;
  return [...ladder.claims.open]
    .map(([claimant, player]) => ({ claimant, player: roster.resolve(player) }))
    .filter(({ claimant, player }) => roster.accountOf(claimant) !== undefined && isClaimable(ladder, player));
}

/** A member has one claim at a time: a new one takes the place of the last. */
export function claimPlayer(change: Change, member: Member, wanted: number): void {
  const { ladder, actor } = change;
  const player = ladder.roster.resolve(wanted);
  checkNotBarred(ladder, member);
  if (player === actor)
    refuse(t('Those games are yours already. {profile} shows them.', { profile: slash('profile') }));
  if (ladder.roster.accountOf(player)) refuse(t('Those games belong to a member. If that is wrong, tell a moderator.'));
  if (!isClaimable(ladder, player)) {
    refuse(t('That name cannot be claimed. {claim} suggests those that can.', { claim: slash('account claim') }));
  }
  const game = gameBetween(ladder, actor, player)?.number;
  if (game) {
    refuse(t('You played them in #{game}, so that is someone else. If the game is wrong, tell a moderator.', { game }));
  }
  if (ladder.claims.open.get(actor) === player) return;
  change.add({ type: 'claim', claimant: actor, player, open: true });
  if (!openClaims(ladder).length) change.add({ type: 'trouble', trouble: { type: 'claims' } });
}

/** Approves those that are still open and possible, and gives the merges. Rival claims on their names close. */
export function approveClaims(change: Change, chosen: Claim[]): Merge[] {
  const { ladder } = change;
  const merges = stillOpen(ladder, chosen)
    .map(({ claimant, player }) => ({ from: player, into: ladder.roster.resolve(claimant) }))
    .filter(({ from, into }) => !gameBetween(ladder, from, into));
  if (new Set(merges.map(({ from }) => from)).size < merges.length) {
    refuse(t('Two of those members claim the same name. Choose one of them.'));
  }
  // Two accounts of one player could claim two names that have played each other.
  const oneEach = merges.filter(({ into }, index) => merges.findIndex((other) => other.into === into) === index);
  return oneEach.map((merge) => mergePlayers(change, merge));
}

/** Gives those that were still open. */
export function rejectClaims(change: Change, chosen: Claim[]): Claim[] {
  const claims = stillOpen(change.ladder, chosen);
  closeClaims(change, (claimant) => claims.some((claim) => claim.claimant === claimant));
  return claims;
}

/** The name that this member last asked for, if someone else closed that claim without granting it. */
export function refusedClaim(ladder: Ladder, claimant: number): number | undefined {
  const player = ladder.claims.closedByOthers(claimant);
  const wasGranted = player !== undefined && ladder.roster.resolve(player) === claimant;
  return wasGranted ? undefined : player;
}

/** The players without an account whom a member of this name may be. None if too many fit equally well. */
export function* lookalikes(ladder: Ladder, name: string, claimant: number | undefined): Work<number[]> {
  const { roster } = ladder;
  const likeness = likenessTo(name);
  let best = 1;
  let found: number[] = [];
  for (let player = 0; player < roster.size; player++) {
    if (player % 64 === 0) yield;
    if (roster.accountOf(player)) continue;
    const score = likeness(roster.givenName(player));
    if (score < best || !isClaimable(ladder, player)) continue;
    if (claimant !== undefined && gameBetween(ladder, claimant, player)) continue;
    if (score > best) found = [];
    best = score;
    found.push(player);
  }
  return found.length > MOST_LOOKALIKES ? [] : found;
}

/** A member whose first game this is, and who has never claimed a name. */
export function isNewcomer(ladder: Ladder, player: number, game: number): boolean {
  if (!ladder.roster.accountOf(player) || ladder.games.firstOf(player)?.number !== game) return false;
  return !ladder.claims.hasEverClaimed(player);
}

const stillOpen = (ladder: Ladder, chosen: Claim[]): Claim[] =>
  openClaims(ladder).filter((open) =>
    chosen.some((each) => each.claimant === open.claimant && each.player === open.player),
  );
