import type { FactOf } from '../facts.js';
import type { Settings } from './settings.js';
import { DEFAULT_SETTINGS } from './settings.js';

/** A ladder's settings, and when they were changed. */
export class Configuration {
  #settings: Settings = DEFAULT_SETTINGS;
  readonly #setAt: Partial<Record<keyof Settings, number>> = {};
  #listingChangedAt: number | undefined;

  get settings(): Settings {
    return this.#settings;
  }

  /** When a moderator last set each setting. */
  get setAt(): Readonly<Partial<Record<keyof Settings, number>>> {
    return this.#setAt;
  }

  /** When its name or channels last changed. The server's list of ladders holds those. */
  get listingChangedAt(): number | undefined {
    return this.#listingChangedAt;
  }

  foldOpening({ settings }: FactOf<'open'>): void {
    this.#settings = settings;
  }

  foldChanges({ changes }: FactOf<'settings'>, at: number): void {
    this.#settings = { ...this.#settings, ...changes };
    for (const name of Object.keys(changes)) this.#setAt[name as keyof Settings] = at;
  }

  foldListing(at: number): void {
    this.#listingChangedAt = at;
  }

  foldSeasonEnd(seasonEnd: Settings['seasonEnd']): void {
    this.#settings = { ...this.#settings, seasonEnd };
  }
}
