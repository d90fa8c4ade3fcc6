/**
 * A long calculation that offers to pause every millisecond or so, and may yield the share that is done.
 * It stays pure; a `Runner` decides when to let other servers have a turn.
 */
export type Work<T> = Generator<number | undefined, T, void>;

/** Runs work to its end without a pause. */
export function finish<T>(work: Work<T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

const STEPS_PER_PAUSE = 16_384;

/** Goes through the indexes below `length` in batches, with a pause after each. */
export function* inBatches(length: number, run: (from: number, to: number) => void): Work<void> {
  for (let from = 0; from < length; from += STEPS_PER_PAUSE) {
    run(from, Math.min(length, from + STEPS_PER_PAUSE));
    yield;
  }
}

export function* commonPrefixLength<T>(
  one: readonly T[],
  other: readonly T[],
  isSame: (a: T, b: T) => boolean = Object.is,
): Work<number> {
  const most = Math.min(one.length, other.length);
  let length = 0;
  while (length < most && isSame(one[length]!, other[length]!)) {
    length++;
    if (length % STEPS_PER_PAUSE === 0) yield;
  }
  return length;
}

/** Runs work without holding up other requests. */
export interface Runner {
  run<T>(work: Work<T>, onProgress?: (share: number) => void): Promise<T>;
}
