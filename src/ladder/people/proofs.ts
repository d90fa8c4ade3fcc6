// Accounts on the game sites that members have proved. Whichever ladder stores one, it serves the whole server.
import type { Change } from '../change.js';
import { SITE_KEYS, type Site } from '../games/links.js';
import type { Ladder } from '../ladder.js';
import { dropAccountRating } from '../site-ratings/keeping.js';
import type { Handle, Member } from './roster.js';

export interface SiteAccount {
  handle: string;
  /** Survives a change of handle, on a site that allows one. */
  siteId?: string | undefined;
}

export interface Proof extends Omit<Handle, 'player' | 'site'> {
  member: Member;
}

export const isSameHandle = (one: string, other: string): boolean => one.toLowerCase() === other.toLowerCase();

export const isSameAccount = (one: SiteAccount, other: SiteAccount): boolean =>
  isSameHandle(one.handle, other.handle) || (one.siteId !== undefined && one.siteId === other.siteId);

export function proofsOn(ladders: { ladder: Pick<Ladder, 'roster'> }[], site: Site): Proof[] {
  return ladders.flatMap(({ ladder: { roster } }) =>
    [...roster.handles.values()].flatMap(({ player, site: provedOn, ...account }) => {
      const member = roster.memberOf(player);
      return provedOn === site && member ? [{ member, ...account }] : [];
    }),
  );
}

export const allProofs = (ladders: { ladder: Pick<Ladder, 'roster'> }[]): Proof[] =>
  SITE_KEYS.flatMap((site) => proofsOn(ladders, site));

/** Undefined also if the ladders disagree about the owner, as they may after one was imported. */
export function proofOfHandle(proofs: Proof[], handle: string): Proof | undefined {
  const [first, ...others] = proofs.filter((proof) => isSameHandle(proof.handle, handle));
  return others.every(({ member }) => member.id === first?.member.id) ? first : undefined;
}

export const proofOfMember = (proofs: Proof[], id: string): Proof | undefined =>
  proofs.find(({ member }) => member.id === id);

export function storeProof(change: Change, site: Site, proof: Omit<Proof, 'since'>): void {
  const { member, handle, siteId, optedOut, hasCheated } = proof;
  // The account's own number, so that no merge or its undoing hands the proof to someone else.
  const player = change.ladder.roster.ownNumber(member.id) ?? change.playerFor(member);
  change.addDetail({ type: 'handle', player, site, handle, siteId, optedOut, hasCheated });
}

/** The proof remembers it, so that the moderators are told once. */
export function reportCheating(change: Change, site: Site, proof: Omit<Proof, 'since'>): void {
  storeProof(change, site, { ...proof, hasCheated: true });
  change.add({ type: 'trouble', trouble: { type: 'closed-account', site, player: change.playerFor(proof.member) } });
}

/** The account's rating goes with it. Writes nothing on a ladder that has neither. */
export function dropProof(change: Change, site: Site, account: string): void {
  dropAccountRating(change, account, site);
  const { roster } = change.ladder;
  for (const proved of roster.handles.values()) {
    const { player } = proved;
    if (proved.site !== site || roster.accountOf(player) !== account) continue;
    change.addDetail({ type: 'handle', player, site, handle: null });
  }
}
