import type { Work } from '../work.js';

const GAMES_PER_PAUSE = 16_384;

/** Goes through the indexes below `length` in batches, with a pause after each. */
export function* inBatches(length: number, run: (from: number, to: number) => void): Work<void> {
  for (let from = 0; from < length; from += GAMES_PER_PAUSE) {
    run(from, Math.min(length, from + GAMES_PER_PAUSE));
    yield;
  }
}
