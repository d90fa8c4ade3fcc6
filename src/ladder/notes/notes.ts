import { isDeepStrictEqual } from 'node:util';
import type { FactOf } from '../facts.js';
import type { Trouble } from './troubles.js';

/** What the bot notes for itself: how far its jobs have come, and what it has yet to tell a moderator. */
export class Notes {
  readonly #marks = new Map<string, number | string>();
  readonly #troubles: Trouble[] = [];

  get marks(): ReadonlyMap<string, number | string> {
    return this.#marks;
  }

  /** Oldest first. */
  get troubles(): readonly Trouble[] {
    return this.#troubles;
  }

  foldMark({ name, value }: FactOf<'mark'>): void {
    if (value === null) this.#marks.delete(name);
    else this.#marks.set(name, value);
  }

  foldTrouble({ trouble }: FactOf<'trouble'>): void {
    const isWaiting = this.#troubles.some((other) => isDeepStrictEqual(other, trouble));
    if (!isWaiting) this.#troubles.push(trouble);
  }

  foldTold(count: number): void {
    this.#troubles.splice(0, count);
  }
}
