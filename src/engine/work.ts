/**
 * A long calculation that offers to pause every millisecond or so, and may yield the share that is done.
 * It stays pure; `paced` decides when to let other servers have a turn.
 */
export type Work<T> = Generator<number | undefined, T, void>;

/** Runs work to its end without a pause. */
export function finish<T>(work: Work<T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
