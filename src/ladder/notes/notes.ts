import type { FactOf } from '../facts.js';

/** What the bot notes for itself: how far its jobs have come, and what it has yet to tell a moderator. */
export class Notes {
  readonly #marks = new Map<string, number | string>();
  readonly #troubles: string[] = [];

  get marks(): ReadonlyMap<string, number | string> {
    return this.#marks;
  }

  /** Oldest first. */
  get troubles(): readonly string[] {
    return this.#troubles;
  }

  foldMark({ name, value }: FactOf<'mark'>): void {
    if (value === null) this.#marks.delete(name);
    else this.#marks.set(name, value);
  }

  foldTrouble({ text }: FactOf<'trouble'>): void {
    if (!this.#troubles.includes(text)) this.#troubles.push(text);
  }

  foldTold(count: number): void {
    this.#troubles.splice(0, count);
  }
}
