import { summariesOn } from '../../commands/core/ladders.js';
import type { Outside } from '../../commands/core/outside.js';
import { HOUR, MINUTE } from '../../engine/game.js';
import { isSameHandle, type Proof, proofsOn, reportCheating } from '../../ladder/people/proofs.js';
import { chesscomProfile } from '../../sites/chesscom.js';
import type { SiteClient } from '../../sites/client.js';
import { lichessProfiles, MOST_NAMES } from '../../sites/lichess.js';
import type { Profile } from '../../sites/site.js';
import type { Store } from '../../storage/store.js';
import { flagUntold } from '../../storage/untold.js';

const ROUND_EVERY = 6 * HOUR;
/** Lichess gives 120,000 profiles a day. Chess.com takes a request for each. */
const PACE = {
  lichess: { atOnce: MOST_NAMES, msEach: 1000 },
  chesscom: { atOnce: 1, msEach: 2000 },
};
const RETRY_AFTER = 5 * MINUTE;

export interface ProvedAccount {
  server: string;
  proof: Proof;
}

/** Goes round the proved accounts on one site, and tells the moderators of those that it has closed for cheating. */
export class ClosedAccounts {
  #waiting: ProvedAccount[] = [];
  #roundBegan = -Infinity;
  #nextAt = 0;

  constructor(
    private readonly store: Store,
    private readonly outside: Outside,
    private readonly client: SiteClient,
    private readonly accounts: () => ProvedAccount[],
  ) {}

  /** One request at most. An account whose request fails waits for the next round. */
  async step(): Promise<void> {
    const now = this.outside.now();
    if (now < Math.max(this.#nextAt, this.client.pausedUntil)) return;
    if (!this.#waiting.length && now - this.#roundBegan >= ROUND_EVERY) {
      this.#waiting = this.accounts().filter(({ proof }) => !proof.hasCheated);
      this.#roundBegan = now;
    }
    if (!this.#waiting.length) return;
    const { atOnce, msEach } = PACE[this.client.site];
    // Whoever has unlinked or been forgotten since the round began is not asked about.
    const present = new Set(this.accounts().map(keyOf));
    const batch = this.#waiting.splice(0, atOnce).filter((account) => present.has(keyOf(account)));
    this.#nextAt = now + msEach * batch.length;
    try {
      if (batch.length) await this.#check(batch);
    } catch (err) {
      this.#nextAt = now + RETRY_AFTER;
      this.outside.log.warn({ err, site: this.client.site }, 'accounts could not be checked');
    }
  }

  async #check(batch: ProvedAccount[]): Promise<void> {
    const handles = [...new Set(batch.map(({ proof }) => proof.handle))];
    for (const profile of await this.#profilesOf(handles)) {
      if (!profile?.hasCheated) continue;
      const owners = batch.filter(
        ({ proof }) => isSameHandle(proof.handle, profile.handle) && proof.siteId === profile.siteId,
      );
      for (const { server, proof } of owners) await this.#report(server, proof);
    }
  }

  async #profilesOf(handles: string[]): Promise<(Profile | undefined)[]> {
    if (this.client.site === 'lichess') return lichessProfiles(this.client, handles);
    return Promise.all(handles.map((handle) => chesscomProfile(this.client, handle)));
  }

  #report(server: string, { member, handle }: Proof): Promise<void> {
    const { store, outside } = this;
    const { site } = this.client;
    return store.directories.hold(server, async (directory) => {
      for (const each of await summariesOn(store, server, directory)) {
        const proof = proofsOn([each], site).find((kept) => kept.member.id === member.id && kept.handle === handle);
        if (!proof) continue;
        if (proof.hasCheated) return;
        const address = { server, ladder: each.listing.id };
        await store.write(address, { now: outside.now() }, (change) => reportCheating(change, site, proof));
        return flagUntold(store.database, address);
      }
    });
  }
}

const keyOf = ({ server, proof }: ProvedAccount): string => `${server} ${proof.handle}`;
