// Files are read in threads of their own, where one can take only so much memory.

import { MessageChannel } from 'node:worker_threads';
import { refuse } from '../ladder/refusal.js';
import { HOST, inServersTurn, Pacer, threadPool } from '../paced.js';
import { t } from '../text/text.js';
import type { GamesFile, Progress, ReadOptions } from './file.js';
import { unpackGames } from './packing.js';
import { Unsettled } from './question.js';
import type { PackedFile, ReadResult, ReadTask } from './read-worker.js';

const MOST_AT_ONCE = 2;
const MOST_MEMORY_MIB = 2048;
/** A thread waits this long for another file, and then gives its memory back. */
const IDLE_MS = 10_000;

const pool = threadPool<ReadTask, ReadResult>('formats/read-worker.js', {
  minThreads: 0,
  maxThreads: MOST_AT_ONCE,
  idleTimeout: IDLE_MS,
  resourceLimits: { maxOldGenerationSizeMb: MOST_MEMORY_MIB },
});

async function inThread(bytes: Uint8Array, options: ReadOptions, onProgress: Progress): Promise<ReadResult> {
  const { port1: ours, port2: progress } = new MessageChannel();
  ours.on('message', onProgress);
  try {
    return await pool().run({ bytes, options, progress }, { transferList: [progress] });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    return refuse(t('The file takes too much memory to read. Save only its games, as CSV.'));
  } finally {
    ours.close();
  }
}

/**
 * Reads a CSV, xlsx, PGN or TRF file of games. Throws `Unsettled` if the file as a whole is unreadable or ambiguous.
 * Bad rows are only listed: the caller stops for them unless asked to skip them.
 */
export async function readPacked(
  server: string,
  bytes: Uint8Array,
  options: ReadOptions,
  onProgress: Progress,
): Promise<PackedFile> {
  const result = await inServersTurn(server, 'files', () => inThread(bytes, options, onProgress));
  if ('refusal' in result) throw new Unsettled(result.questions, result.refusal);
  return result;
}

/** The same, for the command line, which needs the games at once. */
export async function readGames(
  bytes: Uint8Array,
  options: ReadOptions = {},
  onProgress: Progress = () => {},
): Promise<GamesFile> {
  const { summary, pages } = await readPacked(HOST, bytes, options, onProgress);
  return { ...summary, games: await new Pacer(HOST).run(unpackGames(pages)) };
}
