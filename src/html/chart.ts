// Charts as SVG. Positions are percentages, so a chart fills any width and its labels keep their size.
import { type Axis, type Chart, evenTicks, type NumberAxis, type Point, type Series, thinned } from '../pages/chart.js';
import { day, decimal, percent } from '../text/figures.js';
import { dotted, inline, type Text } from '../text/text.js';
import type { Content, Html } from './markup.js';
import { percentage } from './parts.js';
import type { WebSite } from './site.js';

interface Scale {
  /** From 0 to 1. */
  position(value: number): number;
  ticks: { position: number; label: Text }[];
  show(value: number): Text;
}

const MOST_STEPS = 6;

function numberScale({ leastSpread = 1, unit, ...axis }: NumberAxis, values: number[]): Scale {
  const low = Math.min(...values);
  const high = Math.max(...values);
  const padding = Math.max(0, leastSpread - (high - low)) / 2;
  const from = axis.min ?? low - padding;
  const to = axis.max ?? high + padding;
  const leastStep = (to - from) / MOST_STEPS;
  const power = 10 ** Math.floor(Math.log10(leastStep));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= leastStep) ?? 10);
  const min = Math.floor(from / step) * step;
  const steps = Math.ceil(to / step) - Math.floor(from / step);
  const show = (value: number, decimals: number): Text => inline`${decimal(value, decimals)}${unit ?? ''}`;
  return {
    position: (value) => (value - min) / (steps * step),
    ticks: Array.from({ length: steps + 1 }, (_, index) => ({
      position: index / steps,
      label: show(min + index * step, step < 1 ? 1 : 0),
    })),
    show: (value) => show(value, unit || step < 5 ? 1 : 0),
  };
}

function scaleOf(axis: Axis, values: number[]): Scale {
  if (axis.type === 'numbers') return numberScale(axis, values);
  if (axis.type === 'categories') {
    const { categories } = axis;
    const position = (index: number): number => (index + 0.5) / categories.length;
    const ticks = categories.map((label, index) => ({ position: position(index), label }));
    return { position, ticks, show: (index) => categories[index] ?? '' };
  }
  const { min, max, labels } = evenTicks(axis);
  const show = (value: number): Text => {
    if (axis.type === 'shares') return percent(value);
    return day(axis.type === 'games' ? (axis.times[value] ?? 0) : value, axis.timeZone);
  };
  return {
    position: (value) => (value - min) / (max - min || 1),
    ticks: labels.map((label, index) => ({ position: index / (labels.length - 1), label })),
    show,
  };
}

interface Scales {
  x: Scale;
  y: Scale;
}

/** Lines are drawn in a box of this size, which is then stretched. */
const BOX = 1000;
const inBox = ({ x, y }: Scales, point: Point): [number, number] => [
  Math.round(BOX * x.position(point.x)),
  Math.round(BOX * (1 - y.position(point.y))),
];

function marks({ html }: WebSite, { style, points }: Series, index: number, count: number, scales: Scales): Content {
  const { x, y } = scales;
  const top = (point: Point): string => percentage(1 - y.position(point.y));
  if (style === 'dots') {
    return points.map((point) => html`<circle cx="${percentage(x.position(point.x))}" cy="${top(point)}" r="5"/>`);
  }
  if (style === 'bars') {
    const width = 0.7 / x.ticks.length / count;
    return points.map((point) => {
      const left = percentage(x.position(point.x) + (index - count / 2) * width);
      const height = percentage(y.position(point.y));
      return html`<rect x="${left}" y="${top(point)}" width="${percentage(0.92 * width)}" height="${height}" rx="2"/>`;
    });
  }
  const path = `M${points.flatMap((point) => inBox(scales, point)).join(' ')}`;
  return html`
    <svg viewBox="0 0 ${BOX} ${BOX}" preserveAspectRatio="none">
      ${style === 'line' && html`<path class="area" d="${path}V${BOX}H0Z"/>`}
      <path d="${path}"/>
    </svg>`;
}

