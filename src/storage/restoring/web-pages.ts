// What has been taken off the web since a backup.

import type { Fact } from '../../ladder/facts.js';
import { chooseInitials } from '../../ladder/publishing/initials.js';
import { CHOOSERS, type Chooser } from '../../ladder/publishing/publishing.js';
import { noteEndedWebKeys, setInitials, setWebKey } from '../listings.js';
import type { PrivacyChoice } from './choices.js';
import { type LadderRecord, type Records, successorsOf } from './records.js';

/** An address that was ended stays so, and one that took its place goes on. */
export function* addresses({ server, saved, present }: Records): Generator<PrivacyChoice> {
  const ended = present.directory?.endedWebKeys ?? [];
  for (const { id, webKey: savedKey } of saved.directory?.ladders ?? []) {
    if (!savedKey || !ended.includes(savedKey)) continue;
    const webKey = present.directory?.ladders.find((listing) => listing.id === id)?.webKey;
    yield { repeat: (copy) => copy.directories.edit(server, (was) => setWebKey(was, id, webKey)) };
  }
  // A later backup may hold one that this one never had.
  const unknown = ended.filter((key) => !saved.directory?.endedWebKeys?.includes(key));
  if (unknown.length)
    yield { repeat: (copy) => copy.directories.edit(server, (was) => noteEndedWebKeys(was, unknown)) };
}

/** The members who chose initials for the whole server. */
export function* ownInitials({ server, saved, present }: Records): Generator<PrivacyChoice> {
  for (const account of present.directory?.initials ?? []) {
    if (saved.directory?.initials?.includes(account)) continue;
    const timesOn = (ladder: LadderRecord): number[] =>
      choiceTimes(ladder, ladder.roster.withAccount(account), 'member');
    if (isSuperseded(present.ladders.flatMap(timesOn), saved.ladders.flatMap(timesOn))) continue;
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
  const stillHolds = (holder: number, chooser: Chooser): boolean =>
    publishing.numbersWithInitials(holder, chooser).length > 0 &&
    !isSuperseded(choiceTimes(present, holder, chooser), choiceTimes(saved, player, chooser));
  const account = saved.roster.accountOf(player);
  if (account) {
    const member = roster.withAccount(account);
    return member === undefined ? [] : CHOOSERS.filter((chooser) => stillHolds(member, chooser));
  }
  const holder = roster.resolve(player);
  const owner = roster.accountOf(holder);
  // A name that was the member's already goes by their choices.
  if (owner && owner === saved.roster.accountOf(saved.roster.resolve(player))) return [];
  const isSamePerson = roster.namesOf(holder).includes(saved.roster.givenName(player));
  const hasInitials =
    CHOOSERS.some((chooser) => stillHolds(holder, chooser)) || accounts.some((each) => each === owner);
  // A member may have claimed this name since. The restore parts them, so only a moderator could ever lift the choice.
  return isSamePerson && hasInitials ? ['moderator'] : [];
}

/** When initials were chosen or lifted for a player. */
function choiceTimes({ entries, roster }: LadderRecord, player: number | undefined, chooser: Chooser): number[] {
  if (player === undefined) return [];
  const isAboutThem = (fact: Fact): boolean =>
    fact.type === 'initials' && fact.chosenBy === chooser && roster.resolve(fact.player) === roster.resolve(player);
  return [...entries.values()].flatMap(({ at, facts }) => (facts.some(isAboutThem) ? (at ?? []) : []));
}

/** The backup is the newer of the two when a host goes back on a restore, or brings back what was salvaged. */
const isSuperseded = (presentTimes: number[], savedTimes: number[]): boolean =>
  presentTimes.length > 0 && Math.max(...savedTimes) > Math.max(...presentTimes);
