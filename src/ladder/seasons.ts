import { BEGINNING } from '../engine/game.js';
import type { FactOf } from './facts.js';

export interface Season {
  /** From 1. */
  number: number;
  name: string;
  start: number;
  /** When the next one starts. Infinity while it runs. */
  end: number;
  /** The games needed for a rank when it closed, so that a later setting cannot change its champion. */
  minGames: number | undefined;
}

export class Seasons {
  readonly resets: FactOf<'reset'>[] = [];
  /** By the season's start. */
  readonly names = new Map<number, string>();
  /** By the season's end. */
  readonly #minGames = new Map<number, number>();

  get all(): Season[] {
    return Array.from({ length: this.resets.length + 1 }, (_, index) => this.#season(index));
  }

  get current(): Season {
    return this.#season(this.resets.length);
  }

  at(time: number): Season {
    return this.#season(this.resets.findLastIndex((reset) => reset.at <= time) + 1);
  }

  isClosed(time: number): boolean {
    return time < this.current.start;
  }

  close(reset: FactOf<'reset'>, minGames: number): void {
    this.resets.push(reset);
    this.#minGames.set(reset.at, minGames);
  }

  #season(index: number): Season {
    const start = this.resets[index - 1]?.at ?? BEGINNING;
    const end = this.resets[index]?.at ?? Number.POSITIVE_INFINITY;
    const name = this.names.get(start) ?? `Season ${index + 1}`;
    return { number: index + 1, name, start, end, minGames: this.#minGames.get(end) };
  }
}
