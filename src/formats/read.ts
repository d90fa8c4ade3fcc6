import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { Refusal } from '../ladder/refusal.js';
import { inServersTurn, paced } from '../paced.js';
import type { FileSummary, GamesFile, Progress, ReadOptions } from './file.js';
import { type Packed, unpack } from './packing.js';
import { Unsettled } from './question.js';
import type { ReadTask, WorkerMessage } from './read-worker.js';

const MOST_AT_ONCE = 2;
const MOST_MEMORY_MIB = 2048;

const limit = pLimit(MOST_AT_ONCE);

function inWorker(workerData: ReadTask, onProgress?: Progress): Promise<{ summary: FileSummary; packed: Packed }> {
  const script = createRequire(import.meta.url).resolve('#dist/formats/read-worker.js');
  const worker = new Worker(script, {
    workerData,
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: MOST_MEMORY_MIB },
  });
  return new Promise((resolve, reject) => {
    worker.on('message', (answer: WorkerMessage) => {
      if ('share' in answer) onProgress?.(answer.share);
      else if ('refusal' in answer) reject(new Unsettled(answer.questions, answer.refusal));
      else resolve(answer);
    });
    worker.on('error', (error: NodeJS.ErrnoException) => {
      const tooLarge = error.code === 'ERR_WORKER_OUT_OF_MEMORY';
      reject(tooLarge ? new Refusal('The file takes too much memory to read. Save only its games, as CSV.') : error);
    });
    worker.on('exit', (code) => reject(new Error(`The file reader stopped with code ${code}`)));
  });
}

/**
 * Reads a CSV, xlsx, PGN or TRF file of games, off the main thread. Throws `Unsettled` if the file as a whole is
 * unreadable or ambiguous. Bad rows are only listed: the caller stops for them unless asked to skip them.
 */
export async function readGames(
  bytes: Uint8Array,
  options: ReadOptions = {},
  onProgress?: Progress,
): Promise<GamesFile> {
  const { summary, packed } = await inServersTurn('files', () => limit(() => inWorker({ bytes, options }, onProgress)));
  return { ...summary, games: await paced(unpack(packed)) };
}
