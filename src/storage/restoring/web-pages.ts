// What has been taken off the web since a backup.

import { chooseInitials } from '../../ladder/publishing/initials.js';
import type { Chooser } from '../../ladder/publishing/publishing.js';
import { setInitials, setWebKey } from '../listings.js';
import type { PrivacyChoice } from './choices.js';
import { type LadderRecord, type Records, successorsOf } from './records.js';

/** An address that was ended stays so, and one that took its place goes on. */
export function* addresses({ server, saved, present }: Records): Generator<PrivacyChoice> {
  if (!saved.directory || !present.directory) return;
  for (const { id, webKey: savedKey } of saved.directory.ladders) {
    const webKey = present.directory.ladders.find((listing) => listing.id === id)?.webKey;
    if (!savedKey || savedKey === webKey) continue;
    yield { repeat: (copy) => copy.directories.edit(server, (was) => setWebKey(was, id, webKey)) };
  }
}

/** The members who chose initials for the whole server. */
export function* ownInitials({ server, saved, present }: Records): Generator<PrivacyChoice> {
  for (const account of present.directory?.initials ?? []) {
    if (saved.directory?.initials?.includes(account)) continue;
    yield { repeat: (copy) => copy.directories.edit(server, (was) => setInitials(was, account, true)) };
  }
}

/** The players whom a ladder shows by initials. */
export function* initials({ saved, present }: Records): Generator<PrivacyChoice> {
  for (const ladder of saved.ladders) {
    const { address } = ladder;
    const successors = successorsOf(ladder, present);
    for (const player of ladder.roster.numbers) {
      const choosers = successors.flatMap((each) => choosersOf(ladder, player, each, present.directory?.initials));
      for (const chooser of new Set(choosers)) {
        if (ladder.publishing.numbersWithInitials(player, chooser).length) continue;
        yield {
          repeat: (copy, now) =>
            copy.write(address, { now }, (change) => chooseInitials(change, player, chooser, true)),
        };
      }
    }
  }
}

/** Who has today chosen initials for a player of the backup. */
function choosersOf(saved: LadderRecord, player: number, present: LadderRecord, accounts: string[] = []): Chooser[] {
  const { roster, publishing } = present;
  const account = saved.roster.accountOf(player);
  if (account) {
    const member = roster.withAccount(account);
    const choosers = ['member', 'moderator'] as const;
    if (member === undefined) return [];
    return choosers.filter((chooser) => publishing.numbersWithInitials(member, chooser).length);
  }
  const holder = roster.resolve(player);
  const isSamePerson = roster.namesOf(holder).includes(saved.roster.givenName(player));
  const hasInitials = publishing.hasInitials(holder) || accounts.some((each) => each === roster.accountOf(holder));
  // A member may have claimed this name since. The restore parts them, so only a moderator could ever lift the choice.
  return isSamePerson && hasInitials ? ['moderator'] : [];
}
