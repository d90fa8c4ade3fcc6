import { BEGINNING } from '../../engine/game.js';
import type { FactOf } from '../facts.js';
import type { Settings } from '../settings.js';

export interface Season {
  /** From 1. */
  number: number;
  name: string;
  start: number;
  /** When the next one starts. Infinity while it runs. */
  end: number;
  /** The games needed for a rank when it closed, so that a later setting cannot change its champion. */
  minGames: number | undefined;
  /** The reset that closed it. */
  closing: FactOf<'reset'> | undefined;
}

export class Seasons {
  readonly resets: FactOf<'reset'>[] = [];
  /** By the season's start. */
  readonly names = new Map<number, string>();
  /** By the season's end. */
  readonly #closedUnder = new Map<number, Settings>();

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

  /** Gives the settings for the new season, which has no end date. */
  close(reset: FactOf<'reset'>, settings: Settings): Settings {
    this.resets.push(reset);
    this.#closedUnder.set(reset.at, settings);
    return { ...settings, seasonEnd: null };
  }

  /** Gives the settings for the season that goes on. It gets its end date back, unless that has passed. */
  reopen(settings: Settings, now: number): Settings {
    const planned = this.#closedUnder.get(this.current.start)?.seasonEnd;
    this.resets.pop();
    return planned && planned.at > now ? { ...settings, seasonEnd: planned } : settings;
  }

  #season(index: number): Season {
    const start = this.resets[index - 1]?.at ?? BEGINNING;
    const end = this.resets[index]?.at ?? Number.POSITIVE_INFINITY;
    const name = this.names.get(start) ?? `Season ${index + 1}`;
    return {
      number: index + 1,
      name,
      start,
      end,
      minGames: this.#closedUnder.get(end)?.minGames,
      closing: this.resets[index],
    };
  }
}
