import type { Side } from '../ladder/games/games.js';
import type { Ladder } from '../ladder/ladder.js';
import { hasHomeSide, sideName } from '../ladder/settings/sides.js';
import type { Text } from '../text/text.js';

/** A side as the club knows it. */
export interface SideLabel {
  name: Text;
  /** Where the sides are home and away, a sentence says "at home" and not "as Home". */
  ground: 'home' | 'away' | 'none';
}

export function sideLabel(ladder: Ladder, side: Side): SideLabel {
  const name = sideName(ladder.settings, side);
  if (!hasHomeSide(ladder)) return { name, ground: 'none' };
  return { name, ground: side === 'white' ? 'home' : 'away' };
}
