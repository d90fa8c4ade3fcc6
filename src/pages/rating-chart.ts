import type { Career } from '../engine/analysis/career.js';
import type { Rule } from '../engine/rating/rule.js';
import { t } from '../text/text.js';
import { type Chart, ratingAxis } from './chart.js';

/** A step for each game, so that a long break does not flatten the rest. */
export function ratingChart(rule: Rule, path: Career['path'], timeZone: string): Chart {
  const points = path.map(({ rating }, x) => ({ x, y: rating }));
  // The point after a game bears that game's date.
  const times = path.map(({ at }, step) => path[step - 1]?.at ?? at);
  return {
    title: t('Rating over {games, plural, one {# game} other {# games}}', { games: path.length - 1 }),
    series: [{ label: t('Rating'), style: 'line', points }],
    x: { type: 'games', times, timeZone },
    y: ratingAxis(rule, { points: 40, percent: 5 }),
  };
}
