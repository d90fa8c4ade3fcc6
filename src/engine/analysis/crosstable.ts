import type { Game } from '../game.js';
import type { Work } from '../work.js';
import { inBatches } from '../work.js';

interface Meetings {
  games: number;
  score: number;
}

export interface CrosstableRow extends Meetings {
  readonly player: number;
  /** In the order of the rows. The row's own totals also count opponents who have no row. */
  readonly against: Meetings[];
}

export interface Crosstable {
  readonly rows: CrosstableRow[];
  /** Everyone who played, with a row or not. */
  readonly players: number;
}

function add(meetings: Meetings | undefined, score: number): void {
  if (!meetings) return;
  meetings.games++;
  meetings.score += score;
}

/** Who scored what against whom, for the `most` players with the most points. Those who may not lead come last. */
export function* crosstable(
  games: readonly Game[],
  most: number,
  mayLead: (player: number) => boolean = () => true,
): Work<Crosstable> {
  const totals = new Map<number, Meetings & { player: number }>();
  const totalOf = (player: number): Meetings => {
    if (!totals.has(player)) totals.set(player, { player, games: 0, score: 0 });
    return totals.get(player)!;
  };
  yield* inBatches(games.length, (from, to) => {
    for (const { white, black, score } of games.slice(from, to)) {
      add(totalOf(white), score);
      add(totalOf(black), 1 - score);
    }
  });
  const best = [...totals.values()].sort((one, other) => other.score - one.score || one.games - other.games);
  const leading = best.filter(({ player }) => mayLead(player));
  const rest = best.filter(({ player }) => !mayLead(player));
  const rows = [...leading, ...rest]
    .slice(0, most)
    .map((total, _, all) => ({ ...total, against: all.map(() => ({ games: 0, score: 0 })) }));
  const places = new Map(rows.map(({ player }, place) => [player, place]));
  yield* inBatches(games.length, (from, to) => {
    for (const { white, black, score } of games.slice(from, to)) {
      const one = places.get(white);
      const other = places.get(black);
      if (one === undefined || other === undefined) continue;
      add(rows[one]!.against[other], score);
      add(rows[other]!.against[one], 1 - score);
    }
  });
  return { rows, players: totals.size };
}
