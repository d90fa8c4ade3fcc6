import { SPORT } from '../../text/catalogues.js';
import { type Text, t, userText } from '../../text/text.js';
import type { Side } from '../games/games.js';
import { hasHomeSide } from './set-up.js';
import type { Settings } from './settings.js';

/** The presets' names for the sides. They are stored as these keys, and shown in the reader's language. */
const PRESET_NAMES = new Map<string, Text>([
  ['White', t('White', {}, 'side')],
  ['Black', t('Black', {}, 'side')],
  ['Home', t('Home', {}, 'side')],
  ['Away', t('Away', {}, 'side')],
]);

/** For games from before a ladder gave up its sides. */
const COLOURS = { white: 'White', black: 'Black' };

/** What a club calls a side. A name of its own stays as it was typed. */
export function sideName({ sides }: Pick<Settings, 'sides'>, side: Side): Text {
  const stored = (sides ?? COLOURS)[side];
  return PRESET_NAMES.get(stored) ?? userText(stored);
}

/** A ladder's language, marked if its sides say that no board game is played: it has none, or home and away. */
export function languageTag(settings: Settings): string {
  const isChessWithoutColours = settings.siteGames.variant !== null;
  const isSport = settings.sides ? hasHomeSide({ settings }) : !isChessWithoutColours;
  return isSport ? settings.language + SPORT : settings.language;
}
