// A file's byes and forfeits. They are no games and move no rating, but their points count in their event's table.

import type { Ladder } from '../ladder.js';
import { nameKey } from '../people/names.js';
import type { UnplayedPoint } from './imports.js';
import type { IncomingGame } from './known-games.js';

export interface IncomingPoint {
  readonly player: number;
  readonly event: string;
  readonly score: UnplayedPoint['score'];
}

/** Those of the imports that stand, under their players' present numbers. */
export function unplayedPoints({ imports, roster }: Ladder): UnplayedPoint[] {
  return imports.all
    .flatMap(({ undone, unplayed }) => (undone ? [] : unplayed))
    .map((point) => ({ ...point, player: roster.resolve(point.player) }));
}

/** Those that the ladder lacks, dated by the last of these games that is of their event. */
export function newPoints(
  ladder: Ladder,
  points: readonly IncomingPoint[],
  games: readonly IncomingGame[],
): (IncomingPoint & { at: number })[] {
  if (points.length === 0) return [];
  const ends = new Map<string | undefined, number>();
  for (const { event, at } of games) ends.set(event, at);
  const known = new Map<string, number>();
  for (const { event, player } of unplayedPoints(ladder)) {
    const key = `${player} ${nameKey(ladder.events.nameOf(event) ?? '')}`;
    known.set(key, (known.get(key) ?? 0) + 1);
  }
  const added: (IncomingPoint & { at: number })[] = [];
  for (const point of points) {
    const key = `${point.player} ${nameKey(point.event)}`;
    const left = known.get(key) ?? 0;
    const at = ends.get(point.event);
    if (left > 0) known.set(key, left - 1);
    else if (at !== undefined) added.push({ ...point, at });
  }
  return added;
}
