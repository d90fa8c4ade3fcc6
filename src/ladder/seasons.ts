import { BEGINNING } from '../engine/game.js';
import type { FactOf } from './facts.js';

export interface Season {
  /** From 1. */
  number: number;
  name: string;
  start: number;
  /** When the next one starts. Infinity while it runs. */
  end: number;
}

export class Seasons {
  readonly resets: FactOf<'reset'>[] = [];
  /** By the season's start. */
  readonly names = new Map<number, string>();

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

  #season(index: number): Season {
    const start = this.resets[index - 1]?.at ?? BEGINNING;
    const end = this.resets[index]?.at ?? Number.POSITIVE_INFINITY;
    return { number: index + 1, name: this.names.get(start) ?? `Season ${index + 1}`, start, end };
  }
}
