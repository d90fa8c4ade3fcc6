import { giveWay } from '../paced.js';
import type { Directory, Listing } from '../storage/directory.js';
import { ignoreDamage } from '../storage/failures.js';
import type { Store } from '../storage/store.js';

export interface Published {
  server: string;
  listing: Listing;
  /** The accounts whose members chose initials. */
  initials: readonly string[];
  /** Rises whenever the server's list of ladders is edited. */
  edition: number;
}

/** The ladders that this process has published, by the key in their address. Looking one up reads nothing. */
export class Addresses {
  readonly #published = new Map<string, Published>();
  readonly #keysByServer = new Map<string, string[]>();
  #edition = 0;

  constructor(private readonly store: Store) {
    store.directories.onEdited = (server, directory) => this.#note(server, directory);
  }

  /** Another process's ladders are left to it: only their writer knows when a page is out of date. */
  async load(): Promise<void> {
    const { store } = this;
    const servers = new Set((await store.addresses()).map(({ server }) => server));
    for (const server of servers) {
      if (!store.database.engine.owns(server)) continue;
      const directory = await store.directories.read(server).catch(ignoreDamage);
      if (directory) this.#note(server, directory);
      await giveWay(server);
    }
  }

  find(key: string): Published | undefined {
    return this.#published.get(key);
  }

  /** Replaces all of a server's, so an address ends with `off` or with its ladder. */
  #note(server: string, { ladders, initials = [] }: Directory): void {
    this.#edition++;
    for (const key of this.#keysByServer.get(server) ?? []) this.#published.delete(key);
    const keys: string[] = [];
    for (const listing of ladders) {
      if (!listing.webKey) continue;
      keys.push(listing.webKey);
      this.#published.set(listing.webKey, { server, listing, initials, edition: this.#edition });
    }
    if (keys.length) this.#keysByServer.set(server, keys);
    else this.#keysByServer.delete(server);
  }
}
