import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { Track } from '../engine/forecast/track.js';
import type { History } from '../engine/rating/history.js';
import type { Runner, Work } from '../engine/work.js';
import type { LadderGame } from './games/games.js';
import type { Ladder } from './ladder.js';

export type ProgressListener = (share: number) => void;
export type TrackReader<T> = (track: Track<LadderGame>, history: History<LadderGame>) => T | Promise<T>;

const MOST_BYTES = 64 * 2 ** 20;
/** The largest take longest to rebuild, so two of them fit beside the rest, whatever their size. */
const MOST_BYTES_EACH = Math.floor(MOST_BYTES / 3);

class CacheEntry {
  track: Track<LadderGame> | undefined;
  /** Readers take turns, so the first waits for a rebuild and the others find it done. */
  readonly inTurn = pLimit(1);
  readonly listeners = new Set<ProgressListener>();
  /** Weak, so that the list of recent use does not keep a closed ladder's games in memory. */
  readonly key = new WeakRef(this);
}

/** Each open ladder's forecaster. One is dropped when its ladder is closed, or when more recent ones fill the cache. */
export class Forecasters {
  readonly #entries = new WeakMap<Ladder, CacheEntry>();
  readonly #recent = new LRUCache<WeakRef<CacheEntry>, true>({
    maxSize: MOST_BYTES,
    dispose(_, key) {
      const entry = key.deref();
      if (entry) entry.track = undefined;
    },
  });

  /** Calls `reader` once the forecaster is up to date. Writes to the ladder never wait for this. */
  read<T>(ladder: Ladder, pacer: Runner, reader: TrackReader<T>, onProgress: ProgressListener = () => {}): Promise<T> {
    const entry = this.#entries.get(ladder) ?? new CacheEntry();
    this.#entries.set(ladder, entry);
    entry.listeners.add(onProgress);
    const tellAll = (share: number): void => {
      for (const listener of entry.listeners) listener(share);
    };
    return entry.inTurn(async () => {
      const update = pacer.run(catchUp(ladder, entry.track), tellAll);
      const { track, history } = await update.finally(() => entry.listeners.delete(onProgress));
      this.#keep(entry, track);
      return reader(track, history);
    });
  }

  #keep(entry: CacheEntry, track: Track<LadderGame>): void {
    // The cache takes a new size only for a new key.
    this.#recent.delete(entry.key);
    entry.track = track;
    this.#recent.set(entry.key, true, { size: Math.min(track.bytes, MOST_BYTES_EACH) });
  }
}

/** If the ladder's past changes meanwhile, it goes back to the first game that differs. */
function* catchUp(
  ladder: Ladder,
  earlier: Track<LadderGame> | undefined,
): Work<{ track: Track<LadderGame>; history: History<LadderGame> }> {
  let track = earlier;
  while (true) {
    const { history, settings } = ladder;
    if (track?.firstMove !== settings.firstMove) track = new Track(settings.firstMove);
    for (const share of track.follow(history, ladder.siteRatings)) {
      yield share;
      if (ladder.history !== history) break;
    }
    if (ladder.history === history) return { track, history };
  }
}
