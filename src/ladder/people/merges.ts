import type { Work } from '../../engine/work.js';
import type { FactOf } from '../facts.js';
import type { Games, LadderGame, Side } from '../games/games.js';
import type { Roster } from './roster.js';

export interface MergeInForce {
  readonly into: number;
  readonly at: number;
  /** The side that the merged player had in each game that was moved. */
  readonly sides: ReadonlyMap<number, Side | 'both'>;
}

/** The merges in force, with what it takes to undo each. */
export class Merges {
  readonly #byFrom = new Map<number, MergeInForce>();
  #gamesMoved = 0;

  constructor(
    private readonly games: Games,
    private readonly roster: Roster,
  ) {}

  /** By all merges so far. */
  get gamesMoved(): number {
    return this.#gamesMoved;
  }

  /** By the player who was merged away. */
  get all(): ReadonlyMap<number, MergeInForce> {
    return this.#byFrom;
  }

  *foldMerge({ from, into }: FactOf<'merge'>, at: number): Work<void> {
    const sides = new Map<number, Side | 'both'>();
    for (const game of this.games.of(from).reverse()) {
      const side = sideOf(game, from);
      sides.set(game.number, side);
      this.games.foldChanges(game.number, side === 'both' ? { white: into, black: into } : { [side]: into });
      yield;
    }
    this.#byFrom.set(from, { into, at, sides });
    this.#gamesMoved += sides.size;
    this.roster.foldMerge(from, into);
  }

  /** Hands back the games that the merge moved. Those played since stay where they are. */
  *foldUndo(from: number): Work<void> {
    const merge = this.#byFrom.get(from);
    if (!merge) throw new Error(`player ${from} is not merged`);
    const holder = this.roster.resolve(merge.into);
    for (const [number, side] of merge.sides) {
      if (side === 'both') this.games.foldChanges(number, { white: from, black: from });
      else this.#handBack(number, side, holder, from);
      yield;
    }
    this.#byFrom.delete(from);
    this.roster.foldUnmerge(from);
  }

  /** A correction may have swapped the colours since, or given the game to someone else. */
  #handBack(number: number, hadSide: Side, holder: number, owner: number): void {
    const game = this.games.get(number);
    const side = ([hadSide, 'white', 'black'] as const).find((each) => game[each] === holder);
    if (side) this.games.foldChanges(number, { [side]: owner });
  }
}

/** After an earlier merge, a game that does not count can have one player on both sides. */
function sideOf({ white, black }: LadderGame, player: number): Side | 'both' {
  if (white === black) return 'both';
  return white === player ? 'white' : 'black';
}
