import { convert } from '../engine/rating/scale.js';
import type { Turn } from '../engine/rating/turns.js';
import type { Work } from '../engine/work.js';
import type { Ladder } from '../ladder/ladder.js';

const RECENT_GAMES = 11;
/** Games further back than this are not replayed for a trend. */
const MOST_GAMES_BACK = 50_000;

const movesRatings = (turn: Turn): boolean => turn.type === 'reset' && (turn.carry !== 'keep' || turn.recentre);

/** By player, the ratings before each of their last few games up to a time. All are in the scale of that time. */
export function* recentRatings({ history }: Ladder, time: number): Work<Map<number, number[]>> {
  const rule = history.ruleAt(time);
  const end = history.indexAt(time + 1);
  // A reset that moves ratings would look like a run of results, so a trend starts after it.
  const reset = history.turns.findLast((turn) => turn.at <= time && movesRatings(turn));
  const start = Math.max(reset ? history.indexAt(reset.at) : 0, end - MOST_GAMES_BACK);
  const found = new Map<number, number[]>();
  yield* history.walk(start, end, (game, before) => {
    for (const player of [game.white, game.black]) {
      const ratings = found.get(player) ?? [];
      ratings.push(convert(before.rating(player), before.rule, rule));
      if (ratings.length > RECENT_GAMES) ratings.shift();
      found.set(player, ratings);
    }
  });
  return found;
}
