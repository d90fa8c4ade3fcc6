// The best of each rating class in a closed season.

import type { Rule } from '../../engine/rating/rule.js';
import { convert } from '../../engine/rating/scale.js';
import type { Work } from '../../engine/work.js';
import type { Ladder } from '../ladder.js';
import { type Place, shownRating } from '../standings.js';
import type { Season } from './seasons.js';

export interface RatingClass {
  /** From `from` up to, but without, `under`. Undefined for the newcomers, whose ratings were still provisional. */
  range: { from: number; under: number } | undefined;
  /** Several if they share a rank. */
  best: Place[];
}

const WIDTHS: Record<Rule['scale'], number> = { points: 200, percent: 10 };

/** Highest first. Nobody is the best of a class of one, and a single class would only repeat the champion. */
export function* ratingClasses(ladder: Ladder, season: Season, places: Place[]): Work<RatingClass[]> {
  const rule = ladder.history.ruleAt(season.end - 1);
  const width = WIDTHS[rule.scale];
  const entered = yield* entryRatings(ladder, season, rule);
  const byFloor = new Map<number, Place[]>();
  for (const place of places.filter(({ rank }) => rank !== undefined)) {
    const rating = entered.get(place.player);
    const floor = rating === undefined ? -Infinity : Math.floor(shownRating(rule, rating) / width) * width;
    const members = byFloor.get(floor) ?? [];
    members.push(place);
    byFloor.set(floor, members);
  }
  if (byFloor.size < 2) return [];
  const contested = [...byFloor].filter(([, members]) => members.length > 1).sort(([a], [b]) => b - a);
  return contested.map(([from, members]) => ({
    range: Number.isFinite(from) ? { from, under: from + width } : undefined,
    best: members.filter(({ rank }) => rank === members[0]?.rank),
  }));
}

/** Each player's first rating in the season that says something: a seeded one, or one that is not provisional. */
function* entryRatings({ history }: Ladder, season: Season, rule: Rule): Work<Map<number, number>> {
  const entered = new Map<number, number>();
  yield* history.walk(history.indexAt(season.start), history.indexAt(season.end), (game, before) => {
    for (const player of [game.white, game.black]) {
      if (entered.has(player)) continue;
      const { rating, status, experience, elsewhere } = before.player(player);
      const isSeeded = status === 'rated' && experience === elsewhere;
      if (isSeeded || !before.isProvisional(player)) entered.set(player, convert(rating, before.rule, rule));
    }
  });
  return entered;
}
