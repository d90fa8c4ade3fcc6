import { characters } from '../../text/characters.js';
import type { Change } from '../change.js';
import type { Chooser } from './publishing.js';

const MOST_INITIALS = 3;

/** Such as `A. d. V.` for Anna de Vries. */
export function initialsOf(name: string): string {
  const words = name.match(/\p{L}[\p{L}\p{M}\p{N}'’]*/gu) ?? [name];
  const initials = words.slice(0, MOST_INITIALS).map((word) => `${characters(word)[0] ?? ''}.`);
  return initials.join(' ');
}

/** Writes nothing if that is the choice already. */
export function chooseInitials(change: Change, player: number, chosenBy: Chooser, on: boolean): void {
  const chosen = change.ladder.publishing.numbersWithInitials(player, chosenBy);
  if (!on) for (const each of chosen) change.add({ type: 'initials', player: each, chosenBy, on });
  else if (!chosen.length) change.add({ type: 'initials', player, chosenBy, on });
}
