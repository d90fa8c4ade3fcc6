import type { Text } from '../../text/text.js';
import { lines, small, t } from '../../text/text.js';
import type { PerformanceRow } from '../performance.js';
import { lprBound } from '../performance.js';

/** What a table's columns mean, in a chat and on a web page. */
export const performanceNotes = (shown: readonly PerformanceRow[]): Text =>
  lines(
    small(
      t('LPR: the rating at which that score is just as expected. TPR: the older figure, from the average opponent.'),
    ),
    shown.some(lprBound) &&
      small(
        t(
          "> and <: no rating fits 100% or 0%, so the LPR adds a draw against the player's own rating, and the TPR uses ±800.",
        ),
      ),
  );
