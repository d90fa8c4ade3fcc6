import type { Outside } from '../../commands/core/outside.js';
import { MINUTE } from '../../engine/game.js';
import type { Shards } from '../../shards.js';
import { openStream } from '../../sites/feeds.js';
import { MOST_NAMES } from '../../sites/lichess.js';
import type { Poller } from './poller.js';

/** What Lichess allows one address. */
const MOST_STREAMS = 4;
const OPEN_EVERY = 5000;
const LONGEST_REST = 5 * MINUTE;

interface Stream {
  handles: ReadonlySet<string>;
  closer: AbortController;
}

/** The processes of a bot may share an address, so each stream belongs to one shard. */
export function streamsAllowed({ count, ids }: Shards): number {
  return Array.from({ length: MOST_STREAMS }, (_, stream) => stream % count).filter((id) => ids.includes(id)).length;
}

/** Keeps Lichess's streams open for as many of the watched accounts as they hold. The poller has the rest. */
export class Streams {
  /** Some of the watched accounts have found no room. */
  areFull = false;
  /** One is kept free if possible, so that a stream's successor can be open before it closes. */
  readonly #slots: (Stream | undefined)[];
  /** The poller's revision that the streams fit. */
  #fitted: number | undefined;
  #opensAt = 0;
  #failures = 0;
  #isClosed = false;

  constructor(
    private readonly poller: Poller,
    private readonly outside: Outside,
    private readonly allowed: number,
  ) {
    this.#slots = Array.from({ length: allowed > 1 ? allowed - 1 : allowed });
  }

  get count(): number {
    return this.#slots.filter(Boolean).length;
  }

  /** Opens one stream at most. */
  async step(): Promise<void> {
    const { revision, client } = this.poller;
    if (this.#fitted === revision || this.outside.now() < Math.max(this.#opensAt, client.pausedUntil)) return;
    const wanted = this.#share(this.poller.groups());
    for (const [slot, handles] of wanted.entries()) if (!handles.size) this.#put(slot, undefined);
    const slot = wanted.findIndex((handles, index) => handles.size && !holds(this.#slots[index], [...handles]));
    const handles = wanted[slot];
    if (!handles) this.#fitted = revision;
    else if (this.#slots[slot] && this.count === this.allowed) this.#put(slot, undefined);
    else await this.#open(slot, handles);
    this.#notePoller();
  }

  close(): void {
    this.#isClosed = true;
    for (const slot of this.#slots.keys()) this.#put(slot, undefined);
  }

  /** Each group goes where it is already, or else into the first stream with room. */
  #share(groups: string[][]): Set<string>[] {
    const shares = this.#slots.map(() => new Set<string>());
    this.areFull = false;
    for (const group of groups) {
      const hasRoom = (share: Set<string>): boolean =>
        share.size + group.filter((handle) => !share.has(handle)).length <= MOST_NAMES;
      const present = shares.find((share, slot) => holds(this.#slots[slot], group) && hasRoom(share));
      const share = present ?? shares.find(hasRoom);
      if (share) for (const handle of group) share.add(handle);
      else this.areFull = true;
    }
    return shares;
  }

  async #open(slot: number, handles: Set<string>): Promise<void> {
    const stream = { handles, closer: new AbortController() };
    const openedAt = this.outside.now();
    this.#opensAt = openedAt + OPEN_EVERY;
    const onEnd = (err: unknown): void => {
      if (stream.closer.signal.aborted) return;
      stream.closer.abort();
      if (this.#slots[slot] === stream) this.#put(slot, undefined);
      this.#rest(openedAt, err);
      this.#notePoller();
    };
    const sightings = await openStream(this.poller.client, [...handles], stream.closer.signal).catch(onEnd);
    if (!sightings) return;
    if (this.#isClosed) return stream.closer.abort();
    this.#put(slot, stream);
    const listen = async (): Promise<void> => {
      for await (const sighting of sightings) this.poller.expect(sighting);
    };
    void listen().then(onEnd, onEnd);
  }

  /** Ever longer, while streams fail as soon as they are opened. */
  #rest(openedAt: number, err: unknown): void {
    const now = this.outside.now();
    this.#failures = now - openedAt > MINUTE ? 0 : this.#failures + 1;
    this.#opensAt = now + Math.min(LONGEST_REST, 1000 * 2 ** this.#failures);
    this.#fitted = undefined;
    this.outside.log.warn({ err }, 'a Lichess stream has ended, and will be opened again');
  }

  #put(slot: number, stream: Stream | undefined): void {
    this.#slots[slot]?.closer.abort();
    this.#slots[slot] = stream;
  }

  #notePoller(): void {
    this.poller.noteStreams((handles) => this.#slots.some((stream) => holds(stream, handles)));
  }
}

const holds = (stream: Stream | undefined, handles: string[]): boolean =>
  stream !== undefined && handles.every((handle) => stream.handles.has(handle));
