import type { Work } from '../engine/work.js';
import type { Entry } from '../ladder/facts.js';
import { Ladder } from '../ladder/ladder.js';
import { Pacer } from '../paced.js';
import { DamagedData } from './failures.js';

/** The ladder that these entries add up to. */
export async function replay(server: string, pages: AsyncIterable<Entry[]>): Promise<Ladder> {
  const pacer = new Pacer(server);
  const ladder = new Ladder();
  for await (const page of pages) {
    await pacer.run(foldAll(ladder, page)).catch((error: Error) => {
      throw new DamagedData(`entry ${ladder.length + 1} does not fit the ones before it: ${error.message}`);
    });
  }
  await pacer.run(ladder.settle());
  return ladder;
}

function* foldAll(ladder: Ladder, entries: Entry[]): Work<void> {
  for (const entry of entries) yield* ladder.fold(entry);
}
