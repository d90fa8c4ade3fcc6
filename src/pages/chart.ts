// A chart as plain data. A chat draws it as a picture, and a web page can draw it in its own way.
import { DAY } from '../engine/game.js';
import type { Rule } from '../engine/rating/rule.js';
import { dateText, percent } from '../text/figures.js';
import type { Text } from '../text/text.js';

export interface Chart {
  readonly title: Text;
  /** A legend appears when there are several. */
  readonly series: readonly Series[];
  readonly x: Axis;
  readonly y: Axis;
}

export interface Series {
  readonly label: Text;
  /** `guide` is a thin dashed line to compare with. */
  readonly style: 'line' | 'guide' | 'bars' | 'dots';
  readonly points: readonly Point[];
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export type Axis = { readonly title?: Text } & (NumberAxis | ShareAxis | CategoryAxis | DateAxis | GameAxis);

/** Its ticks are round numbers. */
export interface NumberAxis {
  readonly type: 'numbers';
  readonly min?: number;
  readonly max?: number;
  /** The axis spans at least this much, so that a tiny change does not look large. */
  readonly leastSpread?: number;
  readonly unit?: '%';
}

/** From 0 to 1, written as percentages. */
interface ShareAxis {
  readonly type: 'shares';
}

/** A value is an index into `categories`. */
interface CategoryAxis {
  readonly type: 'categories';
  readonly categories: readonly Text[];
}

/** A value is a time. */
interface DateAxis {
  readonly type: 'dates';
  readonly min: number;
  readonly max: number;
  readonly timeZone: string;
}

/** A value is an index into `times`: each game takes one step, however long the break before it. */
interface GameAxis {
  readonly type: 'games';
  readonly times: readonly number[];
  readonly timeZone: string;
}

export function ratingAxis({ scale }: Rule, leastSpread: Record<Rule['scale'], number>): NumberAxis {
  return { type: 'numbers', unit: scale === 'percent' ? '%' : undefined, leastSpread: leastSpread[scale] };
}

/** Labels at even steps from `min` to `max`. */
export interface Ticks {
  readonly min: number;
  readonly max: number;
  readonly labels: readonly Text[];
}

const TICK_STEPS = [0, 0.25, 0.5, 0.75, 1];

export function evenTicks(axis: ShareAxis | DateAxis | GameAxis): Ticks {
  if (axis.type === 'shares') return { min: 0, max: 1, labels: TICK_STEPS.map((share) => percent(share)) };
  if (axis.type === 'dates') {
    const { min, max, timeZone } = axis;
    const times = TICK_STEPS.map((step) => min + step * (max - min));
    return { min, max, labels: dateLabels(times, timeZone) };
  }
  const max = axis.times.length - 1;
  const times = TICK_STEPS.map((step) => axis.times[Math.round(step * max)] ?? 0);
  return { min: 0, max, labels: dateLabels(times, axis.timeZone) };
}

function dateLabels(times: number[], timeZone: string): Text[] {
  const format = dateFormatFor(Math.max(...times) - Math.min(...times));
  return times.map((time) => dateText(time, timeZone, format));
}

function dateFormatFor(duration: number): Intl.DateTimeFormatOptions {
  if (duration > 300 * DAY) return { month: 'short', year: 'numeric' };
  if (duration > 4 * DAY) return { day: 'numeric', month: 'short' };
  return { weekday: 'short', hour: '2-digit', minute: '2-digit' };
}

const MOST_POINTS = 400;

/** Few enough points to draw. Keeps the ends, and the lowest and highest point of each stretch, so that no peak is lost. */
export function thinned(points: readonly Point[]): Point[] {
  if (points.length <= MOST_POINTS) return [...points];
  const stretch = Math.ceil((2 * points.length) / MOST_POINTS);
  const kept = new Set(points.slice(0, 1));
  for (let from = 0; from < points.length; from += stretch) {
    const part = points.slice(from, from + stretch);
    const low = part.reduce((best, point) => (point.y < best.y ? point : best));
    const high = part.reduce((best, point) => (point.y > best.y ? point : best));
    for (const point of low.x < high.x ? [low, high] : [high, low]) kept.add(point);
  }
  return [...new Set([...kept, ...points.slice(-1)])];
}
