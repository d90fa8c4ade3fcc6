import type { Axis, Chart, Point, Series } from './drawing/chart.js';
import { draw } from './drawing/thread.js';

export type { Series };

/** Ticks at even steps from `min` to `max`, for values such as dates that have no round numbers. */
interface EvenAxis extends Axis {
  readonly min: number;
  readonly max: number;
  /** Writes a tick's value. */
  readonly format: (value: number) => string;
}

interface ChartSpec extends Chart {
  readonly x?: Chart['x'] | EvenAxis;
  readonly y?: Axis | EvenAxis;
}

const MOST_POINTS = 400;
const EVEN_STEPS = [0, 0.25, 0.5, 0.75, 1];

/** Keeps the ends, and the lowest and highest point of each stretch, so that no peak is lost. */
function thinned(points: readonly Point[]): Point[] {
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

/** A function cannot go to another thread, so the labels are written here. */
function labelled(axis: Axis | EvenAxis = {}): Axis {
  if (!('format' in axis)) return axis;
  const { format, ...rest } = axis;
  return { ...rest, labels: EVEN_STEPS.map((step) => format(axis.min + step * (axis.max - axis.min))) };
}

/** Draws a chart as a PNG. Give it alt text when attaching it. */
export function drawChart({ title, series, x, y }: ChartSpec): Promise<Buffer> {
  const lighter = series.map((each) => ({ ...each, points: thinned(each.points) }));
  return draw('chart', { title, series: lighter, x: labelled(x), y: labelled(y) });
}
