// The accounts on the game sites that have been unlinked, replaced or opted out since a backup.

import type { Change } from '../../ladder/change.js';
import { SITE_KEYS, type Site } from '../../ladder/games/links.js';
import {
  dropProof,
  isSameAccount,
  isSameHandle,
  type Proof,
  proofOfMember,
  proofsOn,
  storeProof,
} from '../../ladder/people/proofs.js';
import type { PrivacyChoice } from './choices.js';
import type { LadderRecord, Records, ServerRecord } from './records.js';

export function* siteAccounts(records: Records): Generator<PrivacyChoice> {
  const { saved, present } = records;
  const addresses = saved.ladders.map(({ address }) => address);
  const presentLadders = present.ladders.map((ladder) => ({ ladder }));
  for (const site of SITE_KEYS) {
    const histories = historiesOn(present, site);
    const presentProofs = proofsOn(presentLadders, site);
    for (const ladder of saved.ladders) {
      for (const proof of proofsOn([{ ladder }], site)) {
        const account = proof.member.id;
        if (!hasChanged(proof, histories.get(account)) && !hasHandedOnProofs(ladder, records)) continue;
        const current = proofOfMember(presentProofs, account);
        if (current && isSameAccount(current, proof)) {
          // Collecting begins at a proof's time. So it is stored again even after an opt-out that has ended.
          const keep = (change: Change): void => storeProof(change, site, { ...proof, optedOut: current.optedOut });
          yield { repeat: (copy, now) => copy.write(ladder.address, { now }, keep) };
          continue;
        }
        // Any ladder may hold the account's rating.
        for (const address of addresses) {
          yield { repeat: (copy, now) => copy.write(address, { now }, (change) => dropProof(change, site, account)) };
        }
      }
    }
  }
}

/** Which accounts a member has had on a site, and when they last proved, changed or unlinked one. */
interface History {
  handles: string[];
  changedAt: number;
}

/** Data that never knew of a proof is older than the backup, and cannot have unlinked it. */
function hasChanged(proof: Proof, history: History | undefined): boolean {
  if (!history?.handles.some((handle) => isSameHandle(handle, proof.handle))) return false;
  return history.changedAt > proof.since;
}

function historiesOn({ ladders }: ServerRecord, site: Site): Map<string, History> {
  const histories = new Map<string, History>();
  for (const { entries, roster } of ladders) {
    for (const { at = Infinity, details = [] } of entries.values()) {
      for (const detail of details) {
        if (detail.type !== 'handle' || detail.site !== site) continue;
        const account = roster.accountOf(detail.player);
        if (!account) continue;
        const { handles = [], changedAt = at } = histories.get(account) ?? {};
        handles.push(...roster.usernamesOf(detail.player));
        histories.set(account, { handles, changedAt: Math.max(at, changedAt) });
      }
    }
  }
  return histories;
}

/** A ladder that is deleted hands its proofs to another, if there is one. Those that none has were unlinked before. */
function hasHandedOnProofs(ladder: LadderRecord, { saved, present: { directory } }: Records): boolean {
  if (!directory) return false;
  const isListed = ({ address }: LadderRecord): boolean => directory.ladders.some(({ id }) => id === address.ladder);
  const isDeleted = ladder.address.ladder < directory.nextId && !isListed(ladder);
  return isDeleted && saved.ladders.some(isListed);
}
