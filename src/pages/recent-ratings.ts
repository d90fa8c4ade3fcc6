import { convert } from '../engine/rating/scale.js';
import type { Work } from '../engine/work.js';
import type { Ladder } from '../ladder/ladder.js';

const RECENT_GAMES = 11;
/** Games further back than this are not replayed for a trend. */
const MOST_GAMES_BACK = 50_000;

/** By player, the ratings before each of their last few games up to a time. All are in the scale of that time. */
export function* recentRatings({ history }: Ladder, time: number): Work<Map<number, number[]>> {
  const rule = history.ruleAt(time);
  const end = history.indexAt(time + 1);
  const found = new Map<number, number[]>();
  yield* history.walk(Math.max(0, end - MOST_GAMES_BACK), end, (game, before) => {
    for (const player of [game.white, game.black]) {
      const ratings = found.get(player) ?? [];
      ratings.push(convert(before.rating(player), before.rule, rule));
      if (ratings.length > RECENT_GAMES) ratings.shift();
      found.set(player, ratings);
    }
  });
  return found;
}
