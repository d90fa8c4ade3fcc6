import type { GamePresetName } from '../ladder/settings/set-up.js';
import { type Text, t } from '../text/text.js';

interface PresetWords {
  /** Inside a sentence. */
  name: Text;
  /** In a menu. */
  title: Text;
  /** Among an option's choices, where the name alone does not say enough. */
  choice?: Text;
}

export const PRESET_WORDS: Record<GamePresetName, PresetWords> = {
  chess: { name: t('chess at any speed'), title: t('Chess at any speed') },
  bullet: { name: t('bullet chess'), title: t('Bullet chess') },
  blitz: { name: t('blitz chess'), title: t('Blitz chess') },
  rapid: { name: t('rapid chess'), title: t('Rapid chess') },
  classical: { name: t('classical chess'), title: t('Classical chess') },
  correspondence: { name: t('correspondence chess'), title: t('Correspondence chess') },
  chess960: { name: t('Chess960'), title: t('Chess960') },
  go: { name: t('go', {}, 'game'), title: t('Go', {}, 'game') },
  draughts: { name: t('draughts'), title: t('Draughts (White starts)'), choice: t('draughts (White starts)') },
  checkers: { name: t('checkers'), title: t('Checkers (Black starts)'), choice: t('checkers (Black starts)') },
  football: { name: t('football'), title: t('Football (home and away)'), choice: t('football (home and away)') },
  'no-sides': {
    name: t('a game without sides'),
    title: t('A game without sides (with draws)'),
    choice: t('a game without sides (with draws)'),
  },
  'win-lose': {
    name: t('a game without sides or draws'),
    title: t('A game without sides or draws (table tennis, pool, darts…)'),
    choice: t('a game without sides or draws (table tennis, pool, darts…)'),
  },
};
