import { summariesOn } from '../../commands/core/ladders.js';
import type { Outside } from '../../commands/core/outside.js';
import { HOUR } from '../../engine/game.js';
import { isSameHandle, type Proof, proofsOn, reportCheating } from '../../ladder/people/proofs.js';
import { chesscomProfile } from '../../sites/chesscom.js';
import { lichessProfiles, MOST_NAMES } from '../../sites/lichess.js';
import type { Profile } from '../../sites/site.js';
import type { Store } from '../../storage/store.js';
import { flagUntold } from '../../storage/untold.js';
import type { Poller } from './poller.js';
import type { Survey } from './rounds.js';

const ROUND_EVERY = 6 * HOUR;
/** Lichess gives 120,000 profiles a day. Chess.com takes a request for each. */
const PACE = {
  lichess: { atOnce: MOST_NAMES, msEach: 1000 },
  chesscom: { atOnce: 1, msEach: 2000 },
};

interface ProvedAccount {
  server: string;
  proof: Proof;
}

/** Finds the proved accounts that a site has closed for cheating, and tells their moderators. */
export function closedAccounts(store: Store, outside: Outside, { client, lists }: Poller): Survey<ProvedAccount> {
  const { site } = client;

  async function profilesOf(handles: string[]): Promise<(Profile | undefined)[]> {
    if (site === 'lichess') return lichessProfiles(client, handles);
    return Promise.all(handles.map((handle) => chesscomProfile(client, handle)));
  }

  const report = ({ server, proof: { member, handle } }: ProvedAccount): Promise<void> =>
    store.directories.hold(server, async (directory) => {
      for (const each of await summariesOn(store, server, directory)) {
        const proof = proofsOn([each], site).find((kept) => kept.member.id === member.id && kept.handle === handle);
        if (!proof) continue;
        if (proof.hasCheated) return;
        const address = { server, ladder: each.listing.id };
        await store.write(address, { now: outside.now() }, (change) => reportCheating(change, site, proof));
        return flagUntold(store.database, address);
      }
    });

  return {
    client,
    every: ROUND_EVERY,
    ...PACE[site],
    accounts: () =>
      [...lists.values()].flatMap(({ server, proofs }) =>
        proofs.filter(({ hasCheated }) => !hasCheated).map((proof) => ({ server, proof })),
      ),
    isWanted: ({ server, proof }) => lists.get(server)?.isMember(proof.handle) ?? false,
    async ask(accounts) {
      const handles = new Set(accounts.map(({ proof }) => proof.handle));
      for (const profile of await profilesOf([...handles])) {
        if (!profile?.hasCheated) continue;
        const owners = accounts.filter(
          ({ proof }) => isSameHandle(proof.handle, profile.handle) && proof.siteId === profile.siteId,
        );
        for (const owner of owners) await report(owner);
      }
    },
  };
}
