import type { ChartConfiguration, ChartDataset, ChartItem } from 'chart.js';
import { blankCanvas, FONT, INK, toPng } from './canvas.js';

interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Series {
  readonly label: string;
  /** `guide` is a thin dashed line to compare with. */
  readonly style: 'line' | 'guide' | 'bars' | 'dots';
  readonly points: readonly Point[];
}

interface Axis {
  readonly title?: string;
  readonly min?: number;
  readonly max?: number;
  /** Ticks at even steps from `min` to `max`, for values such as dates that have no round numbers. */
  readonly even?: boolean;
  /** Keeps a trifle from filling the whole axis. */
  readonly leastSpread?: number;
  /** Writes a tick's value. */
  readonly format?: (value: number) => string;
}

interface ChartSpec {
  readonly title: string;
  /** A legend appears when there are several. */
  readonly series: readonly Series[];
  /** With `categories`, a point's x is an index into them. */
  readonly x?: Axis & { readonly categories?: readonly string[] };
  readonly y?: Axis;
}

// A phone shows the picture about 350 points wide, where this type is about 11 points high.
const [WIDTH, HEIGHT, TYPE_SIZE] = [900, 600, 28];
const MOST_POINTS = 400;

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

function dataset({ label, style, points }: Series, index: number): ChartDataset<'line' | 'bar', Point[]> {
  const colour = style === 'guide' ? INK.faint : INK.series[index % INK.series.length];
  const common = { label, data: thinned(points), borderColor: colour, backgroundColor: colour };
  if (style === 'bars') return { ...common, type: 'bar', order: 1 };
  if (style === 'dots') return { ...common, type: 'line', showLine: false, pointRadius: 9, clip: false };
  if (style === 'guide')
    return {
      ...common,
      type: 'line',
      borderWidth: 3,
      borderDash: [10, 8],
      pointStyle: 'line',
      pointRadius: 0,
      order: 1,
    };
  return {
    ...common,
    type: 'line',
    borderWidth: 5,
    borderJoinStyle: 'round',
    pointRadius: points.length > 25 ? 0 : 6,
    clip: false,
  };
}

function axis({ title, min, max, even, leastSpread = 0, format = String }: Axis, values: number[]): object {
  const middle = (Math.min(...values) + Math.max(...values)) / 2;
  const label = (value: number): string => format(Number(value.toPrecision(14)));
  const callback = (value: number, index: number, ticks: { value: number }[]): string => {
    const previous = ticks[index - 1];
    return previous && label(previous.value) === label(value) ? '' : label(value);
  };
  return {
    type: 'linear',
    min,
    max,
    suggestedMin: middle - leastSpread / 2,
    suggestedMax: middle + leastSpread / 2,
    title: { display: title !== undefined, text: title, color: INK.faint },
    grid: { color: INK.grid },
    ticks: {
      color: INK.text,
      maxTicksLimit: 7,
      count: even ? 5 : undefined,
      align: even ? 'inner' : 'center',
      maxRotation: 0,
      autoSkipPadding: 16,
      callback,
    },
  };
}

function configuration({ title, series, x = {}, y = {} }: ChartSpec): ChartConfiguration<'line' | 'bar', Point[]> {
  const categories: object | undefined = x.categories && {
    type: 'category',
    ticks: { color: INK.text, maxRotation: 0 },
    offset: true,
  };
  const datasets = series.map(dataset);
  const values = (of: 'x' | 'y'): number[] => datasets.flatMap(({ data }) => data.map((point) => point[of]));
  return {
    type: 'line',
    data: { labels: [...(x.categories ?? [])], datasets },
    options: {
      responsive: false,
      animation: false,
      layout: { padding: { left: 16, right: 32, top: 8, bottom: 16 } },
      scales: { x: { ...axis(x, values('x')), ...categories }, y: axis(y, values('y')) },
      plugins: {
        title: { display: true, text: title, color: INK.text, font: { size: TYPE_SIZE + 4 }, padding: 16 },
        legend: {
          display: series.length > 1,
          position: 'bottom',
          labels: { color: INK.text, usePointStyle: true, padding: 24 },
        },
      },
    },
  };
}

/** Draws a chart as a PNG. Give it alt text when attaching it. */
export async function drawChart(spec: ChartSpec): Promise<Buffer> {
  const canvas = await blankCanvas(WIDTH, HEIGHT);
  const { Chart } = await import('chart.js/auto');
  Object.assign(Chart.defaults.font, { family: `"${FONT}"`, size: TYPE_SIZE });
  const chart = new Chart(canvas as unknown as ChartItem, configuration(spec));
  // Destroying a chart wipes its canvas, so that must wait for the encoder.
  return toPng(canvas).finally(() => chart.destroy());
}
