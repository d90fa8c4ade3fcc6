import { chunks } from '../../engine/lists.js';
import type { Change } from '../change.js';
import type { FactOf } from '../facts.js';
import type { Parts } from '../parts.js';
import { SCORES_A_FACT } from './facts.js';
import { fitsResult, mirrored, readScoreline, type Scoreline, writeScoreline } from './scoreline.js';

/** The scores of games, such as 3-1. None ever contradicts its game's result. */
export class Scorelines {
  /** As text, which takes a fraction of the memory that nested arrays do. */
  readonly #byGame = new Map<number, string>();

  constructor(private readonly parts: Pick<Parts, 'games'>) {}

  /** White's points first. */
  of(game: number): Scoreline | undefined {
    const text = this.#byGame.get(game);
    return text === undefined ? undefined : readScoreline(text);
  }

  foldScoreline(game: number, scoreline: Scoreline): void {
    const { score } = this.parts.games.get(game);
    if (scoreline.length && fitsResult(scoreline, score)) this.#byGame.set(game, writeScoreline(scoreline));
    else this.#byGame.delete(game);
  }

  /** Before the game itself changes. Points stay with their players, and go if the new result contradicts them. */
  foldCorrection({ game, changes }: FactOf<'correction'>): void {
    const scoreline = this.of(game);
    if (!scoreline) return;
    const was = this.parts.games.get(game);
    const isSwapped = changes.white === was.black || changes.black === was.white;
    const kept = isSwapped ? mirrored(scoreline) : scoreline;
    if (fitsResult(kept, changes.score ?? was.score)) this.#byGame.set(game, writeScoreline(kept));
    else this.#byGame.delete(game);
  }
}

/** Call it after adding or correcting the games. Each score has White's points first, and an empty one removes it. */
export function addScorelines(change: Change, games: [game: number, scoreline: Scoreline][]): void {
  for (const some of chunks(games, SCORES_A_FACT)) change.add({ type: 'scorelines', games: some });
}
