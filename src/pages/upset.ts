import type { Track } from '../engine/forecast/track.js';
import { biggestUpset } from '../engine/forecast/upset.js';
import type { History } from '../engine/rating/history.js';
import type { Work } from '../engine/work.js';
import type { LadderGame } from '../ladder/games/games.js';
import type { Ladder } from '../ladder/ladder.js';
import { mayBeRanked } from '../ladder/standings.js';
import { type GameRow, gameRow } from './games.js';

/** A win against the odds. */
export interface UpsetRow {
  game: GameRow;
  /** The winner's, as given before the game. */
  chance: number;
}

/** The least likely win from `from` until `to`, if any was a surprise. */
export function* upsetRow(
  ladder: Ladder,
  track: Track<LadderGame>,
  history: History<LadderGame>,
  { from, to }: { from: number; to: number },
): Work<UpsetRow | undefined> {
  const end = Math.min(track.length, history.indexAt(to));
  const counts = (winner: number): boolean => mayBeRanked(ladder, winner);
  const upset = yield* biggestUpset(track, history.games, history.indexAt(from), end, counts);
  return upset && { game: gameRow(ladder, upset.game), chance: upset.chance };
}
