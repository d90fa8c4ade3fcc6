// Pairing for simulations, far quicker than the real thing. It keeps what decides who wins an event,
// that leaders meet each other and meet only once, and does without floats and the finer rules for colours and byes.
import { BYE_POINTS, type Results, type ScoredBoard, type ScoredRound } from './results.js';

export class QuickPairer {
  readonly #players: number;
  readonly #points: Float64Array;
  /** Whites minus Blacks. */
  readonly #whites: Int16Array;
  readonly #byes: Uint8Array;
  /** For each pair, the last round in which they met, from 1. */
  readonly #lastMet: Uint16Array;
  #rounds = 0;

  constructor({ players, rounds }: Results) {
    this.#players = players;
    this.#points = new Float64Array(players);
    this.#whites = new Int16Array(players);
    this.#byes = new Uint8Array(players);
    this.#lastMet = new Uint16Array(players * players);
    for (const round of rounds) this.add(round);
  }

  add({ boards, byes }: ScoredRound): void {
    this.#rounds++;
    for (const { player, kind } of byes) {
      this.#points[player]! += BYE_POINTS[kind];
      if (kind === 'allocated') this.#byes[player] = 1;
    }
    for (const { white, black, result } of boards) {
      this.#points[white]! += result?.white ?? 0;
      this.#points[black]! += result?.black ?? 0;
      if (!result?.played) continue;
      this.#whites[white]!++;
      this.#whites[black]!--;
      this.#lastMet[white * this.#players + black] = this.#rounds;
      this.#lastMet[black * this.#players + white] = this.#rounds;
    }
  }

  /** Those who have the most points. */
  leaders(among: readonly number[]): number[] {
    const most = Math.max(...among.map((player) => this.#points[player]!));
    return among.filter((player) => this.#points[player] === most);
  }

  /** The top half of each score group against its bottom half. */
  swiss(present: readonly number[]): ScoredRound {
    const points = this.#points;
    const ranked = present.toSorted((one, other) => points[other]! - points[one]! || one - other);
    const bye = this.#byeAmong(ranked);
    const playing = ranked.filter((player) => player !== bye);
    const order: number[] = [];
    while (order.length < playing.length) {
      const start = order.length;
      // A group starts with the player whom the one above left over, if any.
      let end = start + 2;
      while (end < playing.length && points[playing[end]!] === points[playing[start + 1]!]) end++;
      const isFloater = points[playing[start]!] !== points[playing[start + 1]!];
      const half = isFloater ? 1 : Math.floor((end - start) / 2);
      for (let place = start; place < start + half; place++) order.push(playing[place]!, playing[place + half]!);
    }
    return this.#neighbours(order, bye, Infinity);
  }

  /** Neighbours in the table. */
  keizer(ranked: readonly number[], rematchAfter: number): ScoredRound {
    const bye = this.#byeAmong(ranked);
    const playing = ranked.filter((player) => player !== bye);
    return this.#neighbours(playing, bye, rematchAfter);
  }

  #byeAmong(ranked: readonly number[]): number | undefined {
    if (ranked.length % 2 === 0) return undefined;
    return ranked.findLast((player) => !this.#byes[player]) ?? ranked.at(-1);
  }

  /** Pairs each with the next whom they have not met lately, or with the very next if there is none. */
  #neighbours(order: number[], bye: number | undefined, rematchAfter: number): ScoredRound {
    const longAgo = Math.max(0, this.#rounds - rematchAfter);
    const boards: ScoredBoard[] = [];
    while (order.length > 0) {
      const one = order.shift()!;
      const fresh = order.findIndex((other) => this.#lastMet[one * this.#players + other]! <= longAgo);
      const other = fresh > 0 ? order.splice(fresh, 1)[0]! : order.shift()!;
      const surplus = this.#whites[one]! - this.#whites[other]!;
      const hasWhite = surplus === 0 ? (boards.length + this.#rounds) % 2 === 0 : surplus < 0;
      boards.push(hasWhite ? { white: one, black: other } : { white: other, black: one });
    }
    return { boards, byes: bye === undefined ? [] : [{ player: bye, kind: 'allocated' }] };
  }
}
