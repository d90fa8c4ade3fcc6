import { t } from '../../text/text.js';

/** Of the columns that several tables have. */
export const HEADINGS = {
  name: t('Name', {}, 'a column'),
  player: t('Player', {}, 'a column'),
  rating: t('Rating', {}, 'a column'),
  pending: t('Pend.', {}, 'a narrow column: the pending change'),
  movement: t('Wk', {}, 'a narrow column: places gained in a week'),
  games: t('Games', {}, 'a column'),
  score: t('Score', {}, 'a column'),
  total: t('Total', {}, 'a column'),
  won: t('Won', {}, 'a column'),
  drew: t('Drew', {}, 'a column'),
  lost: t('Lost', {}, 'a column'),
  win: t('Win', {}, 'a column'),
  draw: t('Draw', {}, 'a column'),
  loss: t('Loss', {}, 'a column'),
  expected: t('Expected'),
} as const;

export const ANALYSIS_TITLES = {
  performance: t('Performance'),
  inflation: t('Inflation'),
  relative: t('Relative ratings'),
  reliability: t('Reliability'),
  crosstable: t('Crosstable'),
  forecasts: t('Forecasts'),
} as const;
