import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Work } from './engine/work.js';

// An answer to Discord takes several turns of the event loop, and each may wait this long.
const SLICE_MS = 5;

/** Runs work in short slices, so that one ladder's history never holds up another's commands. */
export async function paced<T>(work: Work<T>, onProgress?: (share: number) => void): Promise<T> {
  let sliceStart = performance.now();
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() - sliceStart < SLICE_MS) continue;
    if (step.value !== undefined) onProgress?.(step.value);
    await nextTurn();
    sliceStart = performance.now();
  }
}
