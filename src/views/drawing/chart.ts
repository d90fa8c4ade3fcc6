import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { type ChartConfiguration, type ChartDataset, type ChartItem, Chart as ChartJs } from 'chart.js/auto';
import type { NumberAxis, Point, Series } from '../../pages/chart.js';
import { COLOURS, toPng } from './canvas.js';
import { fontsFor } from './fonts.js';

interface DrawnSeries extends Omit<Series, 'label'> {
  readonly label: string;
}

export interface DrawnAxis extends Omit<NumberAxis, 'type'> {
  readonly title?: string;
  /** For ticks at even steps from `min` to `max`. Without them, the ticks are round numbers. */
  readonly labels?: readonly string[];
  /** A value is then an index into these. */
  readonly categories?: readonly string[];
}

/** A chart whose texts have been worded. */
export interface DrawnChart {
  readonly locale: string;
  readonly title: string;
  readonly series: readonly DrawnSeries[];
  readonly x: DrawnAxis;
  readonly y: DrawnAxis;
}

// A phone shows the picture about 350 points wide, where this type is about 11 points high.
export const WIDTH = 900;
const HEIGHT = 600;
const TYPE_SIZE = 28;
/** Longer labels would run into each other, so only every second tick gets one. */
const LONGEST_TICK_LABEL = 7;

function dataset({ label, style, points }: DrawnSeries, index: number): ChartDataset<'line' | 'bar', Point[]> {
  const colour = style === 'guide' ? COLOURS.faint : COLOURS.series[index % COLOURS.series.length];
  const common = { label, data: [...points], borderColor: colour, backgroundColor: colour };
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

function axis(drawn: DrawnAxis, values: number[], locale: string): object {
  const { title, min, max, labels, leastSpread = 0, unit = '' } = drawn;
  const numbers = new Intl.NumberFormat(locale, { useGrouping: false, maximumSignificantDigits: 14 });
  const middle = (Math.min(...values) + Math.max(...values)) / 2;
  const step = labels?.some((label) => label.length > LONGEST_TICK_LABEL) ? 2 : 1;
  const callback = (value: number, index: number): string => {
    if (!labels) return numbers.format(value) + unit;
    if (index % step !== 0 || labels[index] === labels[index - step]) return '';
    return labels[index] ?? '';
  };
  return {
    type: 'linear',
    min,
    max,
    suggestedMin: middle - leastSpread / 2,
    suggestedMax: middle + leastSpread / 2,
    title: { display: title !== undefined, text: title, color: COLOURS.faint },
    grid: { color: COLOURS.grid },
    ticks: {
      color: COLOURS.text,
      maxTicksLimit: 7,
      count: labels?.length,
      align: labels ? 'inner' : 'center',
      maxRotation: 0,
      autoSkipPadding: 16,
      callback,
    },
  };
}

function configuration({ locale, title, series, x, y }: DrawnChart): ChartConfiguration<'line' | 'bar', Point[]> {
  const categories: object | undefined = x.categories && {
    type: 'category',
    ticks: { color: COLOURS.text, maxRotation: 0 },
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
      scales: { x: { ...axis(x, values('x'), locale), ...categories }, y: axis(y, values('y'), locale) },
      plugins: {
        title: { display: true, text: title, color: COLOURS.text, font: { size: TYPE_SIZE + 4 }, padding: 16 },
        legend: {
          display: series.length > 1,
          position: 'bottom',
          labels: { color: COLOURS.text, usePointStyle: true, padding: 24 },
        },
      },
    },
  };
}

/** The canvas holds the chart only until `use` returns. */
export function withChart<T>(spec: DrawnChart, height: number, use: (canvas: Canvas) => T): T {
  const canvas = createCanvas(WIDTH, height);
  Object.assign(ChartJs.defaults.font, { family: fontsFor(JSON.stringify(spec)), size: TYPE_SIZE });
  const chart = new ChartJs(canvas as unknown as ChartItem, configuration(spec));
  try {
    return use(canvas);
  } finally {
    chart.destroy();
  }
}

export const paintChart = (spec: DrawnChart): Buffer => withChart(spec, HEIGHT, toPng);