/** What the script shows for the point nearest to a finger: its place in the box, and its words. */
function readings(site: WebSite, series: readonly Series[], scales: Scales): string {
  const measured = series.filter(({ style }) => style !== 'guide');
  // A mark on a line is the line's own point, and takes over its reading.
  const labels = new Map(measured.flatMap(({ label, points }) => points.map((point) => [point, label] as const)));
  const all = [...labels].map(([point, label]) => {
    const words = inline`${scales.x.show(point.x)} · ${scales.y.show(point.y)}`;
    return { place: inBox(scales, point), words: site.plain(measured.length > 1 ? dotted(label, words) : words) };
  });
  all.sort((a, b) => a.place[0] - b.place[0]);
  return all.map(({ place, words }) => `${place.join(' ')} ${words}`).join('|');
}

export function chartFigure(site: WebSite, chart: Chart, alt: Text = chart.title): Html {
  const { html } = site;
  const series = chart.series.map((each) => ({ ...each, points: thinned(each.points) }));
  const points = series.flatMap((each) => each.points);
  const valuesOf = (axis: keyof Point): number[] => points.map((point) => point[axis]);
  const scales = { x: scaleOf(chart.x, valuesOf('x')), y: scaleOf(chart.y, valuesOf('y')) };
  const levels = scales.y.ticks.map(({ position, label }) => {
    const y = percentage(1 - position);
    return html`<line x2="100%" y1="${y}" y2="${y}"/><text x="-8" y="${y}" dy="4">${label}</text>`;
  });
  const steps = scales.x.ticks.map(
    ({ position, label }) => html`<text x="${percentage(position)}" y="100%" dy="20">${label}</text>`,
  );
  const classOf = ({ style }: Series, index: number): string => `series-${index} ${style}`;
  const drawn = series.map(
    (each, index) => html`<g class="${classOf(each, index)}">${marks(site, each, index, series.length, scales)}</g>`,
  );
  const legend = series.map((each, index) => html`<span class="${classOf(each, index)}">${each.label}</span>`);
  return html`
    <figure class="chart" data-readings="${readings(site, series, scales)}">
      <figcaption>${chart.y.title && html`<span>${chart.y.title}</span>`}${series.length > 1 && legend}</figcaption>
      <svg role="img" aria-label="${site.plain(alt)}">
        <g class="levels">${levels}</g>
        <g class="steps ${chart.x.type}">${steps}</g>
        ${drawn}
      </svg>
      ${chart.x.title && html`<div class="axis-title">${chart.x.title}</div>`}
    </figure>`;
}

const SPARK = { step: 5, height: 20, margin: 2 };

/** A trend at a glance. It spans at least `leastSpread`, so that a quiet spell looks quiet. */
export function sparkline({ html }: WebSite, values: readonly number[], leastSpread: number): Content {
  if (values.length < 2) return undefined;
  const low = Math.min(...values);
  const high = Math.max(...values);
  const scale = (SPARK.height - 2 * SPARK.margin) / Math.max(high - low, leastSpread);
  const yOf = (value: number): number => Math.round(SPARK.height / 2 - (value - (low + high) / 2) * scale);
  const path = values.flatMap((value, index) => [1 + index * SPARK.step, yOf(value)]).join(' ');
  return html`<svg class="spark" aria-hidden="true"><path d="M${path}"/></svg>`;
}

/** A bar from the middle of its cell, to the right for a gain. `share` is from −1 to 1. */
export function swingBar({ html }: WebSite, share: number): Html {
  const left = percentage(0.5 + Math.min(0, share) / 2);
  const width = percentage(Math.abs(share) / 2);
  return html`<svg class="swing wide" aria-hidden="true"><rect class="${share < 0 ? 'loss' : 'win'}" x="${left}" width="${width}" rx="2"/></svg>`;
}
