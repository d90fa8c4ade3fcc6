import { Change } from '../src/ladder/change.js';
import { type Entry, entrySchema, FORMAT } from '../src/ladder/facts.js';
import { Ladder } from '../src/ladder/ladder.js';
import type { Database } from '../src/storage/database.js';
import { type Address, Journal } from '../src/storage/journal.js';
import { benchGames } from './bench-games.js';

const ENTRIES_A_WRITE = 240;

/** Stores a simulated ladder in its dearest form: every game a report of its own. The last is at about `end`. */
export async function storeLadder(
  database: Database,
  address: Address,
  { players, games, end, channel }: { players: number; games: number; end: number; channel: string },
): Promise<void> {
  const played = benchGames(players, games);
  const shift = end - played.at(-1)!.at;
  const opening = new Change(new Ladder(), { now: played[0]!.at + shift - 1 });
  for (let player = 0; player < players; player++) opening.playerFor({ id: String(player), name: `Player ${player}` });
  opening.add({ type: 'settings', changes: {} });
  const source = { type: 'report', channel } as const;
  const journal = new Journal(database, address);
  await journal.append(0, [opening.toEntry()!]);
  for (let from = 0; from < games; from += ENTRIES_A_WRITE) {
    const entries = played.slice(from, from + ENTRIES_A_WRITE).map((game, index): Entry => {
      const at = game.at + shift;
      const facts: Entry['facts'] = [{ ...game, type: 'game', at, kind: 'rated', status: 'counted', source }];
      return {
        format: FORMAT,
        at,
        by: game.white,
        once: String(10n ** 18n + BigInt(from + index)),
        facts,
        details: [],
      };
    });
    // The journal checks nothing as it writes, and a bot would only stop the ladder.
    entrySchema.parse(entries[0]);
    await journal.append(from + 1, entries);
  }
}
