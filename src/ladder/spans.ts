import { inRuns } from '../engine/analysis/runs.js';
import { BEGINNING } from '../engine/game.js';
import type { Work } from '../engine/work.js';
import type { LadderGame } from './games/games.js';
import type { Ladder } from './ladder.js';

/** The games that an analysis looks at: from `from` up to, but without, `to`. */
export interface Span {
  from: number;
  to: number;
  /** Only this event's, if given. */
  event?: number | undefined;
  /** Plain text, such as `Spring` or `last 7 days`. */
  label: string;
}

export const allTime = (now: number): Span => ({ from: BEGINNING, to: now + 1, label: 'all time' });

export const fits = ({ event }: Span, game: LadderGame): boolean => event === undefined || game.event === event;

export function* gamesIn({ history }: Ladder, span: Span): Work<LadderGame[]> {
  const all = history.games.slice(history.indexAt(span.from), history.indexAt(span.to));
  if (span.event === undefined) return all;
  const games: LadderGame[] = [];
  yield* inRuns(all.length, (from, to) => games.push(...all.slice(from, to).filter((game) => fits(span, game))));
  return games;
}
