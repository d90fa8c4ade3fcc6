import type { Game } from '../../engine/game.js';
import type { Work } from '../../engine/work.js';
import type { Kind, Status } from '../facts.js';

/** Never changed in place: a change makes a new object, which is how a replay sees what it can reuse. */
export interface LadderGame extends Game {
  readonly number: number;
  readonly status: Status;
  readonly kind: Kind;
  readonly event: number | undefined;
  readonly source: Source;
  /** The game as it was entered, if a moderator has corrected it since. */
  readonly original: Game | undefined;
  /** A moderator has decided on it, so the players no longer can. */
  readonly ruled: boolean;
}

/** How a game came in. */
export type Source =
  | { type: 'report'; at: number; by: number; channel: string }
  | { type: 'record'; at: number; by: number | undefined }
  | { type: 'import'; at: number; by: number | undefined; import: number };

export const isRated = (game: LadderGame): boolean => game.status === 'counted' && game.kind === 'rated';
export const isOpen = (game: LadderGame): boolean => game.status === 'waiting' || game.status === 'disputed';
/** It counts, or still may. */
export const stands = (game: LadderGame): boolean => game.status === 'counted' || isOpen(game);
export const byPlayingOrder = (a: LadderGame, b: LadderGame): number => a.at - b.at || a.number - b.number;

const STEP = 8192;

/** Every game that was ever entered, by number and by player. */
export class Games {
  /** The losses that both players have told. */
  readonly agreed = new Set<number>();
  readonly #all: LadderGame[] = [];
  readonly #byPlayer = new Map<number, number[]>();
  readonly #open = new Set<number>();
  /** Numbers of the games that were added or changed since the ratings last caught up. */
  #touched: number[] = [];

  /** By number. */
  get all(): readonly LadderGame[] {
    return this.#all;
  }

  /** Those that wait for an answer or are disputed, oldest first. */
  get open(): LadderGame[] {
    return [...this.#open].sort((a, b) => a - b).map((number) => this.get(number));
  }

  get openCount(): number {
    return this.#open.size;
  }

  find(number: number): LadderGame | undefined {
    return this.#all[number - 1];
  }

  get(number: number): LadderGame {
    const game = this.find(number);
    if (!game) throw new Error(`game #${number} does not exist`);
    return game;
  }

  /** A player's games of any status, by number. */
  of(player: number): LadderGame[] {
    return (this.#byPlayer.get(player) ?? []).map((number) => this.get(number));
  }

  hasAny(player: number, test: (game: LadderGame) => boolean): boolean {
    return this.#byPlayer.get(player)?.some((number) => test(this.get(number))) ?? false;
  }

  between(one: number, other: number): LadderGame[] {
    const [mine = [], theirs = []] = [this.#byPlayer.get(one), this.#byPlayer.get(other)];
    const [numbers, opponent] = mine.length <= theirs.length ? [mine, other] : [theirs, one];
    return numbers
      .map((number) => this.get(number))
      .filter((game) => game.white === opponent || game.black === opponent);
  }

  add(game: Pick<LadderGame, keyof Game | 'status' | 'kind'>, event: number | undefined, source: Source): void {
    const { at, white, black, score, neutral, status, kind } = game;
    const number = this.#all.length + 1;
    this.#put({
      at,
      white,
      black,
      score,
      neutral,
      number,
      status,
      kind,
      event,
      source,
      original: undefined,
      ruled: false,
    });
    this.#listFor(white).push(number);
    this.#listFor(black).push(number);
  }

  change(number: number, changes: Partial<LadderGame>): void {
    const was = this.get(number);
    const game = { ...was, ...changes };
    this.#put(game);
    if (game.white === was.white && game.black === was.black) return;
    for (const player of [was.white, was.black]) {
      const list = this.#listFor(player);
      list.splice(list.lastIndexOf(number), 1);
    }
    for (const player of [game.white, game.black]) {
      const list = this.#listFor(player);
      list.splice(list.findLastIndex((earlier) => earlier < number) + 1, 0, number);
    }
  }

  /** The rated games among those touched since the last call, in playing order. */
  *takeTouched(): Work<LadderGame[]> {
    const rated: LadderGame[] = [];
    for (const [index, number] of Uint32Array.from(this.#touched).sort().entries()) {
      const game = this.get(number);
      if (isRated(game) && game !== rated.at(-1)) rated.push(game);
      if (index % STEP === STEP - 1) yield;
    }
    this.#touched = [];
    return rated.sort(byPlayingOrder);
  }

  /** Drops the outdated games from a list in playing order, and weaves the fresh ones in. */
  *weave(earlier: readonly LadderGame[], fresh: LadderGame[]): Work<LadderGame[]> {
    const woven: LadderGame[] = [];
    let [old, next] = [0, 0];
    for (let step = 1; old < earlier.length || next < fresh.length; step++) {
      const [kept, added] = [earlier[old], fresh[next]];
      if (added && (!kept || byPlayingOrder(added, kept) < 0)) {
        woven.push(added);
        next++;
      } else {
        if (kept && kept === this.find(kept.number)) woven.push(kept);
        old++;
      }
      if (step % STEP === 0) yield;
    }
    return woven;
  }

  #put(game: LadderGame): void {
    this.#all[game.number - 1] = game;
    this.#touched.push(game.number);
    if (isOpen(game)) this.#open.add(game.number);
    else this.#open.delete(game.number);
  }

  #listFor(player: number): number[] {
    const list = this.#byPlayer.get(player) ?? [];
    if (!list.length) this.#byPlayer.set(player, list);
    return list;
  }
}
