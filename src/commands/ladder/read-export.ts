// Replays an `everything` export without storing it. The file may have been edited, so it gets only so much memory and time.

import { getHeapStatistics } from 'node:v8';
import type { Work } from '../../engine/work.js';
import { entriesOf, partsOf } from '../../formats/everything.js';
import type { Entry } from '../../ladder/facts.js';
import { checkReplayed, Inspection } from '../../ladder/imports/inspection.js';
import { Ladder } from '../../ladder/ladder.js';
import { Refusal, refuse } from '../../ladder/refusal.js';
import { inServersTurn, paced } from '../../paced.js';
import { Queues } from '../../storage/queues.js';

const MIB = 2 ** 20;
/** What a ladder from a file may take. A host's own import can have more than a moderator's. */
const MEMORY_PER_MIB = 1.4 * MIB;
/** It has to fit beside the ladders that are open. */
const MOST_MEMORY = 0.35 * getHeapStatistics().heap_size_limit;
/** Ladders larger than this are replayed one at a time, whichever server asks. */
const LARGE_LADDER = 16 * MIB;
const largeLadders = new Queues();

/** Many times what a club's journal of the same size takes to fold. */
const FOLDING = { leastMs: 2000, msPerMiB: 100 };

/** Gives what `look` makes of the export's ladder, which must not be kept. */
export function lookAtExport<T>(
  bytes: Uint8Array,
  mostMiB: number,
  now: number,
  look: (copy: Ladder) => Promise<T>,
): Promise<T> {
  return inServersTurn('exports', async () => {
    const size = await inspect(bytes, mostMiB, now);
    const replayAndLook = async (): Promise<T> => look(await ladderIn(bytes));
    return size > LARGE_LADDER ? largeLadders.run('', replayAndLook) : replayAndLook();
  });
}

/** Checks an export through without keeping any of it. Gives about how much memory its ladder takes. */
async function inspect(bytes: Uint8Array, mostMiB: number, now: number): Promise<number> {
  const inspection = new Inspection(now);
  for await (const part of partsOf(bytes)) {
    await paced(inspection.check(part));
    if (inspection.bytes > mostMiB * MEMORY_PER_MIB) {
      refuse("This export holds too large a ladder to rebuild here. The bot's host can try `club-ladder import`.");
    }
    if (inspection.bytes > MOST_MEMORY) {
      refuse("This export needs more memory than the bot has. Its host can raise Node's `--max-old-space-size`.");
    }
  }
  inspection.finish();
  return inspection.bytes;
}

async function ladderIn(bytes: Uint8Array): Promise<Ladder> {
  const ladder = new Ladder();
  let spentMs = 0;

  // Facts that are each within their limits can still be arranged so that every one goes through all the others.
  function* fold(entry: Entry): Work<void> {
    let resumedAt = performance.now();
    for (const step of ladder.fold(entry)) {
      spentMs += performance.now() - resumedAt;
      if (spentMs > FOLDING.leastMs + (FOLDING.msPerMiB * ladder.bytes) / MIB) {
        refuse("This export takes far longer to replay than a club's history of its size. Export the ladder again.");
      }
      yield step;
      resumedAt = performance.now();
    }
  }

  for await (const page of entriesOf(bytes)) {
    for (const entry of page) {
      await paced(fold(entry)).catch((error: Error) => {
        if (error instanceof Refusal) throw error;
        refuse(`This export is damaged: entry ${ladder.length + 1} does not fit the ones before it: ${error.message}.`);
      });
    }
  }
  checkReplayed(ladder);
  await paced(ladder.settle());
  return ladder;
}
