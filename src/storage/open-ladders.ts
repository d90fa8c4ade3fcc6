import { getHeapStatistics } from 'node:v8';
import { LRUCache } from 'lru-cache';
import { GAME_BYTES } from '../ladder/footprint.js';
import type { Ladder } from '../ladder/ladder.js';
import { MAX_LADDERS } from '../ladder/limits.js';
import { type Address, addressOf, pathOf } from './journal.js';

/** The bound on open ladders, counted in games. */
const CACHED_GAMES = 200_000;
/** A huge ladder counts as no more than this, or it would be read again for every command. */
const MAX_WEIGHT = CACHED_GAMES / 4;
/** Past this, a server's ladders push out each other, and not another server's. */
const PER_SERVER = CACHED_GAMES / 2;
/** Huge ladders may not fill the heap, though. This leaves room to preview one more from a file. */
const MOST_BYTES = 0.35 * getHeapStatistics().heap_size_limit;
/** The bound on summaries, counted in links and people. */
const CACHED_SUMMARIES = 1_000_000;

/** What a command may need to know of a server's other ladders. It outlasts the ladder's games in memory. */
export interface Summary extends Pick<Ladder, 'settings' | 'roster' | 'links' | 'erasures'> {
  boardsByPair: Ladder['boards']['byPair'];
}
export type Links = Ladder['links'];

const weigh = (ladder: Ladder): number =>
  Math.min(MAX_WEIGHT, 50 + ladder.length + Math.ceil(ladder.bytes / GAME_BYTES));

/** The ladders in use, and summaries of those that other ladders' commands ask about. */
export class OpenLadders {
  readonly #ladders = new LRUCache<string, Ladder>({ maxSize: CACHED_GAMES });
  readonly #summaries = new LRUCache<string, Summary>({ maxSize: CACHED_SUMMARIES });
  readonly #links = new LRUCache<string, Links>({ maxSize: CACHED_SUMMARIES });
  /** Those that only web pages have asked for. They push out each other, and no ladder that a command uses. */
  readonly #browsed = new LRUCache<string, Ladder>({ maxSize: MAX_WEIGHT });
  readonly #revisions = new Map<string, number>();

  get(address: Address): Ladder | undefined {
    const path = pathOf(address);
    const browsed = this.#browsed.get(path);
    if (!browsed) return this.#ladders.get(path);
    this.#browsed.delete(path);
    return this.keep(address, browsed);
  }

  /** Does not count as a use. */
  browse(address: Address): Ladder | undefined {
    return this.#ladders.peek(pathOf(address)) ?? this.#browsed.get(pathOf(address));
  }

  keepBrowsed(address: Address, ladder: Ladder): Ladder {
    this.#browsed.set(pathOf(address), ladder, { size: weigh(ladder) });
    return ladder;
  }

  revision(address: Address): number {
    return this.#revisions.get(pathOf(address)) ?? 0;
  }

  summary(address: Address): Summary | undefined {
    const open = this.#ladders.peek(pathOf(address));
    return open ? this.summarise(address, open) : this.#summaries.get(pathOf(address));
  }

  links(address: Address): Links | undefined {
    return this.summary(address)?.links ?? this.#links.get(pathOf(address));
  }

  keepLinks(address: Address, links: Links): Links {
    this.#links.set(pathOf(address), links, { size: Math.min(10 + links.size, CACHED_SUMMARIES / 4) });
    return links;
  }

  keep(address: Address, ladder: Ladder): Ladder {
    const size = weigh(ladder);
    if (size > PER_SERVER / MAX_LADDERS) this.#makeRoom(address.server, size);
    this.freeHeap(ladder.bytes);
    this.#ladders.set(pathOf(address), ladder, { size });
    return ladder;
  }

  summarise(address: Address, { settings, roster, links, boards, erasures }: Ladder): Summary {
    const summary = { settings, roster, links, erasures, boardsByPair: boards.byPair };
    const size = 10 + links.size + boards.all.length + 4 * roster.size;
    this.#summaries.set(pathOf(address), summary, { size: Math.min(size, CACHED_SUMMARIES / 4) });
    return summary;
  }

  /** Whoever comes next reads the ladder afresh. Gives whether it had a summary. */
  close(address: Address): boolean {
    this.#revisions.set(pathOf(address), this.revision(address) + 1);
    this.#browsed.delete(pathOf(address));
    this.#ladders.delete(pathOf(address));
    this.#links.delete(pathOf(address));
    return this.#summaries.delete(pathOf(address));
  }

  clear(): void {
    this.#ladders.clear();
    this.#browsed.clear();
    this.#summaries.clear();
    this.#links.clear();
  }

  /** Closes huge ladders until so many bytes more fit. */
  freeHeap(needed: number): void {
    if (needed < MAX_WEIGHT * GAME_BYTES) return;
    let used = needed;
    const newestFirst = [...this.#ladders.entries()].filter(([, ladder]) => weigh(ladder) === MAX_WEIGHT);
    for (const [path, ladder] of newestFirst) {
      used += ladder.bytes;
      if (used > MOST_BYTES) this.#ladders.delete(path);
    }
  }

  #makeRoom(server: string, needed: number): void {
    let used = needed;
    const newestFirst = [...this.#ladders.entries()].filter(([path]) => addressOf(path).server === server);
    for (const [path, ladder] of newestFirst) {
      used += weigh(ladder);
      if (used > PER_SERVER) this.#ladders.delete(path);
    }
  }
}
