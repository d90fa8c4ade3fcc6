import { parentPort, workerData } from 'node:worker_threads';
import { finish } from '../engine/work.js';
import { Refusal } from '../ladder/refusal.js';
import type { FileSummary, ReadOptions } from './file.js';
import { type Packed, pack } from './packing.js';
import { parseGames } from './parse.js';
import { type FileQuestion, Unsettled } from './question.js';

export interface ReadTask {
  readonly bytes: Uint8Array;
  readonly options: ReadOptions;
}

export type WorkerMessage =
  | { share: number }
  | { refusal: string; questions: readonly FileQuestion[] }
  | { summary: FileSummary; packed: Packed };

const answer = (message: WorkerMessage, moved: ArrayBuffer[] = []): void => parentPort?.postMessage(message, moved);
const { bytes, options }: ReadTask = workerData;

try {
  const { games, ...summary } = await parseGames(bytes, options, (share) => answer({ share }));
  const packed = finish(pack(games));
  answer(
    { summary, packed },
    packed.map((part) => part.buffer),
  );
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  if (error instanceof Unsettled) answer({ refusal: error.reason, questions: error.questions });
  else answer({ refusal: error.message, questions: [] });
}
