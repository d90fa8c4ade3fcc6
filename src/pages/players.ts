import type { Ladder } from '../ladder/ladder.js';
import { nameOf } from '../ladder/naming.js';
import type { Text } from '../text/text.js';

/** A player on a page: the name to show, and the number to link by. */
export interface NamedPlayer {
  player: number;
  name: Text;
}

export const named = (ladder: Ladder, player: number): NamedPlayer => ({ player, name: nameOf(ladder, player) });
