import type { MessagePort } from 'node:worker_threads';
import { Refusal } from '../ladder/refusal.js';
import type { Text } from '../text/text.js';
import type { FileSummary, ReadOptions } from './file.js';
import { packGames } from './packing.js';
import { parseGames } from './parse.js';
import { type FileQuestion, Unsettled } from './question.js';

export interface ReadTask {
  readonly bytes: Uint8Array;
  readonly options: ReadOptions;
  /** Takes the share that is done. */
  readonly progress: MessagePort;
}

export interface PackedFile {
  readonly summary: FileSummary;
  readonly pages: string[];
}

/** A refusal comes back as data, since an error loses its fields between threads. */
export type ReadResult = PackedFile | { readonly refusal: Text; readonly questions: readonly FileQuestion[] };

export default async function read({ bytes, options, progress }: ReadTask): Promise<ReadResult> {
  try {
    const { games, ...summary } = await parseGames(bytes, options, (share) => progress.postMessage(share));
    return { summary, pages: packGames(games) };
  } catch (error) {
    if (error instanceof Unsettled) return { refusal: error.reason, questions: error.questions };
    if (error instanceof Refusal) return { refusal: error.text, questions: [] };
    throw error;
  }
}
