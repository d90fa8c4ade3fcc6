// Replays an `everything` export without storing it. The file may have been edited, so it gets only so much memory and time.

import { getHeapStatistics } from 'node:v8';
import pLimit from 'p-limit';
import type { Work } from '../../engine/work.js';
import { entriesOf, journalPartsOf } from '../../formats/everything.js';
import type { Entry } from '../../ladder/facts.js';
import { checkReplayed, Inspection } from '../../ladder/imports/inspection.js';
import { Ladder } from '../../ladder/ladder.js';
import { Refusal, refuse } from '../../ladder/refusal.js';
import { inServersTurn, type Pacer } from '../../paced.js';
import { code, t, userText } from '../../text/text.js';

const MIB = 2 ** 20;
/** What a ladder from a file may take. A host's own import can have more than a moderator's. */
const MEMORY_PER_MIB = 1.4 * MIB;
/** It has to fit beside the ladders that are open. */
const MOST_MEMORY = 0.35 * getHeapStatistics().heap_size_limit;
/** Ladders larger than this are replayed one at a time, whichever server asks. */
const LARGE_LADDER = 16 * MIB;
const oneAtATime = pLimit(1);

/** Many times what a club's journal of the same size takes to fold. */
const FOLDING = { leastMs: 2000, msPerMiB: 100 };

/** Gives what `look` makes of the export's ladder, which must not be kept. */
export function lookAtExport<T>(
  pacer: Pacer,
  bytes: Uint8Array,
  mostMiB: number,
  now: number,
  look: (copy: Ladder) => Promise<T>,
): Promise<T> {
  return inServersTurn(pacer.server, 'exports', async () => {
    const size = await inspect(pacer, bytes, mostMiB, now);
    const replayAndLook = async (): Promise<T> => look(await ladderIn(pacer, bytes));
    return size > LARGE_LADDER ? oneAtATime(replayAndLook) : replayAndLook();
  });
}

/** Checks an export through without keeping any of it. Gives about how much memory its ladder takes. */
async function inspect(pacer: Pacer, bytes: Uint8Array, mostMiB: number, now: number): Promise<number> {
  const inspection = new Inspection(now);
  for await (const part of journalPartsOf(pacer.server, bytes)) {
    await pacer.run(inspection.check(part));
    if (inspection.bytes > mostMiB * MEMORY_PER_MIB) {
      refuse(
        t("This export holds too large a ladder to rebuild here. The bot's host can try {command}.", {
          command: code('club-ladder import'),
        }),
      );
    }
    if (inspection.bytes > MOST_MEMORY) {
      refuse(
        t("This export needs more memory than the bot has. Its host can raise Node's {flag}.", {
          flag: code('--max-old-space-size'),
        }),
      );
    }
  }
  inspection.finish();
  return inspection.bytes;
}

async function ladderIn(pacer: Pacer, bytes: Uint8Array): Promise<Ladder> {
  const ladder = new Ladder();
  let spentMs = 0;

  // Facts that are each within their limits can still be arranged so that every one goes through all the others.
  function* fold(entry: Entry): Work<void> {
    let resumedAt = performance.now();
    for (const step of ladder.fold(entry)) {
      spentMs += performance.now() - resumedAt;
      if (spentMs > FOLDING.leastMs + (FOLDING.msPerMiB * ladder.bytes) / MIB) {
        refuse(t("This export takes far longer to replay than a club's history of its size. Export the ladder again."));
      }
      yield step;
      resumedAt = performance.now();
    }
  }

  for await (const page of entriesOf(pacer.server, bytes)) {
    for (const entry of page) {
      await pacer.run(fold(entry)).catch((error: Error) => {
        if (error instanceof Refusal) throw error;
        refuse(
          t('This export is damaged: entry {entry} does not fit the ones before it: {cause}.', {
            entry: ladder.length + 1,
            cause: userText(error.message, 100),
          }),
        );
      });
    }
  }
  checkReplayed(ladder);
  await pacer.run(ladder.settle());
  return ladder;
}
