// Makes pages without getting in Discord's way, and keeps them until their ladder changes.

import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { MINUTE } from '../engine/game.js';
import type { FileMaker } from '../html/files.js';
import { WebSite } from '../html/site.js';
import { Forecasters } from '../ladder/forecasters.js';
import { languageTag } from '../ladder/settings/sides.js';
import { giveWay, Pacer } from '../paced.js';
import { Queues } from '../storage/queues.js';
import type { Store } from '../storage/store.js';
import { languageOf } from '../text/catalogues.js';
import type { Published } from './addresses.js';
import { type ReadyFile, readyFile } from './responses.js';

const MOST_BYTES = 64 * 2 ** 20;
/** What an entry takes beside its bodies. */
const ENTRY_BYTES = 2000;
/** Time alone changes a page too: players go idle, and the week moves on. */
const LIFE_MS = 5 * MINUTE;
const MOST_AT_ONCE = 2;
const MOST_WAITING = { server: 64, all: 1024 };
/** All pages together get one server's share of the time for heavy work. Reading a closed ladder counts as its server's. */
const LANE = 'web';

/** Too many pages are waiting to be made. */
export class Busy extends Error {}

export interface Wanted {
  published: Published;
  name: string;
  /** Tells apart the pages of one name. */
  query: string;
  make: FileMaker;
}

interface Entry {
  /** All that the page was made from, but the time. */
  version: string;
  file: ReadyFile | undefined;
}

const keyOf = ({ published, name, query }: Wanted): string => `${published.listing.webKey}/${name}?${query}`;

export class PageCache {
  readonly #entries = new LRUCache<string, Entry>({
    maxSize: MOST_BYTES,
    sizeCalculation: ({ file }) => ENTRY_BYTES + (file ? file.plain.body.length + file.gzipped.body.length : 0),
    ttl: LIFE_MS,
    ttlResolution: 1000,
  });
  readonly #making = new Map<string, Promise<ReadyFile | undefined>>();
  readonly #waiting = new Map<string, number>();
  readonly #serverTurns = new Queues();
  readonly #limit = pLimit(MOST_AT_ONCE);
  /** Its own, so that a crawler pushes out none that commands use. */
  readonly #forecasters = new Forecasters();

  constructor(
    private readonly store: Store,
    private readonly now: () => number,
  ) {}

  /** The page, if it is kept and still true. */
  kept(wanted: Wanted): Entry | undefined {
    const entry = this.#entries.get(keyOf(wanted));
    return entry?.version === this.#versionOf(wanted) ? entry : undefined;
  }

  /** Undefined if the ladder has no such page. All who ask meanwhile share the work. */
  async make(wanted: Wanted): Promise<ReadyFile | undefined> {
    const key = keyOf(wanted);
    const version = this.#versionOf(wanted);
    const task = `${key} ${version}`;
    const underWay = this.#making.get(task);
    if (underWay) return underWay;
    const making = this.#inTurn(wanted.published.server, () => this.#render(wanted));
    this.#making.set(task, making);
    const file = await making.finally(() => this.#making.delete(task));
    this.#entries.set(key, { version, file });
    return file;
  }

  #versionOf({ published: { server, listing, edition } }: Wanted): string {
    return `${edition} ${this.store.revision({ server, ladder: listing.id })}`;
  }

  /** A server's pages are made one by one, so a crawler on one club leaves room for the others. */
  async #inTurn<T>(server: string, make: () => Promise<T>): Promise<T> {
    const waiting = this.#waiting.get(server) ?? 0;
    if (waiting >= MOST_WAITING.server || this.#making.size >= MOST_WAITING.all) throw new Busy();
    this.#waiting.set(server, waiting + 1);
    try {
      return await this.#serverTurns.run(server, () => this.#limit(make));
    } finally {
      const left = (this.#waiting.get(server) ?? 1) - 1;
      if (left) this.#waiting.set(server, left);
      else this.#waiting.delete(server);
    }
  }

  async #render({ published, name, make }: Wanted): Promise<ReadyFile | undefined> {
    const { server, listing, initials } = published;
    // Unlike a command, a page gets no first slice out of turn.
    await giveWay(LANE);
    const ladder = await this.store.browse({ server, ladder: listing.id });
    const source = {
      name: listing.name,
      ladder,
      initials,
      forecasters: this.#forecasters,
      pacer: new Pacer(LANE),
      language: languageOf(languageTag(ladder.settings)),
    };
    const contents = await make(new WebSite({ ...source, now: this.now(), isLive: true }));
    return contents === undefined ? undefined : readyFile(name, String(contents));
  }
}
