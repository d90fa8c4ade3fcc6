import { IntlMessageFormat } from 'intl-messageformat';
import { LRUCache } from 'lru-cache';
import type { Message } from './text.js';

/** Gives a message's translation, in ICU's syntax, if there is one. */
export type Catalogue = (source: string, context: string | undefined) => string | undefined;

/** A language's messages and its ways with numbers, dates and lists. `Intl`'s formats are slow to make, so they are kept. */
export class Language {
  readonly #messages = new Map<string, IntlMessageFormat>();
  readonly #numbers = new Map<string, Intl.NumberFormat>();
  /** Spares working out the key, for options that many figures share. */
  readonly #numbersByObject = new WeakMap<Intl.NumberFormatOptions, Intl.NumberFormat>();
  readonly #dates = new LRUCache<string, Intl.DateTimeFormat>({ max: 200 });
  readonly #lists: Record<'conjunction' | 'disjunction', Intl.ListFormat>;

  constructor(
    readonly locale: string,
    private readonly catalogue: Catalogue,
    /** A translation may choose its words by this, since football and chess name a draw differently. */
    readonly isSport = false,
  ) {
    this.#lists = {
      conjunction: new Intl.ListFormat(locale, { type: 'conjunction' }),
      disjunction: new Intl.ListFormat(locale, { type: 'disjunction' }),
    };
  }

  forSport(): Language {
    return new Language(this.locale, this.catalogue, true);
  }

  message({ source, context }: Message): IntlMessageFormat {
    const translation = this.catalogue(source, context);
    const pattern = translation ?? source;
    // What is not translated yet needs English plurals and ordinals.
    const locale = translation === undefined ? ENGLISH.locale : this.locale;
    return kept(this.#messages, pattern, () => new IntlMessageFormat(pattern, locale));
  }

  /** With a true minus sign. */
  number(value: number, format: Intl.NumberFormatOptions): string {
    const make = (): Intl.NumberFormat => new Intl.NumberFormat(this.locale, format);
    const find = (): Intl.NumberFormat => kept(this.#numbers, JSON.stringify(format), make);
    return kept(this.#numbersByObject, format, find).format(value).replace('-', '−');
  }

  date(at: number, until: number | undefined, format: Intl.DateTimeFormatOptions): string {
    const dates = kept(this.#dates, JSON.stringify(format), () => new Intl.DateTimeFormat(this.locale, format));
    return until === undefined ? dates.format(at) : dates.formatRange(at, until).replace(/\s*–\s*/, '–');
  }

  list(items: string[], joiner: 'conjunction' | 'disjunction'): string {
    return this.#lists[joiner].format(items);
  }
}

interface Cache<Key, T> {
  get(key: Key): T | undefined;
  set(key: Key, value: T): unknown;
}

function kept<Key, T>(cache: Cache<NoInfer<Key>, NoInfer<T>>, key: Key, make: () => T): T {
  const known = cache.get(key);
  if (known) return known;
  const made = make();
  cache.set(key, made);
  return made;
}

/** The messages as they stand in the source. */
export const ENGLISH = new Language('en-GB', () => undefined);
