import { BEGINNING } from '../../engine/game.js';
import type { DetailOf, FactOf } from '../facts.js';
import type { Configuration } from '../settings/configuration.js';
import type { Settings } from '../settings/settings.js';

export interface Season {
  /** From 1. */
  number: number;
  /** As members type it. `seasonName` shows it. */
  name: string;
  /** Whether a moderator named it. */
  isNamed: boolean;
  start: number;
  /** When the next one starts. Infinity while it runs. */
  end: number;
  /** The games needed for a rank when it closed, so that a later setting cannot change its champion. */
  minGames: number | undefined;
  /** The reset that closed it. */
  closing: FactOf<'reset'> | undefined;
}

export class Seasons {
  readonly #resets: FactOf<'reset'>[] = [];
  /** By the season's start. */
  readonly #names = new Map<number, string>();
  /** By the season's end. */
  readonly #closedUnder = new Map<number, Settings>();

  constructor(private readonly configuration: Configuration) {}

  get resets(): readonly FactOf<'reset'>[] {
    return this.#resets;
  }

  /** The name that a moderator gave to the season that starts then. */
  givenName(start: number): string | undefined {
    return this.#names.get(start);
  }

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

  /** The new season has no end date. */
  foldReset(reset: FactOf<'reset'>): void {
    this.#resets.push(reset);
    this.#closedUnder.set(reset.at, this.configuration.settings);
    this.configuration.foldSeasonEnd(null);
  }

  /** The season that goes on gets its end date back, unless that has passed. */
  foldUndo(now: number): void {
    const planned = this.#closedUnder.get(this.current.start)?.seasonEnd;
    this.#resets.pop();
    if (planned && planned.at > now) this.configuration.foldSeasonEnd(planned);
  }

  /** An empty one removes the name. */
  foldName({ start, name }: DetailOf<'season'>): void {
    if (name) this.#names.set(start, name);
    else this.#names.delete(start);
  }

  #season(index: number): Season {
    const start = this.resets[index - 1]?.at ?? BEGINNING;
    const end = this.resets[index]?.at ?? Number.POSITIVE_INFINITY;
    const name = this.#names.get(start) ?? `Season ${index + 1}`;
    return {
      number: index + 1,
      name,
      isNamed: this.#names.has(start),
      start,
      end,
      minGames: this.#closedUnder.get(end)?.minGames,
      closing: this.resets[index],
    };
  }
}
