import { giveWay } from '../paced.js';
import type { Directory, Listing } from '../storage/directory.js';
import { ignoreDamage } from '../storage/failures.js';
import type { Store } from '../storage/store.js';

export interface Published {
  server: string;
  listing: Listing;
}

/** The ladders that this process has published, by the key in their address. A wrong key costs no read. */
export class Addresses {
  readonly #servers = new Map<string, string>();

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
      await giveWay();
    }
  }

  /** The server's list of ladders has the last word, so an address ends with `off` or with its ladder. */
  async find(key: string): Promise<Published | undefined> {
    const server = this.#servers.get(key);
    if (server === undefined) return undefined;
    const { ladders } = await this.store.directories.read(server);
    const listing = ladders.find(({ webKey }) => webKey === key);
    if (listing) return { server, listing };
    this.#servers.delete(key);
    return undefined;
  }

  #note(server: string, { ladders }: Directory): void {
    for (const { webKey } of ladders) if (webKey) this.#servers.set(webKey, server);
  }
}
