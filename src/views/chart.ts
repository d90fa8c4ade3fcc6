import { type Axis, type Chart, evenTicks, thinned } from '../pages/chart.js';
import type { Language } from '../text/language.js';
import { render } from '../text/render.js';
import type { Text } from '../text/text.js';
import type { DrawnAxis, DrawnChart } from './drawing/chart.js';
import { draw } from './drawing/thread.js';
import type { Picture } from './reply.js';

/** `name` is the file's, such as `rating.png`. */
export function chartPicture(name: string, alt: Text, chart: Chart): Picture {
  return { name, alt, draw: (language, server) => draw(server, 'chart', wordChart(chart, language)) };
}

export function wordChart({ title, series, x, y }: Chart, language: Language): DrawnChart {
  return {
    locale: language.locale,
    title: render(title, language),
    series: series.map(({ label, style, points }) => ({
      label: render(label, language),
      style,
      points: thinned(points),
    })),
    x: wordAxis(x, language),
    y: wordAxis(y, language),
  };
}

function wordAxis(axis: Axis, language: Language): DrawnAxis {
  const word = (text: Text): string => render(text, language);
  const title = axis.title && word(axis.title);
  if (axis.type === 'numbers') return { ...axis, title };
  if (axis.type === 'categories') return { title, categories: axis.categories.map(word) };
  const { min, max, labels } = evenTicks(axis);
  return { title, min, max, labels: labels.map(word) };
}
