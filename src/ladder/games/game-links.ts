import type { DetailOf } from '../facts.js';
import { sameGameLinks } from './links.js';

/** The link that each game came with. */
export class GameLinks {
  readonly #byGame = new Map<number, string>();
  readonly #byLink = new Map<string, number[]>();

  get size(): number {
    return this.#byLink.size;
  }

  of(game: number): string | undefined {
    return this.#byGame.get(game);
  }

  has(game: number): boolean {
    return this.#byGame.has(game);
  }

  /** The numbers of the games that have this link, in any of its spellings. */
  gamesWith(link: string | undefined): number[] {
    const spellings = link === undefined ? [] : sameGameLinks(link);
    return spellings.flatMap((spelling) => this.#byLink.get(spelling) ?? []);
  }

  foldLink({ game, link }: DetailOf<'link'>): void {
    this.#byGame.set(game, link);
    const games = this.#byLink.get(link);
    if (games) games.push(game);
    else this.#byLink.set(link, [game]);
  }
}
