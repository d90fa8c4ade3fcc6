import { SPORT } from '../../text/catalogues.js';
import { type Text, t, userText } from '../../text/text.js';
import type { Side } from '../games/games.js';
import { isChess } from './set-up.js';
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

/** A ladder's language, marked as a sport's unless it is chess or another game of White against Black. */
export function languageTag(settings: Settings): string {
  const { language, sides, siteGames } = settings;
  const isChessWithoutColours = !sides && siteGames.variant !== null;
  const isBoardGame = sides?.white === COLOURS.white || isChessWithoutColours || isChess({ settings });
  return isBoardGame ? language : language + SPORT;
}
