import type { Work } from '../work.js';

const GAMES_PER_PAUSE = 16_384;

/** Hands out the numbers below `length` in runs that are short enough to pause between. */
export function* inRuns(length: number, run: (from: number, to: number) => void): Work<void> {
  for (let from = 0; from < length; from += GAMES_PER_PAUSE) {
    run(from, Math.min(length, from + GAMES_PER_PAUSE));
    yield;
  }
}
