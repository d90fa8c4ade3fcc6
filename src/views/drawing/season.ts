import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { COLOURS, toPng } from './canvas.js';
import { type DrawnChart, WIDTH, withChart } from './chart.js';
import { fontsFor } from './fonts.js';
import { shortened, withPlainLetters } from './labels.js';

interface Labelled {
  readonly label: string;
  readonly value: string;
}

/** One player's season, worded. */
export interface DrawnSeason {
  readonly name: string;
  readonly subtitle: string;
  /** Side by side, in large type. */
  readonly figures: readonly Labelled[];
  readonly chart: DrawnChart;
  /** A line each, below the chart. */
  readonly highlights: readonly Labelled[];
}

const MARGIN = 32;
const GAP = 16;
const FIGURES_TOP = 150;
const FIGURE_HEIGHT = 130;
const CHART_TOP = FIGURES_TOP + FIGURE_HEIGHT + GAP;
const CHART_HEIGHT = 400;
const ROW_HEIGHT = 56;
const LABEL_WIDTH = 300;
const INNER_WIDTH = WIDTH - 2 * MARGIN;

const STYLES = {
  name: { size: 'bold 56px', colour: COLOURS.text },
  figure: { size: 'bold 52px', colour: COLOURS.series[0] },
  label: { size: '28px', colour: COLOURS.faint },
  value: { size: '32px', colour: COLOURS.text },
};

type Write = (text: string, style: keyof typeof STYLES, x: number, y: number, room: number) => void;

const writer =
  (context: SKRSContext2D, fonts: string): Write =>
  (text, style, x, y, room) => {
    context.font = `${STYLES[style].size} ${fonts}`;
    context.fillStyle = STYLES[style].colour;
    // A text that is a little too wide is squeezed, and only then cut.
    context.fillText(shortened(context, withPlainLetters(text), 1.25 * room), x, y, room);
  };

export function paintSeason({ name, subtitle, figures, chart, highlights }: DrawnSeason): Buffer {
  const rowsTop = CHART_TOP + CHART_HEIGHT;
  const canvas = createCanvas(WIDTH, rowsTop + highlights.length * ROW_HEIGHT + MARGIN);
  const context = canvas.getContext('2d');
  const write = writer(context, fontsFor(JSON.stringify([name, subtitle, figures, highlights])));
  context.textBaseline = 'middle';
  write(name, 'name', MARGIN, 60, INNER_WIDTH);
  write(subtitle, 'label', MARGIN, 114, INNER_WIDTH);

  const width = (INNER_WIDTH + GAP) / figures.length - GAP;
  context.textAlign = 'center';
  for (const [index, { label, value }] of figures.entries()) {
    const left = MARGIN + index * (width + GAP);
    context.fillStyle = COLOURS.stripe;
    context.beginPath();
    context.roundRect(left, FIGURES_TOP, width, FIGURE_HEIGHT, GAP);
    context.fill();
    write(value, 'figure', left + width / 2, FIGURES_TOP + 48, width - GAP);
    write(label, 'label', left + width / 2, FIGURES_TOP + 100, width - GAP);
  }

  withChart(chart, CHART_HEIGHT, (drawn) => context.drawImage(drawn, 0, CHART_TOP));

  context.textAlign = 'left';
  for (const [index, { label, value }] of highlights.entries()) {
    const y = rowsTop + GAP + (index + 0.5) * ROW_HEIGHT;
    write(label, 'label', MARGIN, y, LABEL_WIDTH - GAP);
    write(value, 'value', MARGIN + LABEL_WIDTH, y, INNER_WIDTH - LABEL_WIDTH);
  }
  return toPng(canvas);
}
