import type { FactOf } from '../facts.js';
import type { Parts } from '../parts.js';

/** A member's choice and a moderator's are kept apart, so that neither can undo the other's. */
export type Chooser = FactOf<'initials'>['chosenBy'];
export const CHOOSERS: Chooser[] = ['member', 'moderator'];

/** How players appear on the web pages. */
export class Publishing {
  readonly #initials: Record<Chooser, Set<number>> = { member: new Set(), moderator: new Set() };

  constructor(private readonly parts: Pick<Parts, 'roster'>) {}

  /** The player's numbers for which this chooser has asked for initials. A merge brings its choice along. */
  numbersWithInitials(player: number, chooser: Chooser): number[] {
    const { roster } = this.parts;
    const chosen = this.#initials[chooser];
    return chosen.size ? roster.numbersOf(roster.resolve(player)).filter((each) => chosen.has(each)) : [];
  }

  hasInitials(player: number): boolean {
    return CHOOSERS.some((chooser) => this.numbersWithInitials(player, chooser).length > 0);
  }

  foldInitials({ player, chosenBy, on }: FactOf<'initials'>): void {
    if (on) this.#initials[chosenBy].add(player);
    else this.#initials[chosenBy].delete(player);
  }
}
