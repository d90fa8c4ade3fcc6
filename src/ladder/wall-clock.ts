import { IANAZone } from 'luxon';
import { DAY, MINUTE } from '../engine/game.js';

/** A time zone's clock for many moments. Luxon is slow, so it is asked once a day, and more only when the clocks change. */
export class WallClock {
  readonly #zone: IANAZone;
  readonly #offsets = new Map<number, number>();

  constructor(timeZone: string) {
    this.#zone = IANAZone.create(timeZone);
  }

  /** What the clock on the wall shows, as if that were UTC. */
  shows(at: number): number {
    return at + this.offsetAt(at);
  }

  /** The moment at which it shows this. */
  momentOf(shown: number): number {
    return shown - this.offsetAt(shown - this.offsetAt(shown));
  }

  /** Milliseconds ahead of UTC, in whole minutes. */
  offsetAt(at: number): number {
    if (this.#zone.name === 'UTC') return 0;
    const day = Math.floor(at / DAY);
    const early = this.#offsetOn(day);
    return early === this.#offsetOn(day + 1) ? early : this.#lookUp(at);
  }

  #offsetOn(day: number): number {
    const offset = this.#offsets.get(day) ?? this.#lookUp(day * DAY);
    this.#offsets.set(day, offset);
    return offset;
  }

  #lookUp(at: number): number {
    return Math.round(this.#zone.offset(at)) * MINUTE;
  }
}

export const dayNumber = (shown: number): number => Math.floor(shown / DAY);

/** Noon to the millisecond stands for a day without a time. */
export const isNoon = (shown: number): boolean => shown - dayNumber(shown) * DAY === DAY / 2;
