import { type Text, t } from '../../text/text.js';

/** The LPR, in a member's words. */
export const PLAYED_LIKE = t('Played like');

/** `name` is what the table calls it. */
export const lprMeaning = (name: Text): Text =>
  t('{name}: the rating at which that score is just as expected.', { name });

export const TPR_MEANING = t('TPR: the older figure, from the average opponent.');
