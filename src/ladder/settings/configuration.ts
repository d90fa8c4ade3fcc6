import type { FactOf } from '../facts.js';
import { DEFAULT_SETTINGS, type Settings } from './settings.js';

/** A ladder's settings, and when they were changed. */
export class Configuration {
  #settings: Settings = DEFAULT_SETTINGS;
  readonly #setAt: Partial<Record<keyof Settings, number>> = {};
  readonly #followingSince = { arranged: 0, events: 0, all: 0 };
  #listingChangedAt: number | undefined;

  get settings(): Settings {
    return this.#settings;
  }

  /** When a moderator last set each setting. */
  get setAt(): Readonly<Partial<Record<keyof Settings, number>>> {
    return this.#setAt;
  }

  /** Since when each kind of game has been collected without a break, if it is now. */
  get followingSince(): Readonly<Record<'arranged' | 'events' | 'all', number>> {
    return this.#followingSince;
  }

  /** When its name or channels last changed. The server's list of ladders holds those. */
  get listingChangedAt(): number | undefined {
    return this.#listingChangedAt;
  }

  foldOpening({ settings }: FactOf<'open'>): void {
    this.#settings = settings;
  }

  foldChanges({ changes }: FactOf<'settings'>, at: number): void {
    if (changes.follow) this.#foldFollow(changes.follow, at);
    this.#settings = { ...this.#settings, ...changes };
    for (const name of Object.keys(changes)) this.#setAt[name as keyof Settings] = at;
  }

  #foldFollow({ team }: Settings['follow'], at: number): void {
    const before = this.#settings.follow;
    const hadEvents = before.games === 'events' || before.games === 'all';
    if (before.games === 'off') this.#followingSince.arranged = at;
    if (!hadEvents || before.team !== team) this.#followingSince.events = at;
    if (before.games !== 'all') this.#followingSince.all = at;
  }

  foldListing(at: number): void {
    this.#listingChangedAt = at;
  }

  foldSeasonEnd(seasonEnd: Settings['seasonEnd']): void {
    this.#settings = { ...this.#settings, seasonEnd };
  }
}
