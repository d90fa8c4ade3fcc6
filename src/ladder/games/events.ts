import { nameKey } from '../people/names.js';

/** The named tournaments and matches. Names that differ only in capitals or spacing are one event. */
export class Events {
  /** By number. An event that turned out to be an earlier one keeps its place. */
  readonly #names: string[] = [];
  readonly #byKey = new Map<string, number>();
  readonly #sameAs = new Map<number, number>();

  /** The next number that is free. */
  get size(): number {
    return this.#names.length;
  }

  /** The latest whose names contain a text. */
  search(text: string, most: number): string[] {
    const wanted = nameKey(text);
    const found: number[] = [];
    for (const [key, event] of this.#byKey) if (key.includes(wanted)) found.push(event);
    return found
      .slice(-most)
      .reverse()
      .map((event) => this.#names[event] ?? '');
  }

  nameOf(event: number | undefined): string | undefined {
    return event === undefined ? undefined : this.#names[event];
  }

  named(name: string): number | undefined {
    return this.#byKey.get(nameKey(name));
  }

  /** Format 1 stored each spelling of a name as an event of its own. */
  resolve(event: number): number {
    return this.#sameAs.get(event) ?? event;
  }

  foldName(event: number, name: string): void {
    if (event > this.size) throw new Error(`event ${event} comes out of turn`);
    this.#names[event] = name;
    const earlier = this.named(name);
    if (earlier === undefined) this.#byKey.set(nameKey(name), event);
    else this.#sameAs.set(event, earlier);
  }
}
