import type { Ladder } from '../../ladder/ladder.js';
import { giveWay } from '../../paced.js';
import type { Text } from '../../text/text.js';
import type { Context } from './context.js';

type Progress = (text: Text) => void;

interface Running<T> {
  result: Promise<T>;
  listeners: Set<Progress>;
}

/** A calculation that runs once for all who ask the same of the same ladder while it is under way. */
export class SharedWork<T> {
  readonly #running = new WeakMap<Ladder, Map<string, Running<T>>>();

  /** `query` holds all that the result depends on, apart from the ladder. */
  async run({ ladder, request }: Context, query: unknown[], work: (progress: Progress) => Promise<T>): Promise<T> {
    const all = this.#running.get(ladder) ?? new Map<string, Running<T>>();
    this.#running.set(ladder, all);
    // Whoever asks after a write must see that write.
    const key = JSON.stringify([ladder.length, query]);
    const running = all.get(key);
    if (running) {
      running.listeners.add(request.progress);
      // Yields, so that those who waited do not all build their replies in one turn of the event loop.
      return running.result.finally(() => giveWay(request.server));
    }
    const listeners = new Set([request.progress]);
    const result = work((text) => {
      for (const listener of listeners) listener(text);
    });
    all.set(key, { result, listeners });
    return result.finally(() => all.delete(key));
  }
}
