import type { Side } from '../ladder/games/games.js';
import type { Ladder } from '../ladder/ladder.js';
import { hasHomeSide } from '../ladder/settings/set-up.js';
import { type Text, t, userText } from '../text/text.js';

/** A side as the club knows it. */
export interface SideLabel {
  name: Text;
  /** Where the sides are home and away, a sentence says "at home" and not "as Home". */
  ground: 'home' | 'away' | 'none';
}

/** The presets store these names, which the club did not choose, so they are translated. */
const PRESET_NAMES = new Map<string, Text>([
  ['White', t('White', {}, 'a side in a game')],
  ['Black', t('Black', {}, 'a side in a game')],
  ['Home', t('Home', {}, 'a side in a game')],
  ['Away', t('Away', {}, 'a side in a game')],
]);

export function sideName({ settings }: Pick<Ladder, 'settings'>, side: Side): Text {
  const name = settings.sides?.[side] ?? (side === 'white' ? 'White' : 'Black');
  return PRESET_NAMES.get(name) ?? userText(name);
}

export function sideLabel(ladder: Pick<Ladder, 'settings'>, side: Side): SideLabel {
  const name = sideName(ladder, side);
  if (!hasHomeSide(ladder)) return { name, ground: 'none' };
  return { name, ground: side === 'white' ? 'home' : 'away' };
}
