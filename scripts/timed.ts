import type { Work } from '../src/engine/work.js';

/** Runs work to its end, and reports the processor time that it took and its longest stretch without a pause. */
export function timed<T>(work: Work<T>): { value: T; ms: number; longestMs: number } {
  const started = process.cpuUsage();
  let longestMs = 0;
  for (;;) {
    const before = performance.now();
    const step = work.next();
    longestMs = Math.max(longestMs, performance.now() - before);
    if (!step.done) continue;
    const { user, system } = process.cpuUsage(started);
    return { value: step.value, ms: (user + system) / 1000, longestMs };
  }
}

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!;
