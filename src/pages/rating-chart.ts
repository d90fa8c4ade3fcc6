import type { Career } from '../engine/analysis/career.js';
import type { Rule } from '../engine/rating/rule.js';
import { t } from '../text/text.js';
import { type Chart, type Point, ratingAxis, type Series } from './chart.js';

/** A step for each game, so that a long break does not flatten the rest. A season's reset takes a marked step too. */
export function ratingChart(rule: Rule, { path, resets }: Pick<Career, 'path' | 'resets'>, timeZone: string): Chart {
  const resetAfter = new Map(resets.map((reset) => [reset.games, reset]));
  const points: Point[] = [];
  const marks: Point[] = [];
  const times: number[] = [];
  for (const [games, { at, rating }] of path.entries()) {
    const reset = resetAfter.get(games);
    points.push({ x: points.length, y: reset?.from ?? rating });
    // The point after a game bears that game's date.
    times.push(path[games - 1]?.at ?? at);
    if (!reset) continue;
    const mark = { x: points.length, y: rating };
    points.push(mark);
    marks.push(mark);
    times.push(reset.at);
  }
  const series: Series[] = [{ label: t('Rating'), style: 'line', points }];
  if (marks.length) series.push({ label: t('Season reset', {}, 'a mark in a chart'), style: 'dots', points: marks });
  return {
    title: t('Rating over {games, plural, one {# game} other {# games}}', { games: path.length - 1 }),
    series,
    x: { type: 'games', times, timeZone },
    y: ratingAxis(rule, { points: 40, percent: 5 }),
  };
}
